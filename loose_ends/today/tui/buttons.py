"""What can be done to a row in a terminal, and by which key."""

from dataclasses import dataclass, replace

from ...core.items import Action, Verb
from ...core.text import one_line
from ..replies import ItemDetail, RowDetail
from . import keys


@dataclass(frozen=True)
class Button:
    # The row or one of its parts, as it is on show.
    item: ItemDetail
    action: Action
    label: str
    key: str | None = None
    # It shows only once the arrows are in use.
    is_extra: bool = False


def of(detail: RowDetail) -> list[Button]:
    """Lists a row's buttons.

    The row's own actions have the keys. Those of its parts are reached with the arrows.
    """
    own = _doable(detail)
    options = [action for action in own if action.kind == "answer"]
    by_key = dict(zip(keys.OPTIONS.keys, options, strict=False))
    for binding, action in (
        (keys.WRITE, to_write(detail)),
        (keys.DONE, with_verb(detail, "done")),
        (keys.DISMISS, with_verb(detail, "dismiss")),
    ):
        if action and action not in by_key.values():
            by_key[binding.keys[0]] = action
    key_of = {action.id: key for key, action in by_key.items()}
    buttons = [
        Button(detail, action, one_line(action.label, 60), key_of.get(action.id), action.is_extra)
        for action in own
    ]
    if chat := to_resume(detail):
        buttons.append(Button(detail, chat, "Resume the chat", keys.OPEN.keys[0]))
    for part in detail.parts:
        name = one_line(part.title, 20)
        buttons += [
            Button(part, each, f"{one_line(each.label, 40)} “{name}”", None, True) for each in _doable(part)
        ]
    return sorted(buttons, key=lambda button: button.is_extra)


def with_verb(item: ItemDetail, verb: Verb) -> Action | None:
    """Finds the action with that verb, even one that only the page may do.

    Its key then says so, and does nothing else in its place.
    """
    return next((action for action in item.actions if action.verb == verb), None)


def to_write(item: ItemDetail) -> Action | None:
    boxes = [action for action in _doable(item) if action.kind == "write_answer"]
    return next((action for action in boxes if action.verb == "answer"), next(iter(boxes), None))


def to_resume(detail: RowDetail) -> Action | None:
    """Finds the action that resumes the row's chat, if any.

    A chat that runs in another process has no command, since a second agent must not start in it.
    """
    actions = [action for item in (detail, *detail.parts) for action in item.actions if action.session_id]
    chats = [action for action in actions if action.kind == "open_chat" and action.command]
    asking = [replace(action, kind="open_chat", text=None) for action in actions if action.is_answer]
    return next(iter([*chats, *asking]), None)


def elsewhere(item: ItemDetail) -> tuple[list[str], list[str]]:
    """Gives the labels of what only the page does, and the commands that stand in for its other buttons."""
    on_page = [each.label for each in item.actions if not each.needs_screen and "terminal" not in each.doors]
    is_stuck = not _doable(item)
    commands = [
        action.command
        for action in item.actions
        if action.command
        and (action.kind == "copy" or (is_stuck and action.kind in ("open_tab", "new_chat")))
    ]
    return on_page, list(dict.fromkeys(commands))


def _doable(item: ItemDetail) -> list[Action]:
    allowed = (each for each in item.actions if not each.needs_screen and "terminal" in each.doors)
    return list({action.id: action for action in allowed}.values())
