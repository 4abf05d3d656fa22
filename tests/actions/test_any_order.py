"""Listing, reading, acting and undoing at every door in any order, while agents change what is asked.

What a door has shown is taken from its own output, and what was done from the pin, the card and git.
"""

import json
import os
import random
import re
from collections import Counter
from contextlib import contextmanager
from unittest import mock

import pytest

from loose_ends.actions import callers
from loose_ends.wiring.today import for_chat
from tests.rig import pins
from tests.rig.kanban import Board
from tests.rig.repos import git
from tests.rig.reviews import Work

# For a deeper run: SEEDS=20 .venv/bin/pytest tests/actions/test_any_order.py
SEEDS = int(os.environ.get("SEEDS", "1"))
PLACES = ("page", "terminal 1", "terminal 2", "chat 1", "chat 2")
# Each version of a subject has a word of its own. Of the files, the newest sorts first.
VERSION = {"pin": r"table q(\d+)", "review": r"Attempt c(\d+)", "repo": r"f(\d+)\.txt"}

SHOWS = {
    "page": ["GET /today", "GET /today/detail?id={id}", "pin: GET /corkboard/pins",
             "pin: GET /corkboard/pins/{pin}"],
    "terminal": ["today", "today --json", "today show {n}", "pin: corkboard list",
                 "pin: corkboard show {pin}"],
    "chat": ["/le", "/le {n}", "/le show {n}", "pin: /corkboard"],
}  # fmt: skip
ACTS = {
    ("pin", "yes"): {
        "page": ["act answer-1", "act answer-1 with revision", "act yes",
                 "POST /corkboard/pins/{pin}/answer"],
        "terminal": ["today do {n} yes", "today do {id} answer-1", "today do {n} 1",
                     "corkboard answer {pin} yes"],
        "chat": ["/le {n} yes", "/le answer {n} Y", "/le #{n} Yes.", "/corkboard answer {pin} yes"],
    },
    ("pin", "dismissed"): {
        "page": ["act dismiss", "act dismiss with revision", "POST /corkboard/pins/{pin}/dismiss"],
        "terminal": ["today do {n} dismiss", "corkboard dismiss {pin}"],
        "chat": ["/le {n} dismiss", "/le dismiss {n}", "/corkboard dismiss {pin}"],
    },
    ("review", "merged"): {
        "page": ["act merge", "act merge with revision"],
        "terminal": ["today do {n} merge", "today do {id} merge"],
        "chat": ["/le {n} merge"],
    },
    ("repo", "committed"): {
        "page": ["act commit", "act commit with revision"],
        "terminal": ["today do {n} commit Save it", "today do shop commit Save it"],
        "chat": ["/le {n} commit Save it"],
    },
}  # fmt: skip


class World:
    """A question, a worker's branch and a dirty repository, and the agents that change them."""

    def __init__(self, user, command):
        self.command, self.version = command, dict.fromkeys(VERSION, 0)
        user.profile("coder")
        # Its card would name the newest file beside a row that does not.
        user.switch("pickup", False)
        self.app, self.shop = user.repo("app"), user.repo("code/shop")
        self.work = Work(Board(user.root), self.app)
        for subject in ("pin", *VERSION):
            self.change(subject)
        self.work.ask()
        assert command("projects", "watch", "add", str(self.shop)).status == 0

    def change(self, subject):
        version = self.version[subject] = self.version[subject] + 1
        if subject == "pin":
            self.pin = pins.pin("chat", f"Drop table q{version}?", kind="yes_no", dedupe_key="drop")["id"]
        elif subject == "review":
            self.work.commit(f"Attempt c{version}", {"export.py": f"{version}\n"})
        else:
            (self.shop / f"f{1000 - version}.txt").write_text("new\n")

    def done_to(self, subject):
        """The outcome, and the version that it applied to."""
        if subject == "pin":
            pin = pins.tool("get", "chat", id=self.pin)["pin"]
            return pin["status"] != "open" and (
                pin["answer"] or pin["status"],
                versions_in(pin["title"])["pin"],
            )
        if subject == "review":
            merged = self.app / "export.py"
            return merged.exists() and ("merged", int(merged.read_text()))
        newest = versions_in(git(self.shop, "ls-tree", "--name-only", "HEAD")).get("repo")
        return newest == self.version["repo"] and ("committed", newest)


def versions_in(text):
    found = {subject: list(map(int, re.findall(word, text))) for subject, word in VERSION.items()}
    found["repo"] = [1000 - each for each in found["repo"]]
    return {subject: max(each) for subject, each in found.items() if each}


