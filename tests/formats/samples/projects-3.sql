BEGIN TRANSACTION;
CREATE TABLE copies (
                id TEXT PRIMARY KEY, project_id TEXT NOT NULL, project TEXT NOT NULL, kind TEXT NOT NULL,
                label TEXT NOT NULL, files INTEGER NOT NULL, bytes INTEGER NOT NULL, saved_at REAL NOT NULL,
                left_behind TEXT NOT NULL DEFAULT '{}'
            );
INSERT INTO "copies" VALUES('34de5b1e9a6c4e55b2742c9bfcf82ee5','p_bfa1dad0d6d7','dotfiles','branch','the branch old',0,0,1.79827908171118640897e+09,'{}');
CREATE TABLE favourites (project_id TEXT PRIMARY KEY);
CREATE TABLE found (
                watch_id INTEGER NOT NULL, project_id TEXT NOT NULL, PRIMARY KEY (watch_id, project_id)
            );
INSERT INTO "found" VALUES(1,'p_faa1ed90b28f');
INSERT INTO "found" VALUES(1,'p_bfa1dad0d6d7');
CREATE TABLE gone_remotes (
                project_id TEXT NOT NULL, address TEXT NOT NULL, PRIMARY KEY (project_id, address)
            );
INSERT INTO "gone_remotes" VALUES('p_faa1ed90b28f','https://git.example.com/recipes');
CREATE TABLE ignored (
                project_id TEXT NOT NULL, kind TEXT NOT NULL, extent TEXT NOT NULL, ignored_at REAL NOT NULL,
                PRIMARY KEY (project_id, kind)
            );
INSERT INTO "ignored" VALUES('p_bfa1dad0d6d7','uncommitted','{"22df9f44":1,"25cbee49":1}',1.79827908062858963017e+09);
CREATE TABLE projects (
                id TEXT PRIMARY KEY, path TEXT NOT NULL, read_at REAL, state TEXT, history TEXT, error TEXT,
                docker_ports TEXT
            , extents TEXT);
