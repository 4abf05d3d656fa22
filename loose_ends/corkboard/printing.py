"""Corkboard in a terminal, and as a chat message."""

from collections.abc import Sequence

from ..core import terminal
from ..core.items import SourceError
from ..core.text import both_ends, count, one_line
from .models import COMMAND, Imported, Pin, Purged
from .present import headline

EMPTY = "No pins."
_IN_A_LIST = 200


def pins(listed: Sequence[Pin], errors: list[SourceError], in_full: bool = False) -> None:
    terminal.source_errors(errors)
    for pin in listed:
        terminal.line(
            (pin.short_id, "cyan"), " ", (one_line(headline(pin)), "bold"), (f"  {_facts(pin)}", "dim")
        )
        for label, text in _details(pin):
            terminal.line((label, "dim"), text if in_full else one_line(text, 400), indent=9)
    if not listed and not errors:
        terminal.line(EMPTY)


def to_chat(
    listed: Sequence[Pin], total: int, errors: list[SourceError], hidden: int, length: int = _IN_A_LIST
) -> str:
    lines = [one_line(error.detail) for error in errors]
    for pin in listed:
        lines.append(one_line(f"• {pin.short_id} {one_line(headline(pin), length)} ({_facts(pin)})"))
        lines += [f"  {one_line(label + both_ends(one_line(text), length))}" for label, text in _details(pin)]
    if hidden:
        lines.append(f"Your exclusions keep {count(hidden, 'pin')} on your machine.")
    if rest := max(total - len(listed) - hidden, 0):
        lines.append(f"…and {rest:,} more. Run: {COMMAND}")
    return "\n".join(lines) or EMPTY


def fits_a_list(pin: Pin) -> bool:
    return all(len(text) <= _IN_A_LIST for _, text in [("", headline(pin)), *_details(pin)])


def outcome(verb: str, pin: Pin) -> str:
    """Writes the line that scripts read."""
    if verb == "answered" or (verb == "pinned" and pin.answer and pin.status == "done"):
        return (
            f"{'already ' if verb == 'pinned' else ''}answered {pin.short_id} → {one_line(pin.answer or '')}"
        )
    return f"{verb} {pin.short_id} {one_line(pin.title)}"


def receipt(action: str, pin: Pin, message: str) -> str:
    verb = {"answer": "answered", "reopen": "reopened"}.get(action, pin.status)
    return "\n".join(filter(None, (outcome(verb, pin), one_line(message))))


def purged(done: Purged) -> None:
    if not done.retention_days:
        terminal.line("retention_days is 0, so closed pins are kept for good.")
        return
    verb = "would purge" if done.dry_run else "purged"
    terminal.line(f"{verb} {count(done.pins, 'pin')} closed over {done.retention_days:g} days ago")


def imported(done: Imported) -> None:
    terminal.line(
        f"imported {count(done.added, 'new pin')}; {done.updated:,} updated, {done.unchanged:,} unchanged"
    )
    for note in done.notes:
        terminal.line(note)


def _facts(pin: Pin) -> str:
    status = None if pin.status == "open" else pin.status
    return " · ".join(filter(None, (status, pin.origin_profile, terminal.age(pin.created_at))))


def _details(pin: Pin) -> list[tuple[str, str]]:
    options = [f"{n}. {choice}{' ★' * (n == 1)}" for n, choice in enumerate(pin.choices or [], 1)]
    # On one line, long options would be cut into each other.
    choices = [joined] if len(joined := "  ".join(options)) <= _IN_A_LIST else options
    is_block = headline(pin) != pin.title
    labelled = (
        ("", pin.question),
        *(("", each) for each in choices),
        ("", "yes or no" if pin.kind == "yes_no" and pin.status == "open" else None),
        ("", pin.detail),
        ("card: ", pin.card and "/".join(pin.card)),
        ("link: ", pin.link),
        ("unblocks: ", None if is_block else pin.unblocks),
        ("waiting on: ", pin.waiting_on),
        ("check: ", pin.check_kind and f"{pin.check_arg} ({pin.last_check_result or 'not run yet'})"),
        (
            "earlier answer, taken back: " if pin.status == "open" else "answer: ",
            pin.answer and " — ".join(filter(None, (pin.answer, pin.answer_note))),
        ),
        ("draft: ", pin.draft_answer),
        ("", pin.notice),
    )
    return [(label, text) for label, text in labelled if text]
