BEGIN TRANSACTION;
CREATE TABLE actions (
                serial INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, at REAL NOT NULL, door TEXT NOT NULL,
                profile TEXT NOT NULL, source TEXT NOT NULL, item TEXT NOT NULL, undo TEXT,
                is_undone INTEGER NOT NULL DEFAULT 0
            );
INSERT INTO "actions" VALUES(1,'3ff4d72d',1.79822978850506639486e+09,'terminal','default','corkboard','corkboard:709a7947-1894-4ddd-bce1-3dec82511b37','{"pin": "709a7947-1894-4ddd-bce1-3dec82511b37", "revision": 0, "status": "done"}',1);
INSERT INTO "actions" VALUES(2,'91991a3d',1.7982297894591495991e+09,'terminal','default','corkboard','corkboard:709a7947-1894-4ddd-bce1-3dec82511b37','{"pin": "709a7947-1894-4ddd-bce1-3dec82511b37", "revision": 1, "status": "done"}',0);
INSERT INTO "actions" VALUES(3,'d5c63193',1.79822978991328835491e+09,'terminal','default','corkboard','corkboard:1510b782-eb31-4cff-9ab6-15e012fdc215',NULL,0);
INSERT INTO "actions" VALUES(4,'e39275e7',1.79822979101928377156e+09,'terminal','default','today','pending:default/memory','{"marks": [["pending:default/memory", 0, "time:1798228342.636039"]]}',0);
CREATE TABLE numbers (
                number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, seen_at REAL NOT NULL
            );
INSERT INTO "numbers" VALUES(1,'corkboard:1510b782-eb31-4cff-9ab6-15e012fdc215',1.7982297898504242897e+09);
INSERT INTO "numbers" VALUES(2,'corkboard:709a7947-1894-4ddd-bce1-3dec82511b37',1.79822978318998551367e+09);
INSERT INTO "numbers" VALUES(3,'pending:default/memory',1.7982297898504242897e+09);
INSERT INTO "numbers" VALUES(4,'pending:coder/skills',1.7982297898504242897e+09);
INSERT INTO "numbers" VALUES(5,'pending:research/memory',1.7982297898504242897e+09);
INSERT INTO "numbers" VALUES(6,'projects:p_9fb80f80eef7',1.7982297898504242897e+09);
INSERT INTO "numbers" VALUES(7,'projects:p_21ef0e486cc7',1.7982297898504242897e+09);
INSERT INTO "numbers" VALUES(8,'projects:p_fca3c7623e38',1.7982297898504242897e+09);
INSERT INTO "numbers" VALUES(9,'projects:p_37e9ed9cf188',1.7982297898504242897e+09);
INSERT INTO "numbers" VALUES(10,'projects:p_b277b2af068f',1.7982297898504242897e+09);
INSERT INTO "numbers" VALUES(11,'study:b6e8f8130b7e',1.7982297898504242897e+09);
INSERT INTO "numbers" VALUES(12,'study:2ffa388251ed',1.7982297898504242897e+09);
INSERT INTO "numbers" VALUES(13,'corkboard:7da6014f-b99e-4f36-a674-3653b45efb2a',1.7982297898504242897e+09);
INSERT INTO "numbers" VALUES(14,'pickup:a0c1dfcb22',1.7982297898504242897e+09);
COMMIT;
PRAGMA user_version = 1;