INSERT INTO "projects" VALUES('p_faa1ed90b28f','/home/owner/code/recipes',1.79827908385805082316e+09,'{"upstream":"origin/main","upstream_gone":false,"ahead":0,"behind":0,"remote_url":"https://git.example.com/recipes","web_url":"https://git.example.com/recipes","branch_count":1,"worked_at":1798192676.0,"branch_url":"https://git.example.com/recipes/tree/main","last_push_date":"2026-12-25T09:57:56+00:00","last_commit_hash":"ab579a8cfb08038b7dd3396322b59aa96232f6ae","last_commit_date":"2026-12-25T09:57:56+00:00","last_commit_message":"Start the project","gone_remotes":["origin"],"has_live_remote":false,"only_here_count":1,"unpushed_since":1798192676.0,"stash_count":0,"stashed_since":0,"latest_stashes":[],"unpushed_count":1,"unpushed_branch_count":1,"unpushed_tips":[{"branch":"main","folder":null,"hash":"ab579a8cfb08038b7dd3396322b59aa96232f6ae","commits":1,"since":1798192676.0,"remote_copy_gone":false}],"current_branch":"main","detached":false,"has_commits":true,"is_dirty":false,"changed_count":0,"conflict_count":0,"operation":null,"own_changes":null,"dirty_worktree_count":0,"dirty_worktrees":[],"has_docker":false,"worktree_of":null,"worktree_count":0,"worktree_branches":[]}','{"fields": {"upstream": "origin/main", "upstream_gone": false, "ahead": 0, "behind": 0, "remote_url": "https://git.example.com/recipes", "web_url": "https://git.example.com/recipes", "branch_count": 1, "worked_at": 1798192676.0, "branch_url": "https://git.example.com/recipes/tree/main", "last_push_date": "2026-12-25T09:57:56+00:00", "last_commit_hash": "ab579a8cfb08038b7dd3396322b59aa96232f6ae", "last_commit_date": "2026-12-25T09:57:56+00:00", "last_commit_message": "Start the project", "gone_remotes": ["origin"], "has_live_remote": false, "only_here_count": 1, "unpushed_since": 1798192676.0, "stash_count": 0, "stashed_since": 0, "latest_stashes": [], "unpushed_count": 1, "unpushed_branches": ["main"], "unpushed_branch_count": 1, "unpushed_tips": [{"branch": "main", "folder": null, "hash": "ab579a8cfb08038b7dd3396322b59aa96232f6ae", "commits": 1, "since": 1798192676.0, "remote_copy_gone": false}]}, "remotes": {"origin": "https://git.example.com/recipes"}, "verdicts": {}, "stashes": [], "stamp": "2 4b69df94-95bc9fc1a358631a ab579a8cfb08038b7dd3396322b59aa96232f6ae main []"}',NULL,NULL,'{"operation": {"": 1}, "uncommitted": {}, "unpushed": {"": 1, "main": 1}, "worktrees": {"": 0}, "no_remote": {"": 1}, "stashes": {}}');
INSERT INTO "projects" VALUES('p_bfa1dad0d6d7','/home/owner/code/dotfiles',1.79827908384013533593e+09,'{"upstream":"origin/main","upstream_gone":false,"ahead":1,"behind":0,"remote_url":"https://git.example.com/dotfiles","web_url":"https://git.example.com/dotfiles","branch_count":1,"worked_at":1798279076.6023178,"branch_url":"https://git.example.com/dotfiles/tree/main","last_push_date":"2026-12-25T09:57:56+00:00","last_commit_hash":"1e53fb870a887fbca77c55721aece034453470a7","last_commit_date":"2026-12-26T09:57:56+00:00","last_commit_message":"Add an alias","gone_remotes":[],"has_live_remote":true,"only_here_count":1,"unpushed_since":1798279076.0,"stash_count":0,"stashed_since":0,"latest_stashes":[],"unpushed_count":1,"unpushed_branch_count":1,"unpushed_tips":[{"branch":"main","folder":null,"hash":"1e53fb870a887fbca77c55721aece034453470a7","commits":1,"since":1798279076.0,"remote_copy_gone":false}],"current_branch":"main","detached":false,"has_commits":true,"is_dirty":true,"changed_count":1,"conflict_count":0,"operation":null,"own_changes":{"path":"/home/owner/code/dotfiles","branch":"main","changed_count":1,"conflict_count":0,"files":["zshrc"],"file_count":1,"since":1798279076.6023178,"operation":null,"checksum":"dd38b86b"},"dirty_worktree_count":0,"dirty_worktrees":[],"has_docker":false,"worktree_of":null,"worktree_count":0,"worktree_branches":[]}','{"fields": {"upstream": "origin/main", "upstream_gone": false, "ahead": 1, "behind": 0, "remote_url": "https://git.example.com/dotfiles", "web_url": "https://git.example.com/dotfiles", "branch_count": 1, "worked_at": 1798279076.0, "branch_url": "https://git.example.com/dotfiles/tree/main", "last_push_date": "2026-12-25T09:57:56+00:00", "last_commit_hash": "1e53fb870a887fbca77c55721aece034453470a7", "last_commit_date": "2026-12-26T09:57:56+00:00", "last_commit_message": "Add an alias", "gone_remotes": [], "has_live_remote": true, "only_here_count": 1, "unpushed_since": 1798279076.0, "stash_count": 0, "stashed_since": 0, "latest_stashes": [], "unpushed_count": 1, "unpushed_branches": ["main"], "unpushed_branch_count": 1, "unpushed_tips": [{"branch": "main", "folder": null, "hash": "1e53fb870a887fbca77c55721aece034453470a7", "commits": 1, "since": 1798279076.0, "remote_copy_gone": false}]}, "remotes": {"origin": "https://git.example.com/dotfiles"}, "verdicts": {}, "stashes": [], "stamp": "2 77717dcb-aeb1650fc5effcf9 1e53fb870a887fbca77c55721aece034453470a7 main []"}',NULL,NULL,'{"operation": {"": 1}, "uncommitted": {"22df9f44": 1, "25cbee49": 1}, "unpushed": {"": 1, "main": 1}, "worktrees": {"": 0}, "no_remote": {"": 1}, "stashes": {}}');
CREATE TABLE selections (project_id TEXT PRIMARY KEY, worktree_id TEXT NOT NULL);
CREATE TABLE sweep (
                id INTEGER PRIMARY KEY CHECK (id = 1), started_at REAL NOT NULL,
                docker_available INTEGER NOT NULL
            );
INSERT INTO "sweep" VALUES(1,1.79827908378468322757e+09,0);
CREATE TABLE tidies (id TEXT PRIMARY KEY, done_at REAL NOT NULL, copies TEXT NOT NULL);
INSERT INTO "tidies" VALUES('62e2880e8b3a4a75948ccc9d6f500477',1.79827908179676413539e+09,'[["p_bfa1dad0d6d7", "34de5b1e9a6c4e55b2742c9bfcf82ee5"]]');
CREATE TABLE watch_paths (
                id INTEGER PRIMARY KEY AUTOINCREMENT, path TEXT NOT NULL UNIQUE, type TEXT NOT NULL,
                label TEXT, enabled INTEGER NOT NULL DEFAULT 1, created_at TEXT NOT NULL,
                sort_order INTEGER NOT NULL, error TEXT
            );
INSERT INTO "watch_paths" VALUES(1,'/home/owner/code','scan_root',NULL,1,'2026-12-26T09:57:57.524875+00:00',0,NULL);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('watch_paths',1);
COMMIT;
PRAGMA user_version = 3;
