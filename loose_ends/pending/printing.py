"""Pending in a terminal."""

import math

from ..core import terminal
from ..core.text import count, duration
from .models import Overview, ProfileTotals

LISTED_BY_DEFAULT = 20
_BAR_WIDTH = 24


def overview(found: Overview, list_all: bool) -> None:
    terminal.source_errors(found.errors)
    if found.totals.total:
        terminal.line((f"{count(found.totals.total, 'write')} to approve\n", "bold"))
        terminal.table(
            ("Profile", "Memory", "Skills", "Oldest"), map(_counts, found.profiles), numeric=(1, 2)
        )
        terminal.line()
        _ages(found)
        terminal.line()
        _writes(found, list_all)
    elif not found.errors:
        terminal.line("No write is waiting for approval.")
    if found.skipped:
        terminal.line((f"Skipped {count(found.skipped, 'file')}: links, over 1 MiB, or malformed.", "yellow"))


def _counts(row: ProfileTotals) -> tuple[str, ...]:
    oldest = "" if row.oldest_age_seconds is None else duration(row.oldest_age_seconds)
    return row.profile, f"{row.pending_memory:,}", f"{row.pending_skills:,}", oldest


def _ages(found: Overview) -> None:
    most = max(bucket.count for bucket in found.age_buckets)
    rows = [
        (bucket.label, f"{bucket.count:,}", ("■" * math.ceil(_BAR_WIDTH * bucket.count / most), "cyan"))
        for bucket in found.age_buckets
    ]
    terminal.table(("Age", "Writes", ""), rows, numeric=(1,))


def _writes(found: Overview, list_all: bool) -> None:
    listed = found.items if list_all else found.items[:LISTED_BY_DEFAULT]
    if not listed:
        terminal.line("No write matches the filter.")
        return
    terminal.table(
        ("Profile", "Queue", "Id", "Action", "Origin", "Waiting"),
        [(w.profile, w.subsystem, w.id, w.action, w.origin, duration(w.age_seconds)) for w in listed],
    )
    if found.truncated or len(listed) < len(found.items):
        more = "Narrow it with --owner or --subsystem." if list_all else "Add --all for more."
        terminal.line((f"These are the oldest {len(listed):,}. {more}", "dim"))
    where = "open the Pending tab, or type /memory pending or /skills pending in a chat of that profile"
    terminal.line((f"\nTo review them, {where}.", "dim"))
