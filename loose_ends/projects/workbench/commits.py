"""Lists commits, and makes them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from ...core import visible
from ...core.errors import InvalidInputError, LooseEndsError
from ...core.text import count, one_line, plain, printable_name, some
from ...git import diff, history, index, log, sending, status
from ...git import operations as git_operations
from ...git.run import RefusedError
from ...git.status import Change
from ...journal import overwriting
from ...journal.changes import Change as JournalChange
from ..scanning import snapshots
from ..syncing import pushing
from ..syncing.pushing import Pushed
from . import checkouts, left_out, operations
from .checkouts import Checkout, GitResult

MAX_MESSAGE = 500
MAX_DESCRIPTION = 20_000
WHY_FINAL = "A commit is not undone here. To take the last one back, run: git reset --soft HEAD~"


@dataclass(frozen=True)
class Commit:
    hash: str
    message: str
    date: str
    author: str


@dataclass(frozen=True)
class Commits:
    commits: list[Commit]


@dataclass(frozen=True)
class NewCommit:
    message: str
    description: str = ""
    stage_all: bool = False
    # For a caller who saw staged files, which someone else may have committed since.
    staged_only: bool = False
    commit_and_push: bool = False
    # The changes that the caller saw, a whole folder with a slash after it. No other is committed.
    shown: list[str] | None = None
    despite_markers: bool = False


@dataclass(frozen=True)
class CommitOutcome(GitResult):
    hash: str | None = None
    # Null unless a push was asked for and the commit was made.
    push: Pushed | None = None


def recent(checkout: Checkout, limit: int) -> Commits:
    has_commits = log.resolve(checkout.folder, "HEAD")
    return Commits(list(map(shown, log.latest(checkout.folder, limit))) if has_commits else [])


def commit(checkout: Checkout, wanted: NewCommit) -> CommitOutcome:
    """Commits what is staged; with nothing staged, or `stage_all`, everything."""
    if not plain(wanted.message).strip():
        raise InvalidInputError({"message": "must not be blank"})
    folder, text = checkout.folder, plain(f"{wanted.message.strip()}\n\n{wanted.description}")
    with checkouts.changing(checkout) as change:
        tree = status.read(folder)
        changes = tree.changes
        if conflicts := [printable_name(each.path) for each in changes if each.is_conflict]:
            detail = (
                f"Resolve and stage {count(len(conflicts), 'conflict')} first, starting with {conflicts[0]}."
            )
            raise RefusedError("CONFLICT", detail)
        # A caller who saw nothing staged means what it saw, whatever has been staged since.
        means_files = wanted.stage_all or (wanted.shown is not None and not wanted.staged_only)
        takes_staged = not means_files and any(each.is_staged for each in changes)
        if wanted.staged_only and not takes_staged:
            raise RefusedError("NO_CHANGES", "Nothing is staged any more, so nothing was committed.")
        if not wanted.despite_markers:
            operations.require_no_markers(folder, staged=takes_staged)
        files = status.each_file(folder)
        untracked = [] if takes_staged else left_out.untracked_on_purpose(files)
        inner = [] if takes_staged else left_out.repositories(folder, tree, files)
        taken, unseen = _choose(files, wanted.shown, takes_staged)
        if inner and not (taken or git_operations.half_done(folder)):
            raise RefusedError("NO_CHANGES", f"Nothing was committed. {left_out.about_repositories(inner)}")
        if not takes_staged and (checkout.last_check or wanted.shown is not None):
            _require_comparable(folder, tree, taken)
        require_same_files = _checked_files(checkout, taken)
        replaced = [] if takes_staged else left_out.staged_versions(tree)
        if replaced and len(replaced) == len(taken):
            _require_difference(folder, replaced)
        with _keeping_staged(change, tree, replaced):
            said = _make(folder, text, None if takes_staged else taken, require_same_files)
        made = log.resolve(folder, "HEAD") or ""
        added = _added_by_hooks(folder, tree, taken, made)
        change.done(
            f"{checkouts.place(checkout)}Committed {count(len(taken), 'file')} as {made[:7]}.", WHY_FINAL
        )
    # The commit has changed what was shown, so the push is held to the commit instead.
    committed = replace(checkout, last_check=None)
    pushed = pushing.reported_push(committed, expected=made) if wanted.commit_and_push else None
    whole = "the changes" if untracked or inner or replaced else "all changes"
    what = "the staged changes" if takes_staged else count(len(taken), "file") if unseen else whole
    sentences = (
        f"Committed {what} as {made[:7]}.",
        unseen and f"Left out, since you had not seen it yet: {some(unseen)}.",
        added and f"One of the repository's hooks added {some(added)} to it.",
        untracked and left_out.about_untracked(untracked),
        inner and left_out.about_repositories(inner),
        replaced and f"The staged version of {left_out.named(replaced)} differed, and is in a saved copy.",
    )
    message = " ".join(each for each in sentences if each)
    why_final = sending.WHY_FINAL if pushed and pushed.sent else WHY_FINAL
    return CommitOutcome(True, message, said, hash=made, push=pushed, why_final=why_final)


def _added_by_hooks(folder: Path, before: status.Status, taken: list[Change], made: str) -> list[str]:
    """Lists the files of the new commit that were not chosen for it."""
    chosen = {name for each in taken for name in (each.path, each.renamed_from)}
    with suppress(RefusedError):  # The commit stands, whatever cannot be said of it.
        files = index.differing(folder, before.head, made) if before.head else index.committed(folder)
        return [printable_name(path) for path in files if path not in chosen]
    return []


def _require_difference(folder: Path, paths: list[str]) -> None:
    """Refuses if the files are all as last committed, which git would only call a clean tree."""
    if git_operations.half_done(folder) or diff.since_head(folder):
        return
    detail = (
        f"Nothing was committed, since the changes to {left_out.named(paths)} are only staged, and not in "
        "the files. Commit or discard them in the Projects tab, or run git commit."
    )
    raise RefusedError("ONLY_STAGED", detail)


def _make(folder: Path, text: str, files: list[Change] | None, once_staged: Callable[[], None]) -> str:
    """Commits these files, or else what is staged. Returns what git said."""
    before = log.resolve(folder, "HEAD")
    try:
        if files is None:
            return history.commit_staged(folder, text)
        return history.commit_files(folder, text, files, once_staged)
    except RefusedError as error:
        # Git can be stopped in a hook that runs after the commit is made.
        if not _was_made(folder, before, text):
            raise
        return error.words


@contextmanager
def _keeping_staged(change: JournalChange, before: status.Status, paths: list[str]) -> Iterator[None]:
    """Saves the staged version of these files. After a refusal the copy goes, if they are staged again."""
    if not paths:
        yield
        return
    folder, step = change.folder, overwriting.save_staged(change, paths)
    try:
        yield
    except RefusedError:
        with suppress(LooseEndsError):
            if set(before.changes) <= set(status.read(folder).changes):
                change.forget(step)
        raise
    # So that a restore may replace the committed files, also where git changes their line endings.
    with suppress(LooseEndsError, OSError):
        on_disk = index.blob_ids(folder, paths)
        differing = {*status.read(folder).changed, *index.filtered(folder, paths)}
        committed = {path: oid for path, oid in on_disk.items() if path not in differing}
        change.note_facts(step, left=committed)


def _choose(
    files: list[Change], seen: list[str] | None, takes_staged: bool
) -> tuple[list[Change], list[str]]:
    """Picks the changes to commit, and names those that the caller has not seen."""
    untracked = set(left_out.untracked_on_purpose(files))
    changes = [each for each in files if not (each.path.endswith("/") or each.is_only_inside)]
    changes = [each for each in changes if not (each.is_untracked and each.path in untracked)]
    changes = [each for each in changes if each.is_staged or not takes_staged]
    if seen is None:
        return changes, []
    names, folders = set(seen), tuple(each for each in seen if each.endswith("/"))
    unseen = [
        name
        for each in changes
        if (name := printable_name(each.path)) not in names and not name.startswith(folders)
    ]
    skipped = set(unseen)
    taken = [each for each in changes if printable_name(each.path) not in skipped]
    # Git commits all that is staged, or nothing.
    if unseen and (
        not taken or any(each.is_staged and printable_name(each.path) in skipped for each in changes)
    ):
        detail = f"Nothing was committed, since you have not seen the changes to {some(unseen)}. Look again."
        raise RefusedError("CHANGED_SINCE_SHOWN", detail)
    return taken, unseen


def _require_comparable(folder: Path, tree: status.Status, taken: list[Change]) -> None:
    """Refuses files of new folders that hold too many to tell whether they are still as shown."""
    listed = set(tree.changed)
    takes_new_folder = any(each.is_untracked and each.path not in listed for each in taken)
    if takes_new_folder and not snapshots.take(folder, tree).is_complete:
        raise RefusedError("TOO_MANY_NEW_FILES", f"Nothing was committed. {snapshots.TOO_MANY}")


def _checked_files(checkout: Checkout, taken: list[Change]) -> Callable[[], None]:
    """Checks again now that the files are chosen, and returns a check for once they are staged.

    The lock keeps out only our own writes, and an agent may add or edit a file at any moment.
    """
    paths = [each.path for each in taken] if checkout.last_check else []
    before = snapshots.of_files(checkout.folder, paths)
    checkout.require_as_shown()

    def require_same_files() -> None:
        if snapshots.of_files(checkout.folder, paths) != before:
            detail = "Nothing was committed, since a file changed as it was staged. Look again."
            raise RefusedError("CHANGED_SINCE_SHOWN", detail)

    return require_same_files


def _was_made(folder: Path, before: str | None, text: str) -> bool:
    return log.resolve(folder, "HEAD") != before and text.split("\n")[0] in log.latest(folder, 1)[0].subject


def shown(commit: log.Commit) -> Commit:
    subject = one_line(visible.text(commit.subject), 500)
    return Commit(commit.hash, subject, commit.date, one_line(commit.author, 100))
