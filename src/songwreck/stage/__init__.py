"""What the views of every mode share, on Panda3D: window, input, cameras, effects, meshes and widgets."""

__all__: list[str] = []
