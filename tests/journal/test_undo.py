import itertools
import shutil
import stat
import tarfile
import time

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from loose_ends.journal import archives
from tests.rig import fleet
from tests.rig.repos import commit, git

PIECES = [*"a1*?[]!:^#~ -'\"\\\n\täé日$;{}", ":(top)", ".json", "--force"]
NAMES = st.lists(st.sampled_from(PIECES), min_size=1, max_size=4).map("".join)
STATES = (
    "edited",
    "staged",
    "staged and edited",
    "deleted",
    "removed",
    "untracked",
    "added",
    "announced",
    "link",
)


def arrange(repo, names, state):
    """All the files get the same state, so that a pattern would catch the others too."""
    literal = ["--", *(f":(literal){name}" for name in names)]

    def write(content, mode=0o644):
        for name in names:
            (repo / name).write_bytes(content)
            (repo / name).chmod(mode)

    write(b"committed\n")
    if state not in ("untracked", "added", "announced"):
        git(repo, "add", *literal)
        git(repo, "commit", "-m", "Add them")
    write(b"edited\r\n\xff", 0o750)
    if state in ("staged", "staged and edited", "added", "announced"):
        git(repo, "add", *["-N"] * (state == "announced"), *literal)
    if state in ("staged and edited", "added"):
        write(b"edited again", 0o600)
    if state == "removed":
        git(repo, "rm", "--cached", "--force", *literal)
    for name in names if state in ("deleted", "link") else ():
        (repo / name).unlink()
        if state == "link":
            (repo / name).symlink_to("./app.py")


def test_an_action_changes_only_the_named_file_and_undo_restores_it_exactly(api, clone):
    numbers = itertools.count()

    @settings(max_examples=10)
    @given(st.lists(NAMES, min_size=2, max_size=4, unique=True), st.sampled_from(STATES))
    @example(["a[1].txt", "a1.txt"], "edited")
    @example(["*.json", "foo.json"], "untracked")
    @example(["-", "-f"], "untracked")
    @example([":!a", "b"], "staged and edited")
    @example(["a\nb", "a"], "added")
    @example(["ä \"'", "ä"], "link")
    @example(["*", "b"], "announced")
    @example(["?", "b"], "removed")
    @example(["\\a", "a"], "deleted")
    def holds(names, state):
        repo = clone(f"app-{next(numbers)}")
        arrange(repo, names, state)
        named, route = names[0], f"/projects/{repo.name}"

        def post(action, **body):
            answer = api.post(f"{route}/git/{action}", json=body or {"filepath": named}).json()
            assert answer["success"], answer
            return answer

        def others():
            staged = [
                each for each in git(repo, "ls-files", "-zs").split("\0") if each.partition("\t")[2] != named
            ]
            return {
                name: seen for name, seen in fleet.picture(repo).items() if name not in (named, None)
            }, staged

        status = api.get(f"{route}/git-status").json()
        assert {each["path"] for each in status["modified_files"] + status["untracked_files"]} == set(names)
        shown = api.get(f"{route}/git/diff", params={"file": named}).json()
        assert 1 <= (shown["staged_diff"] + shown["worktree_diff"]).count("diff --git") <= 2
        before, rest = fleet.picture(repo), others()
        undo_id = post("discard")["undo_id"]
        assert (fleet.picture(repo) != before, others()) == (True, rest)
        post("undo", undo_id=undo_id)
        assert fleet.picture(repo) == before
        for action in ("stage", "unstage"):
            post(action)
            assert (others(), fleet.picture(repo).get(named)) == (rest, before.get(named))

    holds()


def test_discarding_a_link_restores_the_link_and_spares_its_target(repo, post):
    (repo / "link").symlink_to("README.md")
    git(repo, "add", "link")
    git(repo, "commit", "-m", "Link")
    (repo / "link").unlink()
    (repo / "link").symlink_to("app.py")
    (repo / "app.py").write_text("edited")
    assert post("git/discard", filepath="link")["success"]
    assert ((repo / "link").readlink().name, (repo / "app.py").read_text()) == ("README.md", "edited")


