"""Turns a patch into machine code that computes a group of voices, one in each lane of a vector."""
