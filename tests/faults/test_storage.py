"""A data folder that is full, closed, damaged or from the future. Each is named, and nothing is lost."""

import json
import os
import sys

import pytest

from tests.rig import fleet
from tests.rig.user import sql

# Permissions do not bind root until it gives up these powers.
_AS_A_USER = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] if os.geteuid() == 0 else []


@pytest.fixture
def filled(user, api, command):
    user.stage()
    user.open_chat("Work")
    command("corkboard", "add", "A pin")
    command("projects", "watch", "add", str(repo := user.repo("code/app", changed=["README.md"])))
    api.put("/pickup/settings", json={"exclude": ["tax"]})
    command("today", "snooze", "pickup:", "3d")
    return repo


def test_when_no_more_can_be_written(user, api, filled):
    def with_little_room(script):
        limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (40_000, 40_000))\n"
        return user.run(sys.executable, "-B", "-c", limit + script, check=False)

    adding = (
        "from loose_ends.wiring import cli\nfor n in range(50): "
        "cli.run(cli.standalone_parser().parse_args(['corkboard', 'add', f'Pin {n}', '--detail', 'word ' "
        "* 700]))"
    )
    refused = with_little_room(adding)
    assert (refused.returncode, "free space" in refused.stderr) == (1, True)
    assert len(api.get("/corkboard/pins").json()) == 1 + refused.stdout.count("pinned")

    (filled / "README.md").write_text("my work\n" * 50_000)
    before = fleet.picture(filled)
    discarding = (
        "from loose_ends.hermes import homes\nfrom loose_ends.projects import checkouts, "
        "discard\ndiscard.run(checkouts.locate(homes.current(), 'app'), 'README.md')"
    )
    assert "Could not save a copy" in with_little_room(discarding).stderr
    assert (fleet.picture(filled), list((user.data / "undo").iterdir())) == (before, [])


def test_a_read_only_folder_is_named_and_other_rows_still_show(user, filled):
    for path in (*user.data.glob("*.db"), user.data):
        path.chmod(0o500)
    run = [*_AS_A_USER, sys.executable, "-m", "loose_ends"]
    refused = user.run(*run, "corkboard", "add", "Another", check=False)
    assert (refused.returncode, "Check permissions" in refused.stderr) == (1, True)
    today = json.loads(user.run(*run, "--json").stdout)
    assert "pending" in [row["feature"] for row in today["items"]]
    assert {error["code"] for error in today["errors"]} == {"STORE_UNAVAILABLE"}
    user.data.chmod(0o700)


@pytest.mark.parametrize("code", ["STORE_CORRUPT", "STORE_TOO_NEW"])
def test_each_unusable_database_costs_only_its_own_rows_and_is_left_untouched(user, api, filled, code):
    for name in ("corkboard", "projects", "pickup", "study", "today"):
        path = user.data / f"{name}.db"
        whole = path.read_bytes() if path.exists() else b""
        sql(path, "PRAGMA user_version = 999") if code == "STORE_TOO_NEW" else path.write_bytes(
            b"damaged" * 999
        )
        before = path.read_bytes()
        today = api.get("/today").json()
        assert [(error["feature"], error["code"]) for error in today["errors"]] == [(name, code)]
        assert {"pending", "corkboard"} - {name} <= {row["feature"] for row in today["items"]}
        assert path.read_bytes() == before
        path.write_bytes(whole)
