"""Meshes built by code, and the skeletons that move them."""
