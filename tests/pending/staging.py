"""Has Hermes's own tools stage writes, and its own handler approve them."""

import json
import re
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from loose_ends.core import visible
from tests.rig.host import IS_OLDEST

SKILL = "---\nname: deploy\ndescription: Ship it\n---\n# Deploy\n\n1. Run the tests.\n2. Tag the release.\n"


class Staged(NamedTuple):
    path: Path
    url: str
    key: dict[str, str]


def memory_edit(entry, old, new):
    """The operation with which this Hermes changes a part of an entry."""
    if IS_OLDEST:
        return {"action": "replace", "old_text": old, "content": entry.replace(old, new)}
    return {"action": "patch", "old_text": old, "content": new}


def skill_call(action, name, **more):
    """The arguments of `skill_manage`, in the form that this Hermes offers its model."""
    if IS_OLDEST:
        return {"action": action, "name": name, **more}
    return {"operations": [{"action": "patch" if action == "edit" else action, "name": name, **more}]}


class Agent:
    """Writes as an agent of one profile does, with `write_approval` on."""

    def __init__(self, user, profile="coder"):
        self.user, self.name, self.home = user, profile, user.profile(profile)
        self.memory_file = self.home / "memories" / "MEMORY.md"
        self.skill_file = self.home / "skills" / "ops" / "deploy" / "SKILL.md"

    def remembers(self, *entries):
        write(self.memory_file, "\n§\n".join(entries))

    def has_skill(self, text=SKILL):
        write(self.skill_file, text)

    def configure(self, key, value):
        self.user.set_config(key, value, self.name)

    def memory(self, action=None, content=None, old_text=None, **more):
        from tools.memory_tool import load_on_disk_store, memory_tool

        with self._at_home():
            said = memory_tool(action, content=content, old_text=old_text, store=load_on_disk_store(), **more)
        return self._staged("memory", said)

    def edit(self, entry, old, new):
        return self.memory(**memory_edit(entry, old, new))

    def skill(self, action, name="deploy", **more):
        return self.skills(**skill_call(action, name, **more))

    def skills(self, action="", name="", **more):
        from tools.skill_manager_tool import skill_manage

        with self._at_home():
            return self._staged("skills", skill_manage(action, name, **more))

    def patch(self, old, new, **more):
        return self.skill("patch", old_string=old, new_string=new, **more)

    def raw(self, subsystem, payload):
        """What this Hermes's tools would not stage."""
        from tools.write_approval import stage_write

        with self._at_home():
            record = stage_write(subsystem, payload, summary="", origin="background_review")
        return self.find(subsystem, record["id"])

    def approves_natively(self, staged):
        from hermes_cli.write_approval_commands import handle_pending_subcommand
        from tools.memory_tool import load_on_disk_store

        with self._at_home():
            arguments = ["approve", staged.key["id"]]
            said = handle_pending_subcommand(
                staged.key["subsystem"], arguments, memory_store=load_on_disk_store()
            )
        return said.startswith("Approved 1")

    def files(self):
        """By the labels that review gives them."""
        found = {path.name: path for path in self.home.glob("memories/*.md")}
        root = self.home / "skills"
        found |= {path.relative_to(root).as_posix(): path for path in root.glob("[!.]*/**/*")}
        return {label: path.read_bytes() for label, path in found.items() if path.is_file()}

    def find(self, subsystem, name):
        path = self.home / "pending" / subsystem / f"{name}.json"
        key = {"profile": self.name, "subsystem": subsystem, "id": name}
        return Staged(path, f"/pending/items/{self.name}/{subsystem}/{name}", key)

    def _staged(self, subsystem, said):
        assert "pending_id" in said, said
        return self.find(subsystem, json.loads(said)["pending_id"])

    @contextmanager
    def _at_home(self):
        from hermes_constants import reset_hermes_home_override, set_hermes_home_override

        before = set_hermes_home_override(self.home)
        try:
            yield
        finally:
            reset_hermes_home_override(before)


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())


def read(api, staged):
    response = api.get(staged.url)
    assert response.status_code == 200, response.text
    return response.json()


def approve(api, staged, digest=None):
    return api.post(f"{staged.url}/approve", json={"digest": digest or read(api, staged)["digest"]})


def fault(response):
    return response.status_code, response.json().get("code")


def assert_as_shown(shown, before, after):
    """Applies the diffs that review showed to the files as they were, and expects the files as they are."""
    expected = {label: _lines(label, content) for label, content in before.items()}
    for operation in shown["operations"]:
        for file in operation["files"] if operation["state"] == "applicable" else ():
            expected[file["label"]] = _patched(expected.get(file["label"], []), file["diff"])
    found = {label: _lines(label, content) for label, content in after.items()}
    for label in found | expected:
        assert found.get(label, []) == expected.get(label, []), (before.get(label), after.get(label), shown)


def _lines(label, content):
    # Hermes reads a memory file with either line ending, and writes a skill as it is given.
    content = content.replace(b"\r\n", b"\n") if label.endswith(("MEMORY.md", "USER.md")) else content
    try:
        return visible.lines(content.decode())
    except UnicodeError:
        return ["(not text, or too large to show)"]


def _patched(lines, diff):
    result, at = [], 0
    for line in diff.splitlines():
        if hunk := re.match(r"@@ -(\d+)(,0 )?", line):
            start = int(hunk[1]) - (0 if hunk[2] else 1)
            result, at = result + lines[at:start], start
            continue
        if line[0] != "+":
            assert lines[at] == line[1:]
            at += 1
        if line[0] != "-":
            result.append(line[1:])
    return result + lines[at:]


def changes(shown):
    """For each operation, the lines that its diffs add and remove."""
    return [
        [line for file in each["files"] for line in file["diff"].splitlines() if line[0] in "+-"]
        for each in shown["operations"]
    ]
