"""One Today item for each queue that has something in it."""

import shlex
from collections import Counter, defaultdict

from ..core.items import Action, Contribution, Item
from ..core.text import count, one_line
from ..hermes.approvals import Record
from ..hermes.homes import Profile
from . import service

_NOUNS = {"memory": "memory write", "skills": "skill write"}
_ACTIONS_NAMED = 4


def contribute(own: Profile) -> Contribution:
    found = service.scan(own)
    queues: dict[tuple[str, str], list[Record]] = defaultdict(list)
    for profile, subsystem, record in found.waiting:
        queues[profile, subsystem].append(record)
    return Contribution([_item(*queue, records) for queue, records in queues.items()], found.errors)


def _item(profile: str, subsystem: str, oldest_first: list[Record]) -> Item:
    review = f"/{subsystem} pending"
    command = f"{shlex.join(['hermes', '-p', profile])}  # then type {review}"
    actions = Counter(one_line(record.action, 30) or "other" for record in oldest_first).most_common()
    kinds = [f"{action.replace('_', ' ')} × {number:,}" for action, number in actions[:_ACTIONS_NAMED]]
    return Item(
        id=f"pending:{profile}/{subsystem}",
        feature="pending",
        section="needs_you",
        owner=profile,
        title=f"{count(len(oldest_first), _NOUNS[subsystem])} to approve",
        detail=", ".join(kinds) + (", …" if len(actions) > _ACTIONS_NAMED else ""),
        since=oldest_first[0].created.timestamp(),
        actions=(
            Action("review", "Review in chat", "new_chat", owner=profile, text=review, command=command),
            Action("list", "Show list", "open_tab", owner=profile, tab="pending"),
        ),
    )
