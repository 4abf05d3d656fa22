"""What each key of the table does, and what the feed's news does. It runs on the screen's thread."""

from ...core.items import Verb
from ...core.styled import Line
from ..models import Row, Today
from ..replies import RowDetail
from . import buttons, keys
from .actions import Actions
from .state import Dialog, Prompt, State

_STRAY = ("", "stray")


class Controller:
    def __init__(self, state: State, actions: Actions) -> None:
        self._state, self._listed, self._actions = state, state.listed, actions
        self._selected_id: str | None = None

    def press(self, binding: keys.Binding, place: int) -> None:
        if not self._listed.busy:
            self._state.notice = None
        command = getattr(self, binding.command)
        command(*[place] if binding.takes_place else [])
        self._follow_selection()

    def stray(self, typed: str) -> None:
        """Opens a box that sends nothing for a word's start, so that its other letters run as no keys."""
        self._state.drafts[_STRAY] = typed
        self._takes_no_words("To answer, press Esc and then a.")

    def on_today(self, today: Today) -> None:
        self._listed.update(today)
        self._follow_selection(reads_again=True)

    def on_detail(self, row: Row, detail: RowDetail) -> None:
        state, selected = self._state, self._listed.selected
        if not selected or row.id != selected.id or self._listed.is_gone:
            return
        before, was_described = state.detail, state.is_described
        state.described = row, detail
        # A repository's files keep changing, and its actions name what they take.
        for each in (detail, *detail.parts) if row.section != "at_risk" else ():
            read = state.first_read.setdefault(each.id, each)
            # Its change was pointed out while the detail was still on its way.
            if read.mark is None and read.revision == each.revision:
                state.first_read[each.id] = each
        if before and buttons.of(before) != buttons.of(detail):
            pressed = None if state.button is None else buttons.of(before)[state.button : state.button + 1]
            ids = [(each.item.id, each.action.id) for each in buttons.of(detail)]
            wanted = pressed and (pressed[0].item.id, pressed[0].action.id)
            state.button = ids.index(wanted) if wanted and wanted in ids else None
        # An action of a detail names what it showed, such as a commit.
        if was_described and before and before.actions != detail.actions:
            self._listed.unsettle()

    def step(self, place: int) -> None:
        self._listed.move_to(self._listed.place + (-1 if place % 2 else 1))

    def section(self, place: int) -> None:
        self._listed.move_by_section(forwards=place == 0)

    def end(self, place: int) -> None:
        self._listed.move_to(len(self._listed.rows) if place % 2 else 0)

    def scroll(self, place: int) -> None:
        lines = max(self._state.page - 1, 1)
        self._state.scrolled = max(self._state.scrolled + (-lines if place % 2 else lines), 0)

    def file(self, place: int) -> None:
        state = self._state
        later = [start for start in state.file_starts if start > state.scrolled]
        earlier = [0, *(start for start in state.file_starts if start < state.scrolled)]
        if state.file_starts:
            state.scrolled = earlier[-1] if place else next(iter(later), state.scrolled)
        else:
            self._lacks("It has no diff.")

    def unfold(self) -> None:
        self._state.is_unfolded = not self._state.is_unfolded

    def enlarge(self) -> None:
        self._state.is_enlarged = not self._state.is_enlarged

    def along(self, place: int) -> None:
        state = self._state
        if count := len(buttons.of(state.detail)) if state.detail else 0:
            start = state.button if state.button is not None else (0 if place else -1)
            state.button = (start + (-1 if place else 1)) % count

    def enter(self) -> None:
        if self._state.button is None:
            self.open()
        elif detail := self._ready():
            for button in buttons.of(detail)[self._state.button :][:1]:
                self._actions.begin(button.item, button.action)

    def write(self) -> None:
        """Opens a box to write in. It always does, so that the words which follow never run as keys."""
        detail = self._ready(must_settle=False)
        if detail and (action := buttons.to_write(detail)):
            self._actions.begin(detail, action)
        elif detail and any(
            each.action.kind == "answer" and each.item is detail for each in buttons.of(detail)
        ):
            self._actions.write_option(detail)
        else:
            self._takes_no_words()

    def option(self, place: int) -> None:
        if detail := self._ready():
            if options := [action for action in detail.actions if action.kind == "answer"][place:]:
                self._actions.begin(detail, options[0])
            else:
                self._lacks("It has no such option.")

    def note(self) -> None:
        detail = self._ready(must_settle=False)
        if detail and any(each.action.is_answer and each.item is detail for each in buttons.of(detail)):
            self._actions.ask(Prompt("Note", "It goes with your answer", (detail.id, ""), lambda _: True))
        else:
            self._takes_no_words()

    def done(self) -> None:
        # A detail that is still being read may bring the action that this key is for.
        verbs: list[Verb] = ["done", "dismiss"] if self._state.is_described else ["done"]
        self._by_verb(verbs, "It goes once its work is done. To put it aside, press s.")

    def dismiss(self) -> None:
        self._by_verb(["dismiss"], "It cannot be dismissed. To put it aside, press s.")

    def open(self) -> None:
        if detail := self._ready():
            if chat := buttons.to_resume(detail):
                self._actions.begin(detail, chat)
            else:
                self.enlarge()

    def snooze(self) -> None:
        """Opens a dialog. It always does, so that the digit which follows never answers a row."""
        row = self._listed.selected
        if row and self._ready(must_settle=bool(row.snoozed_until)):
            self._actions.snooze(row)
        elif row:
            self._actions.show(Dialog("Snooze", [[("This row has just changed. Nothing was done.", "")]]))

    def undo(self) -> None:
        self._actions.undo()

    def search(self) -> None:
        def find(text: str) -> None:
            self._listed.find(text)
            self._follow_selection()

        self._state.is_enlarged = False
        self._state.drafts[draft := ("", "search")] = self._listed.search
        hint = "Words, a profile, a feature or #12"
        self._actions.ask(Prompt("Search", hint, draft, lambda _: True, find, lambda: find("")))

    def back(self) -> None:
        if self._state.button is not None:
            self._state.button = None
        elif self._state.is_enlarged:
            self._state.is_enlarged = False
        elif self._listed.search:
            self._listed.find("")

    def faults(self) -> None:
        errors = self._listed.today.errors if self._listed.today else []
        lines: list[Line] = [
            [(f"{each.owner or each.feature}: ", "bold"), (each.detail, "")] for each in errors
        ]
        self._actions.show(Dialog("Could not read", lines or [[("Nothing has failed.", "")]]))

    def help(self) -> None:
        lines: list[Line] = [
            [(f"{' '.join(map(keys.name_of, each.keys)):<19}", "key"), (each.help, "")]
            for each in keys.BINDINGS
        ]
        self._actions.show(Dialog("Keys", lines))

    def quit(self) -> None:
        self._actions.quit()

    def _by_verb(self, verbs: list[Verb], lacking: str) -> None:
        if detail := self._ready():
            if action := next(filter(None, (buttons.with_verb(detail, verb) for verb in verbs)), None):
                self._actions.begin(detail, action)
            else:
                self._lacks(lacking)

    def _takes_no_words(self, hint: str = "") -> None:
        def refuse(_: str) -> bool:
            self._state.notice = f"Nothing was sent. {hint or 'Esc closes this.'}", "bad"
            return False

        why = "It takes no answer here." if self._state.is_described else "Its detail is still being read."
        self._actions.ask(Prompt("Not sent", f"{why} Esc closes this.", _STRAY, refuse))
        self._state.notice = (hint, "dim") if hint else None

    def _lacks(self, why: str) -> None:
        self._state.notice = why if self._state.is_described else "Its detail is still being read.", "dim"

    def _ready(self, must_settle: bool = True) -> RowDetail | None:
        """Gives the selected row's detail, if a key may act on it now."""
        listed = self._listed
        if listed.selected is None or listed.selected.id in listed.busy:
            return None
        if listed.is_gone:
            self._state.notice = "That row has left Today. Move to another.", "dim"
        elif must_settle and not listed.is_settled:
            self._state.notice = "This row has only just come up, so that key did nothing.", "dim"
        else:
            return self._state.detail
        return None

    def _follow_selection(self, reads_again: bool = False) -> None:
        state, row = self._state, self._listed.selected
        has_moved = self._selected_id != (row and row.id)
        if has_moved or (not state.is_described and reads_again):
            state.button = None
        if has_moved:
            self._selected_id, state.scrolled, state.is_unfolded = row.id if row else None, 0, False
        if row and (has_moved or reads_again) and not self._listed.is_gone:
            self._actions.feed.describe(row)
