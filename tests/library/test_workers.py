import multiprocessing
import os
import signal
import subprocess
import sys
import time

import pytest

from songwreck.library.workers import WorkerError, in_parallel


def test_a_job_that_raises_or_kills_its_worker_stops_no_other():
    jobs = ["1", "1 / 0", "__import__('os')._exit(9)", "2", "3"]
    answers = dict(in_parallel(eval, jobs, 2))
    assert [answers[job] for job in "123"] == [1, 2, 3]
    assert "ZeroDivisionError" in str(answers[jobs[1]])
    assert isinstance(answers[jobs[2]], WorkerError)
    assert not multiprocessing.active_children()


def test_a_worker_killed_from_outside_costs_no_job():
    answers = in_parallel(abs, [-1, -2], 1)
    assert next(answers) == (-1, 1)
    (worker,) = multiprocessing.active_children()
    worker.kill()
    worker.join()
    assert list(answers) == [(-2, 2)]


def test_closing_stops_workers_that_are_busy():
    answers = in_parallel(time.sleep, [999, 0], 2)
    assert next(answers) == (0, None)
    answers.close()
    assert not multiprocessing.active_children()


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize("stop", ["kill -9", "Ctrl-C"])
def test_workers_end_quietly_with_their_parent(stop):
    script = """
from songwreck.library.workers import in_parallel
import signal
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    list(in_parallel(exec, ["import os, time; os.write(1, b'busy\\\\n'); time.sleep(60)"] * 2, 2))
except KeyboardInterrupt:
    pass
"""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], start_new_session=True, **pipes) as parent:
        assert parent.stdout.read(10) == b"busy\n" * 2
        if stop == "Ctrl-C":
            os.killpg(parent.pid, signal.SIGINT)
        else:
            parent.kill()
        assert parent.communicate(timeout=30) == (b"", b"")  # the pipes end only when every worker has
