"""How commands talk: results to standard output, everything else to standard error."""

import json
import sys
from collections.abc import Mapping

UNUSABLE_INPUT, WRONG_USAGE, INTERRUPTED = 1, 2, 130  # exit statuses


def printable(text: str) -> str:
    """Make a tag or a path safe for a terminal: one line, with no control characters."""
    return "".join(c if c.isprintable() else "\N{REPLACEMENT CHARACTER}" for c in text)


def say(message: object) -> None:
    """Print one line of progress, warning or error."""
    print(printable(str(message)), file=sys.stderr, flush=True)


def print_json(fields: Mapping[str, object]) -> None:
    """Print one result as one line of JSON."""
    print(json.dumps(fields), flush=True)


class Complaints:
    """Reports each problem, and turns that into the exit status."""

    status = 0

    def __call__(self, problem: object) -> None:
        self.status = UNUSABLE_INPUT
        say(problem)
