"""Corkboard's pins and its retention."""

import sqlite3
from contextlib import suppress
from dataclasses import fields, replace
from pathlib import Path

from ...core import guard
from ...core.errors import LooseEndsError
from ...core.text import count, one_line
from ...corkboard import store
from ...corkboard.models import Content, Origin, Pin
from ...hermes import config, homes, settings
from ...hermes.chats import sessions
from ...hermes.homes import Profile
from ...hermes.host import plugins, runtime
from ...hermes.kanban import board_db
from ...hermes.kanban.board_db import Block
from . import old_pins, sources
from .sources import Row, Run

# Agents wait for the write lock, so it is taken for a few pins at a time.
_BATCH = 500
_RETENTION = "retention_days"
# The old hook pinned a block in the moment of its event.
_SAME_MOMENT_SECONDS = 5
# No event has this id, so the next reading of the board closes the pin and says why.
_A_PAST_BLOCK = 0


def places(profile: Profile) -> list[Path]:
    return sources.existing([profile.root / "plugin-data" / "corkboard" / "data.db"])


def take(run: Run, found: list[Path]) -> None:
    rows = sources.rows(found[0], "pins", {"id", "title"})
    try:
        _take_retention(run)
    except LooseEndsError as error:
        run.part.failures.append(
            f"The retention could not be set, so closed pins were left: they could be purged. {error.detail}"
        )
        rows = [row for row in rows if not old_pins.is_closed(row)]
    rows = _with_later_questions(run, rows)
    _note_closed_since(run, rows)
    new = [row for row in rows if old_pins.id_of(row) not in run.seen]
    run.part.known += len(rows) - len(new)
    shell_checks = 0
    for start in range(0, len(new), _BATCH):
        pins = [pin for row in new[start : start + _BATCH] if (pin := _prepare(run, row))]
        shell_checks += sum(pin.check_kind == "command" and pin.status == "open" for pin in _save(run, pins))
    _remember_wordings(run, rows)
    if shell_checks:
        run.part.notes.append(
            f"Checking the board runs the shell command of {count(shell_checks, 'open pin')}."
        )
    if run.part.added and not run.dry_run:
        runtime.announce("pins.changed", {})


def _with_later_questions(run: Run, rows: list[Row]) -> list[Row]:
    """Makes each later question a pin of its own.

    In the old plugin, pinning a dedupe key again put a new question under the old id.
    """
    _mark_reworded(run, rows)
    firsts, found = _first_wordings(run), []
    for row in rows:
        own_id, wording = old_pins.id_of(row), old_pins.id_of_wording(row)
        is_later = wording and firsts.get(own_id, wording) != wording
        found.append(row | {"id": wording, "dedupe_key": None} if is_later else row)
    return found


def _mark_reworded(run: Run, rows: list[Row]) -> None:
    """Marks the pins that were reworded since they were taken.

    For a pin that was taken with no note of its wording, the pin here tells, unless it was revised.
    """
    if not (unsure := _without_noted_wording(run, rows)):
        return
    with store.DATABASE.read(run.own_profile.data_folder) as db:
        for row in unsure:
            for ours in store.select(db, "id = ? AND revision = 0", old_pins.id_of(row)):
                theirs = old_pins.convert(row, lambda _: None)
                if (ours.title, ours.question, ours.choices) != (
                    theirs.title,
                    theirs.question,
                    theirs.choices,
                ):
                    run.seen.add(f"{ours.id}=earlier")


def _first_wordings(run: Run) -> dict[str, str]:
    return dict(key.split("=") for key in run.seen if "=" in key)


def _remember_wordings(run: Run, rows: list[Row]) -> None:
    """Notes each taken pin's wording, as `<id>=<wording>`.

    The pin here cannot tell later, since it can be revised or purged.
    """
    for row in _without_noted_wording(run, rows):
        run.seen.add(f"{old_pins.id_of(row)}={old_pins.id_of_wording(row)}")


def _without_noted_wording(run: Run, rows: list[Row]) -> list[Row]:
    """Lists the pins with no noted wording, of those that were taken and that the old plugin could reword."""
    lacking = run.seen - _first_wordings(run).keys()
    return [row for row in rows if old_pins.id_of(row) in lacking and old_pins.id_of_wording(row)]


def _note_closed_since(run: Run, rows: list[Row]) -> None:
    closed = {old_pins.id_of(row): row for row in rows if old_pins.is_closed(row)}
    if run.seen.isdisjoint(closed):
        return
    with store.DATABASE.read(run.own_profile.data_folder) as db:
        still_open = [pin for pin in store.select(db, "status = 'open'") if pin.id in closed]
    for pin in still_open:
        answer = guard.without_secrets(str(closed[pin.id].get("answer") or "")[: old_pins.MAX_FIELD])
        told = f", with the answer “{one_line(answer, 200)}”" if answer else ""
        run.part.notes.append(f"Pin {pin.short_id} is closed on the old board{told}. It stays open here.")


