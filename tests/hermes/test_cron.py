"""Our scheduled jobs, made and run by Hermes's own `cron` command."""

import json
import sys

import pytest

from tests.rig.host import IS_OLDEST, only_current
from tests.rig.kanban import Board
from tests.rig.phone import phone_of


@pytest.fixture
def owner(user):
    """Has the plugin in `default`, and has since chosen a profile without it."""
    user.install_plugin()
    user.profile("coder")
    (user.root / "active_profile").write_text("coder")
    import hermes_constants  # noqa: F401 (the commands then stand in `default`, as under `hermes -p default`)

    return user


def jobs(user):
    return json.loads((user.root / "cron" / "jobs.json").read_text())["jobs"]


def run_script(user, name="digest"):
    return user.run(sys.executable, str(user.root / "scripts" / f"loose-ends-{name}.py"), check=False)


def test_a_job_needs_the_plugin_and_somewhere_to_deliver(command):
    assert "needs the plugin" in command("digest", "schedule", "0 8 * * *", "--deliver", "ntfy").err
    assert "--deliver" in command("digest", "schedule", "0 8 * * *").err


def test_hermes_decides_which_schedules_repeat(owner, command):
    def schedule(when):
        return command("digest", "schedule", when, "--deliver", "ntfy")

    assert "did not accept" in schedule("99 8 * * *").err
    assert list((owner.root / "scripts").iterdir()) == []
    assert schedule("0 7 * * *" if IS_OLDEST else "weekdays at 7am").status == 0
    kept = jobs(owner)
    assert "does not repeat" in schedule("30m" if IS_OLDEST else "in 30m").err
    assert jobs(owner) == kept
    assert "every 30m" in schedule("every 30m" if IS_OLDEST else "30m").words
    assert len(jobs(owner)) == 1
    assert "not scheduled" in command("digest", "schedule", "--remove").out
    assert (jobs(owner), list((owner.root / "scripts").iterdir())) == ([], [])
    assert not (owner.home("coder") / "cron" / "jobs.json").exists()


def test_a_check_runs_in_its_own_profile_with_its_keys_and_only_while_the_plugin_is_enabled(owner, command):
    (owner.root / ".env").write_text("SHED_IS_PAINTED=yes\n")
    command("corkboard", "add", "Clears itself", "--check-command", 'test "$SHED_IS_PAINTED" = yes')
    printed = command("corkboard", "schedule", "every 15m").words
    owner.hermes(*printed.partition("To try it now: hermes ")[2].split())
    assert "Clears itself" in command("corkboard", "list", "--status", "done").out
    owner.set_config("plugins.disabled", ["loose-ends"])
    assert "not enabled in the profile default" in run_script(owner, "corkboard").stderr


def test_a_setting_is_saved_in_the_default_profile_whichever_is_in_use(owner, api):
    before = (owner.home("coder") / "config.yaml").read_bytes()
    assert api.put("/pending/review", json={"enabled": True}).json()["enabled"]
    assert (owner.home("coder") / "config.yaml").read_bytes() == before


@only_current
def test_with_isolated_plugins_the_digest_arrives_and_doctor_runs_from_the_folder(owner):
    owner.set_config("plugins.isolation", "host")
    (owner.root / "active_profile").unlink()
    assert owner.hermes("loose-ends", check=False).returncode == 2
    from_folder = [sys.executable, str(owner.root / "plugins" / "loose-ends" / "run.py")]
    assert "`hermes loose-ends` does not exist" in owner.run(*from_folder, "doctor", check=False).stdout
    (board := Board(owner.root)).block(board.create(), "Which colour?")
    with phone_of(owner) as phone:
        owner.run(*from_folder, "digest", "schedule", "0 8 * * *", "--deliver", "ntfy")
        owner.hermes("cron", "run", jobs(owner)[0]["id"])
    assert ["Which colour?" in message for message in phone.received] == [True]
