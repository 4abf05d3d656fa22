BEGIN TRANSACTION;
CREATE TABLE dismissals (id TEXT PRIMARY KEY, revision TEXT NOT NULL, at REAL NOT NULL);
INSERT INTO "dismissals" VALUES('activity:done/default/t_3f77d1c9','1798214086',1.79823214132054328912e+09);
CREATE TABLE meta (key TEXT PRIMARY KEY, value);
INSERT INTO "meta" VALUES('first_run_at',1.79823212275200724598e+09);
CREATE TABLE prompts (
                id TEXT PRIMARY KEY, profile TEXT NOT NULL, session_id TEXT NOT NULL, platform TEXT NOT NULL,
                kind TEXT NOT NULL, text TEXT NOT NULL, pid INTEGER NOT NULL, asked_at REAL NOT NULL,
                expires_at REAL, state TEXT NOT NULL
            );
INSERT INTO "prompts" VALUES('bf60b472fcb94f948f7b30fed17f8be3','default','20261225_205505_309fb9','','approval','rm -rf ./old-builds',21701,1.79823212065899467465e+09,1.79823302065899467473e+09,'waiting');
COMMIT;
PRAGMA user_version = 1;
