"""Decides what may leave the machine, and in what form."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, cached_property, partial
from typing import Literal, Protocol, TypeVar

from ..core.errors import LooseEndsError, as_known
from ..core.items import Item, Provenance, chat_key
from ..core.secrets import mask_quotes
from ..core.text import plain
from ..core.tools import Fields, Tool
from ..hermes import config, homes, settings
from ..hermes.chats import sessions, state_db, tool_calls
from ..hermes.homes import Profile
from ..hermes.kanban import board_db, card_text
from . import markup
from .texts import prose_in, texts_in, with_texts

# On the owner's own screen nothing leaves, so the gate stands open.
Channel = Literal["screen", "model", "chat"]
# The setting that keeps something back, and the entry of that setting which matched.
Match = tuple[str, str]
Value = TypeVar("Value")

NO_CONSENT: Match = ("consent", "")
# For words that stand alone, and for those that need no judging: a reply put together from released parts,
# and what the receiving chat wrote itself.
ALONE, JUDGED = Provenance(), Provenance()
_KEPT_BACK = "That did not work, and the owner's exclusions keep the cause on their machine."


class Rules(Protocol):
    """The owner's consent and exclusions."""

    # The feature that keeps them.
    feature: str
    has_consent: bool
    has_exclusions: bool

    def match(
        self, owners: Iterable[str], texts: Sequence[str], folders: Sequence[str], branches: Sequence[str]
    ) -> Match | None: ...

    def match_chat(self, key: str) -> Match | None: ...

    def conversations(self, key: str) -> list[list[str]]: ...


