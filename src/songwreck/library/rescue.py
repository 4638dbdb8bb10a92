"""Keeps a spare copy of the scores and corrections, and rebuilds a library from that and its own remains."""

import contextlib
import sqlite3
from collections.abc import Iterable, Iterator
from pathlib import Path

from songwreck.library import schema
from songwreck.storage import draft_of

# Damage that reaches the definitions of the tables may be quoted in SQLite's complaint.
_UNREADABLE = sqlite3.DatabaseError, UnicodeDecodeError, MemoryError
_Row = dict[str, object]


def spare_of(library: Path) -> Path:
    return library.with_suffix(".spare")


def write_spare(source: sqlite3.Connection, library: Path) -> None:
    """It is a library with no files. One from a newer Songwreck is left alone."""
    with contextlib.suppress(*_UNREADABLE), _remains(spare_of(library)) as old:
        if schema.version_of(old) > len(schema.MIGRATIONS):
            return
    with _new_library(spare_of(library)) as spare:
        tables = schema.tables_of(spare)
        for table in schema.IRREPLACEABLE:
            _fill(spare, table, _rows(source, table, tables[table], "ASC"))


def rebuild(library: Path) -> dict[str, int]:
    """Replace the file, whole or not at all, with all that can be read. Returns each table's rows."""
    with _new_library(library) as new:
        tables = schema.tables_of(new)
        for path in (spare_of(library), library):
            for table in tables:
                # From both ends, as reading stops at a damaged page.
                for order in ("ASC", "DESC"):
                    _fill(new, table, _readable(path, table, tables[table], order))
        return {table: new.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in tables}


@contextlib.contextmanager
def _new_library(path: Path) -> Iterator[sqlite3.Connection]:
    with draft_of(path) as draft, contextlib.closing(sqlite3.connect(draft)) as connection:
        connection.execute("PRAGMA journal_mode = MEMORY")
        connection.execute("PRAGMA synchronous = OFF")  # a draft is flushed once, when it is whole
        schema.upgrade(connection)
        yield connection
        connection.commit()


@contextlib.contextmanager
def _remains(path: Path) -> Iterator[sqlite3.Connection]:
    with contextlib.closing(
        sqlite3.connect(f"{path.absolute().as_uri()}?immutable=1", uri=True)
    ) as connection:
        connection.text_factory = schema.text_of
        connection.execute("PRAGMA writable_schema = ON")  # which overlooks a bad definition, or a lost end
        yield connection


def _readable(path: Path, table: str, columns: list[schema.Column], order: str) -> Iterator[_Row]:
    with contextlib.suppress(*_UNREADABLE), _remains(path) as old:
        yield from _rows(old, table, columns, order)


def _rows(source: sqlite3.Connection, table: str, columns: list[schema.Column], order: str) -> Iterator[_Row]:
    """Only the sound ones. They go by the names of their columns, since an older format has fewer."""
    present = {name for (name,) in source.execute("SELECT name FROM pragma_table_info(?)", [table])}
    columns = [each for each in columns if each.name in present]
    names = [each.name for each in columns]
    query = f"SELECT {', '.join(names)} FROM {table} WHERE {schema.soundness(table, columns)}"
    for row in source.execute(f"{query} ORDER BY 1 {order}"):
        yield dict(zip(names, row, strict=True))


def _fill(target: sqlite3.Connection, table: str, rows: Iterable[_Row]) -> None:
    for row in rows:
        target.execute(f"INSERT OR IGNORE INTO {table} ({', '.join(row)}) VALUES (:{', :'.join(row)})", row)
