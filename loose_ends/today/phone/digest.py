"""A short message about what is new or has waited too long.

Each thing is told once as new, and once as overdue.
"""

import json
import time
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from ...actions.store import ROWS
from ...core.errors import LooseEndsError
from ...core.items import Item, SourceError
from ...core.text import count, hashed
from ...hermes.cron import job_records
from ...hermes.homes import Profile
from .. import ranking
from ..models import Row, Today
from ..phrases import NOTHING_WAITING
from ..store import DATABASE, is_news, revision_of
from . import messages

OVERDUE_DAYS = 3
MAX_ROWS = 10
MAX_QUESTIONS = 30
# Hermes cuts what a job prints at 4,000 characters, on services that do not split it.
MAX_LENGTH = 3600

# By id: a revision, and whether it was overdue.
Marks = dict[str, tuple[str, bool]]


@dataclass(frozen=True)
class Digest:
    # Empty when there is nothing to tell.
    text: str
    ids: list[str]


def of_everything(today: Today) -> tuple[Digest, list[Row]]:
    """Gives the digest of every row, and the rows that its text shows."""
    message = messages.everything(today)
    return Digest(message.text, [row.id for row in today.items]), message.rows


def of_news(profile: Profile, today: Today, whole: Today) -> tuple[Digest, list[Row]]:
    """Gives the digest of what is new or newly overdue, and the rows that its text shows.

    `whole` is all of Today, where `today` is one section of it.
    """
    now = _marks(today)
    try:
        sent = _sent(profile)
    except LooseEndsError:  # Today names the fault. Telling things twice is better than not at all.
        sent = {}

    def is_new(item: Item) -> bool:
        return item.id in now and (item.id not in sent or is_news(now[item.id][0], sent[item.id][0]))

    def is_due(item: Item) -> bool:
        return item.id in now and now[item.id][1] and not sent[item.id][1]

    new = [row for row in today.items if any(map(is_new, (row, *row.parts)))]
    overdue = [row for row in today.items if row not in new and any(map(is_due, (row, *row.parts)))]
    # What needs an answer is not cut to make the message short.
    limit = min(max(MAX_ROWS, sum(row.section == "needs_you" for row in new)), MAX_QUESTIONS)
    unsent = [error for error in today.errors if _error_id(error) not in sent]
    groups = {"New": new[:limit], "Still waiting": overdue[: max(limit - len(new), 0)]}
    text, rows = messages.of_groups(groups, unsent, MAX_LENGTH)
    if rest := len(new) + len(overdue) - len(rows):
        text += f"\n\n…and {rest:,} more: /le"
    text = text and f"Loose Ends\n\n{text}\n\n{' '.join([_still_waiting(whole), *whole.outdated])}"
    return Digest(text, [row.id for row in new + overdue]), rows


def only(today: Today, section: str | None) -> Today:
    return replace(today, items=[row for row in today.items if section in (None, row.section)])


def forget_undelivered(profile: Profile, script: Path) -> None:
    """Marks the rows that the job last printed as untold, if Hermes could not deliver them."""
    with suppress(LooseEndsError):
        with ROWS.read(profile.data_folder) as db:
            last = db.execute(
                "SELECT at, ids FROM last_digests WHERE script = ?", (_name(profile, script),)
            ).fetchone()
        jobs = [job for job in job_records.read(profile)[0] if job.script == script.name] if last else []
        if any(job.delivery_error and (job.last_run_at or 0) >= last["at"] for job in jobs):
            with DATABASE.write(profile.data_folder) as db:
                unsent = "DELETE FROM told WHERE profile = ? AND id IN (SELECT value FROM json_each(?))"
                db.execute(unsent, (profile.name, last["ids"]))


def mark_sent(profile: Profile, today: Today, unlisted: Collection[str], script: Path) -> None:
    """Notes what the digest has told. What has gone is forgotten, and is news if it comes back."""
    # What could not be read has not gone, and nor has what others pushed off the list.
    unread = tuple(f"{error.feature}:" for error in today.errors)
    with suppress(LooseEndsError):
        sent, now = _sent(profile), _marks(today)
        marks = {key: mark for key, mark in sent.items() if key in unlisted or key.startswith(unread)}
        for key, (revision, is_overdue) in now.items():
            # A time never goes back, or the next write would be compared with an older one.
            marks[key] = (
                sent[key][0] if key in sent and not is_news(revision, sent[key][0]) else revision,
                is_overdue,
            )
        if marks != sent:
            with DATABASE.write(profile.data_folder) as db:
                db.execute("DELETE FROM told WHERE profile = ?", (profile.name,))
                rows = [(profile.name, key, *mark) for key, mark in marks.items()]
                db.executemany("INSERT INTO told VALUES (?, ?, ?, ?)", rows)
        if news := [key for key, mark in marks.items() if sent.get(key) != mark]:
            with ROWS.write(profile.data_folder) as db:
                row = (_name(profile, script), time.time(), json.dumps(news))
                db.execute("REPLACE INTO last_digests VALUES (?, ?, ?)", row)


def _name(profile: Profile, script: Path) -> str:
    return f"{profile.name}/{script.name}"


def _still_waiting(today: Today) -> str:
    waiting = sum(row.section != "finished" for row in today.items)
    if not waiting:
        is_unsure = today.errors or today.outdated or today.withheld
        return "Nothing else is known to wait." if is_unsure else NOTHING_WAITING
    verb = "waits" if waiting == 1 else "wait"
    return f"{count(waiting, 'thing')} still {verb}, {today.counts.needs_you:,} on you."


def _sent(profile: Profile) -> Marks:
    """Reads the marks of what the digest has told.

    Each profile has its own, as it has its own cron jobs and its own consent.
    """
    with DATABASE.read(profile.data_folder) as db:
        rows = db.execute("SELECT * FROM told WHERE profile = ? ORDER BY rowid", (profile.name,))
        return {row["id"]: (row["revision"], bool(row["was_overdue"])) for row in rows}


def _marks(today: Today) -> Marks:
    marks: Marks = {_error_id(error): ("", False) for error in today.errors}
    for item in ranking.everything_in(today.items):
        # A line that only counts others is no news. Nor are one's own edits and chats, which change all day.
        if not item.is_summary:
            revision = revision_of(item) if item.section == "needs_you" else ""
            is_overdue = (
                item.section not in ("pick_up", "finished")
                and time.time() - item.since > OVERDUE_DAYS * 86400
            )
            marks[item.id] = revision, is_overdue
    return marks


def _error_id(error: SourceError) -> str:
    return f"error:{hashed(error.feature, error.owner or '', error.code, error.detail)}"
