"""What Corkboard stores and shows. Times are whole Unix seconds."""

from dataclasses import dataclass
from typing import Literal

from ..core.items import Action, SourceError
from ..hermes.kanban.board_db import split_address

# For hints. `hermes corkboard` is the old plugin's for as long as that is enabled.
COMMAND = "hermes loose-ends corkboard"
# Opens the question of a pin whose card Hermes gave up on. The rest quotes the worker's log.
WORKER_FAILED = "Its worker kept failing"
UNKNOWN_CHAT = "unknown"

Kind = Literal["task", "yes_no", "choice", "text"]
Status = Literal["open", "done", "dismissed"]
# The card or its board is gone; it was blocked again; it left `blocked`; Hermes split or rewrote it; the
# pin was closed and the card left as it was; or Hermes gave up on its workers.
CardState = Literal["gone", "superseded", "moved_on", "taken_over", "left_blocked", "worker_failed"]
CheckKind = Literal["dns_ns", "kanban_unblocked", "command"]


@dataclass(frozen=True, kw_only=True)
class Content:
    """What the maker of a pin says."""

    title: str
    kind: Kind = "task"
    question: str | None = None
    choices: list[str] | None = None
    placeholder: str | None = None
    detail: str | None = None
    link: str | None = None
    unblocks: str | None = None
    waiting_on: str | None = None
    dedupe_key: str | None = None
    check_kind: CheckKind | None = None
    check_arg: str | None = None
    reply_to: str | None = None

    @property
    def card(self) -> tuple[str, str] | None:
        """Names the board and the card that get the answer."""
        address = self.reply_to or ""
        return split_address(address) if address.startswith("kanban:") else None


@dataclass(frozen=True, kw_only=True)
class Origin:
    """Set by the door that a pin came through, never by its maker."""

    source: str = "manual"
    origin_kind: Literal["session", "kanban", "cli", "import", "api"]
    origin_profile: str | None = None
    origin_session_id: str | None = None
    # `UNKNOWN_CHAT` for a pin from an agent's shell whose chat was not found.
    origin_platform: str | None = None
    # The first session of the chat that hears the answer. For a subagent, that is the chat it works for.
    origin_thread: str | None = None
    # For exclusions: the folder of the cron job that asked, and its name and script. The pin can outlive it.
    origin_folder: str | None = None
    origin_job: str | None = None


@dataclass(frozen=True, kw_only=True)
class Pin(Origin, Content):
    id: str
    created_at: int
    status: Status = "open"
    done_at: int | None = None
    closed_at: int | None = None
    answer: str | None = None
    answer_note: str | None = None
    answered_at: int | None = None
    last_checked_at: int | None = None
    last_check_result: str | None = None
    # The kanban event that this pin stands for.
    block_event: int | None = None
    # For another pin that answers to a card: the card's latest block when the pin was made.
    after_block: int = 0
    # Counts reopenings and changes of what is asked.
    revision: int = 0
    # What became of the card, or why the answer did not reach it.
    notice: str | None = None
    # Why Loose Ends itself closed or marked it. `notice` says the same in words.
    state: CardState | None = None
    # An answer that could not be delivered, or was taken back.
    draft_answer: str | None = None
    draft_note: str | None = None
    # True from the answer, or its withdrawal, until the asking chat has completed a turn with it.
    unheard: bool = False
    # Whether the asking chat may know of an answer or a closing, so that taking it back must be told too.
    was_told: bool = False

    @property
    def owes_withdrawal(self) -> bool:
        """Says whether its chat has yet to hear that what it was told was taken back."""
        return self.status == "open" and self.unheard

    @property
    def short_id(self) -> str:
        return self.id[:8]

    @property
    def is_made_for_block(self) -> bool:
        """Says whether the pin was made for a card's block.

        It is False for a worker's own pin, even once that stands for its card's block too.
        """
        return self.source.startswith("kanban:")

    @property
    def item_id(self) -> str:
        return f"corkboard:{self.id}"

    @property
    def quotes_log(self) -> bool:
        """Says whether its question quotes a failed worker's log.

        Its `state` says so too, but only until the card moves on.
        """
        return self.is_made_for_block and (self.question or "").startswith(WORKER_FAILED)


@dataclass(frozen=True, kw_only=True)
class ShownPin(Pin):
    headline: str
    actions: tuple[Action, ...]
    # For `/today/act`, where its id is `corkboard:<id>`.
    row_revision: str


@dataclass(frozen=True)
class PinCounts:
    open: int
    done: int
    dismissed: int
    errors: list[SourceError]


@dataclass(frozen=True)
class AskingChat:
    owner: str
    session_id: str


@dataclass(frozen=True)
class CheckResult:
    id: str
    kind: CheckKind
    outcome: Literal["pass", "fail", "unknown"]
    detail: str


@dataclass(frozen=True)
class Purged:
    pins: int
    retention_days: float
    dry_run: bool


@dataclass(frozen=True)
class Imported:
    added: int
    updated: int
    unchanged: int
    # One line for each row that was left out, with its line number.
    refused: list[str]
    # What the user should know of how the file was read: its encoding, and tables that are not ours.
    notes: list[str]