class Owner:
    def __init__(self, world, api, command):
        self.world, self.api, self.command = world, api, command
        self.seen = {place: {} for place in PLACES}
        self.revisions, self.undo_id = {}, None
        rows = api.get("/today").json()["items"]
        by_feature = {row["feature"]: row for row in reversed(rows)}
        self.rows = dict(zip(VERSION, map(by_feature.get, ("corkboard", "review", "projects")), strict=True))
        for place in PLACES:
            for subject in VERSION:
                self.read(place, SHOWS[place.split()[0]][2 if "terminal" in place else 1], subject)

    def read(self, place, spelling, subject):
        self.note(place, self.send(place, spelling, subject))

    def note(self, place, output):
        self.seen[place] |= versions_in(output)

    def send(self, place, spelling, subject):
        row = self.rows[subject]
        line = spelling.format(id=row["id"], n=row["number"], pin=self.world.pin[:8])
        if place == "page":
            return self._on_page(line, row)
        with at(place):
            if line.startswith("/le"):
                return for_chat(line[3:].strip())
            if line.startswith("/"):
                return pins.slash_command(line.removeprefix("/corkboard").strip())
            return self.command(*line.split()).out

    def _on_page(self, line, row):
        method, path, *with_revision = line.split()
        if method == "GET":
            found = self.api.get(path).raise_for_status().json()
            for each in found.get("items", [found]) if isinstance(found, dict) else found:
                self.revisions[each.get("item_id", each["id"])] = each.get("row_revision", each["revision"])
                if "row_revision" in each:
                    self.revisions[self.rows["pin"]["id"]] = each["row_revision"]
            return json.dumps(found)
        if method == "undo":
            return self.api.post("/today/undo", json={"undo_id": self.undo_id}).text
        if method == "POST":
            self.undo_id = None
            return self.api.post(path, json={"answer": "yes"}).text
        asked = {"id": row["id"], "action": path, "text": "Save it" if path == "commit" else None}
        asked["revision"] = self.revisions[row["id"]] if with_revision else None
        reply = self.api.post("/today/act", json=asked)
        self.undo_id = reply.json().get("undo_id")
        return reply.text

    def undo(self, place, subject):
        on_page = "undo it" if self.undo_id else "POST /corkboard/pins/{pin}/withdraw"
        spelling = {"page": on_page, "terminal": "today undo", "chat": "/le undo"}[place.split()[0]]
        return self.send(place, spelling, subject)


@contextmanager
def at(place):
    with (
        mock.patch.object(callers, "_terminal_name", lambda: place),
        mock.patch.object(callers.runtime, "conversation", lambda: place),
    ):
        yield


@pytest.mark.parametrize("seed", range(SEEDS))
def test_an_action_is_done_exactly_when_its_place_has_shown_the_row_as_it_is(user, api, command, seed):
    dice, world, outcomes = random.Random(seed), World(user, command), Counter()
    owner, story = Owner(world, api, command), []
    spellings = [
        (*meant, door, each) for meant, doors in ACTS.items() for door in doors for each in doors[door]
    ]
    turns = [(*each, reads_first) for each in spellings for reads_first in (True, False)]
    dice.shuffle(turns)

    for subject, outcome, door, spelling, reads_first in turns:
        place = dice.choice([each for each in PLACES if each.startswith(door)])
        steps = ["change"] * (not reads_first) + dice.choices(
            ["change", "look"], [1, 3], k=dice.randint(0, 2)
        )
        for step in dice.sample(steps, len(steps)):
            about = subject if dice.random() < 0.8 else dice.choice(list(VERSION))
            if step == "change":
                world.change(about)
                story.append(f"an agent changes the {about}")
            else:
                where = dice.choice(PLACES)
                show = dice.choice(shows_of(where, about))
                owner.read(where, show, about)
                story.append(f"{where} shows the {about}: {show}")
        if reads_first:
            ways = shows_of(place, subject)
            owner.read(
                place,
                dice.choice(ways if subject == "pin" else [each for each in ways if "{" in each]),
                subject,
            )

        present = world.version[subject]
        may = owner.seen[place].get(subject) == present and (door != "chat" or subject == "pin")
        story.append(f"{place}, having seen {owner.seen[place]} of {world.version}: {spelling}")
        said = owner.send(place, spelling, subject)
        assert world.done_to(subject) == (may and (outcome, present)), "\n".join([*story[-12:], said])
        outcomes[door, subject, may] += 1

        if not may:
            # A chat's refusal shows the row as it is now.
            owner.note(place, said if door == "chat" else "")
        elif subject == "repo":
            assert "shop" in said and "main" in said
            world.change(subject)
            command("projects")
        else:
            assert {"pin": f"q{present}", "review": "Add the export"}[
                subject
            ] in said or "corkboard" in spelling
            said = owner.undo(place, subject)
            assert not world.done_to(subject), "\n".join([*story[-12:], said])
            # Having been done and undone is news, so the other places would have to look again.
            world.change(subject)

    doors = ("page", "terminal", "chat")
    assert all(outcomes[door, "pin", may] for door in doors for may in (True, False)), outcomes
    assert all(outcomes[door, subject, True] for door in doors[:2] for subject in VERSION), outcomes


def shows_of(place, subject):
    shows = SHOWS[place.split()[0]]
    return [each.removeprefix("pin: ") for each in shows if subject == "pin" or not each.startswith("pin: ")]
