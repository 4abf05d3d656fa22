BEGIN TRANSACTION;
CREATE TABLE snoozes (id TEXT PRIMARY KEY, until REAL NOT NULL, revision TEXT NOT NULL);
INSERT INTO "snoozes" VALUES('pending:coder/skills',1.79820754714074802402e+09,'a1f3b09352634f09');
CREATE TABLE told (
                profile TEXT NOT NULL, id TEXT NOT NULL, revision TEXT NOT NULL, was_overdue INTEGER NOT NULL,
                PRIMARY KEY (profile, id)
            );
INSERT INTO "told" VALUES('default','corkboard:81074a28-3709-4613-86ee-d5fc2a02235d','2ff002f93de9f308',0);
INSERT INTO "told" VALUES('default','pending:default/memory','a66143d97fc45b44',1);
INSERT INTO "told" VALUES('default','pending:research/memory','7c2cf9d15016082c',0);
INSERT INTO "told" VALUES('default','projects:p_69eeac86c180','',1);
INSERT INTO "told" VALUES('default','projects:p_063cc04bd001','',0);
INSERT INTO "told" VALUES('default','projects:p_23eb2c474a84','',0);
INSERT INTO "told" VALUES('default','pickup:fe47fe21c8','',0);
INSERT INTO "told" VALUES('default','projects:p_40bc38b42db0','',0);
INSERT INTO "told" VALUES('default','pickup:6ccad497c2','',0);
INSERT INTO "told" VALUES('default','projects:p_a5740192b180','',1);
INSERT INTO "told" VALUES('default','pickup:be21422b6e','',0);
INSERT INTO "told" VALUES('default','study:9f7026f411bb','',0);
INSERT INTO "told" VALUES('default','study:f0359cad8586','',0);
INSERT INTO "told" VALUES('default','corkboard:968e9dd0-2fbd-4ca0-a213-68c4fa944bdf','',0);
COMMIT;
PRAGMA user_version = 2;
