"""The Ears bench: edit a character's ear profile, and see what it hears in a yard of walls and noises."""
