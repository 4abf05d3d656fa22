"""`loose-ends` in a Python that has no Hermes."""

import json
import sys
import sysconfig
from pathlib import Path

import pytest

from tests.rig.install import PACKAGE
from tests.rig.kanban import Board
from tests.rig.user import answer

pytestmark = pytest.mark.every_hermes
LIBRARIES = ("rich", "markdown_it", "mdurl", "pygments", "ruamel")


@pytest.fixture
def standalone(user, tmp_path):
    for source in (PACKAGE, *(Path(sysconfig.get_path("purelib"), name) for name in LIBRARIES)):
        (tmp_path / source.name).symlink_to(source)
    script = f"""
import importlib.util, sys
sys.path.append({str(tmp_path)!r})
assert not importlib.util.find_spec("hermes_constants")
from loose_ends.__main__ import main
main()
"""
    return lambda *arguments: user.run(sys.executable, "-S", "-c", script, *arguments, check=False)


def test_reading_needs_no_hermes(user, standalone):
    user.open_chat("Rate limits", profile="coder")
    user.stage()
    user.switch("pickup", True)
    printed = standalone().stdout
    assert "Rate limits" in printed
    assert "1 memory write" in printed


def test_the_chosen_profile_is_honoured(user, standalone):
    user.profile("coder")
    (user.root / "active_profile").write_text("coder\n")
    assert "--owner coder" in standalone("pickup", "refresh").stderr


def test_the_home_follows_hermess_suffix(user, standalone):
    user.stage()
    del user.env["HERMES_HOME"]
    assert "Nothing is waiting" in standalone().stdout
    user.env["HERMES_DATA_DIR_SUFFIX"] = user.root.name.removeprefix(".hermes")
    assert "1 memory write" in standalone().stdout


def test_doctor_asks_the_installed_hermes_for_its_version(user, standalone):
    import hermes_cli

    assert "could not be checked" in " ".join(standalone("doctor").stdout.split())
    user.install_plugin()
    assert f"Hermes: {hermes_cli.__version__}" in standalone("doctor").stdout


def test_a_refresh_goes_through_the_installed_hermes(user, standalone, model):
    user.open_chat("Work")
    standalone("pickup", "consent", "--yes")
    user.env["LOOSE_ENDS_HERMES"] = "/no/such/hermes"
    assert "LOOSE_ENDS_HERMES" in standalone("pickup", "refresh").stderr
    del user.env["LOOSE_ENDS_HERMES"]
    assert "loose-ends setup" in standalone("pickup", "refresh").stderr
    user.install_plugin()
    model.say(answer({}))
    assert json.loads(standalone("pickup", "refresh", "--json").stdout)["cards"][0]["title"] == "A card"


def test_a_card_is_answered_through_the_hermes_on_the_path(user, standalone):
    board = Board(user.root)
    card = board.block(board.create())
    pin_id = json.loads(standalone("corkboard", "--json").stdout)[0]["id"]
    user.env["LOOSE_ENDS_HERMES"] = "/no/such/hermes"
    assert "LOOSE_ENDS_HERMES" in standalone("corkboard", "answer", pin_id, "Blue").stderr
    assert board.comments(card) == []
    del user.env["LOOSE_ENDS_HERMES"]
    assert "“ready”" in standalone("corkboard", "answer", pin_id, "Blue").stdout

    user.install_plugin()
    board.block(card, "Which brush?")
    pin_id = json.loads(standalone("corkboard", "--json").stdout)[0]["id"]
    assert "“ready”" in standalone("corkboard", "answer", pin_id, "Wide", "--note", "or so").stdout
    assert board.comments(card) == ["Owner decision: Blue", "Owner decision: Wide — or so"]
