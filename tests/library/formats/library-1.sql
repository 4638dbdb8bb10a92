-- A library as format 1 stored it. Every later version must open this; never edit it.
PRAGMA application_id = 1398231627;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE corrections (
            song TEXT PRIMARY KEY,
            analysed_tempo REAL NOT NULL,
            doublings INTEGER NOT NULL,
            shift_s REAL NOT NULL
        ) WITHOUT ROWID;
INSERT INTO "corrections" VALUES('abababababababababababababababab',120.0,-1,0.25);
CREATE TABLE files (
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
        ) WITHOUT ROWID;
INSERT INTO "files" VALUES(X'2F6D757369632F636166E92E6D7033','stamp',1.79820134779872441294e+09,NULL,'abababababababababababababababab','''); DROP TABLE scores; --',NULL,61.5,120.0,'A minor');
CREATE TABLE scores (
            id INTEGER PRIMARY KEY,
            song TEXT NOT NULL,
            mode TEXT NOT NULL,
            difficulty TEXT NOT NULL,
            generator TEXT NOT NULL,
            points INTEGER NOT NULL,
            outcome TEXT NOT NULL,
            played_at REAL NOT NULL
        );
INSERT INTO "scores" VALUES(1,'abababababababababababababababab','island','normal','1.8',900,'won',1000000000.0);
CREATE INDEX files_by_song ON files (song);
CREATE INDEX scores_by_song ON scores (song);
COMMIT;
