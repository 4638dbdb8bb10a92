"""Damages each sample at random, reads it as the game does, and uses whatever loads.

For a long run: python -m tests.formats.fuzzing SECONDS_FOR_EACH [KIND...]
"""

import contextlib
import copy
import io
import itertools
import json
import os
import random
import sqlite3
import sys
import tempfile
import time
import traceback
import warnings
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image

from songwreck.errors import SongwreckError
from tests.formats.kinds import KINDS, copy_release

NUMBERS = [
    0,
    1,
    -1,
    2,
    0.5,
    1e-9,
    5e-324,
    10,
    127.5,
    320,
    -320,
    360,
    1e5,
    1e6,
    1e30,
    1e308,
    -1e308,
    2**63,
    10**30,
]
WORDS = ["", " ", "a\nb", "\0", "\ud800", "\udce9", "\x1b[2J", "{0}%s", "..", "x" * 5000, "𝄞é\u202e", "nan"]
OTHERS = [None, True, [], {}, [[]], {"": None}, float("nan")]
LONGEST_MESSAGE = 600  # characters, besides the path


def in_bytes(data, dice):
    for _ in range(dice.choice((1, 1, 2, 8))):
        at, other, size = dice.randint(0, len(data)), dice.randint(0, len(data)), dice.choice((1, 1, 4, 200))
        head, piece, tail = data[:at], data[at : at + size], data[at + size :]
        data = dice.choice(
            (head, head + tail, head + piece * 2 + tail, head + data[other : other + size] + tail)
            + (head + dice.randbytes(len(piece)) + tail,) * 3
        )
    return data


def in_json(data, dice):
    root = json.loads(data)
    for _ in range(dice.choice((1, 1, 1, 2, 4))):
        if slots := list(_slots(root)):
            holder, key = dice.choice(slots)
            _change(holder, key, [each[name] for each, name in slots], dice)
    return json.dumps(root, indent=2).encode()


def in_xml(data, dice):
    root = ElementTree.fromstring(data)
    for _ in range(dice.choice((1, 1, 2, 4))):
        element, other = dice.choices(list(root.iter()), k=2)
        name = dice.choice([*element.attrib, *element.attrib, *other.attrib, "id"])
        count = len(element.get(name, "a").split())
        if (roll := dice.random()) < 0.2:
            element.extend([copy.deepcopy(other)] * dice.choice((1, 30)))
        elif roll < 0.3:
            element.attrib.pop(name, None)
        else:
            numbers = " ".join(map(str, dice.choices(NUMBERS, k=count)))
            element.set(name, numbers if roll < 0.8 else dice.choice([*WORDS, *other.attrib.values()]))
    return ElementTree.tostring(root)


def in_picture(data, dice):
    picture, file = Image.open(io.BytesIO(data)), io.BytesIO()
    for _ in range(dice.randint(1, 3)):
        x, y, side = dice.randrange(-99, 513), dice.randrange(-99, 513), dice.choice((1, 12, 100, 700))
        picture.paste(
            (dice.choice((0, 21, 255)), dice.choice((0, 255, dice.randrange(256)))),
            (x, y, x + side, y + side),
        )
    picture = picture.convert("RGBA").convert(dice.choice(("LA", "LA", "RGBA", "RGB", "P", "1", "L")))
    picture.save(file, "PNG", compress_level=1)
    return file.getvalue()


def in_database(data, dice):
    if dice.random() < 0.6:  # most of a page is empty, and its rows are at its end
        data = bytearray(data)
        for at in dice.sample([at for at, byte in enumerate(data) if byte], dice.choice((1, 1, 5))):
            data[at] = dice.randrange(256)
        return bytes(data)
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "copy")).write_bytes(data)
        with contextlib.closing(sqlite3.connect(path, isolation_level=None)) as connection:
            connection.execute("PRAGMA synchronous = OFF")
            table = dice.choice(("files", "scores", "corrections"))
            column = dice.choice(connection.execute(f"PRAGMA table_info({table})").fetchall())[1]
            with contextlib.suppress(sqlite3.Error, OverflowError, UnicodeError):
                value = dice.choice([*NUMBERS, *WORDS, None, b"\xff\0"])
                connection.execute(f"UPDATE OR IGNORE {table} SET {column} = ?", [value])
        return path.read_bytes()


def in_lines(data, dice):
    lines = data.splitlines()
    pieces = ["file:", "file://", "%", "%00", "\\", "C:", "File1=", "File99999999999=", '"', *WORDS]
    lines.insert(
        dice.randint(0, len(lines)), "".join(dice.choices(pieces, k=3)).encode(errors="surrogatepass")
    )
    return b"\n".join(lines)


_AWARE = {".json": in_json, ".xml": in_xml, ".png": in_picture, ".sqlite": in_database}


def trial(name, home, seed):
    """Says whether it was used or refused. Anything else is raised."""
    kind, dice = KINDS[name], random.Random(f"{name} {seed}")
    path, notices = copy_release(home) / kind.sample, []
    damage = in_bytes if dice.random() < 0.25 else _AWARE.get(path.suffix, in_lines)
    path.write_bytes(damage(path.read_bytes(), dice))
    try:
        with warnings.catch_warnings(action="error", category=RuntimeWarning):
            kind.use(kind.read(path, notices.append), path)
    except SongwreckError as error:
        notices.append(str(error))
        outcome = "refused"
    else:
        outcome = "used"
    for notice in notices:
        assert notice.startswith(str(path.parent if name in ("island", "heights") else path)), notice
        assert notice.isprintable(), notice
        assert len(notice) < len(str(path)) + LONGEST_MESSAGE, notice
    return outcome


def _slots(value):
    for key in (
        list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    ):
        yield value, key
        yield from _slots(value[key])


def _change(holder, key, everything, dice):
    value, roll = holder[key], dice.random()
    if roll < 0.1:
        del holder[key]
    elif roll < 0.2 and isinstance(holder, dict):
        holder[dice.choice(WORDS)] = holder.pop(key)
    elif roll < 0.2:
        holder[key:key] = [value] * dice.choice((1, 2, 70))
    elif roll < 0.3:
        holder[key] = copy.deepcopy(dice.choice([*NUMBERS, *WORDS, *OTHERS]))
    elif roll < 0.6 or isinstance(value, dict | list | None):
        holder[key] = copy.deepcopy(dice.choice([each for each in everything if type(each) is type(value)]))
    else:
        holder[key] = dice.choice(WORDS if isinstance(value, str) else NUMBERS)


def main(seconds, *names):
    failed = False
    for name in names or KINDS:
        outcomes, start = Counter(), time.process_time()
        for seed in itertools.takewhile(
            lambda _, end=start + float(seconds): time.process_time() < end, itertools.count()
        ):
            with tempfile.TemporaryDirectory() as home:
                os.environ["SONGWRECK_HOME"] = home
                try:
                    outcomes[trial(name, Path(home), seed)] += 1
                except Exception as error:
                    where, failed = traceback.extract_tb(error.__traceback__)[-1], True
                    outcomes[
                        fault := f"{type(error).__name__} at {Path(where.filename).name}:{where.lineno}"
                    ] += 1
                    if outcomes[fault] == 1:
                        print(f"{name}, seed {seed}: {fault}: {error!r:.300}", flush=True)
        print(name, dict(outcomes), flush=True)
    return failed


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
