"""Of the top three instant cards, how many are chats that a person would resume?"""

import statistics
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from loose_ends.hermes import homes
from loose_ends.pickup import resume_cards
from loose_ends.wiring.sources import FOR_PICKUP
from tests.rig import scenario as scenarios

from .measure import Result, sandbox

TOP = 3
AIM = 0.9


def run(user_home: Path) -> Iterator[Result]:
    for name in ("tuning", "held_out"):
        files = sorted((Path(__file__).parent / "scenarios").glob(f"{name}*.yaml"))
        listed = [each for file in files for each in scenarios.load(file)]
        ours, recent, best = (
            statistics.mean(column) for column in zip(*map(precisions, listed), strict=True)
        )
        text = f"{name}, {len(listed)} scenarios: precision at {TOP} is {ours:.2f}"
        yield Result(
            f"{text}; most recent first {recent:.2f}; best possible {best:.2f} (aim {AIM})",
            ours >= AIM if name == "held_out" else None,
        )


def precisions(scenario: dict[str, Any]) -> tuple[float, float, float]:
    """Ours, that of "most recent first", and the best that the labels allow. An empty place is a miss."""
    with sandbox() as home:
        labels = dict(zip(scenarios.build(scenario, home), scenario["chats"], strict=True))
        cards = resume_cards.read(homes.current(), FOR_PICKUP).cards
    ours = [labels[card.items[0].ref] for card in cards if card.items[0].kind == "chat"]
    recent = sorted(scenario["chats"], key=lambda chat: chat["hours_ago"])
    best = sorted(scenario["chats"], key=lambda chat: not chat["unfinished"])
    first, second, third = (sum(c["unfinished"] for c in order[:TOP]) / TOP for order in (ours, recent, best))
    return first, second, third
