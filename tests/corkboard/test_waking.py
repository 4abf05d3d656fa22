"""An answer on the page sets its chat going, where the owner has allowed that."""

import json

from loose_ends.hermes.turns.waking import PERMISSION
from tests.rig.host import only_current
from tests.rig.server import Gateway
from tests.rig.waiting import wait_until


@only_current
def test_an_open_chat_is_woken_once_and_only_when_that_is_allowed(live):
    api, model = live.server.api, live.model

    def answer(title):
        (row,) = (each for each in api.get("/today").json()["items"] if each["title"] == title)
        return row["id"], api.post("/today/act", json={"id": row["id"], "action": "yes"}).json()["message"]

    model.reset()
    with Gateway(live.server) as gateway:
        chat = gateway.call("session.create")["session_id"]
        for title in ("Book the hall?", "Book the band?"):
            model.call("corkboard", action="pin", title=title, kind="yes_no")
        model.say("I have pinned both.")
        gateway.turn(chat, "Plan the party.")
        asked = len(model.requests)
        assert "on its next turn" in answer("Book the hall?")[1]
        live.install.set_config(".".join(PERMISSION), True)
        try:
            model.say("Both are booked.")
            row_id, said = answer("Book the band?")
            assert "going on with it now" in said
            pin = f"/corkboard/pins/{row_id.removeprefix('corkboard:')}"
            api.post(f"{pin}/answer", json={"answer": "yes"}).raise_for_status()
            wait_until(lambda: not api.get(pin).json()["unheard"], "the woken turn")
        finally:
            live.install.set_config(".".join(PERMISSION), False)
    (turn,) = model.requests[asked:]
    assert json.dumps(turn["messages"][-1]).count('\\"answer\\": \\"yes\\"') == 2
