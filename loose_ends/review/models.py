"""A card's work, with all that Review knows of it."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple

from ..core.errors import LooseEndsError
from ..core.items import card_key
from ..git.forges import Address, Site
from ..git.gh import Report
from ..hermes.kanban.card_reviews import ReviewCard
from ..hermes.kanban.card_runs import History

# `direct` and `uncommitted` are finished cards whose work is on no branch of its own.
Stage = Literal["asking", "unmerged", "merged", "pull", "direct", "uncommitted"]
# What a worker's chat shows of its last tests. `unread` is a chat that was not found.
Tested = Literal["passed", "seems_passed", "failed", "failed_earlier", "unproven", "none", "unread"]


def id_of(board: str, card_id: str) -> str:
    return f"review:{board}/{card_id}"


class Start(NamedTuple):
    """What was noted as a worker started. The branches and commits are empty outside a repository."""

    run_id: int
    session_id: str
    # What its folder was on.
    branch: str = ""
    head: str = ""
    # Where that branch began.
    base: str = ""
    base_commit: str = ""
    # The branch and the commit that it was on as it handed the card over.
    left_on: str = ""
    left_head: str = ""


class Merge(NamedTuple):
    repository: str
    branch: str
    tip: str
    base: str
    # The commits that the base was at.
    before: str
    after: str


class Conflict(NamedTuple):
    tip: str
    base_tip: str
    files: list[str]


class Request(NamedTuple):
    """The branch as it was when the owner asked for changes."""

    tip: str
    cut: Sequence[str]


class Check(NamedTuple):
    job: str
    repository: str
    tip: str
    onto: str
    command: str
    # Its scratch folder, until that is cleared away.
    room: str
    state: Literal["running", "cancelling", "passed", "failed", "timed_out", "cancelled", "not_run"]
    status: int | None
    output: str
    at: float

    @property
    def is_running(self) -> bool:
        return self.state in ("running", "cancelling")

    @property
    def has_failed(self) -> bool:
        return self.state in ("failed", "timed_out")


class Pull(NamedTuple):
    """A pull request, or a branch that was pushed for one."""

    # Its page, or the one on which it is made. Empty for a remote with no site.
    url: str
    host: str
    slug: str
    # 0 while it is not known.
    number: int = 0
    # Where its base is. Empty for a card with no repository.
    remote: str = ""
    # Without gh, git alone says what there is to say: the commits on both sides.
    report: Report | None = None
    is_followed: bool = False
    # The commit that the owner pushed for it. Empty for a worker's.
    pushed: str = ""
    known_at: float = 0
    # Why the last look failed.
    problem: str = ""
    # Where its branch is, if that is a fork.
    push_remote: str = ""
    # The branch was pushed, and gh then failed to open it.
    was_refused: bool = False
    # The owner merged it here instead.
    is_set_aside: bool = False

    @property
    def address(self) -> Address:
        return Address(self.url, Site(self.host, self.slug), self.number)

    @property
    def state(self) -> str:
        return self.report.state if self.report else "OPEN"

    def to_json(self) -> dict[str, Any]:
        return self._asdict() | {"report": self.report and self.report._asdict()}

    @classmethod
    def from_json(cls, facts: dict[str, Any]) -> "Pull":
        return cls(**facts)._replace(report=facts["report"] and Report(**facts["report"]))


@dataclass(frozen=True)
class Place:
    repository: Path
    # The checkout that the worker used, unless it is gone.
    folder: Path | None

    @property
    def worktree(self) -> Path | None:
        """Returns the folder, unless that is the repository's own."""
        return None if self.folder == self.repository else self.folder


class Base(NamedTuple):
    """The branch that the work goes into."""

    name: str
    source: Literal["recorded", "inferred", "chosen"]
    # None while only a remote has it.
    tip: str | None
    # The commit that the work is put on: the remote's, where the base is merely behind that.
    onto: str
    # The remote that has it, and its commit there.
    remote: str = ""
    remote_tip: str = ""
    ahead: int = 0
    behind: int = 0
    # The branch on which the work began, if that has since landed or gone.
    in_place_of: str = ""
    # The remote that a push of it goes to, and its address.
    push_to: Sequence[str] = ()
    # For a pull request's base, which only its forge can change: the branch that has all of it.
    landed_in: str = ""

    @property
    def on_remote(self) -> str:
        return f"{self.remote}/{self.name}"


