-- A library as format 2 stored it. Every later version must open this; never edit it.
PRAGMA application_id = 1398231627;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE corrections (
            song TEXT PRIMARY KEY,
            analysed_tempo REAL NOT NULL,
            doublings INTEGER NOT NULL,
            shift_s REAL NOT NULL
        , tapped_tempo REAL, tapped_at_s REAL NOT NULL DEFAULT 0) WITHOUT ROWID;
INSERT INTO "corrections" VALUES('abababababababababababababababab',120.0,-1,0.25,NULL,0.0);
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
INSERT INTO "files" VALUES(X'2F6D757369632F636166E92E6D7033','stamp',1.79822813033281111712e+09,NULL,'abababababababababababababababab','''); DROP TABLE scores; --',NULL,61.5,120.0,'A minor');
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
