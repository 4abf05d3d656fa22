"""A file that is too large to compare is named, and git is never asked for its lines."""

from functools import partial

import pytest

from loose_ends.git import diff, merged, patches, run, sizes
from tests.rig.repos import commit, git

LINE = "a line of the large file\n"


@pytest.fixture
def outputs(monkeypatch):
    """All that git printed. The limit is lowered, since the test is of the rule."""
    monkeypatch.setattr(sizes, "MAX_COMPARED_BYTES", 1000)
    printed = []

    def noting(read, *given, **options):
        printed.append(read(*given, **options))
        return printed[-1]

    for name in ("read_start", "read_bytes"):
        monkeypatch.setattr(run, name, partial(noting, getattr(run, name)))
    return printed


@pytest.mark.parametrize("where", ["new", "edited", "staged", "committed", "deleted"])
def test_it_is_named_and_costs_no_other_file(repo, outputs, where):
    name = "big [1].csv"
    (repo / name).write_text(LINE * (100 if where == "deleted" else 1))
    if where != "new":
        git(repo, "add", ".")
        git(repo, "commit", "-m", "Before")
    (repo / name).unlink() if where == "deleted" else (repo / name).write_text(LINE * 100)
    (repo / "z.txt").write_text("The next file\n")
    if where in ("staged", "committed"):
        git(repo, "add", ".")
    if where == "committed":
        git(repo, "commit", "-m", "After")
    patch = patches.of_commit(repo, "HEAD") if where == "committed" else patches.uncommitted(repo)
    large, small = patch.files
    assert (large.heading, "too large to show" in large.marks, small.heading) == (name, True, "z.txt")
    assert "The next file" in small.diff
    if where != "committed":
        alone = {"new": diff.of_new_file, "staged": diff.staged}.get(where, diff.unstaged)
        assert alone(repo, name if where == "new" else [name]) == diff.Diff(is_cut=True)
    assert LINE.encode() not in b"".join(outputs)


def test_a_branch_is_not_compared_line_by_line_to_learn_if_it_was_merged(repo, outputs):
    (repo / "big.csv").write_text(LINE * 100)
    commit(repo, "Start", "big.csv")
    git(repo, "switch", "-c", "side")
    commit(repo, "Ours", "big.csv")
    git(repo, "switch", "main")
    commit(repo, "Theirs", "big.csv")
    assert not merged.is_merged(repo, "side", "main")
    assert LINE.encode() not in b"".join(outputs)
