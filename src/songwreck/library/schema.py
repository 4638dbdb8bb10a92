"""The library's tables, as the steps that build them.

A database whose `user_version` is N has had the first N steps. To change the tables, append a step
and add a sample to tests/library/formats. Never edit a step that has been released.
"""

APPLICATION_ID = int.from_bytes(b"SWRK")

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
            generator TEXT NOT NULL,
            points INTEGER NOT NULL,
            outcome TEXT NOT NULL,
            played_at REAL NOT NULL
        )""",
        "CREATE INDEX scores_by_song ON scores (song)",
        """CREATE TABLE corrections (
            song TEXT PRIMARY KEY,
            analysed_tempo REAL NOT NULL,
            doublings INTEGER NOT NULL,
            shift_s REAL NOT NULL
        ) WITHOUT ROWID""",
    ),
    (
        "ALTER TABLE corrections ADD COLUMN tapped_tempo REAL",
        "ALTER TABLE corrections ADD COLUMN tapped_at_s REAL NOT NULL DEFAULT 0",
    ),
)
