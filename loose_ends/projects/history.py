"""The journal as Projects shows it: what Loose Ends did to repositories, and what can be undone."""

from dataclasses import dataclass

from ..core.errors import LooseEndsError
from ..core.secrets import mask
from ..core.text import printable_name, project_id, some
from ..hermes.homes import Profile
from ..journal import due, kinds, store, undo
from ..journal.store import Entry, Kind


@dataclass(frozen=True)
class Copy:
    undo_id: str
    # Of the first repository that it changed, which need not be watched. Then of all of them.
    project_id: str
    project_ids: list[str]
    project: str
    kind: Kind | None
    # What an Undo restores: the file, the worktree, the branch or the like.
    label: str
    # What was done.
    summary: str
    files: int
    bytes: int
    saved_at: float
    # Why the action itself is not undone. Its copy then holds only what it replaced by the way.
    why_final: str | None
    is_undone: bool


@dataclass(frozen=True)
class History:
    # The newest first: the actions with something to restore, and the others.
    copies: list[Copy]
    others: list[Copy]
    kept_days: int = store.KEPT_DAYS


def listed(profile: Profile) -> History:
    due.run_if_due(profile)
    entries = store.entries(profile)
    return History(
        [shown(each) for each in entries if each.steps], [shown(each) for each in entries if not each.steps]
    )


def shown(entry: Entry) -> Copy:
    repositories = list(dict.fromkeys(step.repository for step in entry.steps)) or [entry.repository]
    main = [step for step in entry.steps if step.kind != "files"] or entry.steps
    label = some([step.label for step in main])
    summary = entry.summary or (kinds.in_words(main) if main else "")
    return Copy(
        entry.id,
        project_id(repositories[0]),
        list(map(project_id, repositories)),
        some([printable_name(each.name) for each in repositories]),
        next((step.kind for step in main if step.kind == "worktree"), main[0].kind) if main else None,
        label,
        mask(summary),
        sum(step.files for step in entry.steps),
        sum(step.bytes for step in entry.steps),
        entry.at,
        entry.why_final,
        entry.why_final == undo.UNDONE,
    )


def erase(profile: Profile, undo_id: str) -> Copy:
    store.erase(profile, entry := undo.find(profile, undo_id) or undo.require(profile, undo_id))
    return shown(entry)


def require_of(profile: Profile, undo_id: str, name: str) -> None:
    """Refuses an entry of another project. It is named by its id or its folder's name, watched or not."""
    entry = undo.require(profile, undo_id)
    if not any(name in (project_id(step.repository), step.repository.name) for step in entry.steps):
        raise LooseEndsError("UNDO_NOT_FOUND", f"That saved copy is of {shown(entry).project}.", 404)
