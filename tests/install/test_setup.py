import errno
import json
import resource
import shutil
from contextlib import contextmanager

import pytest

from loose_ends.hermes import homes
from loose_ends.hermes.host import launcher, plugins
from loose_ends.install import package, printing, setup
from loose_ends.install.models import Step
from tests.install import old
from tests.rig.host import only_current, only_oldest
from tests.rig.install import PACKAGE
from tests.rig.repos import git


@pytest.fixture(autouse=True)
def source(tmp_path, monkeypatch):
    """A small package, which a test can give a new release."""
    folder = tmp_path / "source"
    (folder / "core" / "__pycache__").mkdir(parents=True)
    shutil.copy(PACKAGE / "plugin.yaml", folder)
    for name in ("__init__.py", "core/a.py", "core/b.py", "core/__pycache__/a.pyc"):
        (folder / name).write_text("# One\n")
    monkeypatch.setattr(package, "SOURCE", folder)
    return folder


@contextmanager
def file_size_limit(size):
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


def folder(user, profile="default"):
    return user.home(profile) / "plugins" / "loose-ends"


def switch(profile):
    return plugins.switch(homes.resolve(profile))


def states(report):
    return [f"{step['profile']} {step['action']} {step['state']}" for step in report["steps"]]


@only_current
def test_an_enable_that_cannot_download_names_the_config_key(user, command):
    failed = command("setup")
    assert (failed.status, switch("default")) == (1, "unlisted")
    assert "add loose-ends to the list plugins.enabled in ~/.hermes-home/config.yaml" in failed.words
    user.set_config("plugins.enabled", ["loose-ends"])
    assert command("setup").status == 0


@only_oldest
def test_the_real_hermes_enables_and_disables_it_whichever_profile_is_in_use(user, command, monkeypatch):
    monkeypatch.setattr(package, "SOURCE", PACKAGE)
    user.profile("coder")
    (user.root / "active_profile").write_text("coder")
    assert command("setup", "--all-profiles").status == 0
    assert (switch("default"), switch("coder")) == ("enabled", "enabled")
    assert "placeholder-key" in (user.root / "config.yaml").read_text()

    # From the very files that it deletes.
    removed = user.hermes("loose-ends", "setup", "--remove").stdout
    assert "is the profile “coder”" in " ".join(removed.split())
    assert (switch("default"), switch("coder")) == ("disabled", "disabled")
    assert [list((user.home(name) / "plugins").iterdir()) for name in ("default", "coder")] == [[], []]


def test_many_files_are_counted_and_few_are_named(capsys):
    files = {f"core/{number}.py": "unchanged" for number in range(300)} | {"core/new.py": "updated"}
    printing._step(Step(profile="default", action="copy", state="done", detail="copy 301 files", files=files))
    assert capsys.readouterr().out.split()[4:] == ["300", "unchanged", "updated", "in", "core/:", "new.py"]


def test_a_second_run_changes_nothing_and_needs_no_hermes(user, command, as_json, starts, request):
    user.profile("coder")
    first = command("setup", "--all-profiles")
    assert "installed in core/: a.py b.py" in first.words
    assert starts == ["enable .hermes-home", "enable coder"]
    assert not folder(user, "coder").readlink().is_absolute()
    assert (folder(user, "coder") / "core" / "a.py").is_file()
    assert not (folder(user) / "core" / "__pycache__").exists()
    assert user.data.stat().st_mode & 0o777 == 0o700

    request.getfixturevalue("without_hermes")
    before = old.snapshot(user.root)
    assert {step["state"] for step in as_json("setup", "--all-profiles")["steps"]} == {"unchanged"}
    assert "unchanged in core/: a.py b.py" in command("setup").words
    assert (old.snapshot(user.root), len(starts)) == (before, 2)


def test_a_dry_run_and_a_missing_hermes_change_nothing(user, command, as_json, starts, request):
    user.profile("coder")
    before = old.snapshot(user.root)
    report = as_json("setup", "--all-profiles", "--dry-run")
    assert {step["state"] for step in report["steps"]} == {"planned"}
    assert set(report["steps"][0]["files"].values()) == {"installed"}
    request.getfixturevalue("without_hermes")
    refused = command("setup")
    assert (refused.status, "LOOSE_ENDS_HERMES" in refused.err) == (1, True)
    assert (old.snapshot(user.root), starts) == (before, [])


@pytest.mark.parametrize(
    ("typed", "flags", "is_added"),
    [
        (None, [], False),
        ("n\n", [], False),
        ("", [], False),
        ("y\n", [], True),
        ("y\n", ["--no-profiles"], False),
    ],
)
def test_other_profiles_get_it_only_on_a_yes(user, command, starts, types, typed, flags, is_added):
    user.profile("coder")
    if typed is not None:
        types(typed)
    done = command("setup", *flags)
    assert (switch("default"), folder(user, "coder").exists()) == ("enabled", is_added)
    assert ("hermes -p default loose-ends setup --all-profiles" in done.words) != is_added


