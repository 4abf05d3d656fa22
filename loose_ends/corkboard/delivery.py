"""Tells the chat that asked what the owner did with its pin.

That counts as heard only when a turn with it has completed.
"""

import json
from contextlib import suppress
from typing import Any, Literal

from ..core.empty_lookups import EmptyLookups
from ..core.errors import LooseEndsError
from ..core.text import one_line
from ..hermes import homes
from ..hermes.chats import sessions
from ..hermes.cron import job_records
from ..hermes.homes import Profile
from ..hermes.turns import waking
from ..hermes.turns.notes import MAX_LENGTH, Notes, fitting
from . import store
from .models import Pin
from .store import DATABASE

NOTES = Notes("[Corkboard] The owner has acted on what this chat pinned:")
# The answer itself joins the turn as on any other, so it is told once, whatever becomes of the wake.
WAKE_TEXT = "[Corkboard] The owner has answered your pin. Go on with the work that waited for it."
# Stands in `offered_in` from a wake until its turn begins.
_WAKING, _WAKING_SECONDS = "waking", 60
_WHEN_A_JOB_HEARS = {
    "runs": "The job hears it on its next run.",
    "paused": "The job is paused, and hears it once it runs again.",
    "gone": "The job that asked will not run again, so nothing hears it.",
}
_MISSES = EmptyLookups(DATABASE)


def offer(profile: Profile, session_id: str, turn_id: str | None, history: list[Any]) -> str | None:
    """Gives the text to add to this turn, if any."""
    key = f"{profile.name}/{session_id}"
    unheard = _MISSES.look_up(profile.data_folder, key, lambda: _unheard(profile, session_id))
    asked_here = {_line(pin): pin for pin in unheard or ()}
    if not asked_here:
        return None
    turn, lines = turn_id or session_id, []
    with DATABASE.write(profile.data_folder) as db:
        for line in fitting(asked_here, MAX_LENGTH):
            # An undo may have come since the pins were read.
            mark = "UPDATE pins SET offered_in = ?, was_told = 1 WHERE id = ? AND revision = ? AND status = ?"
            pin = asked_here[line]
            if db.execute(mark, (turn, pin.id, pin.revision, pin.status)).rowcount:
                lines.append(line)
    return NOTES.begin(turn, lines, history) if lines else None


def settle(profile: Profile, session_id: str, turn_id: str | None) -> None:
    """Marks the answers that a turn carried as heard. Call it when that turn has completed."""
    for turn in (turn_id or session_id, session_id):
        NOTES.end(turn)
    offered = "unheard AND origin_profile = ? AND offered_in IN (?, ?)"
    values = (profile.name, turn_id, session_id)
    with DATABASE.write(profile.data_folder) as db:
        heard = "unheard = 0, offered_in = NULL, was_told = status != 'open'"
        db.execute(f"UPDATE pins SET {heard} WHERE {offered}", values)


def note_read(profile: Profile, pins: list[Pin]) -> None:
    """Notes that an agent has read these, so taking an answer back has to be told too."""
    if news := [(pin.id,) for pin in pins if pin.status != "open" and pin.unheard and not pin.was_told]:
        with DATABASE.write(profile.data_folder) as db:
            db.executemany("UPDATE pins SET was_told = 1 WHERE id = ?", news)


def pass_on(profile: Profile, pin: Pin) -> str:
    """Wakes a pin's chat where that can be done, and says when it hears.

    Call it once the owner has closed the pin.
    """
    if not pin.unheard:
        return ""
    if state := job_state(pin):
        return _WHEN_A_JOB_HEARS[state]
    if said := _if_chat_is_over(pin):
        return said
    # A card's worker is started by its board, and a dismissal gives an agent nothing to do.
    if pin.status == "done" and not pin.card and _wake_once(profile, pin):
        return "Its agent is going on with it now."
    return "The chat hears it on its next turn."