class Gate:
    """Serves one request. While the rules cannot be read it raises, and nothing leaves."""

    def __init__(self, profile: Profile, channel: Channel, read_rules: Callable[[Profile], Rules]) -> None:
        self.profile, self.channel, self._read_rules = profile, channel, read_rules
        self._card = cache(partial(card_text.whole, profile))
        self._board_of = cache(partial(board_db.board_holding, profile))
        self._workers_chats = cache(self._find_workers_chats)
        self._owner_of = cache(lambda session_id: sessions.owner_of(homes.all_profiles(profile), session_id))
        # What one part of a reply has shown to be a credential is hidden in an error too.
        self._credentials: set[str] = set()

    @cached_property
    def rules(self) -> Rules:
        return self._read_rules(self.profile)

    def release(self, value: Value, provenance: Provenance) -> Value | None:
        """Gives the value as it may leave, or None. All that goes to a model or a chat passes here.

        One excluded word, folder or chat keeps all of it back. A credential that was given anywhere in what
        it comes from is masked.
        """
        if self.channel == "screen":
            return value
        if provenance is not JUDGED and self.objection(value, provenance):
            return None
        value = self._without_what_stays(value)
        context = [] if provenance is JUDGED else [prose_in(value), *self._conversations(provenance)]
        is_message = self.channel == "chat" and provenance is JUDGED and isinstance(value, str)
        # A message's parts have been masked, and our own words after a title are no answer to it.
        texts = [plain(text) for text in texts_in(value)]
        masked = iter(mask_quotes(texts, *context, found_values=self._credentials, only_sure=is_message))
        made_safe = markup.as_chat_message if is_message else markup.without_media_tags
        released: Value = with_texts(value, lambda _: made_safe(next(masked)))
        return released

    def objection(self, value: object, provenance: Provenance) -> Match | None:
        """Says why `release` would keep it back."""
        if provenance.is_partial:
            return "unreadable", "its own text is gone"
        owners, folders, branches = [provenance.owner], list(provenance.folders), list(provenance.branches)
        texts = [*texts_in(self._without_what_stays(value)), *provenance.texts]
        chats = list(provenance.chats)
        quoted = [(self._board_of(each), each) for each in card_text.in_subjects(texts)]
        for address in (*provenance.cards, *quoted):
            try:
                card = self._card(*address)
            except LooseEndsError as error:  # It could hold anything.
                return "unreadable", error.code
            if card.is_gone and address in provenance.cards:
                return "unreadable", "its card is gone"
            if (of_workers := self._workers_chats(address)) is None and self.rules.has_exclusions:
                return "unreadable", "its worker's chat is gone"
            chats += of_workers or ()
            owners += card.profiles
            texts += card.texts
            branches += card.branches
            folders += map(str, card.folders)
        found = self.rules.match(filter(None, owners), texts, folders, branches)
        found = found or next(filter(None, map(self.rules.match_chat, chats)), None)
        return found or (
            NO_CONSENT if provenance.needs_consent and not self._has_consent_for(value) else None
        )

    def each(self, values: Iterable[Value], provenance_of: Callable[[Value], Provenance]) -> list[Value]:
        """Releases each value, and gives those that may leave."""
        released = (self.release(value, provenance_of(value)) for value in values)
        return [value for value in released if value is not None]

    def require(self, value: Value, provenance: Provenance = ALONE) -> Value:
        released = self.release(value, provenance)
        if released is None:
            raise LooseEndsError("HIDDEN", "The owner's exclusions keep that on their machine.", 403)
        return released

    def require_rules(self) -> None:
        """Comes before the work, so that nothing is done whose receipt could not be sent."""
        self.release("", ALONE)

    def failure(self, fault: Exception) -> str:
        """Gives what may be said of a fault, whose words can quote anything."""
        try:
            said = self.release(as_known(fault).detail, ALONE)
            return mask_quotes([said], known=self._credentials)[0] if said else _KEPT_BACK
        except Exception as unreadable:
            return f"Nothing leaves the owner's machine for now. {as_known(unreadable).detail}"

    def reply(self, work: Callable[[], str]) -> str:
        """Gives a slash command's reply, whatever becomes of the work that writes it."""
        try:
            self.require_rules()
            text = work()
        except Exception as fault:
            text = self.failure(fault)
        return self.require(text, JUDGED)

    def tool_result(self, tool: Tool, arguments: object, session_id: str | None) -> str:
        result: Fields
        try:
            result = {
                **tool.if_done,
                **tool.handler(self, arguments if isinstance(arguments, dict) else {}, session_id),
            }
        except Exception as fault:
            result = {**tool.if_failed, "error": self.failure(fault)}
        return json.dumps(self.require(result, JUDGED), ensure_ascii=False)

    def _find_workers_chats(self, address: tuple[str, str]) -> list[str] | None:
        """Names the chats that wrote a card's questions and summaries. Their profile may have a new name."""
        runs = self._card(*address).runs
        found: dict[tuple[int, int, bool], str] = {}
        for profile in homes.all_profiles(self.profile) if runs else ():
            with suppress(LooseEndsError), state_db.opened(profile) as db:
                for run in set(runs) - found.keys():
                    if db and (session_id := tool_calls.begun_on(db, address[1], *run[:2])):
                        found[run] = chat_key(profile.name, session_id)
        return None if any(run[2] and run not in found for run in runs) else list(found.values())

    def _conversations(self, provenance: Provenance) -> Iterator[Sequence[str]]:
        """Yields the conversations where a credential that the value repeats may have been given."""
        yield list(map(plain, provenance.texts))
        chats = dict.fromkeys(provenance.chats)
        for board, card_id in provenance.cards:
            # A worker is handed what was said on earlier cards, and in the chats that made them.
            for card in (
                self._card(board, each) for each in (card_id, *self._card(board, card_id).ancestors)
            ):
                yield list(map(plain, card.texts))
                if card.session_id and (owner := self._owner_of(card.session_id)):
                    chats[chat_key(owner.name, card.session_id)] = None
        for each in chats:
            yield from self.rules.conversations(each)

    def _has_consent_for(self, value: object) -> bool:
        """Says whether there is consent for the value to leave.

        A setting lets rows, and not their details, into messages that the owner reads.
        """
        is_row_in_chat = self.channel == "chat" and isinstance(value, Item)
        return self.rules.has_consent or (
            is_row_in_chat and config.read_shared(self.profile, settings.SHARE_CHAT_TITLES)
        )

    def _without_what_stays(self, value: Value) -> Value:
        """Strips an item of its drafts, briefs and hints, and of a detail that quotes output."""
        if not isinstance(value, Item):
            return value
        actions = tuple(
            replace(
                each,
                placeholder=None,
                text=each.text if each.kind == "answer" else None,
                command=each.command if each.kind == "copy" else None,
            )
            for each in value.actions
            if not each.needs_screen or (each.kind == "copy" and self._may_suggest(each.command or ""))
        )
        detail = value.detail if value.provenance.detail is None else value.provenance.detail
        return replace(value, detail=detail, actions=actions)

    def _may_suggest(self, command: str) -> bool:
        """Says whether a line to copy may leave.

        It can name any profile, which is no reason to hide its row.
        """
        return not self.rules.match(command.split(), [command], (), ())