def test_it_offers_the_import_and_names_old_plugins(user, command, as_json, starts, types):
    old.board(user, old.pin())
    old.watch_paths(old.projects_path(user.root), {"path": "/etc"})
    old.plugin(user.root, "corkboard")
    old.configure(user.root, enabled=["corkboard"])
    printed = command("setup").words
    assert "1 pin to import" in printed
    assert "hermes -p default plugins disable corkboard" in printed
    assert as_json("corkboard") == []
    types("y\n")
    done = command("setup")
    assert (done.status, "1 pin imported" in done.words, "/etc" in done.words) == (0, True, True)
    assert "have data here" not in command("setup").words


def test_an_update_reaches_links_and_copies_but_enables_nothing_more(user, source, command, as_json, starts):
    user.profile("linked")
    command("setup", "--all-profiles")
    shutil.copytree(source, folder(user, user.profile("own").name))
    (folder(user) / "notes.txt").write_text("Mine")
    (source / "core" / "a.py").write_text("# Two\n")
    (source / "core" / "b.py").rename(source / "core" / "c.py")
    assert as_json("setup", "--no-profiles")["steps"][0]["files"] == {
        "__init__.py": "unchanged",
        "plugin.yaml": "unchanged",
        "core/a.py": "updated",
        "core/b.py": "removed",
        "core/c.py": "installed",
    }
    assert {(folder(user, name) / "core/a.py").read_text() for name in ("default", "linked", "own")} == {
        "# Two\n"
    }
    assert switch("own") == "unlisted"
    command("setup", "--remove")
    assert [path.name for path in folder(user).iterdir()] == ["notes.txt"]
    assert (folder(user, "own") / "plugin.yaml").is_file()


def test_windows_gets_copies(user, source, command, starts, monkeypatch):
    monkeypatch.setattr(setup, "USES_LINKS", False)
    user.profile("coder")
    command("setup", "--all-profiles")
    (source / "core" / "a.py").write_text("# Two\n")
    command("setup")
    assert not folder(user, "coder").is_symlink()
    assert (folder(user, "coder") / "core" / "a.py").read_text() == "# Two\n"
    command("setup", "--remove")
    assert not folder(user, "coder").exists()


def test_what_is_the_users_own_is_left(user, source, tmp_path, command, as_json, starts):
    checkout = shutil.copytree(source, tmp_path / "checkout")
    for name in ("linked", "newer", "other", "off", "dangling"):
        (user.profile(name) / "plugins").mkdir()
    folder(user, "linked").symlink_to(checkout)
    folder(user, "dangling").symlink_to(tmp_path / "gone")
    shutil.copytree(source, folder(user, "newer"))
    (folder(user, "newer") / "plugin.yaml").write_text("name: loose-ends\nversion: 0.10.0\n")
    old.plugin(user.home("other"), "something", folder="loose-ends")
    shutil.copytree(source, folder(user, "off"))
    old.configure(user.home("off"), disabled=["loose-ends"])
    (source / "core" / "a.py").write_text("# Two\n")

    found = states(as_json("setup", "--all-profiles"))
    assert {"linked copy left", "newer copy left", "other check failed", "off enable left"} < set(found)
    assert {(folder(user, name) / "core/a.py").read_text() for name in ("linked", "newer")} == {"# One\n"}
    assert {(folder(user, name) / "core/a.py").read_text() for name in ("off", "dangling")} == {"# Two\n"}
    assert (switch("off"), switch("other")) == ("disabled", "unlisted")


@pytest.mark.parametrize("content", [b"model: [oops\n", "model: {}\n".encode("utf-16"), b"- a list\n"])
def test_a_config_that_hermes_would_overwrite_costs_only_its_profile(user, command, starts, content):
    (user.profile("broken") / "config.yaml").write_bytes(content)
    user.profile("coder")
    done = command("setup", "--all-profiles")
    assert (done.status, switch("coder")) == (1, "enabled")
    assert "FAILED" in done.words
    assert "broken/config.yaml" in done.words
    assert (user.home("broken") / "config.yaml").read_bytes() == content


def test_a_write_that_fails_leaves_the_old_version_whole(user, source, command, as_json, starts):
    command("setup")
    user.profile("coder")
    before = old.snapshot(folder(user))
    (source / "core" / "a.py").write_text("# Two\n")
    (source / "core" / "b.py").write_text("#" * 2_000_000)
    with file_size_limit(1_000_000):
        report = as_json("setup", "--all-profiles")
    assert states(report) == [
        "default copy failed", "default enable unchanged", "coder link not_done", "coder enable not_done",
    ]  # fmt: skip
    assert report["steps"][0]["files"] == {}
    assert "File too large" in report["steps"][0]["error"]
    assert old.snapshot(folder(user)) == before
    assert command("setup", "--all-profiles").status == 0


def test_a_failure_among_the_renames_names_the_files_that_changed(user, source, command, as_json, starts):
    command("setup")
    (source / "core" / "a.py").write_text("# Two\n")
    (source / "core" / "c.py").write_text("# Two\n")
    (folder(user) / "core" / "c.py").mkdir()
    step = as_json("setup")["steps"][0]
    assert (step["state"], step["files"]) == ("failed", {"core/a.py": "updated"})


