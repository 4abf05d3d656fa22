"""After any sequence of actions and undos, with late writes, kills and a failing filter, nothing is gone."""

import itertools
import os
import pathlib
import subprocess
import tarfile
from contextlib import suppress
from functools import partial

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from loose_ends.core import text
from loose_ends.core.errors import LooseEndsError
from loose_ends.git import run
from loose_ends.hermes import homes
from loose_ends.journal import due, undo
from loose_ends.journal import store as journal
from loose_ends.journal.checkouts import id_of_worktree
from loose_ends.projects.scanning import sweep
from loose_ends.projects.syncing import diverged, sync
from loose_ends.projects.tidying import removal
from loose_ends.projects.workbench import branches, checkouts, commits, discard, operations, staging, stashes
from tests.rig import fleet
from tests.rig.kills import killed_at
from tests.rig.repos import commit, git

# For a deeper run: SEQUENCES=300 pytest -k any_sequence --timeout=0
SEQUENCES = int(os.environ.get("SEQUENCES", "4"))
FILES = (
    "app.py",
    "README.md",
    "notes/new.txt",
    "book.ipynb",
    "../tree/app.py",
    "../tree/.env",
    "../tree/late",
)
# As a program appends to a log, and as an editor saves.
WRITES = {"append": 'echo "$2" >> "$1"', "save": '{ cat "$1"; echo "$2"; } > "$3" && mv "$3" "$1"'}


def start_rebase(own):
    """As the owner's own git does, which would itself drop what the filter hides."""
    if (
        not git(own.folder, "status", "--porcelain", check=False)
        and "#" not in (own.folder / "book.ipynb").read_text()
    ):
        git(own.folder, "rebase", "rival", check=False)


def break_or_mend_filter(own):
    is_broken = git(own.folder, "config", "filter.bare.smudge") == "false\n"
    git(own.folder, "config", "filter.bare.smudge", "cat" if is_broken else "false")


def steps_of(own):
    return [step for step in journal.steps(own.profile) if step.repository == own.repository]


def undo_at(place, own):
    """Undoes one of the entries. One that is said to be restored has no copy left."""
    if not (steps := steps_of(own)):
        return None
    done = undo.run(own.profile, entry_id := steps[place % len(steps)].entry_id)
    assert entry_id not in {step.entry_id for step in steps_of(own)}
    return done


ACTIONS = {
    "discard": lambda own: discard.run(own, "app.py"),
    "discard folder": lambda own: discard.run(own, "notes"),
    "stage": lambda own: staging.stage(own, "."),
    "unstage": lambda own: staging.unstage(own, "."),
    "commit": lambda own: commits.commit(own, commits.NewCommit("Work")),
    "stash": stashes.stash,
    "pop": lambda own: stashes.pop(own, None),
    "drop": lambda own: stashes.drop(own, None),
    "switch": lambda own: branches.switch(own, branches.Switch("rival", stash=True)),
    "delete branch": lambda own: branches.delete(own, "rival"),
    "remove worktree": lambda own: removal.remove(own, id_of_worktree(own.folder.parent / "tree"), True),
    "pull": sync.pull,
    "rebase": start_rebase,
    "skip": lambda own: operations.take_step(own, "skip"),
    "abort": lambda own: operations.take_step(own, "abort"),
    "undo": partial(undo_at, -1),
    "undo the first": partial(undo_at, 0),
    "undo the one before": partial(undo_at, -2),
    "merge": lambda own: sync.fetch(own, None) and diverged.join(own, "merge", None, None, None),
    "filter": break_or_mend_filter,
}
# An action, and a write or a kill that comes so many of its steps after its start.
STEPS = st.tuples(
    st.sampled_from([*ACTIONS, "undo", "undo"]),
    st.integers(0, 45),
    st.sampled_from(FILES),
    st.sampled_from([*WRITES, "kill"]),
)


class Writer:
    """Writes a new line from another process, between two steps of an action."""

    def __init__(self, monkeypatch):
        self.lines, self.planned, self.steps_left = [], None, 0
        for owner, name in (
            (run, "_started"),
            (os, "fsync"),
            (os, "link"),
            (pathlib.Path, "rename"),
            (pathlib.Path, "rmdir"),
        ):
            monkeypatch.setattr(owner, name, self._counting(getattr(owner, name)))

    def _counting(self, step):
        def counted(*given, **named):
            self.steps_left -= 1
            if self.planned and self.steps_left < 0 and not self._is_beyond_any_guard(given):
                self.write(*self.planned)
            return step(*given, **named)

        return counted

    def _is_beyond_any_guard(self, given):
        """A file that an editor swaps in just as git starts a hard reset, as the manual says."""
        is_reset = len(given) > 2 and {"--abort", "--skip", "--reset"}.intersection(given[1])
        return is_reset and self.planned[1] == "save"

    def write(self, file, how="append"):
        self.planned, line = None, f"#line {len(self.lines)};"
        draft = pathlib.Path.home() / "draft"
        if (
            subprocess.run(
                ["sh", "-c", WRITES[how], "sh", file, line, draft], capture_output=True, check=False
            ).returncode
            == 0
        ):
            self.lines.append(line)


