"""Nothing that is excluded, secret or output leaves, by any way that the plugin registers."""

import argparse
import json
import re

from tests.outbound import planting
from tests.rig import tools
from tests.rig.runner import telegram_of
from tests.rig.user import answer


def by_tools(names):
    """Each tool, with each choice of each parameter, and with each name as its first text."""
    for name, tool in tools.registered().tools.items():
        fields = tool["schema"]["parameters"].get("properties", {})
        choices = [{key: each} for key, field in fields.items() for each in field.get("enum", ())]
        texts = [key for key, field in fields.items() if field["type"] == "string" and "enum" not in field]
        for choice in [{}, *choices]:
            for given in [{}, *({key: each} for key in texts[:1] for each in names)]:
                yield f"{name} {choice | given}", tool["handler"](choice | given, session_id="another-chat")


def by_gateway(user, pins, numbers):
    """Each slash command, with each word of its own help. Then each row and each pin, read and acted on."""
    sent, helps = [], set()
    with telegram_of(user) as send:

        def say(line):
            reply = send(line)
            assert reply.files == [], line
            sent.append((line, reply.text))
            return reply.text

        for name in tools.registered().commands:
            is_alias = (usage := say(f"/{name} help")) in helps
            helps.add(usage)
            for word in ["", *([] if is_alias else dict.fromkeys(re.findall("[a-z]+", usage)))]:
                say(f"/{name} {word}")
        say("/le more 2")
        for number in numbers:
            say(f"/le {number} ?? !")
            if say(f"/le {number}").startswith("#"):
                assert "/le undo" in say(f"/le {number} snooze 3d")
                say("/le undo")
        for pin in pins:
            say(f"/corkboard dismiss {pin}")
    return sent


def commands_of(parser, path=()):
    yield path, parser
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for name, child in action.choices.items():
                yield from commands_of(child, (*path, name))


def by_agents_shell(parser, command, monkeypatch, values):
    """Each command, with each switch or each value that names something. One not for agents has to refuse."""
    with monkeypatch.context() as patched:
        patched.setenv("HERMES_SESSION_ID", "another-chat")
        for path, each in commands_of(parser):
            opening = each.get_default("loose_ends_for_agents")
            needed = [action for action in each._actions if not action.option_strings and action.required]
            switches = [action.option_strings[-1] for action in each._actions if action.const is True]
            given = [next(iter(action.choices or ["1"])) for action in needed]
            lines = [given, *([*given, switch] for switch in switches)]
            if opening and needed:
                lines += [[value, "--json"] for value in values[needed[0].dest]]
            for line in lines:
                done = command(*path, *line)
                if not (opening is True or (opening and f"--{opening.replace('_', '-')}" in line)):
                    assert done.status and not done.out, (path, line, done.out)
                yield f"{path} {line}", done.out + done.err


def by_routes(api, command, model):
    """The routes serve the owner's own screen, so what counts is what any of them sends to the model."""
    for path, methods in api.app.openapi()["paths"].items():
        for method in methods.keys() - {"get"} if "{" not in path else ():
            assert command("pickup", "consent", "--yes").status == 0
            model.reset()
            model.say(answer())
            api.request(method, path, json={})
            yield f"{method} {path}", json.dumps(model.requests)


def test_no_canary_leaves_by_any_way(user, api, command, parser, model, monkeypatch):
    user.install_plugin()
    planted = planting.plant(user, api, model)
    excluded = json.dumps([planting.EXCLUDED, str(user.user_home / "vault")])
    assert command("pickup", "set", "exclude", excluded).status == 0
    assert command("pickup", "consent", "--yes").status == 0
    today = api.get("/today").json()
    numbers = [str(row["number"]) for row in today["items"] if row["number"]]
    assert today["errors"] == [] and "canary" in json.dumps(today)

    digests = ("digest", "digest --all", "digest --all --json")
    values = {"row": numbers, "id": planted.pins, "names": planted.repositories, "words": []}
    ways = {
        "digest": [(each, command(*each.split()).out) for each in digests],
        "shell": list(by_agents_shell(parser, command, monkeypatch, values)),
        "gateway": by_gateway(user, planted.pins, numbers),
        "tools": list(by_tools(planted.pins + planted.repositories)),
        "routes": list(by_routes(api, command, model)),
    }

    forbidden = re.compile(
        "(?i)" + "|".join([r"canary[\w-]*", planting.EXCLUDED, *planted.secrets, "MEDIA:"])
    )
    leaks = {
        f"{way}: {found}": f"{asked}: {text[:300]}"
        for way, sent in ways.items()
        for asked, text in sent
        for found in forbidden.findall(text)
        if found not in asked
    }
    assert not leaks, "\n".join(f"{what}\n    {where}" for what, where in leaks.items())
    # A way that lets nothing out would pass all of that.
    for way, sent in ways.items():
        assert any("shown-" in text for _, text in sent), way
    for mark in set(planted.shown) - {"shown-pending-write"}:
        assert any(mark in text for _, text in ways["gateway"] + ways["tools"]), mark
