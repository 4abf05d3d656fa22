"""An action on a repository does what was shown and named, and nothing else."""

import json
import os
import zlib
from pathlib import Path

import pytest

from loose_ends.core import stamps
from loose_ends.core.details import DiffBlock, LogBlock
from loose_ends.core.errors import LooseEndsError
from loose_ends.git import index, patches, transfer
from loose_ends.hermes import homes
from loose_ends.hermes.approvals.forecast.models import Edit
from loose_ends.pending import diffs
from loose_ends.projects import service
from loose_ends.projects.database import DATABASE
from loose_ends.projects.rows import row_revisions
from loose_ends.projects.scanning import growth, snapshots
from loose_ends.projects.workbench import checkouts, commits, revisions, stashes
from loose_ends.today.printout import detail_printing
from loose_ends.today.tui import detail_view
from tests.projects.test_risk_rows import branch, on_remote
from tests.rig import fleet
from tests.rig.kanban import Board
from tests.rig.repos import commit, git


def write(repo, *names, text="new\n"):
    for name in names:
        (repo / name).parent.mkdir(parents=True, exist_ok=True)
        (repo / name).write_text(text)


def row_revision():
    return row_revisions.read(service.fresh(homes.current(), "app"))


def checkout():
    return checkouts.locate(homes.current(), "app")


def pushes(today):
    actions = today.rows(sweep=True)[0]["actions"]
    return {each["id"]: each["label"] for each in actions if each["id"].startswith("push")}


def edit_keeping_size_and_time(path):
    before = path.stat()
    path.write_text("x" * before.st_size)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def stage_other_content(repo):
    write(repo, "app.py", text="staged unseen\n")
    git(repo, "add", "app.py")
    write(repo, "app.py")


@pytest.mark.parametrize("files_read", [0, 100])
def test_a_revision_follows_all_that_an_action_would_take_and_nothing_else(
    user, repo, post, monkeypatch, files_read
):
    monkeypatch.setattr(snapshots, "_MAX_FILES_READ", files_read)
    commit(repo, "Unpushed")
    write(repo, "app.py", text="staged\n")
    git(repo, "add", "app.py")
    (repo / "README.md").unlink()
    write(repo, "app.py", "notes/a/b/todo.md", "README.md/was-a-file")

    def both():
        return row_revision(), revisions.present(checkout(), "")

    def set_for_all_repositories(key, value):
        git(repo, "config", "--file", str(user.user_home / ".gitconfig"), key, value)

    first = both()
    write(repo, "notes/.env", "notes/a/build/out")
    git(repo, "status")
    assert (both(), post("git-status")["revision"]) == (first, first[1])
    seen = [first]
    for change in (
        lambda: write(repo, "notes/a/b/joined"),
        lambda: (repo / "notes/a/b/joined").rename(repo / "notes/a/b/renamed"),
        lambda: write(repo, "README.md/joined"),
        lambda: stage_other_content(repo),
        lambda: edit_keeping_size_and_time(repo / "notes/a/b/todo.md"),
        lambda: edit_keeping_size_and_time(repo / "app.py"),
        lambda: (repo / "notes/a/b/todo.md").chmod(0o755),
        lambda: git(repo, "commit", "--amend", "--only", "-m", "Reworded"),
        lambda: git(repo, "switch", "-c", "other"),
        lambda: git(repo, "remote", "set-url", "--push", "origin", str(repo.parent / "elsewhere.git")),
        lambda: git(repo, "config", "remote.origin.push", "refs/heads/other:refs/heads/live"),
        lambda: set_for_all_repositories("push.default", "upstream"),
    ):
        change()
        seen.append(both())
    assert [len(set(each)) for each in zip(*seen, strict=True)] == [len(seen)] * 2


def test_a_revision_follows_a_submodules_commit_and_what_is_left_of_a_rebase(repo, clone):
    git(repo, "-c", "protocol.file.allow=always", "submodule", "add", str(clone("lib")), "lib")
    git(repo, "commit", "-m", "Add lib")
    commit(repo / "lib", "One")
    before = row_revision()
    commit(repo / "lib", "Two")
    assert row_revision() != before
    git(repo, "commit", "-am", "Move lib")
    git(repo, "rebase", "--exec", "false", "origin/main", check=False)
    before = row_revision()
    assert row_revision() == before
    (repo / ".git/rebase-merge/git-rebase-todo").write_text("")
    assert row_revision() != before


