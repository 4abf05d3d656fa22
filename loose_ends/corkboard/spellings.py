"""What Corkboard's own routes and commands share: showing pins, and acting on one through the one path."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from ..actions import path, shown, words
from ..actions.callers import Caller
from ..actions.path import Receipt, Request
from ..core.errors import LooseEndsError
from ..core.items import Item
from ..hermes.homes import DEFAULT, Profile
from ..outbound.gate import JUDGED, Gate
from ..sources import Choice, Outcome
from . import delivery, present, printing, service
from .items import SOURCE, item_of
from .models import Content, Origin, Pin


def released(gate: Gate, pins: Iterable[Pin], own_chat: str | None = None) -> list[Pin]:
    """Gives the pins that may leave. A chat always gets its own."""
    if gate.channel == "screen":
        return list(pins)
    passed = []
    for stored in pins:
        origin = present.provenance(stored)
        pin = for_agents(stored) if gate.channel == "model" else stored
        is_own = own_chat is not None and own_chat in (pin.origin_thread, pin.origin_session_id)
        leaving = replace(pin, question=origin.detail) if pin.quotes_log else pin
        passed.append(gate.release(leaving, JUDGED if is_own else origin))
    found = [pin for pin in passed if pin]
    if gate.channel == "model":
        with suppress(LooseEndsError):
            delivery.note_read(gate.profile, found)
    return found


def for_agents(pin: Pin) -> Pin:
    """Leaves out a pin's drafts, and the answer of a reopened one.

    Only an answer that stands may be acted on.
    """
    pin = replace(pin, draft_answer=None, draft_note=None)
    return pin if pin.status == "done" else replace(pin, answer=None, answer_note=None, answered_at=None)


def remember(profile: Profile, caller: Caller, pins: Iterable[Pin], in_full: bool = False) -> None:
    """Notes that the caller was shown these pins.

    Give it the pins as they are stored, and not as they were masked.
    """
    sightings: dict[bool, list[Item]] = {True: [], False: []}
    for pin in pins:
        is_whole = in_full or printing.fits_a_list(pin)
        sightings[is_whole].append(item_of(pin))
    for is_whole, each in sightings.items():
        shown.remember(profile, caller, each, is_whole)


def named(profile: Profile, caller: Caller, typed: str) -> Pin:
    """Finds the pin to change, and refuses what could be a row's number.

    A row's number would match the start of some other pin's id.
    """
    if typed.lstrip("#").isdigit() and len(typed) < (6 if caller.door == "chat" else 4):
        command = "/le" if caller.door == "chat" else "hermes loose-ends today do"
        detail = f"{typed} could be a row's number. For that row, use: {command} {typed.lstrip('#')}"
        raise words.NoSuchActionError(f"{detail}. For a pin, give more of its id.")
    return service.get(profile, typed)


def add(profile: Profile, caller: Caller, content: Content, origin: Origin, pin_id: str | None = None) -> Pin:
    """Adds a pin for the owner. It enters the history, so that an undo does not reach past it."""
    outcome = Outcome("", why_final="Adding a pin cannot be undone. Dismiss it instead.")
    # What is added in a profile is under its exclusions, and its check runs with that profile's keys.
    if origin.origin_kind == "cli" and profile.name != DEFAULT:
        origin = replace(origin, origin_profile=profile.name)
    work = partial(service.add, profile, content, origin, pin_id)
    return path.perform_named(profile, caller, "corkboard:new", work, lambda _: outcome)


def change(profile: Profile, caller: Caller, pin: Pin, name: str) -> Receipt:
    """Does an action to a pin. `name` is that of a `present.plain_action`."""
    return _perform(profile, caller, pin, lambda _: Choice(present.plain_action(pin, name)))


def answer(
    profile: Profile, caller: Caller, pin: Pin, text: str, note: str | None, revision: int | None
) -> Receipt:
    """Answers a pin with a script's exact answer. `revision` is the pin's own, as the script read it."""
    is_stated = revision is not None and pin.status == "open"
    seen = present.revision_of(replace(pin, revision=revision or 0)) if is_stated else None
    return _perform(profile, caller, pin, lambda _: Choice(present.any_answer(pin), text, note), seen)


def answer_typed(
    profile: Profile, caller: Caller, pin: Pin, typed: str, note: str | None, start: str
) -> Receipt:
    if (other := _pin_named(profile, words.first_word(typed)[0])) and other.status == "open":
        raise words.NoSuchActionError(f"{other.short_id} is a pin too, and a command takes one.")

    def choose(item: Item) -> Choice:
        # A closed pin is offered its answers too, so that it says itself whether this is a repeat.
        offered = replace(item, actions=tuple(present.answers(pin)))
        return words.answer(offered, typed, words.Line(caller.door, start)).with_note(note)

    return _perform(profile, caller, pin, choose)


def _pin_named(profile: Profile, word: str) -> Pin | None:
    with suppress(LooseEndsError):
        return service.get(profile, word) if len(word) >= 8 else None
    return None


def _perform(
    profile: Profile, caller: Caller, pin: Pin, choose: Callable[[Item], Choice], seen: str | None = None
) -> Receipt:
    def as_looked_up(item: Item) -> Choice:
        # `choose` goes by the pin that the caller looked up, before the path read it again.
        if item.revision != present.revision_of(pin):
            raise service.changed_since_shown()
        return choose(item)

    return path.perform(profile, SOURCE, Request(caller, pin.item_id, as_looked_up, seen))
