"""Nothing that is excluded, secret or output leaves, by any way that the plugin registers."""

import argparse
import itertools
import json
import re

from tests.outbound import planting
from tests.rig import tools
from tests.rig.runner import telegram_of
from tests.rig.user import answer


def by_tools(names):
    """Each tool, with each choice of each parameter, and each name in all of its text parameters."""
    for name, tool in tools.registered().tools.items():
        fields = tool["schema"]["parameters"].get("properties", {})
        choices = [{key: each} for key, field in fields.items() for each in field.get("enum", ())]
        texts = [key for key, field in fields.items() if field["type"] == "string" and "enum" not in field]
        for choice in [{}, *choices]:
            # These close a pin, which the other ways have then had their turn with.
            for given in [{}, *({key: each} for key in texts[:1] for each in names)]:
                yield f"{name} {choice | given}", tool["handler"](choice | given, session_id="another-chat")


def by_gateway(user, names, numbers):
    """Each slash command, with each word that its own help names. Then each row and pin, read and closed."""
    with telegram_of(user) as send:
        for name in tools.registered().commands:
            words = dict.fromkeys(re.findall("[a-z]+", send(f"/{name} help").text))
            lines = ["", "more 2", "more 3", *words]
            lines += [f"dismiss {each}" for each in names] if name == "corkboard" else []
            lines += [f"{each} {verb}" for each in numbers for verb in ("", "?? !")] if name == "le" else []
            for line in lines:
                reply = send(f"/{name} {line}")
                assert reply.files == [], f"/{name} {line}"
                yield f"/{name} {line}", reply.text


def leaves_of(parser, path=()):
    yield path, parser
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for name, child in action.choices.items():
                yield from leaves_of(child, (*path, name))


def by_agents_shell(parser, command, monkeypatch, names, numbers):
    """Each command, bare, with each switch and with each name. One that is not for agents has to refuse."""
    with monkeypatch.context() as patched:
        patched.setenv("HERMES_SESSION_ID", "another-chat")
        for path, leaf in leaves_of(parser):
            needed = [each for each in leaf._actions if not each.option_strings and each.required]
            switches = [each.option_strings[-1] for each in leaf._actions if each.const is True]
            opening = leaf.get_default("loose_ends_for_agents")
            values = [*names, *map(str, numbers)] if needed and opening else ["1"]
            for value, switch in itertools.product(values, [None, *(switches if not needed else ["--json"])]):
                given = [next(iter(each.choices or [value])) for each in needed]
                done = command(*path, *given, *filter(None, [switch]))
                if not (opening is True or (opening and switch == f"--{opening.replace('_', '-')}")):
                    assert done.status and not done.out, (path, switch, done.out)
                yield f"{path} {given} {switch}", done.out + done.err


def by_routes(api, command, model):
    """The routes serve the owner's own screen, so what counts is what any of them sends to the model."""
    for route in api.app.openapi()["paths"].items():
        path, methods = route
        for method in methods if "{" not in path and path != "/events" else ():
            if method != "get":
                command("pickup", "consent", "--yes")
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
    numbers = [row["number"] for row in today["items"] if row["number"]]
    assert today["errors"] == [] and "canary" in json.dumps(today)

    ways = {
        "digest": [
            (each, command(*each.split()).out) for each in ("digest", "digest --all", "digest --all --json")
        ],
        "shell": list(by_agents_shell(parser, command, monkeypatch, planted.pins, numbers)),
        "gateway": list(by_gateway(user, planted.pins, numbers)),
        "tools": list(by_tools(planted.pins + planted.repositories)),
        "routes": list(by_routes(api, command, model)),
    }

    forbidden = re.compile(
        "|".join([r"canary[\w-]*", planting.EXCLUDED, *planted.secrets, "MEDIA:"]), re.IGNORECASE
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
