BEGIN TRANSACTION;
CREATE TABLE actions (
                serial INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, at REAL NOT NULL, door TEXT NOT NULL,
                profile TEXT NOT NULL, source TEXT NOT NULL, item TEXT NOT NULL, undo TEXT,
                is_undone INTEGER NOT NULL DEFAULT 0, asked TEXT NOT NULL
            );
INSERT INTO "actions" VALUES(1,'422d73f7',1.79823199345794391629e+09,'terminal','default','corkboard','corkboard:e6953cba-28f4-4b59-8113-da88c70a0834','{"pin": "e6953cba-28f4-4b59-8113-da88c70a0834", "revision": 0, "status": "done"}',1,'0d526e1501d56958');
INSERT INTO "actions" VALUES(2,'df092dbf',1.798231994223268032e+09,'terminal','default','corkboard','corkboard:e6953cba-28f4-4b59-8113-da88c70a0834','{"pin": "e6953cba-28f4-4b59-8113-da88c70a0834", "revision": 1, "status": "done"}',0,'8cb5ac572bce9844');
INSERT INTO "actions" VALUES(3,'cd3819ce',1.79823199464237499234e+09,'terminal','default','corkboard','corkboard:6567ea5b-2aef-4ada-98f4-7ad572858167',NULL,0,'ff8b077599940e4e');
INSERT INTO "actions" VALUES(4,'20a07871',1.79823199521844100945e+09,'terminal','default','today','pending:default/memory','{"marks": [["pending:default/memory", 0, "time:1798230550.034345"]]}',0,'');
CREATE TABLE numbers (
                number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, seen_at REAL NOT NULL
            );
INSERT INTO "numbers" VALUES(1,'corkboard:6567ea5b-2aef-4ada-98f4-7ad572858167',1.79823199455589485167e+09);
INSERT INTO "numbers" VALUES(2,'corkboard:e6953cba-28f4-4b59-8113-da88c70a0834',1.79823199035600543018e+09);
INSERT INTO "numbers" VALUES(3,'pending:default/memory',1.79823199455589485167e+09);
INSERT INTO "numbers" VALUES(4,'pending:coder/skills',1.79823199455589485167e+09);
INSERT INTO "numbers" VALUES(5,'pending:research/memory',1.79823199455589485167e+09);
INSERT INTO "numbers" VALUES(6,'projects:p_68339c05bc4d',1.79823199455589485167e+09);
INSERT INTO "numbers" VALUES(7,'projects:p_704bfe64839d',1.79823199455589485167e+09);
INSERT INTO "numbers" VALUES(8,'projects:p_cf5a3e6d76a6',1.79823199455589485167e+09);
INSERT INTO "numbers" VALUES(9,'projects:p_034f725a953e',1.79823199455589485167e+09);
INSERT INTO "numbers" VALUES(10,'projects:p_90d540a12009',1.79823199455589485167e+09);
INSERT INTO "numbers" VALUES(11,'study:bc430d6070ed',1.79823199455589485167e+09);
INSERT INTO "numbers" VALUES(12,'study:0a039b342fd1',1.79823199455589485167e+09);
INSERT INTO "numbers" VALUES(13,'corkboard:f8893f7a-2a66-4875-be2c-2a84f0a5f4b5',1.79823199455589485167e+09);
INSERT INTO "numbers" VALUES(14,'pickup:bf7743f194',1.79823199455589485167e+09);
CREATE TABLE shown (id TEXT PRIMARY KEY, revision TEXT NOT NULL);
INSERT INTO "shown" VALUES('pending:coder/skills','c2409f07ef227b4e');
INSERT INTO "shown" VALUES('pending:research/memory','b9fa6d72e2655c98');
INSERT INTO "shown" VALUES('projects:p_68339c05bc4d','56f96a7d35149d51');
INSERT INTO "shown" VALUES('pickup:0dde38348d','6b06b08c18e56784');
INSERT INTO "shown" VALUES('projects:p_704bfe64839d','c50af2f14f6948f9');
INSERT INTO "shown" VALUES('pickup:5ba700ae86','b4934fdf541f0b9a');
INSERT INTO "shown" VALUES('projects:p_cf5a3e6d76a6','a64c0e323b1045fc');
INSERT INTO "shown" VALUES('projects:p_034f725a953e','c2cfe37e9ce209a9');
INSERT INTO "shown" VALUES('projects:p_90d540a12009','8307c07d5a01fb14');
INSERT INTO "shown" VALUES('pickup:bf7743f194','af1790817eb7e361');
INSERT INTO "shown" VALUES('study:bc430d6070ed','d2cebbd3f2252f86');
INSERT INTO "shown" VALUES('study:0a039b342fd1','42d456a720c797b0');
INSERT INTO "shown" VALUES('corkboard:f8893f7a-2a66-4875-be2c-2a84f0a5f4b5','6ceca759d0e1b424');
COMMIT;
PRAGMA user_version = 1;
