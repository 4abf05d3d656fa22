BEGIN TRANSACTION;
CREATE TABLE conflicts (
                project_id TEXT NOT NULL, tip TEXT NOT NULL, theirs TEXT NOT NULL, files TEXT NOT NULL,
                PRIMARY KEY (project_id, tip, theirs)
            );
INSERT INTO "conflicts" VALUES('p_9d6253b61dc0','b8406e1af488938be30c3330f1e4359d9885c0fc','32336b279312cb06babe2634bccea0e7970d1027','["app.py"]');
CREATE TABLE favourites (project_id TEXT PRIMARY KEY);
CREATE TABLE found (
                watch_id INTEGER NOT NULL, project_id TEXT NOT NULL, PRIMARY KEY (watch_id, project_id)
            );
INSERT INTO "found" VALUES(1,'p_9d6253b61dc0');
CREATE TABLE gone_remotes (
                project_id TEXT NOT NULL, address TEXT NOT NULL, PRIMARY KEY (project_id, address)
            );
CREATE TABLE ignored (
                project_id TEXT NOT NULL, kind TEXT NOT NULL, extent TEXT NOT NULL, ignored_at REAL NOT NULL,
                PRIMARY KEY (project_id, kind)
            );
CREATE TABLE other_names (
                project_id TEXT NOT NULL, branch TEXT NOT NULL, theirs TEXT NOT NULL, tip TEXT NOT NULL,
                PRIMARY KEY (project_id, branch, theirs)
            );
CREATE TABLE projects (
                id TEXT PRIMARY KEY, path TEXT NOT NULL, read_at REAL, state TEXT, history TEXT, error TEXT,
                docker_ports TEXT
            , extents TEXT);
INSERT INTO "projects" VALUES('p_9d6253b61dc0','/home/owner/code/app',1.79872109603777575494e+09,'{"default_branch": null, "upstream": null, "upstream_gone": false, "ahead": 0, "behind": 0, "remote_url": null, "web_url": null, "branch_count": 2, "worked_at": 1798721095.0, "last_commit_hash": "b8406e1af488938be30c3330f1e4359d9885c0fc", "last_commit_date": "2026-12-31T12:44:55+00:00", "last_commit_message": "Ours", "gone_remotes": [], "has_live_remote": false, "only_here_count": 2, "unpushed_since": 1798721094.0, "stash_count": 0, "stashed_since": 0, "latest_stashes": [], "current_branch": "main", "detached": false, "has_commits": true, "is_dirty": false, "changed_count": 0, "conflict_count": 0, "operation": null, "own_changes": null, "dirty_worktree_count": 0, "dirty_worktrees": [], "has_docker": false, "worktree_of": null, "worktree_count": 0, "worktree_branches": [], "unpushed_tips": [], "destinations": {}, "divergences": {}, "risk_checksums": {"operation": "c1d62c4ba8487f71", "uncommitted": "4f53cda18c2baa0c", "unpushed": "05a0ac9771da1406", "worktrees": "fa7940a6e71ba886", "no_remote": "05a0ac9771da1406", "stashes": "4f53cda18c2baa0c"}}','{"fields": {"default_branch": null, "upstream": null, "upstream_gone": false, "ahead": 0, "behind": 0, "remote_url": null, "web_url": null, "branch_count": 2, "worked_at": 1798721095.0, "last_commit_hash": "b8406e1af488938be30c3330f1e4359d9885c0fc", "last_commit_date": "2026-12-31T12:44:55+00:00", "last_commit_message": "Ours", "gone_remotes": [], "has_live_remote": false, "only_here_count": 2, "unpushed_since": 1798721094.0, "stash_count": 0, "stashed_since": 0, "latest_stashes": []}, "remotes": {}, "verdicts": {}, "stashes": [], "commits": {"commit:": 0, "commit:b8406e1af4": 1, "commit:fa67834586": 1}, "starts": {"main": [], "side": []}, "remote_tips": {}, "stamp": null, "destinations": {}, "divergences": {}, "pseudorefs": {}, "dirty": []}',NULL,NULL,'{"operation": {"": 1}, "uncommitted": {}, "unpushed": {"": 2, "commit:": 0, "commit:b8406e1af4": 1, "commit:fa67834586": 1}, "worktrees": {"": 0, "folder:": 0, "change:": 0, "file:": 0}, "no_remote": {"": 2, "commit:": 0, "commit:b8406e1af4": 1, "commit:fa67834586": 1}, "stashes": {}}');
CREATE TABLE refused_pushes (
                project_id TEXT NOT NULL, theirs TEXT NOT NULL, PRIMARY KEY (project_id, theirs)
            );
CREATE TABLE selections (project_id TEXT PRIMARY KEY, worktree_id TEXT NOT NULL);
CREATE TABLE sweep (
                id INTEGER PRIMARY KEY CHECK (id = 1), started_at REAL NOT NULL,
                docker_available INTEGER NOT NULL
            );
INSERT INTO "sweep" VALUES(1,1.79872109555987215044e+09,0);
CREATE TABLE watch_paths (
                id INTEGER PRIMARY KEY AUTOINCREMENT, path TEXT NOT NULL UNIQUE, type TEXT NOT NULL,
                label TEXT, enabled INTEGER NOT NULL DEFAULT 1, created_at TEXT NOT NULL,
                sort_order INTEGER NOT NULL, error TEXT
            );
INSERT INTO "watch_paths" VALUES(1,'/home/owner/code','scan_root',NULL,1,'2026-12-31T12:44:55.034277+00:00',0,NULL);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('watch_paths',1);
COMMIT;
PRAGMA user_version = 4;
