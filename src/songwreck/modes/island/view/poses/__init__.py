"""The clips of all that moves. A positive turn about x swings a limb forward, or leans a trunk back."""
