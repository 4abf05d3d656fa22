"""Does an action, a snooze or an undo: asks for what it needs, runs it in the background, and reports."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Protocol

from ...actions import words
from ...actions.path import Receipt
from ...core.errors import LooseEndsError, as_known
from ...core.items import Action, Item
from ...core.parallel import in_background
from ...core.text import one_line
from .. import ranking, row_actions, service, snoozes
from ..models import Row
from ..replies import ItemDetail
from .feed import Feed
from .state import Dialog, Prompt, State

_SNOOZES = {"1": ("Tomorrow", "tomorrow"), "2": ("In three days", "3d"), "3": ("In a week", "1w"),
            "4": ("In three hours", "3h")}  # fmt: skip
_UNDOING = ""


class Host(Protocol):
    """What only the running screen can do."""

    def post(self, work: Callable[[], None]) -> None:
        """Runs it on the screen's thread, and draws again."""

    def edit(self, text: str) -> None: ...

    def resume(self, action: Action) -> None: ...

    def leave(self) -> None: ...


class Actions:
    def __init__(self, state: State, feed: Feed, host: Host) -> None:
        self.feed = feed
        self._state, self._listed, self._host = state, state.listed, host
        # Of this sitting, oldest first: each item, and the receipt of what was done to it.
        self._history: list[tuple[ItemDetail | Row, Receipt]] = []
        self._is_leaving = False

    def show(self, dialog: Dialog) -> None:
        self._state.dialog, self._state.dialog_scrolled = dialog, 0

    def ask(self, prompt: Prompt) -> None:
        self._state.prompt = prompt
        self._host.edit(self._state.drafts.get(prompt.draft, ""))

    def begin(self, item: ItemDetail, action: Action) -> None:
        if action.kind == "open_chat":
            self._host.resume(action)
        elif "terminal" not in action.doors:
            self._state.notice = f"“{action.label}” can only be done on the page.", "bad"
        elif action.kind == "write_answer":
            self._write(item, action)
        elif not self._points_out_change(item):
            self._confirm(item, action, None)

    def snooze(self, row: Row) -> None:
        def until(typed: str) -> bool:
            try:
                self._snooze(row, snoozes.parse_time(typed))
            except LooseEndsError as error:
                self._state.notice = error.detail, "bad"
                return False
            return True

        def choose(typed: str) -> None:
            until(typed)

        if row.snoozed_until:
            self._snooze(row, None)
            return
        other = Prompt("Snooze until", "3h, 2w, 2030-01-31 or 2030-01-31T14:00", (row.id, "snooze"), until)
        choices: dict[str, tuple[str, Callable[[], None]]] = {
            key: (label, partial(choose, typed)) for key, (label, typed) in _SNOOZES.items()
        }
        choices["5"] = "Another time", partial(self.ask, other)
        self.show(Dialog("Snooze", [[(one_line(row.title, 200), "bold")]], choices))

    def undo(self) -> None:
        """Undoes the last action.

        One that cannot be undone is never skipped, or the key would take back something older.
        """
        if self._listed.busy:
            return
        if not self._history:
            self._state.notice = "There is nothing to undo.", "dim"
            return
        item, receipt = self._history[-1]
        if receipt.undo_id is None:
            self._state.notice = f"“{one_line(item.title, 60)}”: {receipt.why_final}", "bad"
            return
        work = partial(row_actions.undo, *self.feed.asker, receipt.undo_id)
        self._run(
            _UNDOING, "Undoing", work, lambda _: self._history.pop(), lambda: self._listed.show(item.id)
        )

    def quit(self) -> None:
        """Leaves once no action runs, or at once on a second press.

        Leaving in the middle of an action would leave its outcome unknown.
        """
        if self._listed.busy and not self._is_leaving:
            self._is_leaving = True
            self._state.notice = "Leaving once the action has ended. To leave now, press it again.", "dim"
        else:
            self._host.leave()

    def write_option(self, item: ItemDetail) -> None:
        """Opens a box for a question that takes only its options.

        The words are read as those of `today do`.
        """
        asked = Item(item.id, "", "needs_you", None, item.title, "", 0, item.actions)

        def send(now: ItemDetail, text: str) -> bool:
            try:
                choice = words.answer(replace(asked, actions=now.actions), text, words.Line("terminal", ""))
            except LooseEndsError:
                self._state.notice = "That is none of its options. A note follows one, after a comma.", "bad"
                return False
            notes = (self._state.note_for(now.id), choice.note)
            self._state.drafts[now.id, ""] = "\n".join(filter(None, notes))
            self._confirm(now, choice.action, None)
            self._state.drafts.pop((now.id, "option"), None)
            return True

        hint = one_line(" / ".join(asked.options), 200)
        self.ask(Prompt("Answer", hint, (item.id, "option"), self._while_unchanged(item, send)))

    def _points_out_change(self, item: ItemDetail) -> bool:
        """Says, once, that the item is no longer as it was read. The change may be out of sight."""
        read = self._state.first_read.get(item.id, item)
        if read.revision == item.revision and item.mark in (read.mark, None):
            return False
        self._state.first_read[item.id] = item
        self._state.notice = "It has changed since you read it. Read all of it, and press again.", "bad"
        return True

    def _while_unchanged(
        self, item: ItemDetail, send: Callable[[ItemDetail, str], bool]
    ) -> Callable[[str], bool]:
        def accept(text: str) -> bool:
            nonlocal item
            detail = None if self._listed.is_gone else self._state.detail
            now = detail and next((each for each in (detail, *detail.parts) if each.id == item.id), None)
            if now is None:
                self._state.notice = "That row has left Today, so nothing was sent. Esc closes this.", "bad"
            elif now.revision != item.revision:
                item = self._state.first_read[now.id] = now
                self._state.notice = "The row changed while you wrote. Read it, and press Enter again.", "bad"
            elif not text.strip():
                self._state.notice = "Write something first.", "bad"
            elif not self._points_out_change(now):
                return send(item, text)
            return False

        return accept

    def _write(self, item: ItemDetail, action: Action) -> None:
        def send(now: ItemDetail, text: str) -> bool:
            self._confirm(now, action, text)
            return True

        accept = self._while_unchanged(item, send)
        draft = item.id, action.id.partition("/")[0]
        self._state.drafts[draft] = self._state.drafts.get(draft) or action.text or ""
        self.ask(Prompt(one_line(action.label, 60), one_line(action.placeholder or "", 200), draft, accept))

    def _confirm(self, item: ItemDetail, action: Action, text: str | None) -> None:
        act = partial(self._act, self._listed.selected, item, action, text)
        if action.confirmation:
            label = one_line(action.label, 60)
            self.show(Dialog(f"{label}?", [[(one_line(action.confirmation), "")]], {"y": (label, act)}))
        else:
            act()

    def _act(self, row: Row | None, item: ItemDetail, action: Action, text: str | None) -> None:
        note = self._state.note_for(item.id).strip() if action.is_answer else ""
        work = partial(
            row_actions.press,
            *self.feed.asker,
            item.id,
            action.id,
            text,
            note or None,
            item.revision,
            None,
            item.mark or ("unread" if action.must_read == "detail" else None),
        )

        def on_done(receipt: Receipt) -> None:
            self._history.append((item, receipt))
            for name in (action.id.partition("/")[0], ""):
                self._state.drafts.pop((item.id, name), None)

        self._run(row.id if row else item.id, one_line(action.label, 60), work, on_done)

    def _snooze(self, row: Row, until: float | None) -> None:
        def work() -> Receipt:
            profile, sources, caller = self.feed.asker
            today = service.read(profile, sources, "rows")
            return row_actions.snooze(profile, sources, caller, today, row.id, until, row.revision)

        def follow() -> None:
            if until is None and ranking.find(self._listed.rows, row.id):
                self._listed.show(row.id)

        label = "Snoozing" if until else "Waking"
        self._run(row.id, label, work, lambda receipt: self._history.append((row, receipt)), follow)

    def _run(
        self,
        row_id: str,
        label: str,
        work: Callable[[], Receipt],
        on_done: Callable[[Receipt], object],
        on_read: Callable[[], None] = lambda: None,
    ) -> None:
        """Runs an action in the background.

        The outcome shows together with the list that it leaves, and until then the row takes no key.
        """

        def finish(outcome: Receipt | LooseEndsError) -> None:
            self._listed.busy.discard(row_id)
            self._state.button = None
            if isinstance(outcome, LooseEndsError):
                self._state.notice, self._is_leaving = (outcome.detail, "bad"), False
                return
            on_done(outcome)
            self._state.first_read.pop(outcome.item.id if outcome.item else row_id, None)
            on_read()
            self._state.notice = outcome.message + " Press z to undo." * bool(outcome.undo_id), "good"
            if self._is_leaving and not self._listed.busy:
                self._host.leave()

        def run() -> None:
            outcome: Receipt | LooseEndsError
            try:
                outcome = work()
            except Exception as fault:
                outcome = as_known(fault)
            self.feed.read()
            self._host.post(partial(finish, outcome))

        self._listed.busy.add(row_id)
        self._state.notice = f"{label}…", "dim"
        in_background(run)
