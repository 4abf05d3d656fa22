import pytest
from hypothesis import given
from hypothesis import strategies as st

from loose_ends.core.errors import LooseEndsError
from loose_ends.git import log, status
from tests.rig.repos import git

NAMES = st.text(st.characters(codec="utf-8", exclude_characters="\0"), min_size=1)


def test_odd_names_and_renames_are_listed_as_they_are(user):
    names = ["a b.txt", "ä.txt", 'q".txt', "new\nline", "-dash"]
    repo = user.repo("r", changed=names)
    git(repo, "mv", "README.md", "READ ME.md")
    assert sorted(status.read(repo).changed) == sorted([*names, "READ ME.md"])


def test_each_state_of_a_repository_is_read_as_what_it_is(user):
    repo = user.repo("r", unpushed=["One", "Two"])
    assert status.unpushed_count(repo, status.read(repo)) == 2
    git(repo, "checkout", "--detach")
    assert status.read(repo).branch is None
    git(repo, "remote", "remove", "origin")
    assert status.unpushed_count(repo, status.read(repo)) == 0
    git(user.user_home, "init", "empty")
    assert not status.read(user.user_home / "empty").has_commits
    assert status.half_done_operation(user.repo("m", merging=True)) == "merge"


def test_a_linked_worktree_has_its_own_half_done_merge(user):
    repo = user.repo("r", merging=True)
    git(repo, "worktree", "add", "../linked", "other")
    assert status.is_repository(repo.parent / "linked")
    assert status.half_done_operation(repo.parent / "linked") is None


def test_reading_writes_nothing_and_starts_no_monitor(user):
    repo = user.repo("r", changed=["a"])
    git(repo, "config", "core.fsmonitor", "touch started")
    (repo / ".git" / "index.lock").touch()
    index = (repo / ".git" / "index").read_bytes()
    assert status.read(repo).changed == ["a"]
    assert (repo / ".git" / "index").read_bytes() == index
    assert not (repo / "started").exists()


def test_inherited_variables_do_not_redirect_git(user, monkeypatch):
    monkeypatch.setenv("GIT_DIR", str(user.repo("other", branch="wrong") / ".git"))
    assert status.read(user.repo("r")).branch == "main"


def test_missing_git_is_named(user, monkeypatch):
    repo = user.repo("r")
    monkeypatch.setenv("PATH", "")
    with pytest.raises(LooseEndsError, match="Cannot run git"):
        status.read(repo)


@given(st.lists(st.tuples(st.sampled_from("12?"), NAMES, NAMES)))
def test_status_parsing_keeps_every_name(entries):
    forms = {"1": "1 .M N... 1 1 1 a b {}\0", "2": "2 R. N... 1 1 1 a b R100 {}\0{}\0", "?": "? {}\0"}
    output = "# branch.head main\0" + "".join(forms[kind].format(name, old) for kind, name, old in entries)
    assert status.parse(output).changed == [name for _, name, _ in entries]


@given(st.lists(st.tuples(st.integers(0, 2**33), NAMES, NAMES, NAMES)))
def test_log_parsing_keeps_every_field(commits):
    output = "".join(f"{field}\0" for commit in commits for field in commit)
    assert log.parse(output) == [log.Commit(*commit) for commit in commits]
