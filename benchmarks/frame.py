"""What a frame of each mode costs at its busiest: a tick of the rules, the view, the sound and the render.

`cpu` is the high preset with Mesa's rasteriser turned off, which leaves what a player with a graphics card
pays. It takes turns with 1,000 plain nodes, so that a slow moment hits both. `software` is the low preset
with no graphics card.
"""

import argparse
import json
import statistics

import numpy as np

from benchmarks.frames.timing import Timer
from songwreck.modes import all_modes

CPU_SIZE, SOFTWARE_SIZE = (1280, 720), (640, 360)
SOFTWARE = {"LIBGL_ALWAYS_SOFTWARE": "1", "GALLIUM_NOOP": "0"}
NO_RASTERISER = SOFTWARE | {"GALLIUM_NOOP": "1"}
TURN_FRAMES, PLAIN_TURN_FRAMES = 60, 10


def cpu(mode: str, arguments: argparse.Namespace) -> dict[str, float]:
    frames_ms, plain_ms = [], []
    with (
        Timer(NO_RASTERISER, "playing:Playing", mode, "high", CPU_SIZE, arguments.start) as game,
        Timer(NO_RASTERISER, "plain:PlainNodes", CPU_SIZE) as plain,
    ):
        while len(frames_ms) < arguments.frames:
            frames_ms += game.times_ms(TURN_FRAMES, cpu_time=arguments.cpu_time)
            plain_ms += plain.times_ms(PLAIN_TURN_FRAMES, cpu_time=arguments.cpu_time)
        if arguments.profile:
            game.print_profile(arguments.frames, arguments.profile)
    return {
        "cpu_ms_p99": np.percentile(frames_ms, 99),
        "cpu_ms_median": statistics.median(frames_ms),
        "plain_nodes_ms": statistics.median(plain_ms),
        "ratio_to_plain_nodes": statistics.median(frames_ms) / statistics.median(plain_ms),
    }


def software(mode: str, arguments: argparse.Namespace) -> dict[str, float]:
    with Timer(SOFTWARE, "playing:Playing", mode, "low", SOFTWARE_SIZE, arguments.start) as game:
        mean_ms = statistics.mean(game.times_ms(arguments.software_frames, cpu_time=arguments.cpu_time))
    return {"software_cpu_ms": mean_ms} if arguments.cpu_time else {"software_fps": 1000 / mean_ms}


def main() -> None:
    parts, modes = {"cpu": cpu, "software": software}, [mode.name for mode in all_modes()]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--modes", nargs="+", choices=modes, default=modes)
    parser.add_argument("--parts", nargs="+", choices=parts, default=list(parts))
    parser.add_argument("--frames", type=int, default=1200)
    parser.add_argument("--software-frames", type=int, default=240)
    parser.add_argument("--start", type=float, help="another second of the game to start from")
    parser.add_argument(
        "--cpu-time", action="store_true", help="for a loaded machine: add up all threads' time on a core"
    )
    parser.add_argument(
        "--profile", nargs="?", const="cumtime", choices=["cumtime", "tottime"], help="of more `cpu` frames"
    )
    arguments = parser.parse_args()
    figures = {
        mode: {
            name: round(float(figure), 3)
            for part in arguments.parts
            for name, figure in parts[part](mode, arguments).items()
        }
        for mode in arguments.modes
    }
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
