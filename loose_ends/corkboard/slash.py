"""`/corkboard` in a chat. Its words are never parsed as a shell line, and it takes no checks."""

from collections.abc import Callable
from contextlib import suppress

from ..core.errors import LooseEndsError, as_known
from ..core.text import inert
from ..hermes import config, homes
from ..hermes.homes import Profile
from ..sources import Performed
from . import answers, delivery, outbound, printing, row_detail, service, validation
from .models import COMMAND, Origin, Pin
from .outbound import ExclusionsOf

MAX_LISTED = 25
USAGE = "Use: /corkboard [open|done|dismissed|all], add TITLE, done|dismiss|reopen ID, or answer ID ANSWER"


def run(typed: str, exclusions_of: ExclusionsOf, note: Callable[[Performed], None]) -> str:
    """`note` is told what was closed, for `/le undo`."""
    try:
        return _run(*_split(typed), exclusions_of, note)
    except Exception as fault:
        return inert(as_known(fault).detail)


def _run(word: str, rest: str, exclusions_of: ExclusionsOf, note: Callable[[Performed], None]) -> str:
    profile = homes.current()
    config.require_on(profile, "corkboard")
    action = word.lower()
    if action in ("", "list") or (action in service.STATUSES and not rest):
        status = (rest.lower() if action == "list" else action) or "open"
        totals = service.totals(profile)
        pins, hidden = outbound.shareable(
            profile, service.pins(profile, status, limit=MAX_LISTED), exclusions_of
        )
        total = getattr(totals, status, totals.open + totals.done + totals.dismissed)
        return printing.to_chat(pins, total, totals.errors, hidden)
    if action == "add":
        if "--check-" in rest:
            return f"Checks are added in a terminal, with: {COMMAND} add"
        pin = service.add(profile, validation.content({"title": rest}), Origin(origin_kind="cli"))
        return inert(printing.outcome("pinned", pin))
    if action not in ("answer", "done", "dismiss", "reopen"):
        return USAGE
    named = service.get(profile, _split(rest)[0] if action == "answer" else rest)
    reply = _reply_to_change(profile, named, action, rest, _may_quote(profile, named, exclusions_of))
    if performed := row_detail.performed(named, service.get(profile, named.id)):
        note(performed)
    return reply


def _reply_to_change(profile: Profile, named: Pin, action: str, rest: str, may_quote: bool) -> str:
    if may_quote:
        return inert(_change(profile, action, rest))
    # A refusal can quote the pin too, as it does its choices.
    why = "Your exclusions keep its words on your machine."
    try:
        _change(profile, action, rest)
    except LooseEndsError:
        return f"That did not work for pin {named.short_id}. {why} Use the page, or run: {COMMAND}"
    return f"Pin {named.short_id} is now {service.get(profile, named.id).status}. {why}"


def _may_quote(profile: Profile, pin: Pin, exclusions_of: ExclusionsOf) -> bool:
    with suppress(LooseEndsError):  # Unreadable exclusions must not keep the owner from answering.
        return bool(outbound.shareable(profile, [pin], exclusions_of)[0])
    return False


def _change(profile: Profile, action: str, rest: str) -> str:
    if action == "answer":
        given, _, note = rest.partition(" --note ")
        pin = answers.answer(profile, *_split(given), note)
        return f"{printing.answered(pin)}\n{delivery.pass_on(profile, pin)}"
    if action == "reopen":
        return printing.outcome("reopened", service.reopen(profile, rest))
    pin = service.close(profile, rest, "done" if action == "done" else "dismissed")
    return f"{printing.outcome(pin.status, pin)}\n{delivery.pass_on(profile, pin)}"


def _split(text: str) -> tuple[str, str]:
    first, rest, *_ = [*text.split(None, 1), "", ""]
    return first, rest.strip()
