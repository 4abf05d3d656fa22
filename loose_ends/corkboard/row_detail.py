"""A pin's row in detail, and its actions."""

from contextlib import suppress

from ..core import guard
from ..core.details import Block, Comment, CommentsBlock, Detail, Fact, LogBlock, TextBlock, facts
from ..core.errors import LooseEndsError
from ..core.items import Action, Item
from ..core.secrets import mask
from ..core.text import both_ends, count, one_line, plain
from ..hermes import kanban, kanban_progress, logs
from ..hermes.homes import Profile
from ..sources import Outcome, Performed, UndoToken
from . import answers, delivery, service
from .models import Pin
from .present import headline

MAX_COMMENTS = 5
MAX_LOG_LINES = 40
_MAX_TEXT = 8000


def describe(profile: Profile, item: Item) -> Detail:
    pin = _pin_of(profile, item)
    # The row shows a title as one line, and only its start.
    title = pin.title if not pin.question and one_line(headline(pin)) != item.title else None
    blocks: list[Block] = [TextBlock(None, text, "markdown") for text in (title, pin.question) if text]
    if pin.detail:
        blocks.append(TextBlock("Background" if blocks else None, pin.detail, "markdown"))
    if pin.notice:
        blocks.append(TextBlock(None, pin.notice, "warning"))
    about = facts(
        ("Card", pin.card and "/".join(pin.card)),
        ("Unblocks", pin.unblocks if headline(pin) == pin.title else None),
        ("Waiting on", pin.waiting_on),
        ("Check", pin.check_kind and f"{pin.check_arg} ({pin.last_check_result or 'not run yet'})"),
        ("Earlier answer", pin.answer),
    )
    if pin.link:
        about.facts.insert(0, Fact("Link", pin.link, is_link=True))
    with suppress(LooseEndsError):  # The row says that its card cannot be found.
        blocks += _from_card(profile, pin, pin.card) if pin.card else []
    return Detail([*blocks, about] if about.facts else blocks)


def act(profile: Profile, item: Item, action: Action, text: str | None, note: str | None) -> Outcome:
    shown = _pin_of(profile, item)
    others = _failed_alike(profile, shown)
    if action.is_answer:
        # The revision in the route is the one that the row was listed with.
        revision = int((action.path or "").rpartition("=")[2])
        pin = answers.answer(profile, shown.id, text, note, revision)
        message = pin.notice or f"Answered “{one_line(pin.answer or '', 60)}”."
        others = [answers.answer(profile, each.id, text, note, each.revision) for each in others]
    else:
        pin = service.close(profile, shown.id, "done" if action.verb == "done" else "dismissed")
        message = action.done_message or ""
        others = [service.close(profile, each.id, "dismissed") for each in others]
    if others:
        message += f" The same goes for {count(len(others), 'other card')}."
    message = f"{message} {delivery.pass_on(profile, pin)}".strip()
    return Outcome(message, _token(pin, others) if action.can_undo else None)


def performed(before: Pin, after: Pin) -> Performed | None:
    """What a command of Corkboard's own did. A card's worker may have read its answer, so that is final."""
    if before.status != "open" or after.status == "open":
        return None
    return Performed(f"corkboard:{after.id}", None if after.card and after.answer else _token(after, []))


def undo(profile: Profile, token: UndoToken) -> str:
    try:
        pin = service.withdraw(profile, token["pin"], (token["revision"], token["status"]))
        for other in token["others"]:
            service.withdraw(profile, other)
    except LooseEndsError as error:
        raise (
            LooseEndsError("TOO_LATE", "The pin has been purged.", 409) if error.status == 404 else error
        ) from None
    if pin.unheard:
        return "It is open again, but the agent had already been told. It hears next that you took it back."
    return "It is open again." + (" The agent was never told." if pin.origin_thread else "")


def _token(pin: Pin, others: list[Pin]) -> UndoToken:
    ids = [each.id for each in others]
    return {"pin": pin.id, "revision": pin.revision, "status": pin.status, "others": ids}


def _pin_of(profile: Profile, item: Item) -> Pin:
    return service.get(profile, item.id.removeprefix("corkboard:"))


def _failed_alike(profile: Profile, pin: Pin) -> list[Pin]:
    group = (
        service.by_cause(service.pins(profile)).get(pin.question or "", [])
        if pin.state == "worker_failed"
        else []
    )
    return [each for each in group if each.id != pin.id]


def _from_card(profile: Profile, pin: Pin, address: tuple[str, str]) -> list[Block]:
    board, card = kanban.card(profile, *address)
    blocks: list[Block] = []
    reason = _safe(card.block.reason) if card.block and card.block.event_id == pin.block_event else ""
    if pin.state == "worker_failed":
        if others := _failed_alike(profile, pin):
            blocks.append(
                LogBlock("Cards", "\n".join(one_line(each.unblocks or "", 100) for each in (pin, *others)))
            )
        if log := logs.last_attempt(mask(kanban_progress.worker_log(board, card.id))):
            blocks.append(LogBlock("The end of the log", "\n".join(log.splitlines()[-MAX_LOG_LINES:])))
    elif reason and one_line(reason) not in one_line(f"{pin.question or ''} {pin.title}"):
        blocks.append(TextBlock("Why it is blocked", reason, "markdown"))
    latest = kanban.latest_comments(board, card.id, MAX_COMMENTS)
    comments = [Comment(one_line(author, 64), at, _safe(text)) for author, at, text in latest]
    return [*blocks, CommentsBlock("Latest comments", comments)] if comments else blocks


def _safe(text: str) -> str:
    return both_ends(guard.without_secrets(plain(both_ends(text, 2 * _MAX_TEXT)).strip()), _MAX_TEXT)
