BEGIN TRANSACTION;
CREATE TABLE meta (key TEXT PRIMARY KEY, value);
INSERT INTO "meta" VALUES('last_purge_at',1798203947);
CREATE TABLE pins (
                serial INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, title TEXT NOT NULL, kind TEXT NOT NULL,
                question TEXT, choices TEXT, placeholder TEXT, detail TEXT, link TEXT, unblocks TEXT,
                waiting_on TEXT, dedupe_key TEXT UNIQUE, check_kind TEXT, check_arg TEXT, reply_to TEXT,
                source TEXT NOT NULL, origin_kind TEXT NOT NULL, origin_profile TEXT, origin_session_id TEXT,
                origin_platform TEXT, origin_thread TEXT, created_at INTEGER NOT NULL, status TEXT NOT NULL,
                done_at INTEGER, closed_at INTEGER, answer TEXT, answer_note TEXT, answered_at INTEGER,
                last_checked_at INTEGER, last_check_result TEXT, block_event INTEGER, notice TEXT,
                draft_answer TEXT, draft_note TEXT, unheard INTEGER NOT NULL, offered_in TEXT,
                kept_open INTEGER NOT NULL DEFAULT 0, after_block INTEGER NOT NULL, revision INTEGER NOT NULL
            );
INSERT INTO "pins" VALUES(1,'90b6324e-8152-49f8-b84a-57f463290781','Which format should the report have?','choice',NULL,'["Two-page brief", "Slides", "Full report"]',NULL,NULL,NULL,'Thursday''s draft',NULL,NULL,NULL,NULL,'session:research/20261224_180410_92ac50','agent:research','session','research','20261224_180410_92ac50','cli','20261224_180410_92ac50',1798135531,'done',1798203946,1798203946,'Slides','Ten at most',1798203946,NULL,NULL,NULL,NULL,NULL,NULL,1,NULL,0,0,0);
INSERT INTO "pins" VALUES(2,'968e9dd0-2fbd-4ca0-a213-68c4fa944bdf','Point shop.example.com at the new name servers','task',NULL,NULL,NULL,NULL,'https://registrar.example.com/domains',NULL,'the registrar',NULL,'dns_ns','shop.example.com=ns.example.net',NULL,'manual','cli',NULL,NULL,NULL,NULL,1798135531,'open',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0,0,0);
INSERT INTO "pins" VALUES(3,'81074a28-3709-4613-86ee-d5fc2a02235d','Blocked: default/t_ca065fcb','text','After five failed tries, should a webhook be dropped or parked for a manual replay?',NULL,NULL,NULL,NULL,'Add a retry policy to the webhook sender',NULL,'kanban:default/t_ca065fcb',NULL,NULL,'kanban:default/t_ca065fcb','kanban:default/t_ca065fcb','kanban','coder',NULL,NULL,NULL,1798193131,'open',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,NULL,NULL,NULL,0,NULL,0,0,0);
INSERT INTO "pins" VALUES(4,'17d67f78-f935-449a-b29e-14f452fb4ccc','Sign the lease','task',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'manual','cli',NULL,NULL,NULL,NULL,1798200352,'open',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0,0,0);
CREATE TABLE totals (status TEXT PRIMARY KEY, pins INTEGER NOT NULL);
INSERT INTO "totals" VALUES('open',3);
INSERT INTO "totals" VALUES('done',1);
INSERT INTO "totals" VALUES('dismissed',0);
CREATE INDEX pins_by_status ON pins (status, created_at);
CREATE INDEX pins_by_closing ON pins (closed_at) WHERE closed_at IS NOT NULL;
CREATE INDEX pins_unheard ON pins (origin_profile) WHERE unheard;
CREATE UNIQUE INDEX pins_by_block ON pins (reply_to, block_event) WHERE block_event IS NOT NULL;
CREATE TRIGGER count_added AFTER INSERT ON pins BEGIN
                UPDATE totals SET pins = pins + 1 WHERE status = new.status; END;
CREATE TRIGGER count_deleted AFTER DELETE ON pins BEGIN
                UPDATE totals SET pins = pins - 1 WHERE status = old.status; END;
CREATE TRIGGER count_moved AFTER UPDATE OF status ON pins BEGIN
                UPDATE totals SET pins = pins - 1 WHERE status = old.status;
                UPDATE totals SET pins = pins + 1 WHERE status = new.status; END;
COMMIT;
PRAGMA user_version = 1;
