"""Seeded random writes: what review shows is what Hermes's own approval then does."""

import random
import shutil
from collections import Counter

from tests.pending.staging import SKILL, assert_as_shown, read, write
from tests.rig.host import IS_OLDEST

ROUNDS = 120
WORDS = ["a", "b", "ab", "aa", " a ", "c d", "b\n§\nc", "§", "long " * 4, ""]
NAMES = ["deploy", "deploy", "deploy", "new", "ops", "ops/deploy"]
FILES = ["references/a.md", "references/a.md", "assets/b", "SKILL.md", "elsewhere"]


def check(agent, api, staged):
    before, shown = agent.files(), read(api, staged)
    payload = staged.path.read_text()
    assert agent.files() == before
    is_accepted = agent.approves_natively(staged)
    # Review alone refuses a patch that has landed, which Hermes would apply again.
    assert is_accepted == shown["can_approve"] or (
        is_accepted and "holds the new text" in str(shown["operations"])
    ), payload
    if shown["state"] in ("stale", "over_limit"):
        assert not is_accepted, payload
    if shown["state"] == "applicable":
        assert_as_shown(shown, before, agent.files())
    staged.path.unlink(missing_ok=True)
    return shown


def memory_operation(chance, entries):
    action = chance.choice(["add", "add", "replace", "remove", "replace" if IS_OLDEST else "patch"])
    entry = chance.choice(entries * 3 + WORDS[:3]).strip()
    content = chance.choice(["content"] * 5 + ["new_text"])
    pin = {"matched_entry": entry} if action != "add" and chance.random() < 0.9 else {}
    return {
        "action": action,
        "old_text": chance.choice([entry, entry[:1]]),
        content: chance.choice(WORDS),
    } | pin


def test_any_memory_write(agent, api):
    chance, seen = random.Random(1), Counter()
    agent.configure("memory.memory_char_limit", 24)
    for _ in range(ROUNDS):
        entries = chance.choices(WORDS, k=chance.randrange(4))
        between = chance.choice(["\n§\n"] * 4 + ["\n\n§\n\n", "\r\n§\r\n"])
        agent.remembers(chance.choice(["", "", "", "\ufeff"]) + between.join(entries))
        operations = [memory_operation(chance, entries) for _ in range(chance.randint(1, 3))]
        payload = chance.choice([operations[0], {"action": "batch", "operations": operations}])
        shown = check(agent, api, agent.raw("memory", payload | {"target": "memory"}))
        if shown["state"] == "applicable" and shown["usage"]["after"] != shown["usage"]["now"]:
            assert shown["usage"]["after"] == len(agent.memory_file.read_text())
        seen[shown["state"]] += 1
    assert set(seen) == {"applicable", "stale", "duplicate", "over_limit", "unknown"}


def skill_operation(chance):
    text = chance.choice([SKILL, SKILL + "More\n", SKILL.replace("Ship it", "Ship it " * 10), "Plain"])
    old = chance.choice(["Tag", "Tag", " the ", "1.  Run  the tests.", "Notes", "Upload a wheel", "name"])
    patch = {"action": "patch", "old_string": old, "new_string": chance.choice(["Sign", "", f"{old} it"])}
    file = {"file_path": chance.choice(FILES)}
    shapes = [
        {"action": "create", "content": text, "category": chance.choice([None, "ops"])},
        {"action": chance.choice(["edit", "patch"]), "content": text},
        patch,
        patch | {"replace_all": True},
        patch | file,
        {"action": "write_file", "file_content": text} | file,
        {"action": "remove_file"} | file,
        {"action": "delete"},
    ]
    return chance.choice(shapes) | {"name": chance.choice(NAMES)}


def test_any_skill_write(agent, api):
    chance, seen = random.Random(1), Counter()
    for _ in range(ROUNDS):
        shutil.rmtree(agent.home / "skills", ignore_errors=True)
        agent.has_skill(chance.choice([SKILL, SKILL, f"\ufeff{SKILL}", SKILL.replace("\n", "\r\n")]))
        write(agent.skill_file.parent / FILES[0], "Notes\n")
        operations = [skill_operation(chance) for _ in range(chance.randint(1, 3))]
        is_batch = not IS_OLDEST and chance.random() < 0.5
        payload = {"action": "batch", "operations": operations} if is_batch else operations[0]
        seen[check(agent, api, agent.raw("skills", payload))["state"]] += 1
    assert set(seen) == {"applicable", "stale", "duplicate", "unknown"}
