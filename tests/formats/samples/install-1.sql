BEGIN TRANSACTION;
CREATE TABLE deeds (profile TEXT NOT NULL, deed TEXT NOT NULL, PRIMARY KEY (profile, deed));
CREATE TABLE imported (plugin TEXT NOT NULL, key TEXT NOT NULL, PRIMARY KEY (plugin, key));
INSERT INTO "imported" VALUES('corkboard','17d67f78-f935-449a-b29e-14f452fb4ccc');
CREATE TABLE marks (name TEXT PRIMARY KEY);
INSERT INTO "marks" VALUES('first_run_finished');
INSERT INTO "marks" VALUES('import_ran');
COMMIT;
PRAGMA user_version = 1;