def _take_retention(run: Run) -> None:
    root, *others = homes.all_profiles(run.own_profile)
    if _RETENTION in run.seen:
        return
    days = _old_days(run, root)
    if days is None:
        # Any profile purged the shared board by its own setting. The longest loses nothing.
        given = []
        for profile in others:
            with suppress(LooseEndsError):
                given.append(_old_days(run, profile))
        days = max(
            (each for each in given if each is not None),
            key=lambda n: n or settings.MAX_RETENTION_DAYS + 1,
            default=None,
        )
    if days is None:
        return
    ours = config.shared(root, _RETENTION)
    if ours is None and days != settings.RETENTION_DAYS.default:
        if not run.dry_run:
            config.save_shared(root, _RETENTION, days)
        run.part.count("setting")
        run.part.notes.append(f"Closed pins are kept {f'for {days:g} days' if days else 'for good'}.")
    elif ours is not None and str(ours) != f"{days:g}":
        run.part.notes.append(f"Your own {_RETENTION} stays. The old plugin's was {days:g}.")
    run.seen.add(_RETENTION)


def _old_days(run: Run, profile: Profile) -> float | None:
    given = plugins.setting(profile, "corkboard", _RETENTION)
    if given is None:
        return None
    with suppress(ValueError):
        if (days := float(str(given))) >= 0:
            return min(days, settings.MAX_RETENTION_DAYS)
    run.part.notes.append(f"The old {_RETENTION} of “{profile.name}” is not a number of days, and was left.")
    return None


def _prepare(run: Run, row: Row) -> Pin | None:
    name = f"Pin {old_pins.id_of(row)[:8]}"
    try:
        pin = old_pins.convert(row, lambda text: run.part.notes.append(f"{name} {text}."))
        return _with_card(run.own_profile, pin) if pin.card else _with_chat(run.own_profile, pin)
    except LooseEndsError as error:
        run.part.failures.append(f"{name} is left out: {error.detail.removesuffix('.')}.")
        return None


def _with_chat(profile: Profile, pin: Pin) -> Pin:
    """Ties the pin to the chat that asked, so that the chat hears an answer that is given from now on."""
    if pin.origin_kind != "session" or not pin.origin_session_id:
        return pin
    first = None
    owners = homes.all_profiles(profile) if pin.status == "open" else []
    if owner := next((each for each in owners if each.name == pin.origin_profile), None):
        with suppress(LooseEndsError):
            first = sessions.first_of(owner, pin.origin_session_id, through_delegates=True)
    return replace(pin, origin_thread=first.id if first else pin.origin_session_id)


def _with_card(profile: Profile, pin: Pin) -> Pin:
    """Ties the pin to the block that it asked about, so that its answer unblocks no later one."""
    assert pin.card
    # The old plugin's answer left the card blocked. Such a card needs a new pin.
    if pin.status == "done":
        return pin
    is_block = pin.source.startswith("kanban:")
    try:
        card = board_db.card(profile, *pin.card)[1]
    except LooseEndsError as error:
        if error.code != "CARD_NOT_FOUND":
            raise
        return replace(pin, block_event=_A_PAST_BLOCK) if is_block and pin.status == "open" else pin
    block = card.block
    if not is_block:
        return replace(pin, after_block=block.event_id) if block and _came_first(block, pin) else pin
    if block and (_came_first(block, pin) or one_line(block.reason) == one_line(pin.question or pin.title)):
        return replace(pin, block_event=block.event_id)
    if pin.status == "dismissed":
        return pin
    return replace(pin, block_event=_A_PAST_BLOCK if block else card.last_block_id)


def _came_first(block: Block, pin: Pin) -> bool:
    return block.at <= pin.created_at + _SAME_MOMENT_SECONDS


def _save(run: Run, pins: list[Pin]) -> list[Pin]:
    added = []
    with (store.DATABASE.read if run.dry_run else store.DATABASE.write)(run.own_profile.data_folder) as db:
        for pin in pins:
            if fitted := _fit(run, db, pin):
                added.append(fitted)
                if not run.dry_run:
                    _insert(db, fitted)
    run.seen.update(pin.id for pin in pins)
    run.part.known += len(pins) - len(added)
    for _ in added:
        run.part.count("pin")
    return added


def _fit(run: Run, db: sqlite3.Connection, pin: Pin) -> Pin | None:
    """Fits the pin to the board, or gives None if the board has it.

    A pin that is here already is the later word, and keeps its key.
    """
    if store.select(db, "id = ?", pin.id):
        return None
    twins = store.select(db, "dedupe_key = ?", pin.dedupe_key) or store.select(
        db, "reply_to = ? AND block_event = ?", pin.reply_to, pin.block_event
    )
    if not twins:
        return pin
    if pin.status != "open":
        return replace(pin, dedupe_key=None, block_event=None)
    run.part.notes.append(f"Pin {pin.short_id} is on the board already, as {twins[0].short_id}.")
    return None


def _insert(db: sqlite3.Connection, pin: Pin) -> None:
    rest = dict(vars(pin))
    content = Content(**{each.name: rest.pop(each.name) for each in fields(Content)})
    origin = Origin(**{each.name: rest.pop(each.name) for each in fields(Origin)})
    store.insert(db, content, origin, **rest)
