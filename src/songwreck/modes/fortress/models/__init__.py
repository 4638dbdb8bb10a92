"""The fortress's meshes, all made by code."""