def test_a_staged_new_file_only_leaves_the_index(repo, post):
    (repo / "new.txt").write_text("mine")
    git(repo, "add", "new.txt")
    assert post("git/discard", filepath="new.txt")["deleted"] is False
    assert git(repo, "status", "--porcelain") == "?? new.txt\n"


def test_a_rename_is_discarded_whole_and_staged_bytes_outlive_a_prune(repo, post):
    git(repo, "mv", "app.py", "moved.py")
    (repo / "moved.py").write_text("one\ntwo\nthree\nfour\n")
    git(repo, "add", "moved.py")
    before = fleet.picture(repo)
    undo_id = post("git/discard", filepath="moved.py")["undo_id"]
    assert git(repo, "status", "--porcelain") == "?? moved.py\n"
    git(repo, "prune", "--expire=now")
    assert post("git/undo", undo_id=undo_id)["success"]
    assert (fleet.picture(repo), git(repo, "show", ":moved.py")) == (before, "one\ntwo\nthree\nfour\n")


def test_a_folder_loses_its_untracked_files_and_keeps_its_ignored_ones(repo, post):
    for name in ("new/deep/a.txt", "new/.env", "newer/b.txt"):
        (repo / name).parent.mkdir(parents=True, exist_ok=True)
        (repo / name).write_text(name)
    before = fleet.picture(repo)
    discarded = post("git/discard", filepath="new/")
    assert ([path.name for path in (repo / "new").iterdir()], discarded["deleted"]) == ([".env"], False)
    post("git/undo", undo_id=discarded["undo_id"])
    assert fleet.picture(repo) == before
    assert post("git/discard", filepath="newer")["deleted"]


def test_repositories_inside_are_refused_and_otherwise_left_alone(repo, clone, post):
    git(repo, "-c", "protocol.file.allow=always", "submodule", "add", str(clone("library")), "library")
    git(repo, "commit", "-m", "Add a submodule")
    (repo / "library" / "app.py").write_text("edited inside")
    git(repo, "init", "vendor/nested")
    (repo / "vendor" / "nested" / "work.txt").touch()
    (repo / "new.txt").touch()
    for path in ("library", "library/app.py", "vendor", "vendor/nested/", "vendor/nested/work.txt"):
        assert not post("git/discard", filepath=path)["success"], path
    assert post("git/discard", filepath="new.txt")["success"]
    assert (repo / "library" / "app.py").read_text() == "edited inside"
    assert (repo / "vendor" / "nested" / "work.txt").exists()


def test_a_folder_in_the_place_of_a_file_is_not_swept_away(repo, post):
    (repo / "app.py").unlink()
    (repo / "app.py").mkdir()
    (repo / "app.py" / ".env").touch()
    assert post("git/discard", filepath="app.py")["code"] == "PATH_IN_THE_WAY"


@pytest.mark.parametrize("newer", ["edited", "staged", "committed", "overlooked"])
def test_undo_never_overwrites_newer_work(user, repo, post, newer):
    (repo / "app.py").write_text("older")
    undo_id = post("git/discard", filepath="app.py")["undo_id"]
    (repo / "app.py").write_text("newer")
    steps = {
        "staged": ("add",),
        "committed": ("commit", "-m", "M"),
        "overlooked": ("update-index", "--assume-unchanged"),
    }
    if newer in steps:
        git(repo, *steps[newer], "app.py")
    refused = post("git/undo", undo_id=undo_id)
    assert (refused["code"], (repo / "app.py").read_text()) == ("NEWER_WORK", "newer")
    with tarfile.open(user.data / "undo" / f"{undo_id}.tar") as by_hand:
        assert by_hand.extractfile("files/app.py").read() == b"older"


