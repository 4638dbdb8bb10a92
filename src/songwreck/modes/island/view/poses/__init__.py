"""The clips of everything that moves. A positive turn about x swings a limb forward, or leans a trunk back."""
