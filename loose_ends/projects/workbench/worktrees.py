"""Lists, selects and makes the worktrees of a project."""

import os
from dataclasses import dataclass
from pathlib import Path

from ...core.errors import LooseEndsError
from ...core.parallel import side_by_side
from ...core.secrets import excerpt
from ...core.text import one_line, printable_name, short_path
from ...git import log, refs, remotes, worktrees
from ...hermes.homes import Profile
from ...hermes.kanban.card_reviews import FolderCard, cards_by_folder
from ...journal import branches
from ...journal.checkouts import id_of_worktree
from ...journal.worktrees import is_protected
from ..database import DATABASE
from ..scanning import scan
from ..syncing import gone_remotes
from ..tidying import pruning
from ..tidying.pruning import GoneWorktree
from ..watching import places
from . import checkouts
from .checkouts import Checkout


@dataclass(frozen=True)
class Worktree:
    id: str
    path: str
    # Empty when detached.
    branch: str
    head: str
    # Whether it is the project's own folder.
    is_current: bool
    is_locked: bool
    is_protected: bool
    is_dirty: bool
    lock_reason: str | None
    # Always false, since such entries are left out.
    prunable: bool = False
    is_bare: bool = False
    # The kanban card that is, or last was, worked on there.
    card: FolderCard | None = None


@dataclass(frozen=True)
class Worktrees:
    worktrees: list[Worktree]
    current_worktree_id: str
    # Those whose folder is gone, which can be pruned.
    gone: list[GoneWorktree]


@dataclass(frozen=True)
class Selected:
    selected_id: str
    worktrees: list[Worktree]


@dataclass(frozen=True)
class Created:
    worktree: Worktree
    worktrees: list[Worktree]


def listed(checkout: Checkout) -> Worktrees:
    own = worktrees.working_folder(Path(checkout.project.path))
    found = worktrees.read(own)
    dirty = dict(side_by_side([each.path for each in found], scan.is_dirty, 4))
    cards = cards_by_folder(checkout.profile)
    shown = [
        Worktree(
            id=id_of_worktree(each.path),
            path=printable_name(each.path),
            branch=printable_name(each.branch or ""),
            head=each.head,
            is_current=each.path == own,
            is_locked=each.lock_reason is not None,
            is_protected=is_protected(own, each),
            is_dirty=bool(dirty[each.path]),
            lock_reason=one_line(each.lock_reason or "") or None,
            card=cards.get(each.path),
        )
        for each in found
    ]
    return Worktrees(shown, _selected_id(checkout, found), pruning.listed(checkout))


def select(checkout: Checkout, worktree_id: str) -> Selected:
    chosen = checkouts.find_worktree(checkout.folder, worktree_id)
    if chosen.path != checkout.folder and scan.is_dirty(chosen.path):
        detail = "That worktree has uncommitted changes. To work on it, pass its id as `worktree`."
        raise LooseEndsError("WORKTREE_DIRTY", detail, 409)
    with DATABASE.write(checkout.profile.data_folder) as db:
        db.execute("REPLACE INTO selections VALUES (?, ?)", (checkout.project.id, worktree_id))
    return Selected(worktree_id, listed(checkout).worktrees)


def named_or_selected(
    profile: Profile, name: str, worktree_id: str | None, despite_worker: bool = False
) -> Checkout:
    """Returns the checkout of the named worktree, or else of the selected one.

    Only listing a worktree's branches and switching between them follow the selection.
    """
    own = checkouts.locate(profile, name)
    chosen = worktree_id or _selected_id(own, worktrees.read(own.folder))
    return checkouts.locate(profile, own.project.id, chosen, despite_worker)


def create(checkout: Checkout, wanted: str, base: str | None, typed_path: str | None) -> Created:
    """Adds a worktree on the branch of that name, here or on the remote, or else on a new one from `base`."""
    repository = checkout.folder
    require_branch_name(wanted)
    with checkouts.writing(checkout) as change:
        branch, is_here, tracked = find_branch(checkout, wanted)
        branches.require_not_checked_out(repository, branch)
        if is_here and base:
            raise LooseEndsError(
                "BRANCH_EXISTS", f"{branch} exists already, so it cannot start elsewhere.", 409
            )
        path = _free_path(repository, branch, typed_path)
        if is_here:
            worktrees.add(repository, path, branch)
        elif tracked and not base:
            worktrees.add_on_new_branch(repository, path, branch, tracked, track=True)
        else:
            worktrees.add_on_new_branch(repository, path, branch, _start(repository, base), track=False)
        change.done(f"Made the worktree {printable_name(short_path(path))}.", "To take that back, remove it.")
    now = listed(checkout).worktrees
    return Created(next(each for each in now if each.id == id_of_worktree(path)), now)


def require_branch_name(name: str) -> None:
    if not refs.is_valid_name(name):
        raise LooseEndsError("INVALID_BODY", f"“{excerpt(name, 80)}” is not a valid name for a branch.", 400)


def find_branch(checkout: Checkout, wanted: str) -> tuple[str, bool, str | None]:
    """Finds a branch: its local name, whether it is here, and else the remote's ref. `origin/x` means `x`."""
    known, remote = (
        refs.read(checkout.folder),
        remotes.usual(remotes.read(checkout.folder), gone_remotes.of(checkout)),
    )
    is_theirs = refs.LOCAL + wanted not in known and refs.REMOTE + wanted in known
    branch = wanted.partition("/")[2] if is_theirs else wanted
    require_branch_name(branch)
    if refs.LOCAL + branch in known:
        return branch, True, None
    tracked = refs.REMOTE + (wanted if is_theirs else f"{remote}/{branch}")
    return branch, False, tracked if tracked in known else None


def _start(repository: Path, base: str | None) -> str:
    if base and base != "HEAD":
        require_branch_name(base)
    if commit := log.resolve(repository, base or "HEAD"):
        return commit
    detail = (
        f"There is no branch, tag or commit named {base}."
        if base
        else "Make a first commit before a worktree."
    )
    raise LooseEndsError("BRANCH_NOT_FOUND", detail, 404)


def _free_path(repository: Path, branch: str, typed: str | None) -> Path:
    """Picks the folder for a new worktree, and refuses one that is taken.

    By default it is beside the project, where it is not among the project's own untracked files.
    """
    usual = repository.with_name(f"{repository.name}-{branch.replace('/', '-')}")
    path = places.allowed(places.typed_folder(typed) if typed and typed.strip() else usual)
    try:
        is_taken = os.path.lexists(path) and (not path.is_dir() or any(path.iterdir()))
    except OSError:
        is_taken = True
    if is_taken:
        raise LooseEndsError("PATH_EXISTS", f"{short_path(path)} exists already. Choose another folder.", 409)
    return path


def _selected_id(checkout: Checkout, found: list[worktrees.Worktree]) -> str:
    with DATABASE.read(checkout.profile.data_folder) as db:
        row = db.execute(
            "SELECT worktree_id FROM selections WHERE project_id = ?", (checkout.project.id,)
        ).fetchone()
    is_there = row and any(id_of_worktree(each.path) == row[0] for each in found)
    own = worktrees.working_folder(Path(checkout.project.path))
    return str(row[0]) if is_there else id_of_worktree(own)
