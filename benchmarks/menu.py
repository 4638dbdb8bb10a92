"""What a frame of the song browser costs with 50,000 songs, while the player scrolls, types and shuffles.

Times are the main thread's CPU, with the driver's rasterising turned off. A tenth of the titles are not
in Latin letters. The baseline is the same script with 500 songs.
"""

import argparse
import contextlib
import json
import os
import random
import sqlite3
import statistics
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from songwreck.app.front.ambience import Radio, Scenery
from songwreck.app.front.house import House
from songwreck.app.front.page import FrontPage
from songwreck.app.front.songs import Songs
from songwreck.app.theatre import Theatre
from songwreck.library.store import Library, library_path
from songwreck.stage.pages import Visit
from songwreck.stage.view import Staging
from songwreck.stage.window import Window

ALPHABETS = ["abcdefghilmnoprstu"] * 27 + ["абвгдежзиклмно", "αβγδεζηθικλμνο", "東京夜空花火海風雨歌"]


def fill_library(count: int, folder: Path) -> None:
    """The files do not exist, so the second look at the library, which finds that out, is not waited for."""
    chance = random.Random(0)

    def words(most: int) -> str:
        letters = chance.choice(ALPHABETS)
        return " ".join("".join(chance.choices(letters, k=6)) for _ in range(chance.randint(1, most))).title()

    Library(print).close()
    rows = [
        (os.fsencode(folder / f"{n}.mp3"), str(n), words(9), words(2), chance.uniform(90, 400), 60 + n % 120)
        for n in range(count)
    ]
    with contextlib.closing(sqlite3.connect(library_path())) as database, database:
        database.executemany(
            "INSERT INTO files (path, song, title, artist, duration, tempo, key, added_at)"
            " VALUES (?, ?, ?, ?, ?, ?, 'A minor', 0)",
            rows,
        )


def script() -> Iterator[tuple[str, list[str], list[str]]]:
    """For each frame: what it counts toward, the keys pressed, and what is typed."""
    yield from [("scroll", ["arrow_down"], [])] * 200
    yield from [("page", ["page_down"], []), ("page", ["page_up"], []), ("page", ["page_down"], [])] * 40
    for word in ("a", "lo", "mist", "ron de", "жи") * 4:
        yield from (("search", [], [letter]) for letter in [*word, *["backspace"] * len(word)])
    yield "other", ["tab"] * 6, []
    yield from [("shuffle", ["enter"], [])] * 20


def measure(window: Window, count: int) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as home:
        os.environ["SONGWRECK_HOME"] = home
        fill_library(count, Path(home))
        theatre = Theatre(window, None, print)
        lobby, controls, start = House(theatre).lobby, theatre.controls, time.perf_counter()
        while not lobby.collection.read:
            lobby.collection.update()
            time.sleep(0.01)
        figures = {"seconds_to_list": time.perf_counter() - start}
        lobby.collection.rest()
        lobby.collection.update = lambda: None
        lobby.go(Songs)
        radio, staging = Radio(theatre), Staging(window, controls, theatre.settings, theatre.quality, False)
        radio.update = lambda _: None
        make_page = partial(FrontPage, lobby, Scenery(theatre, []), radio, theatre.notices)
        costs: dict[str, list[float]] = {}
        with contextlib.closing(make_page(Visit(staging, print, print))) as page:
            window.render()
            for name, controls.keys_pressed, controls.typed in script():
                start = time.thread_time()
                page.update(0)
                window.render()
                costs.setdefault(name, []).append(1000 * (time.thread_time() - start))
        theatre.notices.layer.detach_node()
    for name in ("scroll", "page", "search", "shuffle"):
        figures |= {f"{name}_ms": statistics.median(costs[name]), f"slowest_{name}_ms": max(costs[name])}
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--songs", type=int, default=50_000)
    os.environ["GALLIUM_NOOP"] = "1"
    with Window((1280, 720), offscreen=True) as window:
        baseline, ours = measure(window, 500), measure(window, parser.parse_args().songs)
    ours |= {f"baseline_{name}": value for name, value in baseline.items() if "slowest" not in name}
    print(json.dumps({name: round(value, 2) for name, value in ours.items()}))


if __name__ == "__main__":
    main()
