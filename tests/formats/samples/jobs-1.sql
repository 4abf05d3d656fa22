BEGIN TRANSACTION;
CREATE TABLE jobs (
                id TEXT PRIMARY KEY, kind TEXT NOT NULL, state TEXT NOT NULL, done INTEGER NOT NULL,
                total INTEGER NOT NULL, result TEXT, error TEXT, started_at REAL NOT NULL
            );
INSERT INTO "jobs" VALUES('f4d1255b068974bf181ea931256e4d7d','projects','done',9,9,'{"refreshed": true, "count": 9, "scanned_at": "2026-12-25T13:05:49.339676+00:00"}',NULL,1.79820394933294224739e+09);
COMMIT;
PRAGMA user_version = 1;
