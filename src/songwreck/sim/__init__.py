"""What the rules of every mode share: the tick, commands, events and the walking body."""

__all__: list[str] = []
