"""Markup and terminal escapes, in each field that a user or an agent writes, on every surface."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from loose_ends.hermes.homes import Profile
from loose_ends.study import opening
from loose_ends.study import service as study
from tests.rig import chats
from tests.rig.browser import button
from tests.rig.kanban import Board
from tests.rig.repos import commit, git

MARKUP = "<img src=x onerror=alert(1)><u>@all"
HOSTILE = f"{MARKUP} \x1b]0;title\x07\x1b[2J\x9b31m\u202e [x](y)"


@pytest.fixture
def hostile(owner, live):
    api, config = live.server.api, (owner.root / "config.yaml").read_bytes()
    repo = owner.repo(f"hostile/{MARKUP}\x1b[2J", changed=[HOSTILE], branch="<u>@all")
    commit(repo, HOSTILE, author=(HOSTILE, "a@example.com"))
    (repo / "README.md").write_text(HOSTILE)
    git(repo, "stash", "push", "--message", HOSTILE)
    api.post("/watch-paths", json={"path": str(repo.parent), "label": HOSTILE}).raise_for_status()
    chat = owner.chat(
        {"user": HOSTILE}, {"todo": {HOSTILE: "pending"}}, {"assistant": HOSTILE}, title=HOSTILE
    )
    fields = dict.fromkeys(("title", "question", "detail", "link", "unblocks"), HOSTILE)
    api.post("/corkboard/pins", json=fields | {"choices": [HOSTILE, "b"]}).raise_for_status()
    board = Board(owner.root)
    board.block(board.create(HOSTILE), HOSTILE)
    owner.stage(content=HOSTILE, target="memory")
    (
        chats.stage(owner.root, "memory", {"action": MARKUP}),
        chats.stage(owner.root, "memory", {"action": HOSTILE}),
    )
    owner.switch("pending_review", True)
    profile = Profile("default", owner.root, owner.root)
    opening.tie(
        profile, study.branch(profile, chat, HOSTILE, HOSTILE).id, side := owner.finished_chat("Side")
    )
    study.resolve(profile, side, HOSTILE, HOSTILE)
    api.post("/pickup/consent", json={"accepted": True})
    yield owner
    shutil.rmtree(repo.parent)
    (owner.root / "config.yaml").write_bytes(config)


def test_on_every_tab_in_every_command_and_in_messages(page, command, hostile, dashboard, monkeypatch):
    def shows_it_as_text():
        expect(page.get_by_role("tabpanel")).to_contain_text("<u>@all")
        expect(page.locator(".le img, .le u")).to_have_count(0)

    dashboard()
    for tab in ("Today", "Corkboard", "Pickup", "Pending", "Study", "Projects"):
        page.get_by_role("tab", name=tab).dispatch_event("click")
        shows_it_as_text()
    button(page, "Changes").click()
    for part in ("Changes 1", "History", "Branches", "Stashes 1", "Worktrees"):
        button(page, part).click()
        expect(page.get_by_role("status", name="Loading")).to_have_count(0)
        shows_it_as_text()

    for name in ("HOME", "HERMES_HOME"):
        monkeypatch.setenv(name, hostile.env[name])
    for words in (
        "today",
        "corkboard",
        "pickup",
        "pending",
        "projects",
        "projects watch",
        "study tree",
        "study glossary",
        "digest",
    ):
        printed = command(*words.split()).out
        assert ("onerror" in printed, set(printed) & set("\x1b\x07\x9b\u202e")) == (True, set()), words
    message = json.loads(command("digest", "--all", "--json").out)["text"]
    assert [mark for mark in ("<", "@", "](") if mark in message] == []
