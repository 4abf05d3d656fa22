BEGIN TRANSACTION;
CREATE TABLE actions (
                serial INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, at REAL NOT NULL, door TEXT NOT NULL,
                profile TEXT NOT NULL, source TEXT NOT NULL, item TEXT NOT NULL, undo TEXT,
                is_undone INTEGER NOT NULL DEFAULT 0, asked TEXT NOT NULL
            );
INSERT INTO "actions" VALUES(1,'f21599ee',1.79823213437697887418e+09,'terminal','default','corkboard','corkboard:b901435c-0368-4932-9a48-f8ae83f3c1dd','{"pin": "b901435c-0368-4932-9a48-f8ae83f3c1dd", "revision": 0, "status": "done", "others": []}',1,'65bb75b286853a73');
INSERT INTO "actions" VALUES(2,'70ea153b',1798232136.81371,'terminal','default','corkboard','corkboard:b901435c-0368-4932-9a48-f8ae83f3c1dd','{"pin": "b901435c-0368-4932-9a48-f8ae83f3c1dd", "revision": 1, "status": "done", "others": []}',0,'bb4d38132cc2aa29');
INSERT INTO "actions" VALUES(3,'0edf197c',1.79823213810899233816e+09,'terminal','default','corkboard','corkboard:e9fa2902-5674-4251-92f8-fa7c681739f3',NULL,0,'6860a373dce243cd');
INSERT INTO "actions" VALUES(4,'932775f5',1.79823213954637479775e+09,'terminal','default','today','pending:default/memory','{"marks": [["pending:default/memory", 0, "time:1798230645.659941"]]}',0,'');
INSERT INTO "actions" VALUES(5,'564d7352',1.79823214133287930492e+09,'terminal','default','activity','activity:done/default/t_3f77d1c9','{"ids": ["activity:done/default/t_3f77d1c9"]}',0,'5be4b656b1f4745b');
INSERT INTO "actions" VALUES(6,'1beea40b',1.79823214563906216617e+09,'terminal','default','activity','activity:job/default/66fd76609629',NULL,0,'4bd0355f66a9038f');
INSERT INTO "actions" VALUES(7,'bf99353e',1.79823214819729924199e+09,'terminal','default','corkboard','corkboard:82cccbbf-3a62-49d4-b4ff-12219d3ead87',NULL,0,'b017036779a881d0');
CREATE TABLE last_digests (script TEXT PRIMARY KEY, at REAL NOT NULL, ids TEXT NOT NULL);
INSERT INTO "last_digests" VALUES('default/loose-ends-digest.py',1.79823213309772801399e+09,'["activity:gateway", "corkboard:e9fa2902-5674-4251-92f8-fa7c681739f3", "corkboard:82cccbbf-3a62-49d4-b4ff-12219d3ead87", "corkboard:b901435c-0368-4932-9a48-f8ae83f3c1dd", "activity:job/default/66fd76609629", "pending:default/memory", "pending:coder/skills", "pending:research/memory", "today:hidden", "activity:done/default/t_3f77d1c9", "projects:p_e92c9c69f84d", "projects:p_e5c30bacb4b0", "projects:p_9e38e7a0b9e0", "projects:p_5ae62e881421", "projects:p_15042e3dfa72", "corkboard:210a7261-4d8f-4492-8036-ee70a81d18e7"]');
CREATE TABLE numbers (
                number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, seen_at REAL NOT NULL
            );
