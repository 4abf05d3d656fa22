"""The one row for a gateway that is not running, which stands for all that it misses."""

import time

from ..core.details import Block, LogBlock, TextBlock
from ..core.items import Action
from ..core.secrets import excerpt
from ..core.text import count
from ..hermes.cron.job_records import Job
from ..hermes.homes import Profile
from ..hermes.host import live
from ..hermes.kanban.card_progress import ActiveCard
from . import findings
from .findings import DISMISS, GATEWAY_DOWN, CheckedRow
from .jobs import is_overdue

MAX_NAMED = 15


def finding(
    own_profile: Profile, profiles: list[Profile], jobs: dict[Profile, list[Job]], cards: list[ActiveCard]
) -> CheckedRow | None:
    if not (jobs or cards):
        return None
    scheduled = [job for listed in jobs.values() for job in listed]
    missed = [job for job in scheduled if is_overdue(job)]
    commands = "\n".join(dict.fromkeys(map(live.start_command, jobs or [own_profile.default])))
    parts = (
        scheduled
        and f"{count(len(scheduled), 'cron job')} will not run"
        + (f" ({len(missed):,} overdue)" if missed else ""),
        cards and f"{count(len(cards), 'ready card')} will get no worker",
    )
    what = ", and ".join(part for part in parts if part) + "."
    waiting_since = [*(job.next_run_at or 0 for job in missed), *(card.since for card in cards if card.since)]
    item = findings.item(
        "gateway",
        None,
        "The gateway is not running",
        what,
        min(waiting_since or [live.last_seen(profile) or time.time() for profile in jobs] or [time.time()]),
        actions=(
            Action(
                "start",
                "Copy the command",
                "copy",
                text=commands,
                command=commands.replace("\n", "; "),
                verb="open",
            ),
            DISMISS,
        ),
        urgency=GATEWAY_DOWN,
        # It is news again only once a gateway has run, and stopped.
        revision=findings.fingerprint(live.gateway_ran_at(profiles)),
    )

    def blocks() -> list[Block]:
        lists = (
            ("Cron jobs", [job.name for job in scheduled]),
            ("Ready cards", [card.title for card in cards]),
        )
        return [
            TextBlock(None, what, "warning"),
            LogBlock("To start it", commands),
            TextBlock(
                None,
                "If it is not installed as a service, use `gateway install` first, or `gateway run`.",
                "markdown",
            ),
            *(LogBlock(heading, _lines(names)) for heading, names in lists if names),
        ]

    return CheckedRow(item, blocks)


def _lines(names: list[str]) -> str:
    rest = [f"…and {len(names) - MAX_NAMED:,} more"] if names[MAX_NAMED:] else []
    return "\n".join([*(excerpt(name, 100) for name in names[:MAX_NAMED]), *rest])
