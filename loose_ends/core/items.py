"""What a feature gives Today. Each feature's `items.py` has one function that returns a `Contribution`."""

from contextvars import ContextVar
from dataclasses import dataclass
from typing import Literal, Self

from .errors import LooseEndsError
from .text import one_line

Section = Literal["needs_you", "at_risk", "pick_up", "waiting"]

# The row that stands for cards which may not leave the machine.
WITHHELD_ID = "pickup:withheld"
# True while a page waits for Today. A feature then reuses what it last learnt by starting processes.
caller_waits = ContextVar("caller_waits", default=False)


def rest_id(feature: str) -> str:
    """The id of the row that only counts what its feature does not list."""
    return f"{feature}:more"


def chat_key(profile: str, first_session_id: str) -> str:
    """Names a chat by its first session, so that the name outlasts compression."""
    return f"chat:{profile}/{first_session_id}"


def split_chat_key(key: str) -> tuple[str, str]:
    profile, _, session_id = key.removeprefix("chat:").partition("/")
    return profile, session_id


def project_key(path: object) -> str:
    return f"project:{path}"


@dataclass(frozen=True)
class Action:
    """Something to do about an item. `kind` says which of the optional fields apply."""

    id: str
    label: str
    kind: Literal["open_chat", "new_chat", "handoff", "copy", "open_tab", "post", "answer", "write_answer"]
    owner: str | None = None
    session_id: str | None = None
    # A draft for the chat, which is never sent without a click, or what to copy. `answer` posts
    # it as `{answer}`, and `write_answer` starts its text box with it.
    text: str | None = None
    # The tab to open, and what it should show there: a project's id, say.
    tab: str | None = None
    subject: str | None = None
    # Routes to POST to, and what to say once that is done.
    path: str | None = None
    undo_path: str | None = None
    done_message: str | None = None
    placeholder: str | None = None
    # The same action in a terminal.
    command: str | None = None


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
    related: tuple[str, ...] = ()
    reasons: tuple[str, ...] = ()
    # Within a section, the higher goes first.
    urgency: int = 0
    # The `chat_key` and `project_key` of what it concerns. Items that share one share a row.
    about: tuple[str, ...] = ()
    # The `chat_key` of each chat that its words came out of. If one is excluded, they stay on the machine.
    drawn_from: tuple[str, ...] = ()
    # Other text here, or a later time, is news. Without it, the item's time and words are compared.
    revision: str | float = ""
    # It could be made of any chat or folder, so another item about the same work says more.
    is_generic: bool = False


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
class Contribution:
    """A feature's items, most pressing first, and what it could not read."""

    items: list[Item]
    errors: list[SourceError]
    # How many things the user's own exclusions keep off the list.
    withheld: int = 0
    # Next in line, for a feature that shows only its top few: one moves up for each that is snoozed.
    spares: tuple[Item, ...] = ()
