"""`songwreck doctor`."""

from songwreck.app.checkup import examine
from songwreck.cli.console import UNUSABLE_INPUT, printable


def doctor() -> int:
    """Check graphics, sound, codecs and the data folder, and say how to fix each."""
    status = 0
    for name, verdict in examine():
        print(printable(f"{name:<9}{verdict.state:<8}{verdict.found}"), flush=True)
        if verdict.fix:
            print(printable(f"{'':<17}{verdict.fix}"), flush=True)
        status = UNUSABLE_INPUT if verdict.state == "fault" else status
    return status