@pytest.mark.parametrize("name", ["notes/deep/joined", "notes/todo.md"])
@pytest.mark.parametrize("moment", ["after the row", "before the choice"])
def test_a_commit_is_refused_when_a_new_folder_changes(today, repo, monkeypatch, name, moment):
    write(repo, "notes/todo.md")
    today.rows(sweep=True)
    if moment == "after the row":
        write(repo, name, text="unseen")
    else:
        choose = commits._choose
        monkeypatch.setattr(commits, "_choose", lambda *all: (write(repo, name, text="x"), choose(*all))[1])
    assert today.act("commit", "Notes")["code"] == "ROW_CHANGED"
    assert git(repo, "status", "--porcelain") == "?? notes/\n"


def test_an_edit_as_the_files_are_staged_is_not_committed(today, repo, monkeypatch):
    write(repo, "notes/todo.md")
    today.rows(sweep=True)
    stage = index.stage_files
    monkeypatch.setattr(index, "stage_files", lambda *all: (write(repo, *all[1], text="x"), stage(*all)))
    assert today.act("commit", "Notes")["code"] == "CHANGED_SINCE_SHOWN"
    assert git(repo, "status", "--porcelain") == "?? notes/\n"


def test_the_workbench_can_be_held_to_its_revision(repo, post):
    write(repo, "notes/todo.md")
    held = revisions.held_to(checkout(), post("git-status")["revision"])
    write(repo, "notes/joined")
    wanted = commits.NewCommit("Notes", shown=["notes/"], commit_and_push=True)
    for action in (lambda: commits.commit(held, wanted), lambda: stashes.stash(held)):
        with pytest.raises(LooseEndsError, match="has changed since"):
            action()
    (repo / "notes/joined").unlink()
    assert commits.commit(held, wanted).push.sent


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("git/stage", {"filepath": "."}),
        ("worktrees/checkout", {"branch": "new", "create": True, "stash": True}),
    ],
)
def test_staging_everything_and_stashing_for_a_switch_take_no_unseen_file(api, repo, post, route, body):
    def send(revision):
        return api.post(f"/projects/app/{route}", params={"revision": revision}, json=body).status_code

    write(repo, "seen.txt")
    revision = post("git-status")["revision"]
    write(repo, "unseen.txt")
    assert (send(revision), git(repo, "status", "--porcelain")) == (409, "?? seen.txt\n?? unseen.txt\n")
    assert send(post("git-status")["revision"]) == 200 and "??" not in git(repo, "status", "--porcelain")


@pytest.mark.parametrize("news", ["file", "branch"])
def test_a_worktree_is_removed_only_as_it_was_shown(api, repo, post, news):
    made = post("worktrees", branch="side")["worktree"]
    folder = Path(made["path"])

    def shown():
        tree = api.get("/projects/app/git-status", params={"worktree": made["id"]}).json()
        return {"revision": tree["revision"]} if news == "file" else {"on_branch": tree["branch"]}

    def remove(params):
        return api.request(
            "DELETE", f"/projects/app/worktrees/{made['id']}", params=params, json={"force": True}
        )

    before = shown()
    write(folder, "unseen.txt") if news == "file" else git(folder, "switch", "-c", "other")
    assert (remove(before).status_code, folder.exists()) == (409, True)
    assert (remove(shown()).status_code, folder.exists()) == (200, False)


def test_a_receipt_names_what_a_hook_added_to_the_commit(repo, post):
    write(repo, "seen.txt")
    fleet.program(repo / ".git" / "hooks" / "pre-commit", "echo 1 > built.txt; git add built.txt")
    assert "hooks added built.txt to it" in post("git-commit", message="Save")["message"]


