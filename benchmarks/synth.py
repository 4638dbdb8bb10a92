"""The sound engine's speed beside Pure Data's, and its cost and dropouts with 1,000 sources."""

import argparse
import json
import shutil
import sys
from pathlib import Path

from benchmarks.synthesis import crowd, dropouts, versus_pd

CROWD_S, BASELINE_S = 10.0, 10.0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "patches", nargs="?", type=Path, default=Path("../shared/pd"), help="Pure Data's folder"
    )
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--seconds", type=float, default=60, help="to record")
    arguments = parser.parse_args()

    ratios = {}
    if shutil.which("pd") and (arguments.patches / "run_empty.pd").is_file():
        ratios = versus_pd.compare(arguments.patches, arguments.runs)
    else:
        print(
            f"The comparison needs the program pd, and its patches in {arguments.patches}.", file=sys.stderr
        )
    cost = crowd.measure(CROWD_S, whole=False)
    whole = crowd.measure(CROWD_S / 5, whole=True)
    live = dropouts.record(arguments.seconds, native=True)
    python = dropouts.record(min(BASELINE_S, arguments.seconds), native=False)
    figures = {
        "ratio_to_pd": min(ratios.values(), default=None),
        **{f"ratio_{name}": ratio for name, ratio in ratios.items()},
        "core_share_1000": cost["share"],
        "worst_buffer_share": cost["worst_share"],
        "core_share_all_detailed": whole["share"],
        "sources": cost["sounding"],
        "fewest_full_detail": min(cost["full"], live["full"]),
        "most_merged": cost["merged"],
        "dropouts": live["dropouts"],
        "recorded_seconds": live["seconds"],
        "highest_live_load": live["load"],
        "python_callback_dropouts": python["dropouts"],
        "python_callback_seconds": python["seconds"],
    }
    print(json.dumps({name: value and round(value, 3) for name, value in figures.items()}))


if __name__ == "__main__":
    main()