class Branch(NamedTuple):
    name: str
    tip: str
    base: Base
    # Empty where only a remote has it.
    local_tip: str = ""
    # The commits that its own build on. Empty once it has none.
    cut: Sequence[str] = ()
    own: int = 0
    # Those that it builds on and the base lacks. A merge leaves them out.
    left_out: int = 0
    # Those whose changes are in the base already, as after a squash.
    landed: int = 0
    # Of its own, those from before or after the card's worker, or from other branches.
    by_others: int = 0
    # Those that it builds on and the base has, but not the base's remote.
    unpushed_base: int = 0
    # The remote that a push of it goes to, and its address.
    push_to: Sequence[str] = ()
    # Where it is checked out: in the card's worktree, or in the repository's own folder.
    is_in_worktree: bool = False
    is_in_own_folder: bool = False
    # The base's remote has the merge that was made here.
    is_merge_pushed: bool = False

    @property
    def is_local(self) -> bool:
        return bool(self.local_tip)

    @property
    def is_replayed(self) -> bool:
        """Says whether a plain merge would bring more than its own commits."""
        return bool(self.left_out or self.landed)


class Direct(NamedTuple):
    """Commits that were made while the card's worker ran, on no branch of its own."""

    # The base that they were made on. Empty for a detached folder.
    branch: str
    # The commits before and after each unbroken run of them, the oldest first.
    stretches: Sequence[Sequence[str]]


@dataclass(frozen=True)
class Review:
    card: ReviewCard
    place: Place | None = None
    branch: Branch | None = None
    # Why the repository could not be read.
    problem: LooseEndsError | None = None
    # The merge that was made here, while the base still has it.
    merge: Merge | None = None
    pull: Pull | None = None
    # Those that its worker names, and that have yet to show whose they are.
    mentioned: Sequence[Pull] = ()
    direct: Direct | None = None
    # For a finished card with no commit: the files that it left changed.
    uncommitted: int = 0
    # The files that stopped a merge of these very commits.
    conflicts: list[str] = field(default_factory=list)
    history: History = field(default_factory=History)
    starts: Sequence[Start] = ()
    tested: Tested = "unread"
    request: Request | None = None
    check_command: str | None = None
    # Its last check, which may be of other commits.
    check: Check | None = None
    is_protected: bool = False

    @property
    def id(self) -> str:
        return id_of(self.card.board.name, self.card.id)

    @property
    def is_done(self) -> bool:
        return self.card.status == "done"

    @property
    def key(self) -> str:
        return card_key(self.card.board.name, self.card.id, self.card.since if self.is_done else None)

    @property
    def is_merged(self) -> bool:
        return bool(self.branch and not self.branch.own)

    @property
    def stage(self) -> Stage:
        if self.pull and self.pull.state == "OPEN":
            return "pull"
        if self.pull and self.pull.state == "MERGED" and (self.is_merged or not self.branch):
            return "merged"
        if not self.is_done:
            return "asking"
        if self.direct or self.uncommitted:
            return "direct" if self.direct else "uncommitted"
        return "merged" if self.is_merged else "unmerged"

    @property
    def current_check(self) -> Check | None:
        """Gives its check, if that is of this commit on this base, by the present command."""
        check, branch = self.check, self.branch
        checked = check and (check.tip, check.onto, check.command)
        is_current = branch and checked == (branch.tip, branch.base.onto, self.check_command)
        return check if is_current else None

    @property
    def is_ahead_of_pull(self) -> bool:
        """Says whether the branch has commits that its pull request lacks."""
        report = self.pull and self.pull.report
        branch = self.branch
        return bool(report and branch and branch.is_local and branch.own and branch.tip != report.head)

    @property
    def is_missed_by_dependents(self) -> bool:
        """Says whether it was merged on its forge, and the cards that wait would start here without it."""
        is_awaited = self.pull and self.stage == "merged" and self.card.dependents and not self.is_done
        return bool(is_awaited and self.branch and self.branch.base.behind)

    @property
    def name_on_remote(self) -> str:
        assert self.branch
        report = self.pull.report if self.pull and self.pull.state == "OPEN" else None
        return report.head_name if report else self.branch.name

    def revision(self, *news: object) -> str:
        """Gives the row's revision.

        It holds the branch's commit, so an action on one revision is an action on that commit.
        """
        branch, card = self.branch, self.card
        marked = (self.stage, card.event_id, card.last_comment_id, branch and (branch.name, branch.base.name))
        digest = zlib.crc32(ascii((*marked, *filter(None, news))).encode())
        return f"{digest:x}" + (f"-{branch.tip}" if branch else "")
