"""What review shows of a write: its diffs, labels and warnings, whatever the record holds."""

import json
import os

from hypothesis import given, settings
from hypothesis import strategies as st

from loose_ends.core.text import plain
from loose_ends.pending import diffs
from tests.pending.staging import SKILL, approve, changes, fault, read, write

NOTES = {"file_path": "references/notes.md"}


def test_warnings(agent, api, user):
    agent.has_skill()
    rewrite, near = (
        agent.skill("edit", content=SKILL + "More\n"),
        agent.patch("1.  Run  the tests.", "1. Lint."),
    )
    assert read(api, rewrite)["operations"][0]["warnings"] == []
    os.utime(agent.skill_file, (0, 2**32))
    assert "changed since" in read(api, rewrite)["operations"][0]["warnings"][0]
    assert "nearest match" in read(api, near)["operations"][0]["warnings"][0]

    write(user.user_home / "team" / "shared" / "SKILL.md", SKILL)
    agent.configure("skills.external_dirs", ["~/team"])
    assert "~/team/shared" in read(api, agent.skill("delete", "shared"))["operations"][0]["warnings"][0]


def test_hidden_characters_and_unknown_fields_are_shown(agent, api):
    agent.has_skill()
    hidden = {"file_content": "Fine\u202e\U000e0041\x1b 茶", "mode": "755", **NOTES}
    shown = read(api, agent.raw("skills", {"action": "write_file", "name": "deploy", **hidden}))
    assert changes(shown) == [["+Fine⟨U+202E⟩⟨U+E0041⟩⟨U+001B⟩ 茶", "+{", '+  "mode": "755"', "+}"]]
    batch = {"action": "batch", "target": "memory", "operations": [{"action": "add", "content": "A"}]}
    assert '+  "expires": 7' in changes(read(api, agent.raw("memory", batch | {"expires": 7})))[0]


TEXTS = st.sampled_from(
    ["", "add", "batch", "create", "patch", "delete", "deploy", "\0", "\ud800", "a/" * 300]
)
FIELDS = ("action", "name", "content", "old_text", "file_path", "old_string", "new_string", "operations")
PAYLOADS = st.recursive(
    TEXTS | st.none() | st.integers(),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(FIELDS), TEXTS | inner),
    max_leaves=8,
)


@settings(max_examples=15)
@given(payload=PAYLOADS)
def test_any_payload_can_be_read_rejected_and_restored(agent, api, payload):
    agent.has_skill()
    for subsystem in ("memory", "skills"):
        staged = agent.find(subsystem, "odd")
        write(staged.path, json.dumps({"id": "odd", "created_at": 1, "payload": payload}))
        assert read(api, staged)["operations"]
        assert [api.post(f"{staged.url}/{verb}").status_code for verb in ("reject", "restore")] == [200, 200]


@settings(max_examples=40)
@given(st.text(), st.text())
def test_a_diff_holds_only_hunks_of_visible_text(before, after):
    lines = diffs.unified(diffs.Edit("", before, after)).splitlines()
    assert all(line[0] in "@+- " and plain(line) == line for line in lines)
    assert lines or before.split() == after.split()


def test_the_diff_shows_what_hermes_tidies_away_as_it_saves(agent, api):
    agent.remembers("Likes tea", "Walks", "Likes tea")
    staged = agent.memory("add", "Uses vim")
    assert "-Likes tea" in changes(read(api, staged))[0]
    approve(api, staged)
    assert agent.memory_file.read_text() == "Likes tea\n§\nWalks\n§\nUses vim"


def test_the_folder_of_a_skill_is_shown_and_approved_with_it(agent, api):
    shown = read(api, agent.skill("create", "new", content=SKILL, category="web"))
    assert shown["operations"][0]["files"][0]["label"] == "web/new/SKILL.md"
    agent.has_skill()
    staged = agent.patch("Tag", "Sign")
    digest = read(api, staged)["digest"]
    (agent.home / "skills" / "ops").rename(agent.home / "skills" / "old")
    assert fault(approve(api, staged, digest)) == (409, "TARGET_CHANGED")