def arrange(repo, writer):
    """A branch that conflicts, a worktree, a filter that hides lines from git, and changes of every kind."""
    git(repo, "config", "filter.bare.clean", "sed /^#/d")
    git(repo, "config", "filter.bare.smudge", "cat")
    (repo / ".gitattributes").write_text("*.ipynb filter=bare\n")
    git(repo, "add", ".")
    commit(repo, "Start a notebook", "book.ipynb")
    git(repo, "switch", "-c", "rival")
    commit(repo, "One way", "book.ipynb")
    commit(repo, "One way")
    git(repo, "switch", "main")
    commit(repo, "Another way")
    git(repo, "push")
    fleet.commit_elsewhere(repo, name="app.py")
    git(repo, "worktree", "add", "../tree")
    git(repo, "config", "filter.bare.required", "true")
    (repo / "notes").mkdir()
    for name in FILES[:-1]:
        writer.write(repo / name)


def everything_kept(own):
    """The bytes of all files, and of all objects that git keeps or a copy holds, with the objects' ids."""
    repo = own.folder
    files = [
        path.read_bytes() for path in repo.parent.rglob("*") if path.is_file() and ".git" not in path.parts
    ]
    git(repo, "reflog", "expire", "--expire-unreachable=now", "HEAD")
    git(repo, "prune", "--expire=now")
    for step in steps_of(own):
        with tarfile.open(journal.archive(own.profile, step.id)) as tar:
            for member in tar:
                files.append(content := tar.extractfile(member).read())
                if member.name == "staged.pack":
                    subprocess.run(["git", "unpack-objects", "-q"], cwd=repo, input=content, check=True)
    objects = subprocess.check_output(["git", "cat-file", "--batch-all-objects", "--batch"], cwd=repo)
    return b"".join([*files, objects])


@pytest.fixture
def writer(monkeypatch):
    monkeypatch.setattr(sweep, "rescan", lambda *_, **__: None)
    return Writer(monkeypatch)


def test_every_byte_and_commit_is_in_the_repository_or_in_a_saved_copy(api, seeded, code, writer):
    numbers, tried, done = itertools.count(), [], []

    def late(action, steps, file="app.py"):
        return action, steps, file, "append"

    def killed(action, steps):
        return action, steps, "app.py", "kill"

    @settings(max_examples=SEQUENCES)
    @given(st.lists(STEPS, min_size=4, max_size=9))
    @example(
        [
            late("stash", 25),
            late("stash", 99),
            late("rebase", 0, "../tree/late"),
            late("abort", 99),
            late("undo", 99),
        ]
    )
    @example(
        [late("remove worktree", 14, "../tree/late"), late("switch", 99), late("drop", 99), late("undo", 0)]
    )
    @example(
        [late(action, 999) for action in ("discard", "remove worktree", "undo the first", "stage", "commit")]
    )
    @example(
        [
            late("discard", 999), killed("remove worktree", 20), killed("stash", 25), late("commit", 999),
            late("filter", 999), late("switch", 999), late("merge", 999), late("filter", 999),
            late("merge", 999),
            late("undo the first", 999), killed("undo", 15), late("undo the first", 999),
        ]
    )  # fmt: skip
    def holds(steps):
        repo = fleet.clone(seeded, code / f"place-{next(numbers)}" / "app")
        writer.lines.clear()
        arrange(repo, writer)
        api.post("/watch-paths", json={"path": str(repo), "type": "single_repo"}).raise_for_status()
        own, made = checkouts.locate(homes.current(), text.project_id(repo)), set()
        for action, writer.steps_left, name, how in steps:
            made.update(git(repo, "rev-list", "--branches").split())
            if how == "kill":
                killed_at(2 * writer.steps_left, partial(ACTIONS[action], own))
                continue
            writer.planned = (repo / name, how)
            tried.append(action)
            with suppress(LooseEndsError):
                if (outcome := ACTIONS[action](own)) and getattr(outcome, "success", True):
                    done.append(action)
            writer.planned = None
        due.run_if_due(own.profile)
        kept = everything_kept(own)
        assert [
            each for each in (*writer.lines, *(f"{oid} commit" for oid in made)) if each.encode() not in kept
        ] == []

    holds()
    # Refusing everything would lose nothing either.
    assert {
        "stash",
        "abort",
        "undo",
        "discard",
        "commit",
        "remove worktree",
        "merge",
        "undo the first",
    } <= set(done), done
    assert len(done) >= len(tried) / 3
