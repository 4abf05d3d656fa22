"""A kill at any point of an action, or of its Undo, leaves what the next run makes whole."""

import itertools
import os
import shutil
import zlib

import pytest

from loose_ends.hermes import homes
from loose_ends.journal import due, store, undo
from loose_ends.journal.checkouts import id_of_worktree
from loose_ends.projects.scanning import sweep
from loose_ends.projects.syncing import diverged, remote_settings
from loose_ends.projects.tidying import removal, tidy
from loose_ends.projects.workbench import checkouts, discard, operations, stashes
from tests.rig import fleet
from tests.rig.kills import killed_at
from tests.rig.repos import commit, git

# For every point: KILL_EVERY=1 pytest -k any_kill --timeout=0
EVERY = int(os.environ.get("KILL_EVERY", "23"))


def edit(folder):
    (folder / "src").mkdir()
    for name in ("app.py", "src/staged.py", "src/new.py"):
        (folder / name).write_text(f"my work on {name}\n")
    git(folder, "add", "src/staged.py")


def discarding(repo):
    edit(repo)
    commit(repo, "Add it", "src/old.py")
    (repo / "src" / "old.py").write_text("staged")
    git(repo, "add", "src/old.py")
    (repo / "src" / "staged.py").write_text("edited")
    return lambda own: discard.run(own, "src")


def aborting(repo):
    git(repo, "switch", "-c", "rival")
    commit(repo, "One way")
    commit(repo, "And more", "more.txt")
    git(repo, "switch", "main")
    commit(repo, "Another way")
    git(repo, "rebase", "main", "rival", check=False)
    (repo / "README.md").write_text("half resolved\n")
    (repo / "app.py").write_text("by the way\n")
    return lambda own: operations.take_step(own, "abort")


def skipping(repo):
    aborting(repo)
    return lambda own: operations.take_step(own, "skip")


def removing(repo):
    git(repo, "worktree", "add", "../side")
    edit(repo.parent / "side")
    return lambda own: removal.remove(own, id_of_worktree(repo.parent / "side"), True)


def tidying(repo):
    fleet.merged_branch(repo, "old")
    git(repo, "worktree", "add", "../side")
    commit(repo.parent / "side", "Done")
    (repo.parent / "side" / ".env").write_text("only here")
    git(repo, "merge", "--no-ff", "--no-edit", "side")
    return lambda own: tidy.run(own.profile, [own.project.id], None)


def rebasing(repo):
    commit(repo, "Mine")
    fleet.commit_elsewhere(repo, name="app.py")
    git(repo, "fetch")
    (repo / "README.md").write_text("not committed\n")
    return lambda own: diverged.join(own, "rebase", None, None, None)


def dropping(repo):
    edit(repo)
    git(repo, "stash", "--include-untracked")
    return lambda own: stashes.drop(own, None)


def removing_a_remote(repo):
    return lambda own: remote_settings.remove(own, "origin")


def picture(repo):
    side = repo.parent / "side"
    return fleet.whole_picture(repo), side.exists() and fleet.picture(side)


@pytest.fixture
def again(user, code, monkeypatch):
    """Gives a function that puts the watched folder back as it was at the first call."""
    monkeypatch.setattr(sweep, "rescan", lambda *_, **__: None)

    def reset():
        if not (kept := user.user_home / "kept").exists():
            shutil.copytree(code, kept)
        shutil.rmtree(code)
        shutil.copytree(kept, code)

    return reset


@pytest.mark.parametrize("moment", ["action", "undo"])
@pytest.mark.parametrize(
    "arrange", [discarding, aborting, skipping, removing, tidying, rebasing, dropping, removing_a_remote]
)
def test_the_next_run_finishes_it_or_takes_it_back_and_undo_restores_it_whole(repo, again, arrange, moment):
    action, profile = arrange(repo), homes.current()
    own, before = checkouts.locate(profile, "app"), picture(repo)

    def undo_all():
        for entry in store.entries(profile):
            if entry.steps:
                undo.run(profile, entry.id)

    first = zlib.crc32(f"{arrange.__name__} {moment}".encode()) % EVERY
    for step in itertools.count(first, EVERY):
        again()
        if moment == "undo":
            assert action(own).undo_id
        was_killed = killed_at(step, undo_all if moment == "undo" else lambda: action(own))
        due.run_if_due(profile)
        assert {each.state for each in store.steps(profile)} <= {"done"}, step
        undo_all()
        assert (picture(repo), list(repo.parent.rglob("*loose-ends-*"))) == (before, []), step
        if not was_killed:
            break
    assert step > first


def test_a_killed_stash_is_made_whole_or_not_at_all(repo, again):
    edit(repo)
    profile = homes.current()
    own, before = checkouts.locate(profile, "app"), picture(repo)
    for step in itertools.count(0, EVERY):
        again()
        was_killed = killed_at(step, lambda: stashes.stash(own))
        due.run_if_due(profile)
        if git(repo, "stash", "list"):
            stashes.pop(own, None)
        assert picture(repo) == before, step
        if not was_killed:
            break
    assert step
