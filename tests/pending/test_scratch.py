"""Judging a write changes nothing but a private copy, which is then removed."""

import json
import os
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from loose_ends.hermes.approvals.forecast import scratch
from tests.pending.staging import SKILL, memory_edit, read, write
from tests.rig.host import CHECKOUT


@pytest.fixture
def temporary(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    return tmp_path


def test_review_writes_nothing_outside_its_copies(agent, user, tmp_path):
    linked, team = user.user_home / "notes" / "memory.md", user.user_home / "team"
    write(linked, "Likes tea\n§\nWorks in Berlin")
    agent.memory_file.parent.mkdir(exist_ok=True)
    agent.memory_file.symlink_to(linked)
    write(agent.home / "memories" / "USER.md", "Is tall")
    write(team / "shared" / "SKILL.md", SKILL)
    agent.has_skill()
    agent.configure("skills.external_dirs", [str(team)])
    agent.configure("skills.create_dir", str(user.user_home / "new skills"))
    agent.configure("skills.guard_agent_created", True)
    agent.memory("add", "Uses vim")
    agent.memory("add", "x" * 2199)
    agent.memory(operations=[memory_edit("Likes tea", "tea", "rain"), {"action": "add", "content": "Walks"}])
    agent.memory("remove", None, "Berlin")
    agent.memory("remove", None, "tall", target="user")
    agent.skill("create", "new", content=SKILL)
    agent.skill("edit", content=f"{SKILL}More")
    agent.patch("1.  Run  the tests.", "1. Lint.", name="shared")
    agent.skill("write_file", file_path="assets/a", file_content="A")
    agent.skill("remove_file", "gone", file_path="assets/a")
    agent.skill("delete", "shared")
    write(linked, "Likes tea")
    # Hermes saves a backup beside a file like this as it refuses.
    write(agent.home / "memories" / "USER.md", "Is tall\n§\n" + "x" * 1400)

    user.env |= {"TMPDIR": str(tmp_path), "PYTHONPATH": str(CHECKOUT)}
    found = json.loads(user.run(sys.executable, "-B", "-m", "tests.pending.watch_review").stdout)
    assert found["states"][:5] == ["applicable", "over_limit", "applicable", "stale", "unknown"]
    assert found["states"][5:] == [*["applicable"] * 4, "stale", "applicable"]
    assert (found["changed"], list(tmp_path.iterdir())) == ([], [])
    outside = {path for path in found["reviewing"] if not path.startswith(str(tmp_path))}
    # Hermes makes sure of this folder as it reads the limits.
    assert outside <= {str(agent.memory_file.parent)}
    assert any(".bak." in path for path in found["reviewing"])
    assert str(linked) in found["approving"]


def test_a_copy_is_private_to_its_owner_and_its_thread_and_goes_even_if_hermes_fails(
    agent, api, user, temporary, monkeypatch
):
    from hermes_constants import get_hermes_home

    def fail(payload, store):
        with ThreadPoolExecutor(1) as another_chat:
            elsewhere = another_chat.submit(get_hermes_home).result(10)
        paths = [get_hermes_home(), *get_hermes_home().rglob("*")]
        seen.append((paths[0].parent, [path.stat().st_mode & 0o777 for path in paths], elsewhere))
        raise OSError("No space left")

    seen, staged = [], agent.memory("add", "Has a full disk")
    monkeypatch.setattr("tools.memory_tool.apply_memory_pending", fail)
    shown = read(api, staged)
    assert (shown["state"], "No space left" in shown["reason"]) == ("unknown", True)
    assert (seen, list(temporary.iterdir())) == ([(temporary, [0o700, 0o700, 0o600], user.root)], [])


def test_a_hermes_that_would_not_use_the_copy_is_not_run(agent, api, monkeypatch):
    staged = agent.memory("add", "Has a fixed folder")
    monkeypatch.setattr("tools.memory_tool.get_memory_dir", lambda: agent.memory_file.parent)
    assert (read(api, staged)["state"], agent.files()) == ("unknown", {})


def test_a_copy_that_a_killed_process_left_is_removed(agent, api, temporary):
    old, in_use, other = (temporary / name for name in (f"{scratch.PREFIX}a", f"{scratch.PREFIX}b", "other"))
    for folder in (old, in_use, other):
        write(Path(folder, "memories", "MEMORY.md"), "Private")
    for folder in (old, other):
        os.utime(folder, (0, 0))
    scratch._remove_abandoned.cache_clear()
    read(api, agent.memory("add", "Likes tea"))
    assert set(temporary.iterdir()) == {in_use, other}
