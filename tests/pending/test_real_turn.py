"""A real agent turn stages each kind of write, and the real server shows and approves it."""

import json
import shutil
from types import SimpleNamespace

import pytest

from tests.pending.staging import (
    SKILL,
    Agent,
    approve,
    assert_as_shown,
    changes,
    memory_edit,
    read,
    skill_call,
    write,
)
from tests.rig.host import IS_OLDEST
from tests.rig.server import Gateway
from tests.rig.user import sql

NOTES = {"file_path": "references/notes.md"}
SIGN = {"old_string": "Tag", "new_string": "Sign"}
SIGNED = ["-2. Tag the release.", "+2. Sign the release."]
SKILLS = ("rewritten", "patched", "written", "trimmed", "deleted", "batched")
BATCH = [memory_edit("Walks a lot", "a lot", "daily"), {"action": "add", "content": "Swims"}]

# By the title that review gives it: the tool, its arguments, and lines that the diff must have.
CALLS = {
    "Add “Uses vim”": ("memory", {"action": "add", "content": "Uses vim"}, ["+Uses vim"]),
    "Add “Is tall”": ("memory", {"action": "add", "content": "Is tall", "target": "user"}, ["+Is tall"]),
    "Replace with “Works in Rome”" if IS_OLDEST else "Edit “Berlin” to “Rome”": (
        "memory",
        memory_edit("Works in Berlin", "Berlin", "Rome"),
        ["-Works in Berlin", "+Works in Rome"],
    ),
    "Remove “tea”": ("memory", {"action": "remove", "old_text": "tea"}, ["-Likes tea"]),
    "2 changes to MEMORY.md": ("memory", {"operations": BATCH}, ["-Walks a lot", "+Walks daily", "+Swims"]),
    "Create created": ("skill_manage", skill_call("create", "created", content=SKILL), ["+# Deploy"]),
    "Rewrite rewritten": ("skill_manage", skill_call("edit", "rewritten", content=f"{SKILL}End"), ["+End"]),
    "Patch patched": ("skill_manage", skill_call("patch", "patched", **SIGN), SIGNED),
    "Write written/references/notes.md": (
        "skill_manage",
        skill_call("write_file", "written", file_content="New", **NOTES),
        ["-Old", "+New"],
    ),
    "Remove trimmed/references/notes.md": (
        "skill_manage",
        skill_call("remove_file", "trimmed", **NOTES),
        ["-Old"],
    ),
    "Delete deleted": ("skill_manage", skill_call("delete", "deleted"), ["-# Deploy", "-Old"]),
}
if not IS_OLDEST:
    both = [
        {"action": "patch", "name": "batched", **SIGN},
        {"action": "remove_file", "name": "batched", **NOTES},
    ]
    CALLS["2 changes to batched"] = ("skill_manage", {"operations": both}, [*SIGNED, "-Old"])


@pytest.fixture(scope="module")
def turn(live):
    """One turn in `coder`, which is not the server's own profile. The shared server is left as it was."""
    user, agent = live.install, Agent(live.install)
    config = (user.root / "config.yaml").read_bytes()
    shutil.rmtree(agent.home / "pending", ignore_errors=True)
    user.switch("pending_review", True)
    agent.remembers("Likes tea", "Works in Berlin", "Walks a lot")
    for name in SKILLS:
        write(agent.home / "skills" / name / "SKILL.md", SKILL)
        write(agent.home / "skills" / name / NOTES["file_path"], "Old")
    live.model.reset()
    for tool, arguments, _ in CALLS.values():
        live.model.call(tool, **({"target": "memory"} if tool == "memory" else {}) | arguments)
    live.model.say("All are staged.")
    with Gateway(live.server) as gateway:
        chat = gateway.call("session.create", profile="coder")["session_id"]
        gateway.turn(chat, "Note all that you have learned.")
        gateway.call("session.close", session_id=chat)
    results = [each["content"] for each in live.model.requests[-1]["messages"] if each["role"] == "tool"]
    yield SimpleNamespace(agent=agent, results=dict(zip(CALLS, results, strict=True)))
    (user.root / "config.yaml").write_bytes(config)
    sql(agent.home / "state.db", "UPDATE sessions SET archived = 1")
    for folder in ("pending", "memories", *(f"skills/{name}" for name in ("created", *SKILLS))):
        shutil.rmtree(agent.home / folder, ignore_errors=True)


@pytest.mark.parametrize("title", CALLS)
def test_what_an_agent_staged_is_written_as_shown(live, turn, title):
    (tool, _, lines), api, agent = CALLS[title], live.server.api, turn.agent
    staged = agent.find(
        "memory" if tool == "memory" else "skills", json.loads(turn.results[title])["pending_id"]
    )
    before, shown = agent.files(), read(api, staged)
    assert (shown["title"], shown["state"]) == (title, "applicable")
    assert set(lines) <= {line for operation in changes(shown) for line in operation}
    assert approve(api, staged, shown["digest"]).json()["message"] == "Approved and written in coder."
    assert_as_shown(shown, before, agent.files())
    assert not staged.path.exists()
