"""The screens, and the loops that run a mode: live, headless or into a file."""

__all__: list[str] = []
