"""Shaders, textures and effects, and the way from a scene to the screen."""
