import random

import pytest

from loose_ends.hermes import homes
from loose_ends.hermes.chats import chat_reader
from loose_ends.pickup.judging import openness, reply_acts
from tests.rig import endings
from tests.rig.chats import session, store
from tests.rig.user import FAKE_KEY

ASK = {"user": "Port the importer."}


def test_each_invented_ending_gives_its_sign(user):
    cases = endings.load()
    store(user.root, [session(turns, id=f"chat-{number}") for number, (turns, _) in enumerate(cases)])
    with chat_reader.opened(homes.current()) as opened:
        found = {each[0].id: openness.signs(opened.read(each).transcript) for each, _ in opened.recent(0)}
        judged = [next((sign.kind for sign in found[f"chat-{number}"]), None) for number in range(len(cases))]
    assert [(case, kind) for case, kind in zip(cases, judged, strict=True) if case[1] != kind] == []


def test_any_text_is_judged_and_a_quote_is_its_own():
    chance = random.Random(1)
    pieces = [
        "```",
        "`",
        "\n",
        "- ",
        "## ",
        "> ",
        "?",
        ":",
        ". ",
        " ",
        "\0",
        "(",
        '"',
        "Let me go",
        "好。",
        "or I",
    ]
    for _ in range(3000):
        text = "".join(chance.choices(pieces, k=chance.randrange(12)))
        act = reply_acts.unfinished_act(text)
        assert act is None or set(act.quote) <= {*text, " "}


@pytest.mark.parametrize("code", ["", "```\n"])
def test_a_very_long_reply_is_judged_and_quoted_by_its_end(user, pickup, code):
    middle = code + "Two tests still fail.\n" * 9000 + code
    user.chat(ASK, {"assistant": f"{middle}I fixed those. It builds. All is ported."})
    user.chat(ASK, {"assistant": f"{middle}Please tell me the port."})
    (card,) = pickup.get()["cards"]
    assert card["stopped"] == "Hermes asked: “Please tell me the port.”"
    detail = pickup.api.get("/today/detail", params={"id": f"pickup:{card['id']}"}).json()
    assert detail["blocks"][-1]["text"].endswith("Please tell me the port.")


def test_a_quote_hides_what_only_the_rest_of_the_reply_shows_to_be_secret(user, pickup):
    secret = "Tr0ub4dor&3xq"
    user.chat(
        ASK, {"assistant": f"I set password={secret} there.\nPlease confirm that **{secret}** is right."}
    )
    user.chat(ASK, {"failure": f"deploy --key {FAKE_KEY}"}, {"assistant": "No luck."})
    stopped = [card["stopped"] for card in pickup.get()["cards"]]
    assert [each[:9] for each in stopped] == ["Hermes as", "This fail"]
    assert secret not in str(stopped)
    assert FAKE_KEY not in str(stopped)
