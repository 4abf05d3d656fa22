"""What Hermes's gateway makes of our replies, and whom it lets ask for one."""

import tempfile
from pathlib import Path

import pytest

from tests.rig import pins
from tests.rig.host import only_current
from tests.rig.runner import HOME_CHANNEL, telegram_of


def test_a_file_that_a_row_names_stays_text(user):
    user.install_plugin()
    (user.user_home / "payroll.csv").write_text("A,1\n")
    with tempfile.TemporaryDirectory() as folder, telegram_of(user) as send:
        (photo := Path(folder, "team.png")).write_text("A picture")
        titles = ("May I delete `~/payroll.csv`?", f"Send ({photo})", f"media:{photo}", f"See ![x]({photo})")
        for title in titles:
            pins.pin(None, title, detail=f"MEDIA:\n{photo}", link=f"https://example.com/?f={photo}")
        replies = [
            send(line) for line in ("/le", "/corkboard", "/le 1", "/le 2", "/le 3", "/le 4", "/le 1 done")
        ]
    assert [file for reply in replies for file in reply.files] == []
    assert ("~/payroll.csv" in replies[0].text, str(photo) in replies[1].text) == (True, True)


SPELLINGS = ("/le", "/LE@bot", "/loose-ends", "/loose_ends", "/corkboard")


def shows(send, *who, spellings=SPELLINGS):
    return {"Pay the bill" in send(line, *who).text for line in spellings}


@pytest.mark.parametrize("isolation", ["none", pytest.param("host", marks=only_current)])
def test_limits_on_commands_hold_in_every_spelling(user, isolation):
    user.install_plugin()
    limits = {"group_allow_admin_from": ["1"]}
    user.set_config("platforms.telegram.extra", limits)
    if isolation == "host":
        user.set_config("plugins.isolation", isolation)
    pin = pins.pin(None, "Pay the bill")
    with telegram_of(user, **limits) as send:
        assert "admin-only" in send("/loose_ends", "2", "-5").text
        assert (shows(send, "1", "-5"), shows(send, "1", HOME_CHANNEL)) == ({True}, {True})
        assert (shows(send, "2", "-5"), shows(send, "2", HOME_CHANNEL)) == ({False}, {False})
        assert "admin-only" in send("/loose_ends 1 done", "2", HOME_CHANNEL).text
        assert pins.tool("get", None, id=pin["id"])["pin"]["status"] == "open"
        assert "Marked as done" in send("/loose_ends 1 done", "1", HOME_CHANNEL).text


def test_without_admins_only_a_direct_chat_and_the_home_channel_see_rows(user):
    user.install_plugin()
    pins.pin(None, "Pay the bill")
    with telegram_of(user) as send:
        assert [shows(send, "2", chat) for chat in ("2", HOME_CHANNEL, "-5")] == [{True}, {True}, {False}]
