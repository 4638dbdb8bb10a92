"""An empty window, which shows what the graphics driver and Python grow by on their own."""

import sys

from benchmarks.soaking.hands import SIZE
from benchmarks.soaking.records import report
from benchmarks.soaking.usage import take_reading
from songwreck.stage.window import Window

if __name__ == "__main__":
    with Window(SIZE, offscreen=False) as window:
        for frames in map(int, sys.argv[1:]):
            for _ in range(frames):
                window.render()
            report(take_reading())
