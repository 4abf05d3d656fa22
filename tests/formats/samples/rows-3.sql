BEGIN TRANSACTION;
CREATE TABLE actions (
                serial INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, at REAL NOT NULL, door TEXT NOT NULL,
                profile TEXT NOT NULL, source TEXT NOT NULL, item TEXT NOT NULL, undo TEXT,
                is_undone INTEGER NOT NULL DEFAULT 0, asked TEXT NOT NULL
            , why_final TEXT, place TEXT);
INSERT INTO "actions" VALUES(1,'44c8de00',1.79869943154398703568e+09,'terminal','default','corkboard','corkboard:8015f6b2-2aa7-4070-90cb-60efdb3ce164','{"pin": "8015f6b2-2aa7-4070-90cb-60efdb3ce164", "revision": 0, "status": "done", "others": []}',0,'3ab190cc1597fea3',NULL,'terminal:');
INSERT INTO "actions" VALUES(2,'52911abc',1.79869943230665683747e+09,'terminal','default','today','corkboard:2ea20408-9216-4ba0-9a06-99307e13db13','{"marks": [["corkboard:2ea20408-9216-4ba0-9a06-99307e13db13", 0, "15a9488600c00468"]]}',0,'3ab190cc1597fea3',NULL,'terminal:');
INSERT INTO "actions" VALUES(3,'d7edf366',1.79869943277763199803e+09,'terminal','default','today','corkboard:2ea20408-9216-4ba0-9a06-99307e13db13','{"marks": [["corkboard:2ea20408-9216-4ba0-9a06-99307e13db13", 1798958632.257748, "15a9488600c00468"]]}',0,'3ab190cc1597fea3',NULL,'terminal:');
CREATE TABLE last_digests (script TEXT PRIMARY KEY, at REAL NOT NULL, ids TEXT NOT NULL);
INSERT INTO "last_digests" VALUES('default/loose-ends-digest.py',1.79869943317323422436e+09,'["corkboard:2ea20408-9216-4ba0-9a06-99307e13db13"]');
CREATE TABLE numbers (
                number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, seen_at REAL NOT NULL
            );
INSERT INTO "numbers" VALUES(1,'corkboard:2ea20408-9216-4ba0-9a06-99307e13db13',1.79869943056403446199e+09);
INSERT INTO "numbers" VALUES(2,'corkboard:8015f6b2-2aa7-4070-90cb-60efdb3ce164',1.79869943056403446199e+09);
CREATE TABLE paged (place TEXT PRIMARY KEY, ids TEXT NOT NULL);
INSERT INTO "paged" VALUES('f55dbe3fd7a5bb7f','["corkboard:2ea20408-9216-4ba0-9a06-99307e13db13"]');
CREATE TABLE "shown_at" (
                id TEXT NOT NULL, place TEXT NOT NULL, revision TEXT NOT NULL, at REAL NOT NULL, detail TEXT, words TEXT, in_full INTEGER NOT NULL DEFAULT 0,
                PRIMARY KEY (id, place)
            );
INSERT INTO "shown_at" VALUES('corkboard:8015f6b2-2aa7-4070-90cb-60efdb3ce164','terminal:','fb2ca6131aa597e7',1.79869943019128632546e+09,NULL,'5d1c2a7be0f39a64',1);
INSERT INTO "shown_at" VALUES('corkboard:2ea20408-9216-4ba0-9a06-99307e13db13','terminal:','526ae5d5b0d80aec',1.79869943110249042505e+09,'d9264a26f340bc8d','5d1c2a7be0f39a64',1);
INSERT INTO "shown_at" VALUES('corkboard:2ea20408-9216-4ba0-9a06-99307e13db13','f55dbe3fd7a5bb7f','526ae5d5b0d80aec',1.7986994331689226627e+09,NULL,'5d1c2a7be0f39a64',1);
COMMIT;
PRAGMA user_version = 3;
