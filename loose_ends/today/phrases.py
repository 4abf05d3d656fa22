"""Sentences that the printout, the full-screen list and chat messages share."""

from datetime import datetime, timedelta

from .models import Today

NOTHING_WAITING = "Nothing is waiting on you."


def is_all_clear(today: Today) -> bool:
    return not (today.errors or today.outdated) and all(row.section == "finished" for row in today.items)


def checked(today: Today) -> str:
    what = "; ".join(today.checked) or "nothing, as every feature is off"
    at = datetime.now().astimezone() - timedelta(minutes=today.checked_minutes_ago)
    return f"Checked at {at:%H:%M}: {what}."


def snoozed_until(until: float | None) -> str:
    return f"Snoozed until {moment(until)}, or until it changes." if until else "It is back on Today."


def moment(seconds: float) -> str:
    return datetime.fromtimestamp(seconds).astimezone().strftime("%a %Y-%m-%d %H:%M")
