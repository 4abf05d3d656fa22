"""`/corkboard` in a chat. Its words are never parsed as a shell line, and it takes no checks."""

from ..core.errors import as_known
from ..core.text import inert
from ..hermes import config, homes
from . import answers, outbound, printing, service, validation
from .models import COMMAND, Origin
from .outbound import PrivateChats

MAX_LISTED = 25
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
        return inert(printing.answered(answers.answer(profile, *_split(given), note)))
    if action in ("done", "dismiss"):
        pin = service.close(profile, rest, "done" if action == "done" else "dismissed")
        return inert(printing.outcome(pin.status, pin))
    return inert(printing.outcome("reopened", service.reopen(profile, rest))) if action == "reopen" else USAGE


def _split(text: str) -> tuple[str, str]:
    first, rest, *_ = [*text.split(None, 1), "", ""]
    return first, rest.strip()
