"""Sound output: a native mixer, the device that it feeds, and the clock that the device keeps."""

__all__: list[str] = []