def test_undo_works_after_other_commits_and_only_once_and_only_in_its_project(api, repo, clone, post):
    (repo / "app.py").write_text("mine")
    undo_id = post("git/discard", filepath="app.py")["undo_id"]
    commit(repo, "Something else")
    assert api.post(f"/projects/{clone('other').name}/git/undo", json={"undo_id": undo_id}).status_code == 404
    assert post("git/undo", undo_id=undo_id)["success"]
    assert (post("git/undo", undo_id=undo_id)["code"], (repo / "app.py").read_text()) == (
        "UNDO_NOT_FOUND",
        "mine",
    )


def test_what_cannot_be_saved_is_not_discarded(user, repo, post):
    with (repo / "huge.bin").open("wb") as sparse:
        sparse.truncate(archives.MAX_BYTES * 2)
    assert "2 GiB in 1 file" in post("git/discard", filepath="huge.bin")["message"]
    (repo / "app.py").write_text("mine")
    (user.data / "undo").touch()
    assert post("git/discard", filepath="app.py")["code"] == "NOT_SAVED"
    assert ((repo / "huge.bin").exists(), (repo / "app.py").read_text()) == (True, "mine")


def test_a_file_that_changes_while_it_is_saved_is_left(repo, post, monkeypatch):
    (repo / "app.py").write_text("mine")
    monkeypatch.setattr(archives.os, "fsync", lambda _: (repo / "app.py").write_text("written meanwhile"))
    assert post("git/discard", filepath="app.py")["code"] == "STILL_CHANGING"
    assert (repo / "app.py").read_text() == "written meanwhile"


def test_copies_are_private_listed_erasable_and_expire(user, api, repo, post, command):
    ids = []
    for name in ("a", "b", "c"):
        (repo / name).write_text(f"private words {name}")
        ids.append(post("git/discard", filepath=name)["undo_id"])
    assert {stat.S_IMODE(path.stat().st_mode) for path in (user.data / "undo").iterdir()} == {0o600}
    user.age_journal(ids[0])
    assert [each["label"] for each in api.get("/projects/undo/copies").json()["copies"]] == ["c", "b"]
    api.delete(f"/projects/undo/copies/{ids[1]}").raise_for_status()
    assert ids[2] in command("projects", "undo").out
    assert "Restored c" in command("projects", "undo", ids[2]).out
    assert b"private words" not in user.stored_bytes()


def test_a_damaged_copy_is_named_and_changes_nothing(user, repo, post):
    (repo / "app.py").write_text("mine" * 5000)
    undo_id = post("git/discard", filepath="app.py")["undo_id"]
    before = fleet.picture(repo)
    with (user.data / "undo" / f"{undo_id}.tar").open("r+b") as copy:
        copy.truncate(4000)
    assert (post("git/undo", undo_id=undo_id)["code"], fleet.picture(repo)) == ("UNDO_DAMAGED", before)
    shutil.rmtree(user.data / "undo")
    assert not post("git/undo", undo_id=undo_id)["success"]


def test_a_copy_outlives_its_watch_path(api, repo, post, command):
    (repo / "app.py").write_text("edited")
    undo_id = post("git/discard", filepath="app.py")["undo_id"]
    api.delete("/watch-paths/1")
    repo.rename(away := repo.with_name("away"))
    assert "was renamed, moved or deleted" in command("projects", "undo", undo_id).err
    away.rename(repo)
    assert command("projects", "undo", undo_id).status == 0
    assert (repo / "app.py").read_text() == "edited"


def test_copies_expire_with_projects_switched_off(user, api, repo, post, monkeypatch):
    (repo / "a").write_text("private words")
    post("git/discard", filepath="a")
    user.switch("projects", False)
    api.get("/today").raise_for_status()
    assert b"private words" in user.stored_bytes()
    monkeypatch.setattr(time, "time", lambda now=time.time: now() + 15 * 86400)
    api.get("/today").raise_for_status()
    assert b"private words" not in user.stored_bytes()
