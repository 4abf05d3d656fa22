"""Adds a small tree of side questions to the sample home, through Study's own code."""

from pathlib import Path
from typing import Any

from loose_ends.hermes.homes import Profile
from loose_ends.study import opening, service, widgets
from tests.rig import chats, scenario
from tests.rig.install import Install
from tests.rig.study import skill_templates
from tests.rig.user import sql

SAMPLE = scenario.load(Path(__file__).with_name("study.yaml"))


def fill(install: Install) -> None:
    profile = Profile("default", install.root, install.root)
    hours_ago = SAMPLE["hours_ago"]
    _grow(
        profile,
        chats.write_chat(profile.home, SAMPLE["turns"], title=SAMPLE["title"], hours_ago=hours_ago),
        SAMPLE,
    )
    sql(profile.data_folder / "study.db", f"UPDATE nodes SET updated_at = updated_at - {hours_ago} * 3600")


def _grow(profile: Profile, chat: str, sample: dict[str, Any]) -> None:
    for each in sample.get("widgets", []):
        html = skill_templates()[each["template"]] if "template" in each else None
        widgets.add(
            profile, chat, widgets.checked(each["title"], html, each.get("follow_ups"), each.get("quiz"))
        )
    for thread in sample.get("threads", []):
        node = service.branch(profile, chat, thread["topic"], thread["question"])
        if "turns" not in thread:
            continue
        branch = chats.write_chat(
            profile.home,
            [{"user": thread["question"]}, *thread["turns"]],
            title=f"↳ {node.topic}",
            hours_ago=SAMPLE["hours_ago"],
            parent_session_id=chat,
            model_config={"_branched_from": chat},
        )
        opening.tie(profile, node.id, branch)
        opening.release(profile, node.id, "demo", asked=True)
        _grow(profile, branch, thread)
        if "takeaway" in thread:
            service.resolve(profile, branch, thread["takeaway"], thread.get("answer"))
