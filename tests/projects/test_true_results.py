"""An action does what was shown, as plain git would, and says what really came of it."""

from tests.rig import fleet
from tests.rig.repos import commit, git
from tests.rig.waiting import ended_job


def committed_files(repo):
    return git(repo, "show", "--format=", "--name-only").split()


def test_a_commit_takes_only_what_was_shown(repo, post):
    (repo / "new").mkdir()
    for name in ("app.py", "new/a", "new/secret", "README.md"):
        (repo / name).write_text("edited")
    done = post("git-commit", message="Work", shown=["app.py", "new/a"])
    assert committed_files(repo) == ["app.py", "new/a"]
    assert "not seen it yet: README.md, new/secret." in done["message"]
    git(repo, "add", ".")
    assert (
        post("git-commit", message="More", shown=["README.md"], staged_only=True)["code"]
        == "CHANGED_SINCE_SHOWN"
    )


def test_markers_are_warned_of_and_unstaging_brings_the_conflict_back(user, api, code):
    repo = user.repo("code/app", merging=True)

    def post(route, **body):
        return api.post(f"/projects/app/{route}", json=body).json()

    before = fleet.picture(repo)
    assert "conflict markers" in post("git/stage", filepath="README.md")["message"]
    assert post("git-status")["modified_files"][0]["has_markers"]
    assert post("git-commit", message="Merge", commit_and_push=True)["code"] == "CONFLICT_MARKERS"
    post("git/unstage", filepath="README.md")
    assert fleet.picture(repo) == before
    post("git/stage", filepath="README.md")
    assert post("git-commit", message="Merge", despite_markers=True)["success"]
    with (repo / "README.md").open("a") as file:
        file.write("later\n")
    for action in ("stage", "unstage"):
        assert post(f"git/{action}", filepath="README.md")["message"] == f"{action.capitalize()}d README.md."


def test_settings_from_the_environment_hold(repo, post, monkeypatch, tmp_path):
    fleet.program(tmp_path / "hooks" / "pre-commit", "echo policy says no; exit 1")
    for name, value in {"COUNT": 1, "KEY_0": "core.hooksPath", "VALUE_0": tmp_path / "hooks"}.items():
        monkeypatch.setenv(f"GIT_CONFIG_{name}", str(value))
    (repo / "app.py").write_text("edited")
    assert "policy says no" in post("git-commit", message="Work")["message"]


def test_a_sparse_checkout_takes_files_outside_its_folders_and_deletes_none(repo, post):
    (repo / "far").mkdir()
    commit(repo, "Far", "far/old.txt")
    git(repo, "sparse-checkout", "set", "near")
    (repo / "far").mkdir()
    (repo / "far" / "a").write_text("a")
    assert (post("git-stash")["success"], post("git/stashes/pop")["success"]) == (True, True)
    assert (post("git-commit", message="A")["success"], committed_files(repo)) == (True, ["far/a"])
    (repo / "far" / "b").write_text("b")
    post("git/stage", filepath=".")
    assert (post("git-commit", message="B")["success"], committed_files(repo)) == (True, ["far/b"])


def test_a_bare_folder_with_worktrees_commits_pushes_pulls_and_discards(api, code, repo):
    git(code, "clone", "--bare", str(fleet.remote_of(repo)), "hub/.bare")
    (code / "hub" / ".git").write_text("gitdir: ./.bare\n")
    git(code / "hub", "worktree", "add", "main", "main")

    def post(route, **body):
        return api.post(f"/projects/hub/{route}", json=body).json()

    fleet.commit_elsewhere(repo)
    assert post("git-pull")["added_commits"] == 1
    (code / "hub" / "main" / "app.py").write_text("edited")
    assert post("git/undo", undo_id=post("git/discard", filepath="app.py")["undo_id"])["success"]
    assert post("git-commit", message="Work", commit_and_push=True)["push"]["sent"]
    assert api.get("/projects/hub").json()["risks"] == []


def test_a_stash_says_what_it_left_and_worktrees_inside_are_no_change(repo, post):
    git(repo, "worktree", "add", ".worktrees/card")
    assert (post("git-status")["changed_count"], post("git-pull")["success"]) == (0, True)
    git(repo, "init", "nested")
    assert (post("git-stash")["code"], git(repo, "stash", "list")) == ("NO_CHANGES", "")
    (repo / "app.py").write_text("edited")
    assert post("git-stash")["message"] == "On main: Stashed the changes, but not nested/."


def test_files_in_a_new_folder_are_listed_read_and_staged_singly(api, repo, post):
    (repo / "new").mkdir()
    for name in ("new/a", "new/b", "new/.env"):
        (repo / name).write_text(f"in {name}")
    assert post("git-status")["new_folders"] == [
        {"path": "new/", "files": ["new/a", "new/b"], "all_listed": True}
    ]
    assert "+in new/b" in api.get("/projects/app/git/diff?file=new/b").json()["worktree_diff"]
    post("git/stage", filepath="new/b")
    assert git(repo, "status", "--porcelain") == "A  new/b\n?? new/a\n"


def test_bytes_that_are_not_utf8_are_spelled_out(api, repo):
    (repo / "app.py").write_bytes(b"caf\xe9\n")
    git(repo, "add", ".")
    (repo / "app.py").write_bytes(b"caf\xe8\n")
    assert "-caf\\xe9\n+caf\\xe8" in api.get("/projects/app/git/diff?file=app.py").json()["worktree_diff"]


def test_a_restore_after_a_rename_names_the_copy(api, repo, post, command):
    (repo / "app.py").write_text("edited")
    undo_id, project = (
        post("git/discard", filepath="app.py")["undo_id"],
        api.get("/projects/app").json()["id"],
    )
    repo.rename(repo.with_name("renamed"))
    told = api.post(f"/projects/{project}/git/undo", json={"undo_id": undo_id}).json()["detail"]
    for each in (told, command("projects", "undo", undo_id).err):
        assert ("~/code/app was renamed" in each, f"undo/{undo_id}.tar" in each) == (True, True)


def test_a_job_is_found_by_the_callers_own_id_and_runs_once(api, repo):
    (repo / "app.py").write_text("edited")
    for _ in range(2):
        api.post(f"/projects/app/git-commit?background=true&job_id={'a' * 32}", json={"message": "Work"})
        assert ended_job(api, "a" * 32)["result"]["success"]