def _if_chat_is_over(pin: Pin) -> str | None:
    if pin.card or not pin.origin_platform:
        return None
    try:
        latest = sessions.latest_of(homes.resolve(pin.origin_profile), pin.origin_thread or "")
    except LooseEndsError as error:
        if error.code != "UNKNOWN_PROFILE":
            return None
        latest = None
    if latest is None:
        return "The chat that asked has been deleted, or its profile renamed, so nothing hears it."
    if latest.end_reason in sessions.REPLACED:
        return "A new chat has replaced the one that asked, which hears it only if you resume it."
    return None


def job_state(pin: Pin) -> Literal["runs", "paused", "gone"] | None:
    """Says whether the cron job that made a pin will run again. It gives None for a pin that no job made."""
    job_id = sessions.cron_job_of(pin.origin_thread or "")
    if job_id is None:
        return None
    try:
        jobs, errors = job_records.read(homes.resolve(pin.origin_profile))
    except LooseEndsError as error:
        # Today names a file that cannot be read, and the job is probably still in it.
        return "gone" if error.code == "UNKNOWN_PROFILE" else "runs"
    state = next((job.state for job in jobs if job.id == job_id), "scheduled" if errors else "completed")
    return "gone" if state == "completed" else "paused" if state == "paused" else "runs"


def _wake_once(profile: Profile, pin: Pin) -> bool:
    """Wakes the pin's chat unless a wake is under way, and says whether the chat is waking.

    One turn carries all that the chat has not heard, so a wake that is under way serves this pin too.
    """
    if not waking.is_possible(profile, pin.origin_profile or ""):
        return False
    under_way = "unheard AND origin_thread = ? AND offered_in = ? AND closed_at > ?"
    claim = "UPDATE pins SET offered_in = ? WHERE id = ? AND unheard AND offered_in IS ?"
    with suppress(LooseEndsError):  # The answer is stored, and the chat hears it on its next turn.
        with DATABASE.write(profile.data_folder) as db:
            if store.select(db, under_way, pin.origin_thread, _WAKING, store.now() - _WAKING_SECONDS):
                return True
            if not db.execute(claim, (_WAKING, pin.id, None)).rowcount:
                return False
        if waking.wake(profile, pin.origin_profile or "", pin.origin_thread or "", WAKE_TEXT):
            return True
        with DATABASE.write(profile.data_folder) as db:
            db.execute(claim, (None, pin.id, _WAKING))
    return False


def _is_asked_by(pin: Pin, session_ids: set[str]) -> bool:
    job = sessions.cron_job_of(pin.origin_thread or "")
    return pin.origin_thread in session_ids or (
        job is not None and job in map(sessions.cron_job_of, session_ids)
    )


def _unheard(profile: Profile, session_id: str) -> list[Pin]:
    with DATABASE.read(profile.data_folder) as db:
        pins = store.select(db, "unheard AND origin_profile = ? ORDER BY answered_at, serial", profile.name)
    first = sessions.first_of(profile, session_id) if pins else None
    return [pin for pin in pins if _is_asked_by(pin, {session_id, first.id if first else session_id})]


def _line(pin: Pin) -> str:
    said = {
        "pin": pin.short_id,
        "asked": one_line(pin.question or pin.title, 300),
        **_news(pin),
        # Tells a corrected answer from an earlier one with the same words.
        "revision": pin.revision,
    }
    return json.dumps({name: value for name, value in said.items() if value}, ensure_ascii=False)


def _news(pin: Pin) -> dict[str, str | None]:
    if pin.status == "open" or pin.state == "superseded":
        return {"withdrawn": "The owner took back what you were told. Do not act on it; no answer stands."}
    if pin.status == "dismissed":
        return {
            "dismissed": "The owner will not answer or do this. Go on without it, and do not pin it again."
        }
    if pin.kind == "task":
        return {"answer": "done", "note": pin.answer_note}
    if pin.answer is None:
        return {"closed": "The owner closed this without an answer."}
    return {"answer": pin.answer, "note": pin.answer_note}
