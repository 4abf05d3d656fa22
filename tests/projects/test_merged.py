"""Branches are merged by the real git, in each way, and then recognised."""

import pytest

from loose_ends.git import layout, merged, operations, remotes
from tests.rig import fleet
from tests.rig.repos import commit, git

LINES = [f"line {number}\n" for number in range(30)]


def edit(repo, line, text, name="long.txt"):
    lines = (repo / name).read_text().splitlines(keepends=True)
    lines[line] = f"{text}\n"
    (repo / name).write_text("".join(lines))
    git(repo, "commit", "-am", f"Say {text}")


def squash(repo, branch):
    git(repo, "merge", "--squash", branch)
    git(repo, "commit", "-m", f"Squash {branch}")


def left(repo):
    """How many commits of each branch are not in main."""
    tips = dict(map(str.split, git(repo, "branch", "--format=%(refname:short) %(objectname)").splitlines()))
    base = tips.pop("main")
    held = merged.held(repo, list(tips.values()), base)
    listed = git(repo, "rev-list", "--all", "--parents", "--topo-order")
    commits = {each: rest for each, *rest in map(str.split, listed.splitlines())}
    assert merged.held(repo, list(tips.values()), base, commits) == held
    return {name: len(merged.reachable(commits, [tip], held)) for name, tip in tips.items()}


@pytest.fixture
def repo(seeded, tmp_path):
    made = fleet.clone(seeded, tmp_path / "app")
    (made / "long.txt").write_text("".join(LINES))
    git(made, "add", ".")
    git(made, "commit", "-m", "A long file")
    return made


def test_merges_rebases_and_squashes_are_found_after_the_base_has_moved_on(repo):
    for line, name in ((2, "merged"), (8, "rebased"), (14, "squashed"), (20, "open")):
        git(repo, "switch", "-c", name, "main")
        edit(repo, line, name)
        commit(repo, name, f"{name} \n é.txt")
    git(repo, "switch", "-c", "went-on", "squashed")
    commit(repo, "More", "more.txt")
    git(repo, "switch", "-c", "stacked", "squashed")
    commit(repo, "On top", "top.txt")
    git(repo, "switch", "main")
    # So near that git's own patch ids differ.
    edit(repo, 16, "theirs")
    git(repo, "merge", "merged", "-m", "Merge")
    git(repo, "cherry-pick", "main..rebased")
    squash(repo, "squashed")
    squash(repo, "stacked")
    git(repo, "switch", "-c", "caught-up", "squashed")
    git(repo, "merge", "main", "-m", "Catch up")
    git(repo, "switch", "main")
    edit(repo, 14, "rewritten since")
    assert left(repo) == {
        "merged": 0, "rebased": 0, "squashed": 0, "stacked": 0, "caught-up": 0, "went-on": 1, "open": 2,
    }  # fmt: skip
    assert [merged.is_merged(repo, name, "main") for name in ("squashed", "open", "none")] == [
        True,
        False,
        False,
    ]


def test_what_only_resembles_the_base_is_not_merged(repo):
    edit(repo, 25, "tried")
    git(repo, "revert", "--no-edit", "HEAD")
    for name, line, text in (
        ("indented", 5, "  same"),
        ("elsewhere", 10, "same"),
        ("tried-again", 25, "tried"),
    ):
        git(repo, "switch", "-c", name, "main")
        edit(repo, line, text)
    git(repo, "switch", "-c", "empty", "main")
    git(repo, "commit", "--allow-empty", "-m", "Only words")
    git(repo, "switch", "-c", "old", "main~2")
    commit(repo, "Old", "old.txt")
    git(repo, "switch", "--orphan", "unrelated")
    commit(repo, "Start")
    for name, content in (("binary", b"\0ours"), ("main", b"\0theirs")):
        git(repo, "switch", *(["-c", name] if name != "main" else []), "main")
        (repo / "app.py").write_bytes(content)
        git(repo, "commit", "-am", "Binary")
    edit(repo, 5, "same")
    assert set(left(repo).values()) == {1}


def test_the_base_is_the_remotes_default_then_a_usual_name_then_what_is_checked_out(repo):
    git(repo, "branch", "next")
    git(repo, "push", "origin", "next")
    assert merged.base_branch(repo) == "main"
    git(repo, "remote", "set-head", "origin", "next")
    assert merged.base_branch(repo) == "next"
    git(repo, "remote", "remove", "origin")
    git(repo, "branch", "-m", "main", "live")
    git(repo, "worktree", "add", "../tree", "next")
    assert merged.base_branch(repo.parent / "tree") == "live"


def test_a_config_is_read_without_git_only_where_that_gives_the_same(repo):
    git(repo, "remote", "add", "a.b/c", "git@example.com:me/app.git")
    git(repo, "remote", "set-url", "--add", "a.b/c", "/second")
    plain = layout.plain_remotes(repo)
    assert {name: remotes.clean(url) for name, url in plain.items()} == remotes.read(repo)
    config = (file := repo / ".git" / "config").read_text()
    for more in ("[include]\n\tpath = more\n", '[remote "x"]\n\turl = /a ; b\n', '[remote "x"] url = /a\n'):
        file.write_text(config + more)
        assert layout.plain_remotes(repo) is None


def test_every_half_done_operation_is_named_as_git_status_names_it(repo):
    git(repo, "switch", "-c", "other")
    for text in ("one", "two"):
        edit(repo, 1, text)
    git(repo, "format-patch", "-1", "-o", "../patches")
    git(repo, "switch", "main")
    for text in ("a", "b", "c"):
        edit(repo, 1, text)
    (patch,) = (repo.parent / "patches").iterdir()
    for name, start, words in (
        ("merge", ("other",), "unmerged paths"),
        ("rebase", ("other",), "rebase in progress"),
        ("rebase", ("--apply", "other"), "rebase in progress"),
        ("am", (str(patch),), "am session"),
        ("cherry-pick", ("other~", "other"), "herry-pick"),
        ("revert", ("--no-edit", "HEAD~2", "HEAD~"), "evert"),
        ("bisect", ("start", "HEAD", "HEAD~3"), "bisecting"),
    ):
        git(repo, name, *start, check=False)
        assert (operations.half_done(repo), words in git(repo, "status")) == (name, True)
        if name in ("cherry-pick", "revert"):
            git(repo, "commit", "-am", "The first step, by hand")
            assert (operations.half_done(repo), words in git(repo, "status")) == (name, True)
        git(repo, name, "reset" if name == "bisect" else "--abort")
        assert operations.half_done(repo) is None