INSERT INTO "numbers" VALUES(1,'activity:prompt/bf60b472fcb94f948f7b30fed17f8be3',1.79823213777459049223e+09);
INSERT INTO "numbers" VALUES(2,'activity:gateway',1.79823213777459049223e+09);
INSERT INTO "numbers" VALUES(3,'corkboard:e9fa2902-5674-4251-92f8-fa7c681739f3',1.79823213777459049223e+09);
INSERT INTO "numbers" VALUES(4,'corkboard:82cccbbf-3a62-49d4-b4ff-12219d3ead87',1.79823213777459049223e+09);
INSERT INTO "numbers" VALUES(5,'corkboard:b901435c-0368-4932-9a48-f8ae83f3c1dd',1.79823212282520151139e+09);
INSERT INTO "numbers" VALUES(6,'activity:job/default/66fd76609629',1.79823213777459049223e+09);
INSERT INTO "numbers" VALUES(7,'pending:default/memory',1.79823213777459049223e+09);
INSERT INTO "numbers" VALUES(8,'pending:coder/skills',1.79823213777459049223e+09);
INSERT INTO "numbers" VALUES(9,'pending:research/memory',1.79823213777459049223e+09);
INSERT INTO "numbers" VALUES(10,'activity:done/default/t_3f77d1c9',1.79823213777459049223e+09);
INSERT INTO "numbers" VALUES(11,'projects:p_e92c9c69f84d',1.79823213777459049223e+09);
INSERT INTO "numbers" VALUES(12,'projects:p_e5c30bacb4b0',1.79823213777459049223e+09);
INSERT INTO "numbers" VALUES(13,'projects:p_9e38e7a0b9e0',1.79823213777459049223e+09);
INSERT INTO "numbers" VALUES(14,'projects:p_5ae62e881421',1.79823213777459049223e+09);
INSERT INTO "numbers" VALUES(15,'projects:p_15042e3dfa72',1.79823213777459049223e+09);
INSERT INTO "numbers" VALUES(16,'study:dcf04f6196f5',1.79823213777459049223e+09);
INSERT INTO "numbers" VALUES(17,'study:0ea93c0c3ca9',1.79823213777459049223e+09);
INSERT INTO "numbers" VALUES(18,'corkboard:210a7261-4d8f-4492-8036-ee70a81d18e7',1.79823213777459049223e+09);
INSERT INTO "numbers" VALUES(19,'pickup:d29ac43dbb',1.79823213777459049223e+09);
CREATE TABLE shown (id TEXT PRIMARY KEY, revision TEXT NOT NULL);
INSERT INTO "shown" VALUES('activity:prompt/bf60b472fcb94f948f7b30fed17f8be3','2111b17c56499990');
INSERT INTO "shown" VALUES('pickup:70e4758016','227ea0217d86e30c');
INSERT INTO "shown" VALUES('activity:gateway','a10875fea6a310e9');
INSERT INTO "shown" VALUES('pickup:d29ac43dbb','f39f461dfb681882');
INSERT INTO "shown" VALUES('pending:default/memory','4ddf845188d6fe21');
INSERT INTO "shown" VALUES('pending:coder/skills','a35b76494becda98');
INSERT INTO "shown" VALUES('pending:research/memory','4564285e30b7a87c');
INSERT INTO "shown" VALUES('projects:p_e92c9c69f84d','bf7b6346aa24d14c');
INSERT INTO "shown" VALUES('projects:p_e5c30bacb4b0','3e48fbd4b4f00600');
INSERT INTO "shown" VALUES('pickup:5fea12e05d','6254f90b5f983dfd');
INSERT INTO "shown" VALUES('projects:p_9e38e7a0b9e0','f74db47879d1d788');
INSERT INTO "shown" VALUES('projects:p_5ae62e881421','bda7673a2f5f4ec2');
INSERT INTO "shown" VALUES('projects:p_15042e3dfa72','6a8cec8b24bcd2d2');
INSERT INTO "shown" VALUES('study:dcf04f6196f5','8aca40b803d10f14');
INSERT INTO "shown" VALUES('study:0ea93c0c3ca9','d78f3008331a58ce');
INSERT INTO "shown" VALUES('corkboard:210a7261-4d8f-4492-8036-ee70a81d18e7','6ceca759d0e1b424');
CREATE TABLE shown_in_chats (
                id TEXT NOT NULL, place TEXT NOT NULL, revision TEXT NOT NULL, at REAL NOT NULL,
                PRIMARY KEY (id, place)
            );
INSERT INTO "shown_in_chats" VALUES('corkboard:210a7261-4d8f-4492-8036-ee70a81d18e7','f55dbe3fd7a5bb7f','6ceca759d0e1b424',1798232133.5);
COMMIT;
PRAGMA user_version = 2;
