"""What a feature lists for Today: items, their actions, and what could not be read."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, Self

from .errors import LooseEndsError
from .text import hashed, one_line

Section = Literal["needs_you", "finished", "at_risk", "pick_up", "waiting"]
# Where the user is: on the page, in a terminal, or in a chat.
Door = Literal["page", "terminal", "chat"]
Verb = Literal["answer", "done", "dismiss", "open"]
EVERY_DOOR: tuple[Door, ...] = ("page", "terminal", "chat")
# Other text, or a later time, is news.
Revision = str | float
# What follows this in a revision decides what an action does, but is no news to a snooze or a digest.
NO_NEWS = "|"
# Keeps a field out of JSON, for pydantic and for `terminal.as_json`.
_INTERNAL = {"exclude": True}


def chat_key(profile: str, first_session_id: str) -> str:
    """Names a chat by its first session, so that the name outlasts compression."""
    return f"chat:{profile}/{first_session_id}"


def split_chat_key(key: str) -> tuple[str, str]:
    profile, _, session_id = key.removeprefix("chat:").partition("/")
    return profile, session_id


def project_key(path: object) -> str:
    return f"project:{path}"


def card_key(board: str, card_id: str, finished_at: int | None = None) -> str:
    """Names a kanban card while it waits, or with `finished_at`, that one completion of it."""
    return f"card:{board}/{card_id}" + ("" if finished_at is None else f"@{finished_at}")


@dataclass(frozen=True)
class Action:
    """Something to do about an item. `kind` says which of the optional fields apply."""

    id: str
    label: str
    kind: Literal["open_chat", "new_chat", "handoff", "copy", "open_tab", "post", "answer", "write_answer"]
    owner: str | None = None
    session_id: str | None = None
    # A draft for the chat, which is never sent without a click, or what to copy. `answer` sends
    # it, and `write_answer` starts its text box with it.
    text: str | None = None
    # Where a new chat starts.
    folder: str | None = None
    # The tab to open, and what it should show there: a project's id, say.
    tab: str | None = None
    subject: str | None = None
    placeholder: str | None = None
    # The same action in a terminal.
    command: str | None = None
    # What a key for that verb should do. Most actions that a screen does are `open`.
    verb: Verb | None = None
    is_recommended: bool = False
    can_undo: bool = False
    # A question to ask first, for what cannot be taken back.
    confirmation: str | None = None
    doors: tuple[Door, ...] = ("page",)
    # What the door must have shown first. `nothing` is for an action whose effect the item's id alone tells.
    # With `row_if_listed`, a script need not list it first.
    must_read: Literal["nothing", "row_if_listed", "row", "detail"] = "row"
    # Its detail need not be read, but one that was must still be so, as with a card's comments.
    heeds_detail: bool = field(default=False, metadata=_INTERNAL)
    # Of a revision made of parts between `+`, the place of the only one that decides its outcome.
    revision_part: int | None = field(default=None, metadata=_INTERNAL)
    # Seldom wanted, so a page keeps it behind “More”.
    is_extra: bool = False
    # A command asks its `confirmation` too: only where a person types, or always, so a script needs `--yes`.
    command_asks: Literal["never", "a_person", "always"] = field(default="never", metadata=_INTERNAL)
    # Comments on the lines of the detail's diffs go with its text.
    takes_line_comments: bool = False

    @property
    def is_answer(self) -> bool:
        return self.kind in ("answer", "write_answer")

    @property
    def needs_screen(self) -> bool:
        """Says whether it opens or copies something, which no route can do."""
        return not (self.is_answer or self.kind == "post")


@dataclass(frozen=True)
class Provenance:
    """Where some words came from. They stay on the machine if any of it is excluded."""

    # The profile that they belong to.
    owner: str | None = None
    # Each by its `chat_key`.
    chats: tuple[str, ...] = ()
    # Each by its board and its id. All of a card's text counts, and the folder that it works in.
    cards: tuple[tuple[str, str], ...] = ()
    folders: tuple[str, ...] = ()
    # Those of the repository in `folders`.
    branches: tuple[str, ...] = ()
    # The rest of the text that they are a part of, in order: each may answer the one before.
    texts: tuple[str, ...] = ()
    # They come out of a chat, so they wait for consent.
    needs_consent: bool = False
    # What leaves in place of an item's `detail`: the text that it was cut from, or words with no output.
    detail: str | None = None
    # The item quotes what a program printed, so its blocks stay too.
    quotes_output: bool = False
    # Some of that is not known, as in a stored listing or of a deleted job, so the words stay.
    is_partial: bool = False


@dataclass(frozen=True)
class Item:
    id: str
    feature: str
    section: Section
    owner: str | None
    title: str
    detail: str
    since: float
    # The main action comes first.
    actions: tuple[Action, ...]
    reasons: tuple[str, ...] = ()
    # Within a section, the higher goes first.
    urgency: int = 0
    # The `chat_key` or `project_key` of the work that it is. Items of the same work share a row.
    work: str | None = field(default=None, metadata=_INTERNAL)
    provenance: Provenance = field(default=Provenance(), metadata=_INTERNAL)
    # Without one, the item's time and words are compared.
    revision: Revision = ""
    # It could be made of any chat or folder, so another item about the same work says more.
    is_generic: bool = False
    # It only counts what its source does not list, and so is never news.
    is_summary: bool = False
    # How many things it stands for. Where others are next in line, a summary's title opens with this.
    count: int = 1
    # It stands for a blocked kanban card, of which Desktop's Kanban plugin tells the user itself.
    is_kanban_block: bool = False
    # The options of a question that its actions do not offer, as when it waits in another process.
    choices: tuple[str, ...] = ()
    # It has words of its own that only its detail shows.
    has_more: bool = field(default=False, metadata=_INTERNAL)
    # A mark of all that it was made from, by which the next listing can reuse it.
    made_from: str = field(default="", metadata=_INTERNAL)

    @property
    def news(self) -> Revision:
        """Gives the part of its revision that a snooze, a dismissal or a digest goes by."""
        return self.revision.partition(NO_NEWS)[0] if isinstance(self.revision, str) else self.revision

    @property
    def options(self) -> tuple[str, ...]:
        return tuple(action.label for action in self.actions if action.kind == "answer") or self.choices


def with_revision(item: Item) -> Item:
    """Gives an item that has no revision one that follows its time and its words."""
    if item.revision != "":
        return item
    words = f"{item.since}\n{item.title}\n{item.detail}"
    return replace(item, revision=f"hash:{hashed(item.section, words)}")


@dataclass(frozen=True)
class SourceError:
    """A source that could not be read. It costs its own rows, and is always shown."""

    feature: str
    owner: str | None
    code: str
    detail: str

    @classmethod
    def of(cls, feature: str, owner: str | None, error: LooseEndsError) -> Self:
        return cls(feature, owner, error.code, one_line(error.detail))


@dataclass(frozen=True)
class Hidden:
    """Something that the user's exclusions keep off Today, or keep on the machine."""

    title: str
    owner: str | None
    # The setting that hides it, and the entry of that setting which matched.
    rule: str
    match: str


