"""Builds the standalone archive for Linux. `scripts/bundle` runs it."""
