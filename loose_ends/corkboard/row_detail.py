"""A pin's row in detail, and its actions."""

from contextlib import suppress
from dataclasses import replace

from ..core import guard
from ..core.details import Block, Detail, Fact, LogBlock, TextBlock, facts
from ..core.errors import LooseEndsError
from ..core.items import Item
from ..core.secrets import mask
from ..core.text import both_ends, count, one_line, plain
from ..hermes import logs
from ..hermes.homes import Profile
from ..hermes.kanban import board_db, card_progress, card_text
from ..sources import Choice, Outcome, UndoToken
from . import answers, delivery, items, service
from .models import Pin
from .present import headline

MAX_LOG_LINES = 40
_MAX_TEXT = 8000
_CARD_HAS_IT = "The card has your answer, and a worker may have read it, so that cannot be undone."


def describe(profile: Profile, item: Item) -> Detail:
    pin, *others = _pins_of(profile, item)
    # The row shows a title as one line, and only its start.
    title = pin.title if not pin.question and not others and one_line(headline(pin)) != item.title else None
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
    )
    if pin.answer:
        about.facts.append(Fact("Earlier answer", pin.answer, is_kept_from_agents=True))
    if pin.link:
        about.facts.insert(0, Fact("Link", pin.link, is_link=True))
    with suppress(LooseEndsError):  # The row says that its card cannot be found.
        blocks += _from_card(profile, pin, pin.card, others) if pin.card else []
    return Detail([*blocks, about] if about.facts else blocks)


def act(profile: Profile, item: Item, choice: Choice) -> Outcome:
    """Does the chosen action to the row's pins. The outcome's `result` is the pin as it is afterwards."""
    shown, *others = _pins_of(profile, item)
    pin = _change(profile, shown, choice)
    if pin == shown:
        return Outcome(f"It is {pin.status} already.", changed_nothing=True, result=pin)
    if pin.status == "open":
        return _opened(pin, "That cannot be undone. Close the pin again instead.")
    changed, refused = [], []
    for other in others:
        try:
            changed.append(_change(profile, other, choice).id)
        except LooseEndsError as error:
            refused.append(error.detail)
    if choice.action.is_answer:
        message = pin.notice or f"Answered “{one_line(pin.answer or '', 60)}”."
    else:
        message = "Marked as done." if pin.status == "done" else "Dismissed."
        message += f" {pin.notice or 'The card stays as it is.'}" if pin.card else ""
    message += f" The same goes for {count(len(changed), 'other card')}." if changed else ""
    message += f" Not for {count(len(refused), 'other card')}: {refused[0]}" if refused else ""
    message = f"{message} {delivery.pass_on(profile, pin)}".strip()
    token = {"pin": pin.id, "revision": pin.revision, "status": pin.status, "others": changed}
    if shown.status != "open":
        token["was"] = shown.status
        message += " Its answer no longer stands." * (pin.status == "dismissed" and pin.answer is not None)
    left = None if others else items.item_of(pin)
    return Outcome(message, token if choice.action.can_undo else None, _CARD_HAS_IT, left=left, result=pin)


def undo(profile: Profile, token: UndoToken) -> Outcome:
    try:
        if "was" in token:
            return _closed_as_before(profile, token)
        pin = service.withdraw(profile, token["pin"], (token["revision"], token["status"]))
        for other in token["others"]:
            service.withdraw(profile, other)
    except LooseEndsError as error:
        raise (
            LooseEndsError("TOO_LATE", "The pin has been purged.", 409) if error.status == 404 else error
        ) from None
    # The row of several cards is not that of its first.
    return replace(_opened(pin), left=None) if token["others"] else _opened(pin)


def _closed_as_before(profile: Profile, token: UndoToken) -> Outcome:
    as_left = replace(service.get(profile, token["pin"]), revision=token["revision"], status=token["status"])
    pin = service.close(profile, as_left.id, token["was"], as_read=as_left)
    return Outcome(f"It is {pin.status} again, as before.", result=pin)


def _change(profile: Profile, pin: Pin, choice: Choice) -> Pin:
    if choice.action.is_answer:
        return answers.answer(profile, pin.id, choice.text, choice.note, pin.revision)
    if choice.action.id == "reopen":
        return service.reopen(profile, pin.id)
    if choice.action.id == "withdraw":
        return service.withdraw(profile, pin.id)
    return service.close(profile, pin.id, "done" if choice.action.id == "done" else "dismissed", as_read=pin)


def _opened(pin: Pin, why_final: str = "") -> Outcome:
    if pin.unheard:
        said = "It is open again, but the agent had already been told. It hears next that you took it back."
    else:
        said = "It is open again." + (" The agent was never told." if pin.origin_thread else "")
    return Outcome(said, why_final=why_final, left=items.item_of(pin), result=pin)


def _pins_of(profile: Profile, item: Item) -> list[Pin]:
    """Gives the pins as the item has them, or raises. An agent can reword one at any moment."""
    pins = items.pins_of(profile, item.id)
    if not pins or items.revision_of_all(pins) != item.revision:
        raise service.changed_since_shown()
    return pins


def _from_card(profile: Profile, pin: Pin, address: tuple[str, str], others: list[Pin]) -> list[Block]:
    board, card = board_db.card(profile, *address)
    blocks: list[Block] = []
    reason = _safe(card.block.reason) if card.block and card.block.event_id == pin.block_event else ""
    if pin.state == "worker_failed":
        if others:
            blocks.append(
                LogBlock("Cards", "\n".join(one_line(each.unblocks or "", 100) for each in (pin, *others)))
            )
        if log := logs.last_attempt(mask(card_progress.worker_log(board, card.id))):
            blocks.append(LogBlock("The end of the log", logs.last_lines(log, MAX_LOG_LINES)))
    elif reason and one_line(reason) not in one_line(f"{pin.question or ''} {pin.title}"):
        blocks.append(TextBlock("Why it is blocked", reason, "markdown"))
    return [*blocks, *card_text.comments(board, card.id, _safe)]


def _safe(text: str) -> str:
    return both_ends(guard.without_secrets(plain(both_ends(text, 2 * _MAX_TEXT)).strip()), _MAX_TEXT)
