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
from songwreck.library import schema
from songwreck.storage import NewerFileError, set_aside, writing

PATIENCE_S = 20.0  # with another process that is writing

_CAUSES = {
    sqlite3.SQLITE_BUSY: "is locked by another program",
    sqlite3.SQLITE_FULL: "cannot be written: the disk is full",
    sqlite3.SQLITE_READONLY: "cannot be written: it or its folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened: its folder may be read-only, full or not yours",
    sqlite3.SQLITE_IOERR: "cannot be read or written: the disk may be full or failing",
}


class _DamagedError(FileError):
    pass


class Database:
    """For one thread. Every failure is a `FileError`, and leaves the file as it was."""

    def __init__(self, path: Path, notify: Callable[[str], None]) -> None:
        self._path = path
        with writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
        with _one_at_a_time(path.with_suffix(".lock")):
            try:
                self._open()
            except _DamagedError as damage:
                notify(f"{damage}. Starting a new library; the file is kept as {set_aside(path).name}.")
                self._open()

    def close(self) -> None:
        self._connection.close()

    def run(self, statement: str, values: Sequence[object] = ()) -> list[Any]:
        """All the rows at once, so that no reader keeps a writer waiting."""
        with self._plain_errors():
            return self._connection.execute(statement, values).fetchall()

    @contextlib.contextmanager
    def transaction(self) -> Iterator[None]:
        """What is run inside is stored whole or not at all."""
        try:
            self.run("BEGIN IMMEDIATE")  # a reader that turned writer midway would be refused, not queued
            yield
            self.run("COMMIT")
        finally:
            with self._plain_errors():
                self._connection.rollback()

    def _open(self) -> None:
        with self._plain_errors():
            self._connection = sqlite3.connect(self._path, PATIENCE_S, isolation_level=None)
        self._connection.text_factory = lambda data: data.decode(errors="replace")
        try:
            version = self._version()
            self._check(version)
            if version < len(schema.MIGRATIONS):
                self._upgrade()
        except BaseException:
            self.close()
            raise

    def _version(self) -> int:
        ((version,),), latest = self.run("PRAGMA user_version"), len(schema.MIGRATIONS)
        if version and self.run("PRAGMA application_id") != [(schema.APPLICATION_ID,)]:
            raise _DamagedError(self._path, "is not a Songwreck library")
        if version > latest:
            cause = f"is in format {version}, from a newer Songwreck; this one reads {latest}"
            raise NewerFileError(self._path, cause)
        return int(version)

    def _check(self, version: int) -> None:
        """SQLite finds damage only where it reads, and would go on writing around it."""
        with contextlib.closing(sqlite3.connect(":memory:")) as model:
            for step in schema.MIGRATIONS[: max(version, 0)]:
                for statement in step:
                    model.execute(statement)
            wanted = _columns(model)
        with self._plain_errors():
            found = _columns(self._connection)
        if not (found >= wanted if wanted else not found) or self.run("PRAGMA quick_check(1)") != [("ok",)]:
            raise _DamagedError(self._path, "is damaged")

    def _upgrade(self) -> None:
        with self.transaction():
            for step in schema.MIGRATIONS[max(self._version(), 0) :]:
                for statement in step:
                    self.run(statement)
            self.run(f"PRAGMA application_id = {schema.APPLICATION_ID}")
            self.run(f"PRAGMA user_version = {len(schema.MIGRATIONS)}")

    @contextlib.contextmanager
    def _plain_errors(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.ProgrammingError, sqlite3.IntegrityError):
            raise  # the caller's mistake, not the file's
        except UnicodeDecodeError as error:  # SQLite's complaint quoted the damage
            raise _DamagedError(self._path, "is damaged") from error
        except sqlite3.DatabaseError as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or "file format" in str(error):
                raise _DamagedError(self._path, "is damaged") from error
            raise FileError(self._path, _CAUSES.get(code, f"cannot be used: {error}")) from error


def _columns(connection: sqlite3.Connection) -> set[tuple[str, str]]:
    query = "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'"
    return set(connection.execute(query))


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