def test_a_push_to_a_mirror_sends_its_one_branch(repo, post):
    git(repo, "config", "remote.origin.mirror", "true")
    git(repo, "branch", "private")
    commit(repo, "Ours")
    assert post("git-push")["sent"] and "private" not in git(fleet.remote_of(repo), "branch")


def test_new_folders_past_the_limit_are_not_committed_until_they_are_staged(today, repo, post, monkeypatch):
    monkeypatch.setattr(snapshots, "MAX_NEW_FILES", 2)
    write(repo, "heap/a", "heap/b", "heap/c")
    assert [each["id"] for each in today.rows(sweep=True)[0]["actions"]] == ["open", "ignore"]
    assert "too many files" in str(today.detail()["blocks"])
    assert post("git-commit", message="Heap", shown=["heap/"])["code"] == "TOO_MANY_NEW_FILES"
    post("git/stage", filepath="heap")
    assert "Committed all changes" in today.act("commit", "Heap")["message"]


def test_the_detail_brings_the_row_up_to_date(today, repo):
    commit(repo, "Seen")
    today.rows(sweep=True)
    commit(repo, "Later")
    assert "Later" in str(today.detail()["blocks"])
    assert today.rows()[0]["revision"] == row_revision()


@pytest.mark.parametrize("told_apart", [0, 5, 1000])
@pytest.mark.parametrize("place", [".", ".worktrees/w"])
def test_an_ignored_folder_returns_when_it_grows_at_any_depth(today, repo, monkeypatch, told_apart, place):
    monkeypatch.setattr(growth, "MAX_TOLD_APART", told_apart)
    git(repo, "worktree", "add", ".worktrees/w")
    write(folder := repo / place, "notes/deep/a", *(f"notes/{number}" for number in range(25)))
    for joining in ("notes/deep/er/b", "notes/26"):
        today.rows(sweep=True)
        today.act("ignore")
        write(folder, "notes/.env", "notes/deep/.DS_Store", "notes/deep/a", text=joining)
        assert today.rows(sweep=True) == []
        write(folder, joining)
        assert len(today.rows(sweep=True)) == 1


def test_staging_or_shrinking_past_the_limit_is_no_growth_but_another_file_is(today, repo, monkeypatch):
    monkeypatch.setattr(growth, "MAX_TOLD_APART", 2)
    write(repo, "notes/a", "notes/b", "notes/c")
    today.rows(sweep=True)
    today.act("ignore")
    (repo / "notes/a").unlink()
    assert today.rows(sweep=True) == []
    git(repo, "add", "notes")
    assert today.rows(sweep=True) == []
    git(repo, "mv", "notes/b", "notes/d")
    assert len(today.rows(sweep=True)) == 1


@pytest.mark.parametrize("grew_before_the_upgrade", [False, True])
def test_a_risk_that_0_3_0_ignored_stays_so_until_it_grows(today, repo, grew_before_the_upgrade):
    write(repo, "notes/deep/a", "notes/deep/b", "notes/deep/c", "loose")
    project = service.fresh(homes.current(), "app")
    sizes = {f"{repo}/notes/": 1, f"{repo}/loose": 1, str(repo): 2}
    extent = json.dumps({f"{zlib.crc32(path.encode()):x}": size for path, size in sizes.items()})
    with DATABASE.write(homes.current().data_folder) as db:
        db.execute("INSERT INTO ignored VALUES (?, 'uncommitted', ?, 0)", (project.id, extent))
    if not grew_before_the_upgrade:
        assert today.rows(sweep=True) == today.rows(sweep=True) == []
    write(repo, "notes/d" if grew_before_the_upgrade else "notes/deep/d")
    assert len(today.rows(sweep=True)) == 1


