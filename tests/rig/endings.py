"""Invented endings of chats, each with the sign that Pickup should find."""

from pathlib import Path

from . import scenario
from .chats import Turn


def load() -> list[tuple[list[Turn], str | None]]:
    """The messages of each, and its sign, or None for a finished chat."""
    listed = scenario.load(Path(__file__).parents[1] / "pickup" / "endings.yaml")
    return [
        (_turns(messages), None if kind == "finished" else kind)
        for kind, cases in listed.items()
        for messages in cases
    ]


def _turns(messages: list[str | Turn]) -> list[Turn]:
    roles = iter(["user", "assistant"] * len(messages))
    return [{next(roles): each} if isinstance(each, str) else each for each in messages]
