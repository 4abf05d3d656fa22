import os

import pytest

from loose_ends.git import patches
from tests.rig.repos import commit, git


@pytest.fixture
def patch(api, repo):
    return lambda **wanted: api.get("/projects/app/git/patch", params=wanted)


def marks(response):
    return {each["heading"]: each["marks"] for each in response.json()["files"]}


def test_a_commit_is_shown_file_by_file_whatever_the_names_and_the_config(repo, patch):
    for name, value in (("diff.noprefix", "true"), ("color.ui", "always"), ("diff.external", "false")):
        git(repo, "config", name, value)
    git(repo, "mv", "app.py", "a b c.py")
    (repo / 'café "x"\n.txt').write_text("diff --git a/fake b/fake\n")
    (repo / "logo.png").write_bytes(b"\0\1")
    (repo / os.fsdecode(b"l\xe9.txt")).write_bytes(b"\xe9\n")
    git(repo, "add", "-A")
    git(repo, "commit", "-qm", "Many kinds")
    shown = patch(commit=git(repo, "rev-parse", "HEAD").strip())
    assert marks(shown) == {
        "a b c.py": ["renamed from app.py"],
        'café "x"\\n.txt': ["new"],
        "logo.png": ["new", "binary"],
        "l\\xe9.txt": ["new"],
    }
    assert shown.json()["files"][-1]["diff"] == "@@ -0,0 +1 @@\n+\\xe9"


def test_a_branch_is_compared_with_its_merge_base_and_a_stash_holds_its_untracked_files(repo, patch):
    git(repo, "checkout", "-qb", "fix")
    commit(repo, "Fix it", "fix.txt")
    git(repo, "checkout", "-q", "main")
    commit(repo, "Move on", "later.txt")
    assert (marks(patch(branch="fix")), patch(branch="fix").json()["base"]) == ({"fix.txt": ["new"]}, "main")
    assert marks(patch(branch="main")) == {"later.txt": ["new"]}
    (repo / "app.py").write_text("changed\n")
    (repo / "notes.txt").write_text("new\n")
    git(repo, "stash", "-u")
    shown = patch(stash=git(repo, "rev-parse", "stash").strip())
    assert marks(shown) == {"app.py": [], "notes.txt": ["new", "untracked"]}


def test_what_is_too_large_or_unknown_is_said(repo, patch, monkeypatch):
    monkeypatch.setattr(patches, "MAX_FILE_BYTES", 100)
    monkeypatch.setattr(patches, "MAX_FILES", 2)
    for name in "abc":
        (repo / name).write_text("line\n" * (100 if name == "a" else 1))
    git(repo, "add", "-A")
    git(repo, "commit", "-m", "Three files")
    shown = patch(commit=git(repo, "rev-parse", "HEAD").strip())
    assert (marks(shown), shown.json()["truncated"]) == (
        {"a": ["new", "too large to show"], "b": ["new"]},
        True,
    )
    refused = [patch(commit="--output=x"), patch(stash="abcd"), patch(branch="nope"), patch()]
    assert [each.json()["code"] for each in refused[:3]] == [
        "COMMIT_NOT_FOUND",
        "STASH_NOT_FOUND",
        "BRANCH_NOT_FOUND",
    ]
    assert refused[3].status_code in (400, 422)
