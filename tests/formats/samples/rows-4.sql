BEGIN TRANSACTION;
CREATE TABLE actions (
                serial INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, at REAL NOT NULL, door TEXT NOT NULL,
                profile TEXT NOT NULL, source TEXT NOT NULL, item TEXT NOT NULL, undo TEXT,
                is_undone INTEGER NOT NULL DEFAULT 0, asked TEXT NOT NULL
            , why_final TEXT, place TEXT);
INSERT INTO "actions" VALUES(1,'088b5bcb8ff045a4a9845fada1e214d6',1.79871741925221776967e+09,'page','default','projects','projects:p_a2cf66328aed','{"entry": "088b5bcb8ff045a4a9845fada1e214d6"}',0,'3ab190cc1597fea3',NULL,'page:');
INSERT INTO "actions" VALUES(2,'bf78f5ff708b42d393577bab29386aaf',1.79871741990990924838e+09,'page','default','projects','projects:p_a2cf66328aed','{"entry": "bf78f5ff708b42d393577bab29386aaf"}',0,'779f134b5468bf31',NULL,'page:');
CREATE TABLE last_digests (script TEXT PRIMARY KEY, at REAL NOT NULL, ids TEXT NOT NULL);
CREATE TABLE numbers (
                number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, seen_at REAL NOT NULL
            );
INSERT INTO "numbers" VALUES(1,'projects:p_a2cf66328aed',1.7987174196357712746e+09);
CREATE TABLE paged (place TEXT PRIMARY KEY, ids TEXT NOT NULL);
CREATE TABLE "shown_at" (
                id TEXT NOT NULL, place TEXT NOT NULL, revision TEXT NOT NULL, at REAL NOT NULL, detail TEXT, words TEXT, in_full INTEGER NOT NULL DEFAULT 0,
                PRIMARY KEY (id, place)
            );
INSERT INTO "shown_at" VALUES('projects:p_a2cf66328aed','page:','2e8205778c8e7e0a+a0e0b75a52c78507+137b9b0b7ad67fdc+3ab190cc1597fea3+3ab190cc1597fea3+d1dc5c0719f4988e+3ab190cc1597fea3+3ab190cc1597fea3+3ab190cc1597fea3+3ab190cc1597fea3+3ab190cc1597fea3+3ab190cc1597fea3+3ab190cc1597fea3+3ab190cc1597fea3+3ab190cc1597fea3+3ab190cc1597fea3+d9e702b6d318f624',1.79871741977648258209e+09,'a1bd7b460621969c','0e259a7753a7b1f6',1);
COMMIT;
PRAGMA user_version = 4;