def test_a_receipt_names_the_branch_and_the_worktree(today, repo):
    git(repo, "worktree", "add", "-b", "fix", ".worktrees/w")
    write(tree := repo / ".worktrees/w", "README.md")
    there = "On fix in the worktree ~/code/app/.worktrees/w: "

    def receipt(action, text=None):
        today.rows(sweep=True)
        return today.act(action, text)["message"].partition(": ")[2]

    assert receipt("commit", "Edit").startswith(f"{there}Committed all changes as ")
    commit(repo, "Conflicts")
    git(tree, "rebase", "main", check=False)
    assert receipt("abort") == f"{there}Aborted the rebase."
    git(tree, "rebase", "main", check=False)
    assert receipt("skip").startswith(f"{there}Skipped a commit")
    write(repo, "app.py")
    git(repo, "stash")
    assert receipt("pop").startswith("On main: Brought back")
    assert receipt("ignore").startswith("On main: Ignored until it grows")
    git(repo, "stash")
    assert receipt("drop").startswith("On main: Dropped the stash")


def test_a_pop_does_not_land_on_a_branch_that_was_switched_to_unseen(today, repo):
    write(repo, "app.py")
    git(repo, "stash")
    (shown,) = today.rows(sweep=True)
    git(repo, "switch", "-c", "other")
    assert (today.act("pop", shown=shown)["code"], git(repo, "status", "--porcelain")) == ("ROW_CHANGED", "")


def test_the_main_push_sends_one_branch_and_each_other_has_its_own(today, repo):
    for name in ("one", "two"):
        branch(repo, name)
    assert pushes(today) == {"push:one": "Push one", "push:two": "Push two"}
    commit(repo, "On main")
    git(repo, "switch", "two")
    assert pushes(today) == {"push": "Push two", "push:main": "Push main", "push:one": "Push one"}
    today.act("push")
    assert pushes(today) == {"push": "Push main", "push:one": "Push one"}
    today.act("push")
    assert (on_remote(repo), pushes(today)) == (["main", "two"], {"push": "Push one"})


@pytest.mark.parametrize("known_by", ["name", "record", "worktree", "run", "unreadable board"])
def test_a_cards_branch_is_pushed_only_by_its_name(today, user, repo, known_by):
    board, name = Board(user.root), "wt/t_12345678" if known_by == "name" else "feature"
    options = {"title": "Fix", "assignee": "coder", "workspace_kind": "worktree"}
    if known_by == "record":
        card = board.call("create_task", workspace_path=str(repo), branch_name=name, **options)
        board.call("archive_task", card)
    elif known_by == "worktree":
        board.call("create_task", workspace_path=str(repo / ".worktrees/w"), **options)
    elif known_by == "run":
        options["workspace_kind"] = "dir"
        board.call("claim_task", board.call("create_task", workspace_path=str(repo), **options))
    elif known_by == "unreadable board":
        board.path.write_text("not a database, " * 20)
    branch(repo, name)
    git(repo, *(("worktree", "add", ".worktrees/w") if known_by == "worktree" else ("switch",)), name)
    assert pushes(today) == {f"push:{name}": f"Push {name}"}
    assert today.rows()[0]["actions"][0]["id"] == "open"
    today.act(f"push:{name}")
    assert on_remote(repo) == sorted(["main", name])


def test_a_card_of_another_repository_does_not_claim_a_branch_of_the_same_name(today, user, repo, clone):
    where = {"workspace_kind": "worktree", "workspace_path": str(clone("other")), "branch_name": "feature"}
    Board(user.root).call("create_task", title="Fix", assignee="coder", **where)
    branch(repo, "feature")
    assert pushes(today) == {"push": "Push feature"}


def test_a_push_takes_no_tag_no_other_branch_and_no_late_commit(today, repo, monkeypatch):
    branch(repo, "private")
    commit(repo, "Seen")
    git(repo, "tag", "-m", "Not yet", "v1")
    git(repo, "config", "push.followTags", "true")
    git(repo, "config", "remote.origin.push", "+refs/heads/*:refs/heads/*")
    seen, push = git(repo, "rev-parse", "HEAD").strip(), transfer.push
    today.rows(sweep=True)
    monkeypatch.setattr(transfer, "push", lambda *all: (commit(repo, "Late"), push(*all))[1])
    assert today.act("push")["message"].endswith("Pushed main to origin/main (1 commit).")
    assert git(fleet.remote_of(repo), "show-ref") == f"{seen} refs/heads/main\n"
    assert today.reasons() == {"app": ["2 commits on no remote (main, private)"]}


