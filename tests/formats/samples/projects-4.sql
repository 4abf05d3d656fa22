BEGIN TRANSACTION;
CREATE TABLE conflicts (
                project_id TEXT NOT NULL, tip TEXT NOT NULL, theirs TEXT NOT NULL, files TEXT NOT NULL,
                PRIMARY KEY (project_id, tip, theirs)
            );
INSERT INTO "conflicts" VALUES('p_a2cf66328aed','e1eac3967328352c62f87a760ab4e5020cc1d7bf','58b35bd453c12b61770afe01aa4f731cb5f7849b','["app.py"]');
CREATE TABLE favourites (project_id TEXT PRIMARY KEY);
CREATE TABLE found (
                watch_id INTEGER NOT NULL, project_id TEXT NOT NULL, PRIMARY KEY (watch_id, project_id)
            );
INSERT INTO "found" VALUES(1,'p_a2cf66328aed');
CREATE TABLE gone_remotes (
                project_id TEXT NOT NULL, address TEXT NOT NULL, PRIMARY KEY (project_id, address)
            );
CREATE TABLE ignored (
                project_id TEXT NOT NULL, kind TEXT NOT NULL, extent TEXT NOT NULL, ignored_at REAL NOT NULL,
                PRIMARY KEY (project_id, kind)
            );
CREATE TABLE projects (
                id TEXT PRIMARY KEY, path TEXT NOT NULL, read_at REAL, state TEXT, history TEXT, error TEXT,
                docker_ports TEXT
            , extents TEXT);
INSERT INTO "projects" VALUES('p_a2cf66328aed','/home/owner/code/app',1.79871741989109492298e+09,'{"default_branch": null, "upstream": null, "upstream_gone": false, "ahead": 0, "behind": 0, "remote_url": null, "web_url": null, "branch_count": 2, "worked_at": 1798717419.0, "last_commit_hash": "e1eac3967328352c62f87a760ab4e5020cc1d7bf", "last_commit_date": "2026-12-31T11:43:39+00:00", "last_commit_message": "Ours", "gone_remotes": [], "has_live_remote": false, "only_here_count": 2, "unpushed_since": 1798717418.0, "stash_count": 0, "stashed_since": 0, "latest_stashes": [], "current_branch": "main", "detached": false, "has_commits": true, "is_dirty": false, "changed_count": 0, "conflict_count": 0, "operation": null, "own_changes": null, "dirty_worktree_count": 0, "dirty_worktrees": [], "has_docker": false, "worktree_of": null, "worktree_count": 0, "worktree_branches": [], "unpushed_tips": [], "destinations": {}, "divergences": {}, "risk_checksums": {"operation": "c1d62c4ba8487f71", "uncommitted": "4f53cda18c2baa0c", "unpushed": "c9187e3ffc07a6c9", "worktrees": "fa7940a6e71ba886", "no_remote": "c9187e3ffc07a6c9", "stashes": "4f53cda18c2baa0c"}}','{"fields": {"default_branch": null, "upstream": null, "upstream_gone": false, "ahead": 0, "behind": 0, "remote_url": null, "web_url": null, "branch_count": 2, "worked_at": 1798717419.0, "last_commit_hash": "e1eac3967328352c62f87a760ab4e5020cc1d7bf", "last_commit_date": "2026-12-31T11:43:39+00:00", "last_commit_message": "Ours", "gone_remotes": [], "has_live_remote": false, "only_here_count": 2, "unpushed_since": 1798717418.0, "stash_count": 0, "stashed_since": 0, "latest_stashes": []}, "remotes": {}, "verdicts": {}, "stashes": [], "commits": {"commit:": 0, "commit:e1eac39673": 1, "commit:36749095d7": 1}, "starts": {"main": [], "side": []}, "remote_tips": {}, "stamp": null, "destinations": {}, "divergences": {}, "pseudorefs": {}}',NULL,NULL,'{"operation": {"": 1}, "uncommitted": {}, "unpushed": {"": 2, "commit:": 0, "commit:e1eac39673": 1, "commit:36749095d7": 1}, "worktrees": {"": 0, "folder:": 0, "change:": 0, "file:": 0}, "no_remote": {"": 2, "commit:": 0, "commit:e1eac39673": 1, "commit:36749095d7": 1}, "stashes": {}}');
CREATE TABLE selections (project_id TEXT PRIMARY KEY, worktree_id TEXT NOT NULL);
CREATE TABLE sweep (
                id INTEGER PRIMARY KEY CHECK (id = 1), started_at REAL NOT NULL,
                docker_available INTEGER NOT NULL
            );
INSERT INTO "sweep" VALUES(1,1.79871741953566288947e+09,0);
CREATE TABLE watch_paths (
                id INTEGER PRIMARY KEY AUTOINCREMENT, path TEXT NOT NULL UNIQUE, type TEXT NOT NULL,
                label TEXT, enabled INTEGER NOT NULL DEFAULT 1, created_at TEXT NOT NULL,
                sort_order INTEGER NOT NULL, error TEXT
            );
INSERT INTO "watch_paths" VALUES(1,'/home/owner/code','scan_root',NULL,1,'2026-12-31T11:43:39.093422+00:00',0,NULL);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('watch_paths',1);
COMMIT;
PRAGMA user_version = 4;
