"""Builds the sample home through Hermes's own code, and scripts its model."""

import json
import os
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from unittest import mock

from loose_ends.corkboard import service, validation
from loose_ends.corkboard.models import Origin
from loose_ends.hermes import homes
from loose_ends.install import first_run
from tests.rig import chats, pins, scenario
from tests.rig.install import Install
from tests.rig.kanban import Board
from tests.rig.model import Request, ScriptedModel
from tests.rig.user import User, sql

from . import projects, study

SAMPLE = scenario.load(Path(__file__).with_name("sample.yaml"))
PROFILES = ("coder", "research")


@contextmanager
def sample_install() -> Iterator[Install]:
    with sample_with_model() as (install, _):
        yield install


@contextmanager
def sample_with_model() -> Iterator[tuple[Install, ScriptedModel]]:
    with (
        tempfile.TemporaryDirectory(prefix="loose-ends-demo-") as folder,
        closing(ScriptedModel(_reply)) as model,
    ):
        install = User(Path(folder).resolve(), model.url)
        for profile in PROFILES:
            install.add_profile(profile)
        for profile in ("default", *PROFILES):
            install.install_plugin(profile)
        # Hermes's modules look for the home as they are imported.
        with mock.patch.dict(os.environ, HOME=str(install.user_home), HERMES_HOME=str(install.root)):
            _fill(install)
        yield install, model


def _fill(install: Install) -> None:
    _pin(install, scenario.build(SAMPLE, install.user_home))
    projects.fill(install)
    study.fill(install)
    first_run.finish(homes.current())
    for name, content in SAMPLE["files"].items():
        (install.root / name).parent.mkdir(parents=True, exist_ok=True)
        (install.root / name).write_text(content)
    for write in SAMPLE["approvals"]:
        subsystem = "memory" if "memory" in write else "skills"
        payload = write[subsystem] | ({"target": "memory"} if subsystem == "memory" else {})
        origin = "background_review" if write["hours_ago"] > 24 else "assistant_tool"
        chats.stage(
            install.home(write["profile"]), subsystem, payload, hours_ago=write["hours_ago"], origin=origin
        )
    (install.user_home / "Downloads").mkdir()
    for name in SAMPLE["downloads"]:
        (install.user_home / "Downloads" / name).touch()


def _pin(install: Install, chat_ids: list[str]) -> None:
    board = Board(install.root)
    for card in SAMPLE["blocked_cards"]:
        blocked = board.block(board.create(card["title"], card["assignee"]), card["reason"])
        for author, text in card["comments"].items():
            board.call("add_comment", blocked, author, text)
        for title in card["holds_up"]:
            board.call("create_task", title=title, assignee=card["assignee"], parents=[blocked])
    by_title = {chat.get("title"): (chat, each) for chat, each in zip(SAMPLE["chats"], chat_ids, strict=True)}
    for pin in SAMPLE["pins"]:
        if "chat" not in pin:
            service.add(homes.current(), validation.content(pin), Origin(origin_kind="cli"))
            continue
        chat, session_id = by_title[pin["chat"]]
        with mock.patch.dict(os.environ, HERMES_HOME=str(install.home(chat["profile"]))):
            pins.tool("pin", session_id, **pin)
    sql(board.path, "UPDATE task_comments SET created_at = created_at - 2 * 3600")
    sql(board.path, "UPDATE task_events SET created_at = created_at - 3 * 3600")
    sql(homes.current().data_folder / "corkboard.db", "UPDATE pins SET created_at = created_at - 19 * 3600")


def _reply(request: Request) -> str:
    if request.get("stream"):
        return "This is the demo's scripted model, so every message gets this reply."
    try:
        shown = json.loads(request["messages"][-1]["content"]).get("chats", [])
    except ValueError:
        return "Demo"
    by_title = {chat.get("title"): [chat["id"], *chat.get("projects", [])] for chat in shown}
    cards = SAMPLE["model_cards"].items()
    return json.dumps(
        {"threads": [{**card, "items": by_title[title]} for title, card in cards if title in by_title]}
    )
