"""`/corkboard` in a chat. Its words are never parsed as a shell line, and it takes no checks."""

from contextlib import suppress
from dataclasses import replace

from ..core.errors import LooseEndsError, as_known
from ..core.text import inert
from ..hermes import config, homes
from ..hermes.homes import Profile
from . import answers, outbound, printing, service, validation
from .models import COMMAND, Origin, Pin
from .outbound import PrivateChats

MAX_LISTED = 25
_HIDDEN = "(hidden by your exclusions)"
USAGE = "Use: /corkboard [open|done|dismissed|all], add TITLE, done|dismiss|reopen ID, or answer ID ANSWER"


def run(typed: str, private_chats: PrivateChats) -> str:
    try:
        return _run(*_split(typed), private_chats)
    except Exception as fault:
        return inert(as_known(fault).detail)


def _run(word: str, rest: str, private_chats: PrivateChats) -> str:
    profile = homes.current()
    config.require_on(profile, "corkboard")
    action = word.lower()
    if action in ("", "list") or (action in service.STATUSES and not rest):
        status = (rest.lower() if action == "list" else action) or "open"
        totals = service.totals(profile)
        pins, hidden = outbound.shareable(
            profile, service.pins(profile, status, limit=MAX_LISTED), private_chats
        )
        total = getattr(totals, status, totals.open + totals.done + totals.dismissed)
        return printing.to_chat(pins, total, totals.errors, hidden)
    if action == "add":
        if "--check-" in rest:
            return f"Checks are added in a terminal, with: {COMMAND} add"
        pin = service.add(profile, validation.content({"title": rest}), Origin(origin_kind="cli"))
        return inert(printing.outcome("pinned", pin))
    if action == "answer":
        given, _, note = rest.partition(" --note ")
        pin = answers.answer(profile, *_split(given), note)
        return inert(printing.answered(_as_told(profile, pin, private_chats)))
    if action in ("done", "dismiss"):
        pin = service.close(profile, rest, "done" if action == "done" else "dismissed")
        return inert(printing.outcome(pin.status, _as_told(profile, pin, private_chats)))
    if action == "reopen":
        pin = service.reopen(profile, rest)
        return inert(printing.outcome("reopened", _as_told(profile, pin, private_chats)))
    return USAGE


def _as_told(profile: Profile, pin: Pin, private_chats: PrivateChats) -> Pin:
    """The pin without its words, if its chat is excluded. An answer can be one of the pin's own choices."""
    with suppress(LooseEndsError):  # The change is made, so unreadable exclusions must not fail the reply.
        if outbound.shareable(profile, [pin], private_chats)[0]:
            return pin
    return replace(pin, title=_HIDDEN, answer=_HIDDEN)


def _split(text: str) -> tuple[str, str]:
    first, rest, *_ = [*text.split(None, 1), "", ""]
    return first, rest.strip()
