"""Opens, upgrades and guards the library's SQLite file.

It uses a rollback journal, not a write-ahead log: that keeps the library one file, which can be
copied, read from a read-only folder and kept on a network drive.
"""

import contextlib
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from songwreck.errors import FileError
from songwreck.library import rescue, schema
from songwreck.storage import NewerFileError, copy_aside, writing

PATIENCE_S = 20.0  # with another process that is writing

_CAUSES = {
    sqlite3.SQLITE_BUSY: "is locked by another program",
    sqlite3.SQLITE_FULL: "cannot be written: the disk is full",
    sqlite3.SQLITE_READONLY: "cannot be written: it or its folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened: its folder may be read-only, full or not yours",
    sqlite3.SQLITE_IOERR: "cannot be read or written: the disk may be full or failing",
}


class DamagedError(FileError):
    """The library is at fault itself, and is rebuilt when it is opened."""


class Database:
    """For one thread. Every failure is a `FileError`, and leaves the file as it was."""

    def __init__(self, path: Path, notify: Callable[[str], None]) -> None:
        self._path = path
        with writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
        with _one_at_a_time(path.with_suffix(".lock")):
            try:
                self._open()
            except DamagedError as damage:
                notify(self._rescue(damage))
                self._open()

    def close(self) -> None:
        self._connection.close()

    def run(self, statement: str, values: Sequence[object] = ()) -> list[Any]:
        """All the rows at once, so that no reader keeps a writer waiting."""
        with _plain_errors(self._path):
            return self._connection.execute(statement, values).fetchall()

    @contextlib.contextmanager
    def transaction(self) -> Iterator[None]:
        """What is run inside is stored whole or not at all."""
        try:
            self.run("BEGIN IMMEDIATE")  # a reader that turned writer midway would be refused, not queued
            yield
            self.run("COMMIT")
        finally:
            with _plain_errors(self._path):
                self._connection.rollback()

    def renew_spare(self) -> None:
        """After a change that no song's file could give again. A failure leaves the last spare in place."""
        with contextlib.suppress(FileError), self.transaction(), _plain_errors(self._path):
            rescue.write_spare(self._connection, self._path)

    def _open(self) -> None:
        with _plain_errors(self._path):
            self._connection = sqlite3.connect(self._path, PATIENCE_S, isolation_level=None)
        self._connection.text_factory = schema.text_of
        try:
            with _plain_errors(self._path):
                version = _checked_version(self._connection, self._path)
                if not version and rescue.spare_of(self._path).exists():
                    raise DamagedError(self._path, "was missing or empty")
                if version < len(schema.MIGRATIONS):
                    with self.transaction():
                        schema.upgrade(self._connection, schema.version_of(self._connection))
        except BaseException:
            self.close()
            raise

    def _rescue(self, damage: FileError) -> str:
        """The file is replaced only once it has been copied, so a kill or a full disk loses nothing."""
        with writing(self._path):
            empty = not self._path.stat().st_size
        kept = "" if empty else f" The file is kept as {copy_aside(self._path).name}."
        if (spare := rescue.spare_of(self._path)).exists():
            try:
                check(spare)
            except NewerFileError:
                pass
            except FileError:  # it may hold the last trace of a score, and the next win replaces it
                kept += f" Its spare could not be trusted either, and is kept as {copy_aside(spare).name}."
        with _plain_errors(self._path):
            rows = rescue.rebuild(self._path)
        counts = f"scores: {rows['scores']:,}, corrections: {rows['corrections']:,}, songs: {rows['files']:,}"
        return f"{damage}, and has been rebuilt ({counts}).{kept}"


def check(path: Path) -> None:
    """Raises what opening a library would find wrong with it, and changes nothing."""
    address = f"{path.absolute().as_uri()}?mode=ro"
    with _plain_errors(path), contextlib.closing(sqlite3.connect(address, uri=True)) as connection:
        connection.text_factory = schema.text_of
        _checked_version(connection, path)


@contextlib.contextmanager
def _plain_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.ProgrammingError, sqlite3.IntegrityError):
        raise  # the caller's mistake, not the file's
    except (UnicodeDecodeError, MemoryError) as error:  # SQLite quoted the damage, or took it for a size
        raise DamagedError(path, "is damaged") from error
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or "file format" in str(error):
            raise DamagedError(path, "is damaged") from error
        raise FileError(path, _CAUSES.get(code, f"cannot be used: {error}")) from error


def _checked_version(connection: sqlite3.Connection, path: Path) -> int:
    """SQLite finds damage only where it reads, and would go on writing around it."""
    version, latest = schema.version_of(connection), len(schema.MIGRATIONS)
    if version and connection.execute("PRAGMA application_id").fetchone() != (schema.APPLICATION_ID,):
        raise DamagedError(path, "is not a Songwreck library")
    if version > latest:
        raise NewerFileError(path, version, latest)
    wanted, found = schema.tables_at(version), schema.tables_of(connection)
    if (found and not wanted) or any(found.get(table) != columns for table, columns in wanted.items()):
        raise DamagedError(path, "is damaged")
    checks = ["PRAGMA quick_check(1)"]
    for table, columns in wanted.items():
        checks.append(f"SELECT 'unsound' FROM {table} WHERE NOT ({schema.soundness(table, columns)}) LIMIT 1")
        if table in schema.IRREPLACEABLE:  # this slower check also compares each index with its table
            checks.append(f"PRAGMA integrity_check({table})")
    if any(row != ("ok",) for query in checks for row in connection.execute(query)):
        raise DamagedError(path, "is damaged")
    return version


@contextlib.contextmanager
def _one_at_a_time(lock: Path) -> Iterator[None]:
    """Or two processes could find the same damage, and the second set aside the first's new library.

    An empty database makes a lock that works on every system and dies with its process.
    """
    with contextlib.ExitStack() as held:
        with contextlib.suppress(sqlite3.Error):  # in a read-only folder, nothing can be set aside anyway
            connection = held.enter_context(contextlib.closing(sqlite3.connect(lock, PATIENCE_S)))
            connection.execute("PRAGMA journal_mode = MEMORY")
            connection.execute("BEGIN EXCLUSIVE")
        yield
