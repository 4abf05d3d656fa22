BEGIN TRANSACTION;
CREATE TABLE entries (
                id TEXT PRIMARY KEY, at REAL NOT NULL, repository TEXT NOT NULL, summary TEXT,
                why_final TEXT, is_tidy INTEGER NOT NULL DEFAULT 0
            );
INSERT INTO "entries" VALUES('088b5bcb8ff045a4a9845fada1e214d6',1.79871741919194030757e+09,'"/home/owner/code/app"','Removed the worktree ~/side.',NULL,0);
INSERT INTO "entries" VALUES('bf78f5ff708b42d393577bab29386aaf',1.79871741987813067438e+09,'"/home/owner/code/app"','Removed the remote origin.',NULL,0);
CREATE TABLE scratch (path TEXT PRIMARY KEY, repository TEXT NOT NULL, folder TEXT);
CREATE TABLE steps (
                id TEXT NOT NULL UNIQUE, entry_id TEXT NOT NULL, repository TEXT NOT NULL, kind TEXT NOT NULL,
                label TEXT NOT NULL, files INTEGER NOT NULL, bytes INTEGER NOT NULL, at REAL NOT NULL,
                state TEXT NOT NULL, facts TEXT NOT NULL, serial INTEGER PRIMARY KEY
            );
INSERT INTO "steps" VALUES('088b5bcb8ff045a4a9845fada1e214d6','088b5bcb8ff045a4a9845fada1e214d6','"/home/owner/code/app"','worktree','~/side',1,10,1.79871741919194030757e+09,'done','{}',1);
INSERT INTO "steps" VALUES('bf78f5ff708b42d393577bab29386aaf','bf78f5ff708b42d393577bab29386aaf','"/home/owner/code/app"','remote','the remote origin',0,321,1.79871741987813067438e+09,'done','{"settings": []}',2);
CREATE INDEX steps_by_entry ON steps (entry_id);
COMMIT;
PRAGMA user_version = 1;
