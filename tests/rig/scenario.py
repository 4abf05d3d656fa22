"""Builds the chats and repositories that a scenario file describes."""

import time
from collections import defaultdict
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from . import chats
from .install import ROOT_NAME
from .repos import make_repo


def load(path: Path) -> Any:
    return YAML(typ="safe", pure=True).load(path)


def build(scenario: dict[str, Any], user_home: Path) -> list[str]:
    """Returns the id of each chat, in the scenario's order."""
    for name, state in scenario.get("repos", {}).items():
        hours_ago = min((c["hours_ago"] for c in scenario["chats"] if c.get("repo") == name), default=30)
        make_repo(
            user_home / "code" / name,
            changed=_names(state.get("changed", 0), "file{}.txt"),
            unpushed=_names(state.get("unpushed", 0), "Change number {}"),
            merging=state.get("merging", False),
            branch=state.get("branch", "main"),
            at=time.time() - hours_ago * 3600,
        )
    ids = []
    by_profile = defaultdict(list)
    for chat in scenario["chats"]:
        cwd = user_home / "code" / chat["repo"] if "repo" in chat else user_home
        stored = chats.session(
            chat["messages"], hours_ago=chat["hours_ago"], title=chat.get("title"), cwd=cwd
        )
        by_profile[chat.get("profile", "default")].append(stored)
        ids.append(stored["id"])
    for profile, sessions in by_profile.items():
        root = user_home / ROOT_NAME
        chats.store(root if profile == "default" else root / "profiles" / profile, sessions)
    return ids


def _names(given: int | list[str], pattern: str) -> list[str]:
    return given if isinstance(given, list) else [pattern.format(number + 1) for number in range(given)]
