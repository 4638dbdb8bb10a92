"""Second processes, for work that must not wait for this one's GIL, or that may hang."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess


def start_child(work: Callable[[Connection], None], *, fork: bool = True) -> tuple[BaseProcess, Connection]:
    """Run `work`, and return the end of the pipe that it sends into. The child ends with this process.

    Call it on the main thread. Forking spares the child its imports, and is safe on Linux while there
    are no other threads. Once there may be, turn `fork` off.
    """
    forking = fork and sys.platform == "linux"
    processes = multiprocessing.get_context("fork") if forking else multiprocessing.get_context("spawn")
    receiver, sender = processes.Pipe(duplex=False)
    child = processes.Process(target=_run, args=(work, sender, receiver), daemon=True)
    usual = signal.signal(signal.SIGINT, signal.SIG_IGN)  # inherited, so Ctrl-C prints no traceback there
    try:
        child.start()
    finally:
        signal.signal(signal.SIGINT, usual)
        sender.close()
    return child, receiver


def give_way(niceness: int) -> None:
    """Lower this process's priority, and that of any that it starts."""
    if sys.platform != "win32":
        os.nice(niceness)


def _run(work: Callable[[Connection], None], sender: Connection, far_end: Connection) -> None:
    far_end.close()  # or, were the game killed, sending would wait for ever
    with sender, suppress(BrokenPipeError):
        work(sender)
