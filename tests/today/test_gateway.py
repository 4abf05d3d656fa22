"""What Hermes's gateway makes of our replies, and whom it lets ask for one."""

import tempfile
from pathlib import Path

from tests.rig import pins
from tests.rig.runner import telegram_of


def test_a_file_that_a_row_names_stays_text(user):
    user.install_plugin()
    (user.user_home / "payroll.csv").write_text("A,1\n")
    with tempfile.TemporaryDirectory() as folder, telegram_of(user) as send:
        (photo := Path(folder, "team.png")).write_text("A picture")
        titles = ("May I delete `~/payroll.csv`?", f"Send ({photo})", f"media:{photo}", f"See ![x]({photo})")
        for title in titles:
            pins.pin("chat", title, detail=f"MEDIA:\n{photo}", link=f"https://example.com/?f={photo}")
        replies = [
            send(line) for line in ("/le", "/corkboard", "/le 1", "/le 2", "/le 3", "/le 4", "/le 1 done")
        ]
    assert [file for reply in replies for file in reply.files] == []
    assert ("~/payroll.csv" in replies[0].text, str(photo) in replies[1].text) == (True, True)
