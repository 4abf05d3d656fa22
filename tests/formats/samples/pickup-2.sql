BEGIN TRANSACTION;
CREATE TABLE attempts (profile TEXT PRIMARY KEY, serial INTEGER NOT NULL, error TEXT);
INSERT INTO "attempts" VALUES('default',1,NULL);
CREATE TABLE consents (profile TEXT PRIMARY KEY, at REAL NOT NULL);
INSERT INTO "consents" VALUES('default',1.79820394395909833912e+09);
CREATE TABLE dismissals (work TEXT PRIMARY KEY, up_to REAL NOT NULL);
INSERT INTO "dismissals" VALUES('chat:coder/20261223_150410_4fabc4',1798203946.90044);
INSERT INTO "dismissals" VALUES('project:/home/owner/code/storefront',1798203946.90044);
CREATE TABLE model_cards (
                profile TEXT PRIMARY KEY, made_at REAL NOT NULL, cards TEXT NOT NULL, counts TEXT NOT NULL
            );
INSERT INTO "model_cards" VALUES('default',1.79820394399354219431e+09,'[{"title": "Rate limits for the checkout API", "summary": "You were limiting each tenant''s requests to the public endpoints, with a token bucket in Redis.", "stopped": "The bucket and /orders work. Four routers and the 429 tests are left, and three files are uncommitted.", "next": {"label": "Cover the other routers", "prompt": "Add the rate limit middleware to the other four routers, then test the 429 responses."}, "items": [{"kind": "chat", "ref": "20261225_103330_5b8057", "label": "Per-tenant rate limiting", "profile": "coder", "source": "cli"}, {"kind": "project", "ref": "/home/owner/code/checkout-api", "label": "checkout-api"}]}, {"title": "Recycling comparison for Thursday", "summary": "You were comparing three battery recycling processes on cost and yield.", "stopped": "Two sources disagree on lithium yield, and the table waits for your choice.", "next": {"label": "Show both figures", "prompt": "Put both lithium yields in the table as a range, and cite each source."}, "items": [{"kind": "chat", "ref": "20261224_180410_92ac50", "label": "Battery recycling report", "profile": "research", "source": "cli"}]}, {"title": "Half-done merge in storefront", "summary": "You were merging main into the new-cart branch.", "stopped": "Only the README still has conflicts.", "next": {"label": "Resolve the README", "prompt": "Combine both versions of the set-up steps in the README, then finish the merge."}, "items": [{"kind": "chat", "ref": "20261223_150410_4fabc4", "label": "Merge main into the new cart", "profile": "coder", "source": "cli"}, {"kind": "project", "ref": "/home/owner/code/storefront", "label": "storefront"}]}]','{"chats": 11, "projects": 5, "files": 2, "profiles": ["coder", "default", "research"], "source_errors": 0}');
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('exclude','["health", "tax"]');
COMMIT;
PRAGMA user_version = 2;
