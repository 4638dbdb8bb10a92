"""Keys, mouse and gamepads."""
