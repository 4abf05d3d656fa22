BEGIN TRANSACTION;
CREATE TABLE nodes (
                id TEXT PRIMARY KEY, profile TEXT NOT NULL, tree_id TEXT NOT NULL, parent_id TEXT,
                topic TEXT NOT NULL, question TEXT NOT NULL DEFAULT '', status TEXT NOT NULL,
                session_id TEXT, takeaway TEXT, answer TEXT,
                later INTEGER NOT NULL DEFAULT 0, asked INTEGER NOT NULL DEFAULT 0,
                unheard INTEGER NOT NULL DEFAULT 0, revision INTEGER NOT NULL DEFAULT 0,
                created_at REAL NOT NULL, updated_at REAL NOT NULL,
                carrier_turn TEXT, carrier_pid INTEGER, carried_until REAL,
                opener TEXT, opening_until REAL
            );
INSERT INTO "nodes" VALUES('ba7b379d65ec','default','ba7b379d65ec',NULL,'How control loops settle','','root','20261225_080452_97e5ed',NULL,NULL,0,1,0,0,1.7982039323321630954e+09,1.79818593233252549175e+09,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "nodes" VALUES('7d86271cb422','default','ba7b379d65ec','ba7b379d65ec','Damping ratio','What does the damping ratio measure?','resolved','20261225_080412_b20eab','At a damping ratio of 1 a system settles as fast as it can without overshooting.','It gets back as fast as it can without crossing over.',0,1,1,1,1.79820393234236741066e+09,1.79818593243086576462e+09,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "nodes" VALUES('bbac1edea33a','default','ba7b379d65ec','7d86271cb422','Natural frequency','What is a system''s natural frequency?','resolved','20261225_080452_8c78ae','The natural frequency is the rate at which a system would swing with no damping.',NULL,0,1,1,1,1.79820393238345122336e+09,1.79818593242519521712e+09,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "nodes" VALUES('9f7026f411bb','default','ba7b379d65ec','ba7b379d65ec','Integral windup','Why does the integral term keep growing when the motor is already at full power?','open','20261225_080452_c07dbf',NULL,NULL,0,1,0,0,1.79820393243645262719e+09,1.7981859324767270088e+09,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "nodes" VALUES('f0359cad8586','default','ba7b379d65ec','ba7b379d65ec','Laplace transform','What does the Laplace transform do to a derivative?','suggested',NULL,NULL,NULL,0,0,0,0,1.79820393248393321037e+09,1.79818593248393321032e+09,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE widgets (
                id TEXT PRIMARY KEY, tree_id TEXT NOT NULL, node_id TEXT NOT NULL,
                title TEXT NOT NULL, question TEXT, buttons TEXT NOT NULL
            );
INSERT INTO "widgets" VALUES('1fae71fe71f4','ba7b379d65ec','ba7b379d65ec','A swing that dies away',NULL,'[{"label": "How much damping stops the overshoot altogether?", "prompt": "How much damping stops the overshoot altogether?", "kind": "follow_up"}, {"label": "Why does the swing keep its rhythm as it shrinks?", "prompt": "Why does the swing keep its rhythm as it shrinks?", "kind": "follow_up"}]');
INSERT INTO "widgets" VALUES('1f699e2dadec','ba7b379d65ec','9f7026f411bb','Stopping windup','Which change stops windup?','[{"label": "Raising the gain", "prompt": "My answer to \u201cWhich change stops windup?\u201d: Raising the gain", "kind": "option"}, {"label": "Pausing the sum while the motor is at its limit", "prompt": "My answer to \u201cWhich change stops windup?\u201d: Pausing the sum while the motor is at its limit", "kind": "option"}, {"label": "Sampling faster", "prompt": "My answer to \u201cWhich change stops windup?\u201d: Sampling faster", "kind": "option"}]');
CREATE UNIQUE INDEX nodes_by_chat ON nodes (profile, session_id);
CREATE INDEX nodes_by_tree ON nodes (tree_id);
CREATE INDEX unheard_nodes ON nodes (parent_id) WHERE unheard;
CREATE INDEX widgets_by_tree ON widgets (tree_id);
COMMIT;
PRAGMA user_version = 1;
