BEGIN TRANSACTION;
CREATE TABLE entries (
                id TEXT PRIMARY KEY, at REAL NOT NULL, repository TEXT NOT NULL, summary TEXT,
                why_final TEXT, is_tidy INTEGER NOT NULL DEFAULT 0
            );
INSERT INTO "entries" VALUES('8442af97a9c04815b4c42d907b962e83',1.79872109514129924776e+09,'"/home/owner/code/app"','Removed the worktree ~/side.',NULL,0);
INSERT INTO "entries" VALUES('80ef439687fc4bb0a97c90718553c286',1.79872109602465653417e+09,'"/home/owner/code/app"','Removed the remote origin.',NULL,0);
CREATE TABLE protected (
                repository TEXT NOT NULL, theirs TEXT NOT NULL, PRIMARY KEY (repository, theirs)
            );
INSERT INTO "protected" VALUES('/home/owner/code/app/.git','origin/main');
CREATE TABLE scratch (path TEXT PRIMARY KEY, repository TEXT NOT NULL, folder TEXT);
CREATE TABLE steps (
                id TEXT NOT NULL UNIQUE, entry_id TEXT NOT NULL, repository TEXT NOT NULL, kind TEXT NOT NULL,
                label TEXT NOT NULL, files INTEGER NOT NULL, bytes INTEGER NOT NULL, at REAL NOT NULL,
                state TEXT NOT NULL, facts TEXT NOT NULL, serial INTEGER PRIMARY KEY
            );
INSERT INTO "steps" VALUES('8442af97a9c04815b4c42d907b962e83','8442af97a9c04815b4c42d907b962e83','"/home/owner/code/app"','worktree','~/side',1,10,1.79872109514129924776e+09,'done','{}',1);
INSERT INTO "steps" VALUES('80ef439687fc4bb0a97c90718553c286','80ef439687fc4bb0a97c90718553c286','"/home/owner/code/app"','remote','the remote origin',0,321,1.79872109602465653417e+09,'done','{"settings": []}',2);
CREATE INDEX steps_by_entry ON steps (entry_id);
COMMIT;
PRAGMA user_version = 1;
