"""`/corkboard` in a chat. Its words are never parsed as a shell line, and it takes no checks."""

from ..actions.callers import Caller
from ..actions.path import UnreadError, titled
from ..actions.vocabulary import has_second_command
from ..core.errors import LooseEndsError
from ..core.items import Provenance
from ..hermes import config
from ..outbound.gate import Gate
from ..outbound.markup import MAX_REPLY, size
from . import items, present, printing, service, spellings, validation
from .models import COMMAND, Origin, Pin

# So that hidden pins do not crowd out the others.
_MAX_JUDGED = 200
MAX_LISTED = 25
USAGE = "Use: /corkboard open|done|dismissed|all, add TITLE, done|dismiss|reopen ID, or answer ID ANSWER"


def reply(gate: Gate, caller: Caller, typed: str) -> str:
    config.require_on(gate.profile, "corkboard")
    word, rest = _split(typed)
    action = word.lower()
    if action in ("", "list") or (action in service.STATUSES and not rest):
        return _list(gate, caller, (rest.lower() if action == "list" else action) or "open")
    if action == "add":
        if "--check-" in rest:
            return f"Checks are added in a terminal, with: {COMMAND} add"
        if has_second_command(rest):
            return "Nothing was pinned. That is more than one command. Send each as a message of its own."
        pin = spellings.add(
            gate.profile, caller, validation.content({"title": rest}), Origin(origin_kind="cli")
        )
        if not (passed := spellings.released(gate, [pin])):
            return f"pinned {pin.short_id}"
        spellings.remember(gate.profile, caller, [pin], in_full=True)
        return printing.outcome("pinned", passed[0])
    if action not in ("answer", "done", "dismiss", "reopen"):
        return USAGE
    name, words = _split(rest)
    if words and action != "answer":
        return f"Nothing was done. A command takes one pin. Send: /corkboard {action} {name}"
    return _change(gate, caller, spellings.named(gate.profile, caller, name.rstrip(".")), action, words)


def _list(gate: Gate, caller: Caller, status: str) -> str:
    totals = service.totals(gate.profile)
    pins = service.pins(gate.profile, status, limit=_MAX_JUDGED)
    passed = spellings.released(gate, pins[:MAX_LISTED])
    if len(passed) < MAX_LISTED:
        passed += spellings.released(gate, pins[MAX_LISTED:])
    else:
        pins = pins[:MAX_LISTED]
    hidden, passed = len(pins) - len(passed), passed[:MAX_LISTED]
    total = getattr(totals, status, totals.open + totals.done + totals.dismissed)
    errors = gate.each(totals.errors, lambda _: Provenance())
    while size(text := printing.to_chat(passed, total, errors, hidden)) > MAX_REPLY and len(passed) > 1:
        passed.pop()
    ids = {pin.id for pin in passed}
    spellings.remember(gate.profile, caller, (pin for pin in pins if pin.id in ids))
    return text


def _change(gate: Gate, caller: Caller, pin: Pin, action: str, words: str) -> str:
    _require_passed(pin, spellings.released(gate, [pin]))
    try:
        if action == "answer":
            start = f"/corkboard answer {pin.short_id}"
            receipt = spellings.answer_typed(gate.profile, caller, pin, words, None, start)
        else:
            receipt = spellings.change(gate.profile, caller, pin, action)
    except UnreadError as unread:
        now = service.get(gate.profile, pin.id)
        passed = _require_passed(pin, spellings.released(gate, [now]))
        in_full = printing.to_chat(passed, 1, [], 0, 2 * MAX_REPLY)
        if unread.is_about_detail or size(in_full) > MAX_REPLY - 100:
            return f"Nothing was done. {unread.why}. To read it, send /le, and then /le with its number."
        spellings.remember(gate.profile, caller._replace(is_refused=True), [now], in_full=True)
        return f"Nothing was done. {unread.why}. Here it is:\n{in_full}"
    passed, said = (
        spellings.released(gate, [receipt.result]),
        gate.release(receipt.said, present.provenance(receipt.result)),
    )
    if passed and said:
        return printing.receipt(action, passed[0], titled(items.item_of(passed[0]), said))
    return (
        f"Pin {pin.short_id} is now {receipt.result.status}. Your exclusions keep its words on your machine."
    )


def _require_passed(pin: Pin, passed: list[Pin]) -> list[Pin]:
    if not passed:
        detail = f"Nothing was done. Your exclusions keep pin {pin.short_id} on your machine. Run: {COMMAND}"
        raise LooseEndsError("PIN_HIDDEN", detail, 403)
    return passed


def _split(text: str) -> tuple[str, str]:
    first, rest, *_ = [*text.split(None, 1), "", ""]
    return first, rest.strip()
