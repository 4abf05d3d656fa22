BEGIN TRANSACTION;
CREATE TABLE actions (
                serial INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, at REAL NOT NULL, door TEXT NOT NULL,
                profile TEXT NOT NULL, source TEXT NOT NULL, item TEXT NOT NULL, undo TEXT,
                is_undone INTEGER NOT NULL DEFAULT 0, asked TEXT NOT NULL
            , why_final TEXT, place TEXT);
INSERT INTO "actions" VALUES(1,'e2b6603a17694521a4d088046e5f893c',1.79872026902783727648e+09,'page','default','projects','projects:p_d4b0d9f6aef9','{"entry": "e2b6603a17694521a4d088046e5f893c"}',0,'3ab190cc1597fea3',NULL,'page:');
INSERT INTO "actions" VALUES(2,'a05325e3d47a4e4ba7bf6b0803a1fe09',1.79872026959470105171e+09,'page','default','projects','projects:p_d4b0d9f6aef9','{"entry": "a05325e3d47a4e4ba7bf6b0803a1fe09"}',0,'79d1fd884057edec',NULL,'page:');
CREATE TABLE last_digests (script TEXT PRIMARY KEY, at REAL NOT NULL, ids TEXT NOT NULL);
CREATE TABLE numbers (
                number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, seen_at REAL NOT NULL
            );
INSERT INTO "numbers" VALUES(1,'projects:p_d4b0d9f6aef9',1.79872026938270473481e+09);
CREATE TABLE paged (place TEXT PRIMARY KEY, ids TEXT NOT NULL);
CREATE TABLE "shown_at" (
                id TEXT NOT NULL, place TEXT NOT NULL, revision TEXT NOT NULL, at REAL NOT NULL, detail TEXT, words TEXT, in_full INTEGER NOT NULL DEFAULT 0,
                PRIMARY KEY (id, place)
            );
INSERT INTO "shown_at" VALUES('projects:p_d4b0d9f6aef9','page:','899cb7b05ff70e1d+96414396402125e3+502b3fc67d962d40+3ab190cc1597fea3+3ab190cc1597fea3+47cb71fef1444540+3ab190cc1597fea3+3ab190cc1597fea3+3ab190cc1597fea3+3ab190cc1597fea3+3ab190cc1597fea3+3ab190cc1597fea3+3ab190cc1597fea3+3ab190cc1597fea3+3ab190cc1597fea3+3ab190cc1597fea3+7bb2db015609a3cf',1.79872026948756051061e+09,'775e60e246aa1f6d','0e259a7753a7b1f6',1);
COMMIT;
PRAGMA user_version = 4;
