"""`/le` in a chat. It knows only the rows that pass the gate, and acts only on what this chat was shown."""

from dataclasses import dataclass

from ...actions import reading, shown, words
from ...actions.callers import Caller
from ...actions.path import Receipt, UnreadError, titled
from ...actions.vocabulary import folded
from ...core.errors import LooseEndsError, invalid
from ...core.text import one_line
from ...outbound.gate import Gate
from .. import details, numbers, privacy, ranking, row_actions, service
from ..models import Row, Today
from ..service import Sources
from . import chat_line, messages, paging
from .chat_line import RowLine

MAX_TYPED = 10_000


@dataclass(frozen=True)
class ChatCommand:
    gate: Gate
    sources: Sources
    caller: Caller

    def reply(self, typed: str) -> str:
        if len(typed) > MAX_TYPED:
            raise invalid(f"Nothing was done. A command has at most {MAX_TYPED:,} characters.")
        if line := chat_line.parse(typed):
            return self._on_row(line)
        word, rest = words.first_word(typed)
        if word in ("", "today", "list") and words.is_polite(rest):
            return self._list(set())
        if word == "more" and (folded(rest).isdigit() or words.is_polite(rest)):
            return self._list(paging.listed(self.gate.profile, self.caller))
        if word == "snoozed" and words.is_polite(rest):
            return messages.snoozed(self._released(self._read()).snoozed)
        if word == "undo" and words.is_polite(rest):
            return self._undo()
        return messages.HELP if word == "help" else f"Nothing was done.\n{messages.HELP}"

    def _read(self) -> Today:
        return service.read(self.gate.profile, self.sources)

    def _released(self, whole: Today) -> Today:
        return privacy.released(self.gate, whole, self.sources)

    def _list(self, listed: set[str]) -> str:
        message = messages.page(self._released(service.read_soon(self.gate.profile, self.sources)), listed)
        paging.note(self.gate.profile, self.caller, listed | {row.id for row in message.rows})
        shown.remember(self.gate.profile, self.caller, ranking.everything_in(message.rows))
        return message.text

    def _on_row(self, line: RowLine) -> str:
        whole, row = self._find(line.number)
        verb, number = chat_line.verb_of(line.words), str(line.number)
        asker = self.gate.profile, self.sources, self.caller
        if verb == "show":
            return self._show(whole, row)
        if verb == "undo":
            return "Nothing was done. To take the last action back, send: /le undo"
        try:
            if verb:
                takes_text = any(action.id == "answer" for action in words.offered(row, "chat"))
                answer_line = words.Line("chat", f"/le {number}") if takes_text else None
                until = chat_line.time_in(line.words, answer_line) if verb == "snooze" else None
                return self._receipt(row, row_actions.snooze(*asker, whole, number, until))
            return self._receipt(
                row, row_actions.type_words(*asker, whole, number, line.words, f"/le {number}")
            )
        except UnreadError as unread:
            return self._show(*self._find(line.number), f"Nothing was done. {unread.why}. Here it is:")

    def _find(self, number: int) -> tuple[Today, Row]:
        whole = self._read()
        try:
            stored, item = numbers.find(self.gate.profile, whole, str(number))
        except numbers.RowGoneError:
            why = "is not among the rows that could be read" if whole.errors else "is not on Today"
            raise LooseEndsError("ROW_GONE", f"Row {number} {why}. For the list, send: /le", 409) from None
        if not (found := ranking.find(privacy.released_row(self.gate, whole, stored, self.sources), item.id)):
            detail = f"Your privacy settings keep row {number} on your machine. Run: hermes loose-ends"
            raise LooseEndsError("ROW_HIDDEN", detail, 403)
        # A number that once led a row goes on naming that item, whatever leads now.
        row, item = found
        return whole, row if row.id == item.id else Row.of(ranking.rows([item])[0], number=number)

    def _show(self, whole: Today, row: Row, notice: str = "") -> str:
        """Writes out a row in full, and notes that it was shown.

        `row` is as it may leave, and `whole` has it as it is stored.
        """
        profile, stored = self.gate.profile, ranking.everything_in(whole.items + whole.snoozed)
        item = next((each for each in stored if each.id == row.id), row)
        detail = reading.describe(profile, details.source_of(self.sources, item), item)
        blocks = privacy.released_blocks(self.gate, self.sources, row, detail)
        message, seen = messages.row_in_full(row, blocks, notice), shown.read(profile, self.caller, item)
        is_changed = seen.is_outdated or (seen.details and shown.mark_of(item, detail) not in seen.details)
        if message.is_cut and is_changed:
            # The change may be in the part that is cut, so this does not count as reading it.
            return (
                f"#{row.number} {titled(row, 'It has changed, and is too long to show here in full.')} "
                f"Nothing can be done to it from this chat. Run: hermes loose-ends today show {row.number}"
            )
        caller = self.caller._replace(is_refused=bool(notice))
        shown.remember(profile, caller, row.parts)
        shown.remember_detail(profile, caller, item, detail)
        return message.text

    def _undo(self) -> str:
        receipt = row_actions.undo(self.gate.profile, self.sources, self.caller, None)
        whole = self._read()
        found = ranking.find(whole.items + whole.snoozed, receipt.item.id) if receipt.item else None
        if found:
            found = ranking.find(privacy.released_row(self.gate, whole, found[0], self.sources), found[1].id)
        # The receipt names the row, which may have come to be excluded.
        return (
            self._receipt(found[0], receipt)
            if found
            else "The last action is undone. Its row does not show here."
        )

    def _receipt(self, row: Row, receipt: Receipt) -> str:
        said = privacy.released_receipt(self.gate, self.sources, receipt)
        # The row's title has been masked whole, and the receipt's own is already cut.
        said = titled(row, said or "Done. Your exclusions keep the rest of this reply on your machine.")
        return f"#{row.number} {one_line(said, 1500)}" + "\nTo take it back: /le undo" * bool(receipt.undo_id)
