"""`/le` in a chat. It knows only the rows that pass the privacy filter, and acts only on what was shown."""

import re
from dataclasses import dataclass

from ..core.errors import LooseEndsError, invalid
from ..core.secrets import mask
from ..core.text import inert, one_line
from ..hermes.homes import Profile
from ..sources import Exclusions
from . import (
    chat_words,
    history,
    messages,
    numbers,
    phrases,
    privacy,
    ranking,
    service,
    shown,
    snoozes,
    triage,
)
from .chat_words import first_word, folded
from .models import Row, Today
from .service import Sources

MAX_TYPED = 10_000
_ROW = re.compile(r"[\s\"'“”‘’]*[#＃]?\s*(\d{1,9})(?:[.,:;)。\"'“”‘’]+(?!\d)|\s|$)(.*)", re.DOTALL)
_VERBS_FIRST = ("show", "done", "dismiss", "answer", "snooze", "wake")
_UNITS = re.compile(r"(\d+) ?(?:(m)in(?:ute)?|(h)(?:ou)?r|(d)ay|(w)eek)s?")


@dataclass(frozen=True)
class Chat:
    profile: Profile
    sources: Sources
    rules: Exclusions
    # Tells this conversation from the profile's others, where Hermes says which it is.
    key: str

    def reply(self, typed: str) -> str:
        if len(typed) > MAX_TYPED:
            raise invalid(f"Nothing was done. A command has at most {MAX_TYPED:,} characters.")
        if named := _ROW.fullmatch(typed):
            return self._on_row(str(int(named[1])), named[2].strip())
        word, rest = first_word(typed)
        if word in _VERBS_FIRST and (named := _ROW.fullmatch(rest)):
            return self._on_row(str(int(named[1])), f"{word} {named[2]}".strip())
        if word in ("", "today", "list") and not rest:
            return self._list(1)
        if word == "more" and re.fullmatch("[0-9]{0,3}", folded(rest)):
            return self._list(max(int(folded(rest) or 2), 1))
        if word == "snoozed" and not rest:
            return messages.snoozed(self._read()[1].snoozed)
        if word == "undo" and not rest:
            return self._undo()
        return messages.HELP if word == "help" else f"Nothing was done.\n{messages.HELP}"

    def _read(self) -> tuple[Today, Today]:
        """All of Today, and what may leave of it."""
        whole = service.read(self.profile, self.sources)
        return whole, privacy.for_messages(self.profile, whole, self.sources, self.rules)

    def _list(self, page: int) -> str:
        message = messages.page(self._read()[1], page)
        shown.remember_in_chat(self.profile, self.key, message.rows)
        return message.text

    def _on_row(self, number: str, words: str) -> str:
        row = self._find(number)
        word, rest = first_word(chat_words.unquoted(words))
        if not words or (word in ("show", "help") and not rest):
            return self._show(row)
        if word == "undo" and not rest:
            return "Nothing was done. To take the last action back, send: /le undo"
        if word == "wake" and not rest:
            return self._snooze(row, None)
        if shown.is_outdated_in_chat(self.profile, self.key, row):
            return self._show(row, "Nothing was done: this row has changed since it was last shown here.")
        if word == "snooze":
            return self._snooze(row, _until(row, rest))
        choice = chat_words.choose(row, row.number, words)
        request = triage.Request(row.id, choice.action.id, "chat", choice.text, choice.note, row.revision)
        try:
            acted = triage.act(self.profile, self.sources, request)
        except LooseEndsError as error:
            if error.code in ("ROW_CHANGED", "PIN_CHANGED"):
                return self._show(self._find(number), "Nothing was done: this row has just changed.")
            if error.code == "WRONG_DOOR":
                raise invalid(f"Nothing was done. {error.detail}") from None
            raise
        shown.forget_in_chat(self.profile, self.key, row)
        return self._done(row, acted.message, bool(acted.undo_id))

    def _find(self, number: str) -> Row:
        whole, today = self._read()
        try:
            _, item = numbers.find(self.profile, whole, number)
        except numbers.RowGoneError:
            why = "is not among the rows that could be read" if whole.errors else "is not on Today"
            raise LooseEndsError("ROW_GONE", f"Row {number} {why}. For the list, send: /le", 409) from None
        if not (found := ranking.find(today.items + today.snoozed, item.id)):
            detail = f"Your privacy settings keep row {number} on your machine. Run: hermes loose-ends"
            raise LooseEndsError("ROW_HIDDEN", detail, 403)
        # A number that once led a row goes on naming that item, whatever leads now.
        row, item = found
        return row if row.id == item.id else numbers.numbered(self.profile, ranking.rows([item]), [])[0]

    def _show(self, row: Row, notice: str = "") -> str:
        blocks = privacy.detail_for_messages(self.profile, row, self.sources, self.rules)
        shown.remember_in_chat(self.profile, self.key, [row])
        return messages.row_in_full(row, blocks, notice)

    def _snooze(self, row: Row, until: float | None) -> str:
        if until is None and not row.snoozed_until:
            return f"#{row.number} is not snoozed."
        done = triage.snooze(self.profile, self.sources, "chat", row.id, until)
        return self._done(row, triage.about(row, phrases.snoozed_until(until)), bool(done.undo_id))

    def _undo(self) -> str:
        last = history.last(self.profile, "chat")
        message = triage.undo(self.profile, self.sources, "chat", last.id if last else None).message
        today = self._read()[1]
        found = last and ranking.find(today.items + today.snoozed, last.item)
        if not found:
            # The message names the row, which may have come to be excluded.
            return "The last action is undone. Its row does not show here."
        # Undoing gives a row a new revision, but no new question.
        shown.remember_in_chat(self.profile, self.key, [found[0]])
        return self._done(found[0], message, can_undo=False)

    def _done(self, row: Row, message: str, can_undo: bool) -> str:
        if self.rules.match_text(row.owner, message):
            message = "Done. Your exclusions keep the rest of this reply on your machine."
        return (
            inert(f"#{row.number} {one_line(mask(message), 1500)}") + "\nTo take it back: /le undo" * can_undo
        )


def _until(row: Row, typed: str) -> float:
    when = re.sub("^(for|until|till) ", "", folded(typed)) or "tomorrow"
    when = re.sub("^(an?|one|next) ", "1 ", when)
    if span := _UNITS.fullmatch(when):
        when = "".join(filter(None, span.groups()))
    try:
        return snoozes.parse_time(when)
    except LooseEndsError as error:
        is_question = any(action.kind == "write_answer" for action in chat_words.offered(row))
        hint = f" To send those words as your answer, begin with: /le {row.number} answer" * is_question
        raise invalid(f"Nothing was done. {error.detail}{hint}") from None