@pytest.mark.parametrize(
    ("fault", "later"),
    [(None, "failed"), (KeyboardInterrupt(), "not_done"), (OSError(errno.EIO, "Broken"), "failed")],
)
def test_hermes_is_not_taken_at_its_word(user, command, monkeypatch, fault, later):
    def run(*_):
        if fault:
            raise fault

    monkeypatch.setattr(launcher, "run_quietly", run)
    user.profile("coder")
    done = command("setup", "--all-profiles", "--json")
    found = states(json.loads(done.out))
    assert (done.status, found[:2]) == (1, ["default copy done", "default enable failed"])
    assert found[-1] == f"coder enable {later}"


def test_remove_keeps_data_and_a_profile_that_the_user_enabled(user, command, as_json, starts):
    user.profile("coder")
    old.configure(user.profile("mine"), enabled=["loose-ends"])
    command("setup", "--all-profiles")
    command("corkboard", "add", "Call the bank")
    before = old.snapshot(user.root / "profiles")
    assert "would remove the link" in command("setup", "--remove", "--dry-run").words
    assert old.snapshot(user.root / "profiles") == before

    assert "still linked from: mine" in command("setup", "--remove").words
    assert [switch(name) for name in ("default", "coder", "mine")] == ["disabled", "disabled", "enabled"]
    assert (folder(user, "mine") / "plugin.yaml").is_file()
    assert not folder(user, "coder").is_symlink()

    old.configure(user.home("mine"), enabled=[])
    command("setup", "--remove")
    assert not folder(user).exists()
    assert not folder(user, "mine").is_symlink()
    assert "nothing to undo" in command("setup", "--remove").words
    assert [pin["title"] for pin in as_json("corkboard")] == ["Call the bank"]
    command("setup", "--all-profiles")
    assert switch("coder") == "enabled"


def test_remove_deletes_nothing_that_is_still_enabled(user, command, starts, monkeypatch):
    user.profile("coder")
    command("setup", "--all-profiles")
    monkeypatch.setattr(launcher, "run_quietly", lambda *_: "It is managed by your administrator")
    done = command("setup", "--remove")
    assert (done.status, "managed by your administrator" in done.words) == (1, True)
    assert (folder(user, "coder") / "plugin.yaml").is_file()


@pytest.mark.parametrize("is_from_setup", [False, True])
def test_a_git_checkout_is_neither_updated_nor_removed(user, source, command, as_json, starts, is_from_setup):
    command("setup") if is_from_setup else shutil.copytree(source, folder(user))
    git(folder(user), "init")
    (folder(user) / "core" / "a.py").write_text("# Not committed\n")
    before = old.snapshot(folder(user))
    assert "is a git checkout" in command("setup").words
    assert switch("default") == "enabled"
    fixes = [each["fix"] for each in as_json("doctor")["findings"] if each["subject"] == "default"]
    assert fixes == ["~/.hermes-home/plugins/loose-ends is a git checkout. Update it there."]
    assert states(as_json("setup", "--remove")) == ["default disable done", "default delete left"]
    assert old.snapshot(folder(user)) == before


def test_nothing_is_written_through_a_link_inside_the_copy(user, tmp_path, command, starts):
    command("setup")
    work = (folder(user) / "core").rename(tmp_path / "work")
    (folder(user) / "core").symlink_to(work)
    (work / "a.py").write_text("# Not committed\n")
    assert "holds your own link, core" in command("setup").words
    (folder(user) / ".hg" / "store").mkdir(parents=True)
    command("setup", "--remove")
    assert (work / "a.py").read_text() == "# Not committed\n"
    assert (folder(user) / ".hg" / "store").is_dir()


@pytest.mark.parametrize("is_own", [False, True])
def test_a_profile_that_shares_the_roots_plugins_folder_does_not_delete_it(user, command, starts, is_own):
    (user.root / "plugins").mkdir()
    (user.profile("coder") / "plugins").symlink_to(user.root / "plugins")
    old.configure(user.root, enabled=["loose-ends"] * is_own)
    command("setup", "--all-profiles")
    assert command("setup", "--remove").status == 0
    assert (switch("coder"), folder(user).exists()) == ("disabled", is_own)


def test_remove_clears_the_links_after_hermes_has_removed_the_copy(user, command, starts):
    user.profile("coder")
    command("setup", "--all-profiles")
    shutil.rmtree(folder(user))
    assert command("setup", "--remove").status == 0
    assert not folder(user, "coder").is_symlink()


def test_the_root_keeps_the_command_until_every_profile_is_undone(user, command, starts):
    config = user.profile("coder") / "config.yaml"
    command("setup", "--all-profiles")
    sound = config.read_bytes()
    config.write_text("model: [oops")
    assert (command("setup", "--remove").status, switch("default")) == (1, "enabled")
    config.write_bytes(sound)
    assert (command("setup", "--remove").status, folder(user).exists()) == (0, False)


def test_remove_says_how_to_remove_what_hermes_installed(user, source, command):
    shutil.copytree(source, folder(user))
    old.configure(user.root, enabled=["loose-ends"])
    assert "hermes -p default plugins remove loose-ends" in command("setup", "--remove").words
