"""An agent goes on as if its staged writes had landed. What follows from them must not look obsolete."""

import pytest

from tests.pending.staging import SKILL, approve, read
from tests.rig.host import IS_OLDEST

# Each stages writes that all apply, in order, although the last would not, or would look like a repeat.
SEQUENCES = {
    "a skill is made anew": lambda a: [a.skill("delete"), a.skill("create", content=SKILL + "More\n")],
    "a patch is taken back": lambda a: [a.patch("Tag", "Sign"), a.patch("Sign", "Tag")],
    "a rewrite is taken back": lambda a: [
        a.skill("edit", content=SKILL + "More\n"),
        a.skill("edit", content=SKILL),
    ],
    "a near match is taken back": lambda a: [
        a.patch("1.  Run  the tests.", "1. Lint."),
        a.skill("edit", content=SKILL),
    ],
    "a patch quotes around an earlier one": lambda a: [
        a.patch("Tag", "Ask somebody on call to countersign and then publish"),
        a.patch("2. Ask somebody on call to countersign and then publish the", "2. Drop the"),
    ],
    "an entry is moved to the end": lambda a: [a.memory("remove", None, "tea"), a.memory("add", "Likes tea")],
}
if IS_OLDEST:  # Later Hermes stages a memory edit only if it fits the file as it is.
    SEQUENCES["a removal settles which is meant"] = lambda a: [
        a.memory("remove", None, "tea"),
        a.memory("replace", "Likes water", "Likes"),
    ]
    SEQUENCES["an entry comes, goes and comes"] = lambda a: [
        a.memory("add", "Uses vim"),
        a.memory("remove", None, "vim"),
        a.memory("add", "Uses vim"),
    ]
else:
    SEQUENCES["a new skill is patched by its path and by its front matter"] = lambda a: [
        a.skill("create", "new", category="web", content=SKILL.replace("deploy", "'ship'")),
        a.patch("Tag", "Sign", name="web/new"),
        a.patch("Run", "Skip", name="ship"),
    ]


@pytest.mark.parametrize("sequence", SEQUENCES)
def test_a_write_that_applies_in_its_turn_is_not_rejected_as_obsolete(agent, api, sequence):
    agent.remembers("Likes tea", "Likes coffee")
    agent.has_skill()
    staged = SEQUENCES[sequence](agent)
    for keys in ([each.key for each in staged], [each.key for each in reversed(staged)]):
        assert api.post("/pending/reject-obsolete", json={"items": keys}).json()["done"] == []
    assert [approve(api, each).json()["outcome"] for each in staged] == ["applied"] * len(staged)


def test_a_write_is_judged_with_the_ones_before_it(agent, api):
    create, patch = agent.skill("create", content=SKILL), agent.patch("Tag", "Sign")
    add, again = agent.memory("add", "Likes tea"), agent.memory("add", "Likes tea")
    agent.remembers("Likes tea", "Paris")
    edit = agent.edit("Likes tea", "tea", "water")
    lost = [agent.edit("Paris", "Paris", f"Paris, {end}") for end in ("France", "Texas")]
    agent.remembers()
    states = [read(api, each)["state"] for each in (create, patch, add, again, edit, *lost)]
    assert states == ["applicable", "unknown", "applicable", "duplicate", "unknown", "stale", "stale"]
    assert [each["state"] for each in api.get("/pending/items").json()["items"]] == states
    assert create.key["id"] in read(api, patch)["reason"]
    approve(api, create)
    assert read(api, patch)["state"] == "applicable"


def test_nothing_is_stale_after_an_unknown_write_to_the_same_skill(agent, api):
    agent.has_skill()
    odd = agent.raw("skills", {"action": "translate", "name": "deploy"})
    patch, other = agent.patch("Upload a wheel", "Upload all"), agent.skill("delete", "gone")
    assert [read(api, each)["state"] for each in (odd, patch, other)] == ["unknown", "unknown", "stale"]
    assert "does not know this action" in read(api, odd)["reason"]
    assert "translate" in approve(api, odd).json()["detail"]


def test_a_write_cannot_be_used_up_before_its_turn(agent, api):
    agent.remembers("Likes tea")
    removal, add = agent.memory("remove", None, "tea"), agent.memory("add", "Likes tea")
    assert (read(api, add)["state"], approve(api, add).status_code) == ("unknown", 422)
    api.post(f"{removal.url}/reject")
    assert read(api, add)["state"] == "duplicate"
