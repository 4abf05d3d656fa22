BEGIN TRANSACTION;
CREATE TABLE bases (id TEXT PRIMARY KEY, base TEXT NOT NULL, at REAL NOT NULL);
INSERT INTO "bases" VALUES('review:default/t_e6f043bc','main',1.79872570676199722292e+09);
CREATE TABLE check_commands (id TEXT PRIMARY KEY, command TEXT NOT NULL, at REAL NOT NULL);
INSERT INTO "check_commands" VALUES('/home/owner/code/app','cat export.py',1.7987257069020416737e+09);
CREATE TABLE checks (
                id TEXT PRIMARY KEY, job TEXT NOT NULL, repository TEXT NOT NULL, tip TEXT NOT NULL,
                onto TEXT NOT NULL, command TEXT NOT NULL, room TEXT NOT NULL, state TEXT NOT NULL,
                status INTEGER, output TEXT NOT NULL, at REAL NOT NULL
            );
INSERT INTO "checks" VALUES('review:default/t_e6f043bc','11743bc29414fa76','/home/owner/code/app','c297bde162fcb68f85acd00adc94eb025b51d6dc','0cce1c5802e1c31f8ca7a3a1189b7fd78f0ec862','cat export.py','','passed',0,'rows = 1',1.79872570719710254665e+09);
CREATE TABLE completions (id TEXT PRIMARY KEY, at REAL NOT NULL);
CREATE TABLE conflicts (
                id TEXT PRIMARY KEY, tip TEXT NOT NULL, base_tip TEXT NOT NULL, files TEXT NOT NULL,
                at REAL NOT NULL
            );
CREATE TABLE dismissals (id TEXT PRIMARY KEY, revision TEXT NOT NULL, at REAL NOT NULL);
INSERT INTO "dismissals" VALUES('review:default/t_e6f043bc','563fe15e-c297bde162fcb68f85acd00adc94eb025b51d6dc',1.79872570907634544371e+09);
CREATE TABLE hosts (id TEXT PRIMARY KEY, limits INTEGER NOT NULL, at REAL NOT NULL);
INSERT INTO "hosts" VALUES('github.com',0,1.79872570871581721309e+09);
CREATE TABLE merges (
                id TEXT PRIMARY KEY, repository TEXT NOT NULL, branch TEXT NOT NULL, tip TEXT NOT NULL,
                base TEXT NOT NULL, before TEXT NOT NULL, after TEXT NOT NULL, at REAL NOT NULL
            );
CREATE TABLE pulls (id TEXT PRIMARY KEY, facts TEXT NOT NULL, at REAL NOT NULL);
INSERT INTO "pulls" VALUES('review:default/t_e6f043bc','{"url": "https://github.com/acme/app/pull/1", "host": "github.com", "slug": "acme/app", "number": 1, "remote": "origin", "report": {"state": "OPEN", "head": "c297bde162fcb68f85acd00adc94eb025b51d6dc", "head_name": "wt/t_e6f043bc", "base": "main", "base_tip": "0cce1c5802e1c31f8ca7a3a1189b7fd78f0ec862", "is_from_fork": false, "is_draft": false, "mergeable": "MERGEABLE", "merge_state": "BLOCKED", "review": "", "checks": "PENDING", "failed_checks": [], "methods": ["merge", "squash"]}, "is_followed": true, "pushed": "c297bde162fcb68f85acd00adc94eb025b51d6dc", "known_at": 1798725708.7280571, "problem": "", "push_remote": "origin"}',1.79872570872921442989e+09);
CREATE TABLE requests (
                id TEXT PRIMARY KEY, tip TEXT NOT NULL, cut TEXT NOT NULL, at REAL NOT NULL
            );
INSERT INTO "requests" VALUES('review:default/t_e6f043bc','c297bde162fcb68f85acd00adc94eb025b51d6dc','0cce1c5802e1c31f8ca7a3a1189b7fd78f0ec862',1.79872570748960709571e+09);
CREATE TABLE starts (
                id TEXT NOT NULL, run_id INTEGER NOT NULL, session_id TEXT NOT NULL, branch TEXT NOT NULL,
                head TEXT NOT NULL, base TEXT NOT NULL, base_commit TEXT NOT NULL, left_on TEXT NOT NULL,
                left_head TEXT NOT NULL, PRIMARY KEY (id, run_id)
            );
INSERT INTO "starts" VALUES('review:default/t_e6f043bc',1,'20261231_101500_ab12cd','wt/t_e6f043bc','c297bde162fcb68f85acd00adc94eb025b51d6dc','main','0cce1c5802e1c31f8ca7a3a1189b7fd78f0ec862','wt/t_e6f043bc','c297bde162fcb68f85acd00adc94eb025b51d6dc');
COMMIT;
PRAGMA user_version = 2;
