"""The canvas, and the one set of controls that every menu, dialog and bench is made of."""
