"""The one format that all sound has on its way to a device or a file."""

RATE = 48_000  # frames a second, each a left and a right float32 between -1 and 1
CHANNELS = 2
