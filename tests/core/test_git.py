import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from loose_ends.core.errors import LooseEndsError
from loose_ends.git import layout, log, operations, refs, remotes, status, worktrees
from tests.rig.repos import git

NAMES = st.text(st.characters(codec="utf-8", exclude_characters="\0"), min_size=1)


def test_odd_names_and_renames_are_listed_as_they_are(user):
    names = ["a b.txt", "ä.txt", 'q".txt', "new\nline", "-dash"]
    repo = user.repo("r", changed=names)
    git(repo, "mv", "README.md", "READ ME.md")
    assert sorted(status.read(repo).changed) == sorted([*names, "READ ME.md"])


def test_each_state_of_a_repository_is_read_as_what_it_is(user):
    repo = user.repo("r", unpushed=["One", "Two"])
    assert log.unpushed_count(repo, status.read(repo)) == 2
    git(repo, "checkout", "--detach")
    assert status.read(repo).branch is None
    git(repo, "remote", "remove", "origin")
    assert log.unpushed_count(repo, status.read(repo)) == 0
    git(user.user_home, "init", "empty")
    assert not status.read(user.user_home / "empty").head
    assert operations.half_done(user.repo("m", merging=True)) == "merge"


def test_a_linked_worktree_has_its_own_half_done_merge(user):
    repo = user.repo("r", merging=True)
    git(repo, "worktree", "add", "../linked", "other")
    assert layout.is_repository(repo.parent / "linked")
    assert operations.half_done(repo.parent / "linked") is None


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


@given(st.lists(st.tuples(NAMES, st.integers(0, 2**33), NAMES, NAMES, NAMES, NAMES)))
def test_log_parsing_keeps_every_field(commits):
    output = "".join(f"{field}\0" for commit in commits for field in commit)
    assert log.parse(output) == [log.Commit(*commit) for commit in commits]


@given(
    st.lists(
        st.sampled_from([*"\0\n #?12u@", "branch.ab ", "+", " -", "worktree ", "9" * 5000, "²", "x"])
    ).map("".join)
)
def test_no_output_breaks_a_parser(output):
    assert all(isinstance(change.path, str) for change in status.parse(output).changes)
    assert len(log.parse(output)) + len(refs.parse(output)) <= output.count("\0")
    assert len(worktrees.parse(output)) <= output.count("worktree")


@settings(max_examples=60)
@given(st.lists(st.sampled_from([*"a/.@{-+ ~:*é\\", ".lock", "HEAD"]), max_size=4).map("".join))
def test_every_name_that_we_accept_is_one_that_git_accepts(tmp_path, name):
    if refs.is_valid_name(name):
        assert (
            git(tmp_path, "check-ref-format", "--normalize", f"refs/heads/{name}") == f"refs/heads/{name}\n"
        )


@pytest.mark.parametrize(
    ("written", "shown", "branch_page"),
    [
        ("git@github.com:me/app.git", "https://github.com/me/app", "/tree/a/b%23"),
        ("ssh://git@gitlab.com:2222/me/app.git/", "https://gitlab.com/me/app", "/-/tree/a/b%23"),
        (
            "https://me:p@ss/w?rd@example.com:8443/app.git?token=x",
            "https://example.com:8443/app",
            "/tree/a/b%23",
        ),
        ("https://example.com/@team/app.git", "https://example.com/@team/app", "/tree/a/b%23"),
        (" https://me:key@example.com/app", "https://example.com/app", "/tree/a/b%23"),
        ("me:key@example.com/app", "example.com/app", None),
        ("https//me:key@example.com/app", "example.com/app", None),
        ("/srv/git/app.git", "/srv/git/app.git", None),
        ("C:\\git\\app", "C:\\git\\app", None),
        ("ext::ssh -o pass=x host", "ext::", None),
        ("javascript:alert(1)", "https://javascript/alert(1)", "/tree/a/b%23"),
    ],
)
def test_an_address_loses_its_login_and_only_a_site_gets_links(written, shown, branch_page):
    assert remotes.clean(written) == shown
    assert remotes.branch_page(shown, "a/b#") == (branch_page and shown + branch_page)