def test_a_push_is_refused_when_its_destination_changed_unseen(today, user, repo, started, monkeypatch):
    monkeypatch.setattr(stamps, "SETTLED_SECONDS", 0)
    commit(repo, "Seen")
    today.rows(sweep=True)
    started.clear()
    today.rows(sweep=True)
    assert started == [("app", "status")]
    setting = ("remote.origin.push", "refs/heads/main:refs/heads/live")
    git(repo, "config", "--file", str(user.user_home / ".gitconfig"), *setting)
    assert (today.act("push")["code"], on_remote(repo)) == ("ROW_CHANGED", ["main"])
    today.rows(sweep=True)
    assert "to origin/live" in today.act("push")["message"]


@pytest.mark.parametrize("setting", [("push.recurseSubmodules", "on-demand"), ("submodule.recurse", "true")])
def test_a_push_never_pushes_a_submodule(today, repo, clone, setting):
    theirs = fleet.remote_of(clone("lib"))
    git(repo, "-c", "protocol.file.allow=always", "submodule", "add", str(theirs), "lib")
    commit(repo / "lib", "Private")
    git(repo, "commit", "-am", "Add lib")
    git(repo, "config", *setting)
    today.rows(sweep=True)
    assert today.act("push")["code"] == "SUBMODULE_NOT_PUSHED"
    assert git(theirs, "log", "--format=%s") == "Start\n"
    git(repo / "lib", "push")
    assert today.act("push")["message"].endswith("Pushed main to origin/main (1 commit).")


SEPARATORS = "\r\v\f\x1c\x1d\x1e\x85\u2028\u2029\x1b\x08\u202e"
FORGED = "".join(f"real{each}-fake\n" for each in SEPARATORS)
SPELLED = [f"+real⟨U+{ord(each):04X}⟩-fake" for each in SEPARATORS]


def test_a_line_of_a_diff_or_a_log_stays_one_line_with_its_control_characters_shown(today, repo, command):
    git(repo, "commit", "--allow-empty", "-m", "Fix\u2028main: 9 commits\x1b[2K")
    (repo / "new.txt").write_bytes(FORGED.encode())
    number = today.rows(sweep=True)[0]["number"]
    blocks = {each["type"]: each for each in today.detail()["blocks"]}
    assert blocks["diff"]["diff"].splitlines()[1:] == SPELLED
    assert blocks["log"]["text"].endswith("Fix⟨U+2028⟩main: 9 commits⟨U+001B⟩[2K")
    assert "\n".join(SPELLED) in command("today", "show", str(number)).out
    assert diffs.unified(Edit("file", None, FORGED)).splitlines()[1:] == SPELLED


@pytest.mark.parametrize("kind", [DiffBlock, LogBlock])
def test_the_terminal_spells_out_what_a_source_left_in_a_block(capsys, kind):
    block = kind(None, FORGED.replace("real", "+real"))
    detail_printing._block(block)
    assert capsys.readouterr().out.splitlines() == SPELLED
    drawn = ["".join(text for text, _ in line) for line in detail_view._block(block, 80)]
    assert [line.removeprefix("│ ") for line in drawn] == SPELLED


@pytest.mark.parametrize(
    ("before", "after", "lines"),
    [
        ("a\r\n", "a\r\nb\r\n", [" a", "+b"]),
        ("a\r\n", "a\r\nb", [" a", "+b"]),
        ("a\r\n", "a\r\nb\r", [" a", "+b⟨U+000D⟩"]),
        ("a\r\n", "a\r\nb\r\r\n", [" a", "+b⟨U+000D⟩"]),
        ("a\n", "a\nb\r\n", [" a", "+b⟨U+000D⟩"]),
    ],
)
def test_only_the_carriage_returns_of_a_crlf_file_are_left_out(repo, before, after, lines):
    (repo / "app.py").write_bytes(before.encode())
    git(repo, "commit", "-am", "Before")
    (repo / "app.py").write_bytes(after.encode())
    assert patches.uncommitted(repo).files[0].diff.split("\n")[1:3] == lines
    assert diffs.unified(Edit("file", before, after)).split("\n")[1:3] == lines
