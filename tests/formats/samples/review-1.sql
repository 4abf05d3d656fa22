BEGIN TRANSACTION;
CREATE TABLE completions (id TEXT PRIMARY KEY, at REAL NOT NULL);
INSERT INTO "completions" VALUES('card:default/t_3f77d1c9@1798214086',1.79827957287483382224e+09);
CREATE TABLE conflicts (
                id TEXT PRIMARY KEY, tip TEXT NOT NULL, base_tip TEXT NOT NULL, files TEXT NOT NULL,
                at REAL NOT NULL
            );
INSERT INTO "conflicts" VALUES('review:default/t_81ac20e4','5d1c0a7be3f94a6d8c2e71b0f4a9d3c6e8b27f15','a3e9f2c41b7d4e08956c1f3a2d7b8e04c5f6a912','["export.py"]',1.79827957287219762803e+09);
CREATE TABLE dismissals (id TEXT PRIMARY KEY, revision TEXT NOT NULL, at REAL NOT NULL);
INSERT INTO "dismissals" VALUES('review:default/t_81ac20e4','9b2e41c7-5d1c0a7be3f94a6d8c2e71b0f4a9d3c6e8b27f15',1.79827957287763810162e+09);
CREATE TABLE merges (
                id TEXT PRIMARY KEY, repository TEXT NOT NULL, branch TEXT NOT NULL, tip TEXT NOT NULL,
                base TEXT NOT NULL, before TEXT NOT NULL, after TEXT NOT NULL, at REAL NOT NULL
            );
INSERT INTO "merges" VALUES('review:default/t_3f77d1c9','/home/owner/code/app','wt/t_3f77d1c9','5d1c0a7be3f94a6d8c2e71b0f4a9d3c6e8b27f15','main','a3e9f2c41b7d4e08956c1f3a2d7b8e04c5f6a912','c70b4e19d2a84f36b5e0917c3d6f2a8b41e5d703',1.79827957286962723726e+09);
COMMIT;
PRAGMA user_version = 1;
