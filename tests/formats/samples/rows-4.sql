BEGIN TRANSACTION;
CREATE TABLE actions (
                serial INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, at REAL NOT NULL, door TEXT NOT NULL,
                profile TEXT NOT NULL, source TEXT NOT NULL, item TEXT NOT NULL, undo TEXT,
                is_undone INTEGER NOT NULL DEFAULT 0, asked TEXT NOT NULL
            , why_final TEXT, place TEXT);
INSERT INTO "actions" VALUES(1,'8442af97a9c04815b4c42d907b962e83',1.79872109520777463914e+09,'page','default','projects','projects:p_9d6253b61dc0','{"entry": "8442af97a9c04815b4c42d907b962e83"}',0,'3ab190cc1597fea3',NULL,'page:');
INSERT INTO "actions" VALUES(2,'80ef439687fc4bb0a97c90718553c286',1.79872109605757212642e+09,'page','default','projects','projects:p_9d6253b61dc0','{"entry": "80ef439687fc4bb0a97c90718553c286"}',0,'f01b2df73a88eec3',NULL,'page:');
CREATE TABLE last_digests (script TEXT PRIMARY KEY, at REAL NOT NULL, ids TEXT NOT NULL);
CREATE TABLE numbers (
                number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, seen_at REAL NOT NULL
            );
INSERT INTO "numbers" VALUES(1,'projects:p_9d6253b61dc0',1.79872109569806766507e+09);
CREATE TABLE paged (place TEXT PRIMARY KEY, ids TEXT NOT NULL);
CREATE TABLE "shown_at" (
                id TEXT NOT NULL, place TEXT NOT NULL, revision TEXT NOT NULL, at REAL NOT NULL, detail TEXT, words TEXT, in_full INTEGER NOT NULL DEFAULT 0,
                PRIMARY KEY (id, place)
            );
INSERT INTO "shown_at" VALUES('projects:p_9d6253b61dc0','page:','8a5fd2bbdf058b9a+5671b55dac00afa5+0387c4789aad97e2+3ab190cc1597fea3+3ab190cc1597fea3+c13e892c85e68b22+3ab190cc1597fea3+3ab190cc1597fea3+3ab190cc1597fea3+3ab190cc1597fea3+3ab190cc1597fea3+3ab190cc1597fea3+3ab190cc1597fea3+3ab190cc1597fea3+3ab190cc1597fea3+3ab190cc1597fea3+e79958d70978605a',1.7987210958811585903e+09,'90bafda272fd9321','0e259a7753a7b1f6',1);
COMMIT;
PRAGMA user_version = 4;
