"""The library's tables, as the steps that build them.

A database whose `user_version` is N has had the first N steps. To change the tables, append a step
and add a sample to tests/formats. Never edit a step that has been released.
"""

import contextlib
import itertools
import sqlite3
from typing import NamedTuple

APPLICATION_ID = int.from_bytes(b"SWRL")
IRREPLACEABLE = ("scores", "corrections")

MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        # Everything here can be read from the files again. A row has a song, a problem, or both.
        """CREATE TABLE files (
            path BLOB PRIMARY KEY,  -- the system's bytes, which need not be UTF-8
            stamp TEXT,  -- of the file when it was read; NULL to read it again
            added_at REAL NOT NULL,
            problem TEXT,
            song TEXT,
            title TEXT,
            artist TEXT,
            duration REAL,
            tempo REAL,
            key TEXT
        ) WITHOUT ROWID""",
        "CREATE INDEX files_by_song ON files (song)",
        # These two name a song by its fingerprint and refer to no file, so they outlive every file.
        """CREATE TABLE scores (
            id INTEGER PRIMARY KEY,
            song TEXT NOT NULL,
            mode TEXT NOT NULL,
            difficulty TEXT NOT NULL,
            course TEXT NOT NULL,
            points INTEGER NOT NULL,
            outcome TEXT NOT NULL,
            played_at REAL NOT NULL,
            analyser INTEGER NOT NULL,
            beats TEXT NOT NULL
        )""",
        "CREATE INDEX scores_by_song ON scores (song)",
        """CREATE TABLE corrections (
            song TEXT PRIMARY KEY,
            analysed_tempo REAL NOT NULL,
            doublings INTEGER NOT NULL,
            shift_s REAL NOT NULL,
            tapped_tempo REAL,
            tapped_at_s REAL NOT NULL
        ) WITHOUT ROWID""",
    ),
)

_LARGEST = 1e12  # no length, tempo or date comes near it
_WHOLE = {"files": "coalesce(problem, song || title || duration) IS NOT NULL"}


class Column(NamedTuple):
    name: str
    type: str
    required: bool
    key: int  # its place in the primary key, from 1

    @property
    def soundness(self) -> str:
        """SQL that is true of a value that can be used. SQLite itself lets any column hold anything."""
        test = f"typeof({self.name}) = '{self.type.lower()}'"
        test += f" AND abs({self.name}) < {_LARGEST}" * (self.type == "REAL")
        return f"({test})" if self.required else f"({test} OR {self.name} IS NULL)"


Tables = dict[str, list[Column]]


def upgrade(connection: sqlite3.Connection, start: int = 0, end: int | None = None) -> None:
    steps = MIGRATIONS[:end]
    for statement in itertools.chain(*steps[start:]):
        connection.execute(statement)
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    connection.execute(f"PRAGMA user_version = {len(steps)}")


def version_of(connection: sqlite3.Connection) -> int:
    return max(int(connection.execute("PRAGMA user_version").fetchone()[0]), 0)


def tables_of(connection: sqlite3.Connection) -> Tables:
    tables: Tables = {}
    for table, *column in connection.execute(
        "SELECT t.name, c.name, c.type, c.'notnull', c.pk FROM sqlite_master t, pragma_table_info(t.name) c"
        " WHERE t.type = 'table'"
    ):
        tables.setdefault(table, []).append(Column(*column))
    return tables


def tables_at(version: int) -> Tables:
    with contextlib.closing(sqlite3.connect(":memory:")) as model:
        upgrade(model, 0, version)
        return tables_of(model)


def soundness(table: str, columns: list[Column]) -> str:
    """SQL that is true of a row that can be used."""
    return " AND ".join([*(each.soundness for each in columns), _WHOLE.get(table, "1")])


def text_of(data: bytes) -> str:
    return data.decode(errors="replace")