@dataclass(frozen=True)
class Listing:
    """A source's items, most pressing first, and what it could not read."""

    items: list[Item]
    errors: list[SourceError]
    # How many things the exclusions keep off it, and how to name them. Their titles are never stored.
    withheld: int = 0
    list_hidden: Callable[[], list[Hidden]] | None = None
    # Next in line, for a source that shows only its top few: one moves up for each that is snoozed.
    next_in_line: tuple[Item, ...] = ()
    # The ids of what still waits, but did not fit.
    unlisted: tuple[str, ...] = ()
    # What was looked at, as in "3 cron jobs", for an all-clear to say.
    checked: str = ""
    # What to do first, if the source has nothing to look at yet.
    hint: str = ""
    # For a source with slow work: when that was last done.
    refreshed_at: float | None = None
    # When the source was asked. Today fills it in.
    read_at: float = 0

    @classmethod
    def joined(cls, listings: Sequence[Self]) -> Self:
        """Makes one of several. An error that an earlier one has named in the same words is left out."""
        errors: list[SourceError] = []
        for listing in listings:
            named = {error.detail for error in errors}
            errors += [error for error in listing.errors if error.detail not in named]
        return cls(
            [item for each in listings for item in each.items],
            errors,
            withheld=sum(each.withheld for each in listings),
            next_in_line=tuple(item for each in listings for item in each.next_in_line),
            unlisted=tuple(item_id for each in listings for item_id in each.unlisted),
            checked=", ".join(each.checked for each in listings if each.checked),
            hint=next((each.hint for each in listings if each.hint), ""),
            refreshed_at=min(
                (each.refreshed_at for each in listings if each.refreshed_at is not None), default=None
            ),
            read_at=min((each.read_at for each in listings), default=0),
        )
