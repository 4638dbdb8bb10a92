"""Lets `python -m songwreck` stand for the `songwreck` command."""

from songwreck.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
