BEGIN TRANSACTION;
CREATE TABLE meta (key TEXT PRIMARY KEY, value);
INSERT INTO "meta" VALUES('last_purge_at',1798231994);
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
            , state TEXT, was_told INTEGER NOT NULL DEFAULT 0, origin_folder TEXT, origin_job TEXT);
INSERT INTO "pins" VALUES(1,'e6953cba-28f4-4b59-8113-da88c70a0834','Which format should the report have?','choice',NULL,'["Two-page brief", "Slides", "Full report"]',NULL,NULL,NULL,'Thursday''s draft',NULL,NULL,NULL,NULL,'session:research/20261225_015148_56e818','agent:research','session','research','20261225_015148_56e818','cli','20261225_015148_56e818',1798163588,'done',1798231994,1798231994,'Two-page brief',NULL,1798231994,NULL,NULL,NULL,NULL,NULL,NULL,1,NULL,0,0,1,NULL,0,'/home/owner/code/app','Renew /home/owner/.hermes/scripts/renew.py');
INSERT INTO "pins" VALUES(2,'f8893f7a-2a66-4875-be2c-2a84f0a5f4b5','Point shop.example.com at the new name servers','task',NULL,NULL,NULL,NULL,'https://registrar.example.com/domains',NULL,'the registrar',NULL,'dns_ns','shop.example.com=ns.example.net',NULL,'manual','cli',NULL,NULL,NULL,NULL,1798163589,'open',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0,0,0,NULL,0,NULL,NULL);
INSERT INTO "pins" VALUES(3,'6567ea5b-2aef-4ada-98f4-7ad572858167','Blocked: default/t_9818d360','text','After five failed tries, should a webhook be dropped or parked for a manual replay?',NULL,NULL,NULL,NULL,'Add a retry policy to the webhook sender',NULL,'kanban:default/t_9818d360',NULL,NULL,'kanban:default/t_9818d360','kanban:default/t_9818d360','kanban','coder',NULL,NULL,NULL,1798221188,'done',1798231994,1798231994,'Park them',NULL,1798231994,NULL,NULL,2,'The card has your answer. Its status is now “ready”.',NULL,NULL,0,NULL,0,0,0,NULL,0,NULL,NULL);
CREATE TABLE totals (status TEXT PRIMARY KEY, pins INTEGER NOT NULL);
INSERT INTO "totals" VALUES('open',1);
INSERT INTO "totals" VALUES('done',2);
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
PRAGMA user_version = 3;
