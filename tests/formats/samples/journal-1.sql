BEGIN TRANSACTION;
CREATE TABLE entries (
                id TEXT PRIMARY KEY, at REAL NOT NULL, repository TEXT NOT NULL, summary TEXT,
                why_final TEXT, is_tidy INTEGER NOT NULL DEFAULT 0
            );
INSERT INTO "entries" VALUES('e2b6603a17694521a4d088046e5f893c',1.79872026897639656064e+09,'"/home/owner/code/app"','Removed the worktree ~/side.',NULL,0);
INSERT INTO "entries" VALUES('a05325e3d47a4e4ba7bf6b0803a1fe09',1.79872026957103466992e+09,'"/home/owner/code/app"','Removed the remote origin.',NULL,0);
CREATE TABLE scratch (path TEXT PRIMARY KEY, repository TEXT NOT NULL, folder TEXT);
CREATE TABLE steps (
                id TEXT NOT NULL UNIQUE, entry_id TEXT NOT NULL, repository TEXT NOT NULL, kind TEXT NOT NULL,
                label TEXT NOT NULL, files INTEGER NOT NULL, bytes INTEGER NOT NULL, at REAL NOT NULL,
                state TEXT NOT NULL, facts TEXT NOT NULL, serial INTEGER PRIMARY KEY
            );
INSERT INTO "steps" VALUES('e2b6603a17694521a4d088046e5f893c','e2b6603a17694521a4d088046e5f893c','"/home/owner/code/app"','worktree','~/side',1,10,1.79872026897639656064e+09,'done','{}',1);
INSERT INTO "steps" VALUES('a05325e3d47a4e4ba7bf6b0803a1fe09','a05325e3d47a4e4ba7bf6b0803a1fe09','"/home/owner/code/app"','remote','the remote origin',0,321,1.79872026957103466992e+09,'done','{"settings": []}',2);
CREATE INDEX steps_by_entry ON steps (entry_id);
COMMIT;
PRAGMA user_version = 1;
