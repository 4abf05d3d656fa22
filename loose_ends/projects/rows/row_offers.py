"""The actions of a repository's row: for each of its risks, what closes it.

An id is a verb, then what it acts on: `push:fix`, `drop:1a2b3c4`. The bare verb means the first such thing,
and a bare `push` the branch that `main_push` chooses.
"""

import shlex
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

from ...core.items import Action
from ...core.text import count, one_line, short_path
from ...git.merged import USUAL_BASES
from ...git.operations import called
from ...journal.checkouts import id_of_worktree
from ..models import Destination, DirtyFolder, Divergence, Project, RiskKind, UnpushedTip
from ..scanning import divergences, risks

# As these are closed, the next move up. Each worktree takes a text box.
MAX_BRANCHES_SHOWN, MAX_WORKTREES_SHOWN = 5, 2
_IGNORED: dict[RiskKind, str] = {
    "operation": "the {operation}",
    "uncommitted": "the changes",
    "unpushed": "the commits",
    "worktrees": "the worktrees",
    "no_remote": "the missing remote",
    "stashes": "the stashes",
}
_CONTINUING = "This commits what is staged, and cannot be undone here."


def of(project: Project) -> tuple[Action, ...]:
    kinds = {risk.kind for risk in project.risks}
    found = [
        each for place, folder in enumerate(folders(project)) for each in _for_folder(project, folder, place)
    ]
    if "unpushed" in kinds:
        found += _for_commits(project)
    if "no_remote" in kinds:
        found.append(_typed("add_remote", "Add remote", "The address of an empty repository"))
    found += _for_remote(project)
    if "stashes" in kinds:
        found += _for_stashes(project)
    command = shlex.join(["git", "-C", project.path, "status"])
    opening = Action(
        "open",
        "Open in Projects",
        "open_tab",
        tab="projects",
        subject=project.id,
        command=command,
        verb="open",
    )
    # Nothing can go on until a conflict is resolved, which takes the workbench.
    is_stuck = any(folder.conflict_count for folder in folders(project)[:1])
    first = next((each for each in found if not (each.is_extra or is_stuck)), opening)
    rest = [each for each in (*found, opening) if each is not first]
    # Only the main action has a key, and a button in the list.
    rest = [replace(each, verb=None) if each.verb == "done" else each for each in rest]
    return (first, *rest, *_ignoring(project))


def folders(project: Project) -> list[DirtyFolder]:
    """Lists the dirty folders that the row offers to close."""
    kinds = {risk.kind for risk in project.risks}
    own = [project.own_changes] if project.own_changes and kinds & {"operation", "uncommitted"} else []
    return own + (project.dirty_worktrees[:MAX_WORKTREES_SHOWN] if "worktrees" in kinds else [])


def folder_key(folder: DirtyFolder) -> str:
    return id_of_worktree(Path(folder.path))


def pushable(project: Project) -> list[UnpushedTip]:
    """Lists the unpushed branches.

    One whose name is not UTF-8 is left out, since it cannot be named to git again.
    """
    return [tip for tip in project.unpushed_tips if tip.branch and "\ufffd" not in tip.branch]


def main_push(project: Project) -> UnpushedTip | None:
    """Picks the branch that a bare `push` sends: the one checked out, else a main one, else the only one."""
    own = {tip.branch: tip for tip in pushable(project) if not tip.is_for_card}
    names = (None if project.detached else project.current_branch, project.default_branch, *USUAL_BASES)
    return next((own[name] for name in (*names, *(own if len(own) == 1 else ())) if name in own), None)


def detached(project: Project) -> UnpushedTip | None:
    """Finds a detached HEAD with unpushed commits, in a folder with no half-done operation.

    A rebase or a bisect leaves HEAD detached only for as long as it lasts.
    """
    busy = [each.path for each in (project.own_changes, *project.dirty_worktrees) if each and each.operation]
    return next((tip for tip in project.unpushed_tips if tip.folder and tip.folder not in busy), None)


def pushing(action_id: str, branch: str, to: Destination | None, names_target: bool = False) -> Action:
    """Builds the action that pushes a branch.

    The label says where it goes too, unless that is the branch of the same name on origin.
    """
    name = _label_of(branch)
    is_usual = not to or (to.remote == "origin" and to.branch in (branch, None) and not names_target)
    label = f"Push {name} to {_label_of(to.name)}" if to and not is_usual else f"Push {name}"
    confirmation = f"This sends {name} to {in_full(to)}, and cannot be undone."
    return _action(
        action_id, label, confirmation=confirmation, subject=branch if action_id == "push" else None
    )


def in_full(to: Destination | None) -> str:
    return f"{_label_of(to.name)} at {short_path(to.address)}" if to else "the remote"


def _for_folder(project: Project, folder: DirtyFolder, place: int) -> Iterator[Action]:
    key = f":{folder_key(folder)}" if place else ""
    where = "" if folder is project.own_changes else f" in {risks.name_of(folder)}"
    if folder.has_moved:
        yield _action(f"repair{key}", f"Repair the worktree {risks.name_of(folder)}", verb="done")
    elif folder.is_missing:
        yield _action(f"prune{key}", f"Prune the worktree {risks.name_of(folder)}", can_undo=True)
    elif folder.operation or folder.conflict_count:
        name = f"the {called(folder.operation or 'conflicting changes')}{where}"
        if folder.operation not in (None, "bisect"):
            yield _action(f"continue{key}", f"Continue {name}", verb="done", confirmation=_CONTINUING)
        if folder.operation not in (None, "bisect", "merge"):
            yield _action(f"skip{key}", f"Skip this commit{where}", can_undo=True)
        yield _action(f"abort{key}", f"Abort {name}", can_undo=True)
    elif folder.file_count and not (
        folder.is_unreadable or folder.has_too_many_files or folder.has_only_inner_changes
    ):
        hint = f"A message for {count(folder.changed_count, 'change')}"
        # The bare id passes to whichever folder is first, so the subject says which that is.
        yield replace(
            _typed(f"commit{key}", f"Commit{where}", hint), subject=None if key else folder_key(folder)
        )


def _for_commits(project: Project) -> Iterator[Action]:
    tips = pushable(project)
    main = main_push(project)
    suggested = main or next((tip for tip in tips if not tip.is_for_card), None)
    for tip in sorted(tips, key=lambda each: each is not suggested):
        branch = tip.branch or ""
        if found := project.divergences.get(branch):
            ways = _for_diverged(project, found, tip, "" if tip is main else f":{branch}")
            yield from (each if tip is suggested else replace(each, is_extra=True) for each in ways)
            continue
        action = pushing(
            "push" if tip is main else f"push:{branch}", branch, project.destinations.get(branch)
        )
        yield replace(action, verb="done") if tip is suggested else replace(action, is_extra=True)
        if (to := project.destinations.get(branch)) and to.name in project.refused_pushes:
            other_name = _pushing_as(project, branch, "" if tip is main else f":{branch}")
            yield replace(other_name, is_extra=tip is not suggested)
    for tip in tips[:MAX_BRANCHES_SHOWN]:
        if tip.branch not in (*USUAL_BASES, project.current_branch, *project.worktree_branches):
            is_extra = len(tips) > 1 or tip.is_for_card
            yield _action(
                f"delete:{tip.branch}",
                f"Delete {_label_of(tip.branch or '')}",
                can_undo=True,
                is_extra=is_extra,
            )
    if loose := detached(project):
        yield _typed("branch", "Make a branch", f"A name for {count(loose.commits, 'commit')} on no branch")


def remote_in_doubt(project: Project) -> str | None:
    """Names the remote that the row offers to change or remove: one that is gone, or has diverged."""
    diverged = (
        project.destinations[name].remote for name in project.divergences if name in project.destinations
    )
    return next(iter([*project.gone_remotes, *diverged]), None)


def _for_diverged(project: Project, found: Divergence, tip: UnpushedTip, key: str) -> Iterator[Action]:
    name, theirs, folder = _label_of(found.branch), _label_of(found.theirs), tip.checkout or project.path
    if found.cause in ("replaceable", "shallow"):
        is_shallow = found.cause == "shallow"
        command = f"cd {shlex.quote(folder)} && " + (
            "git fetch --unshallow" if is_shallow else divergences.replacing(found)
        )
        label = (
            "Copy the command that deepens it" if is_shallow else f"Copy the command that replaces {theirs}"
        )
        yield Action(f"copy{key}", label, "copy", text=command, command=command)
    if found.conflicts:
        yield Action(
            f"resolve{key}", "Resolve in a chat", "new_chat", text=divergences.task(found, found.conflicts),
            folder=folder, command=f"cd {shlex.quote(folder)} && hermes chat", verb="open",
        )  # fmt: skip
    asking = {"can_undo": True, "confirmation": found.caution or None}
    ways = [
        _action(f"merge{key}", f"Merge {theirs} into {name}", "post", **asking),
        _action(f"rebase{key}", f"Rebase {name} on {theirs}", "post", **asking),
    ]
    if not found.behind:
        # The remote was only wound back, which may have been a mistake.
        again = pushing(f"push{key}", found.branch, project.destinations.get(found.branch))
        yield from (ways[1], replace(again, confirmation=f"{again.confirmation} {found.caution}"))
    elif found.cause != "shallow":
        yield from reversed(ways) if found.cause == "rewritten_there" else ways
    yield _pushing_as(project, found.branch, key)


def _pushing_as(project: Project, branch: str, key: str) -> Action:
    name, to = _label_of(branch), project.destinations.get(branch)
    where = f"{to.remote} at {short_path(to.address)}" if to else "the remote"
    caution = f" {found.caution}" if (found := project.divergences.get(branch)) and found.fork_point else ""
    return replace(
        _typed(f"push_as{key}", f"Push {name} under another name", "A name that the remote does not have"),
        confirmation=f"This sends {name} under that name to {where}, and cannot be undone.{caution}",
    )


def _for_remote(project: Project) -> Iterator[Action]:
    if name := remote_in_doubt(project):
        changing = _typed("change_remote", f"Change the address of {_label_of(name)}", "Its new address")
        yield replace(changing, can_undo=True, is_extra=True)
        yield _action("remove_remote", f"Remove the remote {_label_of(name)}", can_undo=True, is_extra=True)


def _label_of(branch: str) -> str:
    """Shortens a long name in the middle, since branches that start alike differ at the end."""
    name = one_line(branch)
    return name if len(name) <= 60 else f"{name[:35]}…{name[-24:]}"


def _for_stashes(project: Project) -> Iterator[Action]:
    for number, stash in enumerate(project.latest_stashes):
        key = f":{stash.hash[:7]}" if number else ""
        name = f"stash {number}" if project.stash_count > 1 else "the stash"
        yield _action(f"pop{key}", f"Pop {name}", is_extra=number > 0)
        yield _action(f"drop{key}", f"Drop {name}", can_undo=True, is_extra=number > 0)


def _ignoring(project: Project) -> Iterator[Action]:
    first, *others = project.risks
    operation = called(project.operation or "")
    labels = {kind: f"Ignore {words.format(operation=operation)}" for kind, words in _IGNORED.items()}
    yield _action("ignore", labels[first.kind] if others else "Ignore this", verb="dismiss", can_undo=True)
    yield from (
        _action(f"ignore:{risk.kind}", labels[risk.kind], can_undo=True, is_extra=True) for risk in others
    )


def _typed(action_id: str, label: str, placeholder: str) -> Action:
    return _action(action_id, label, "write_answer", placeholder=placeholder)


def _action(
    action_id: str, label: str, kind: Literal["post", "write_answer"] = "post", **more: Any
) -> Action:
    """Builds an action for the page and the terminal only.

    No chat changes a repository, or hides what could be lost in one.
    """
    return Action(action_id, label, kind, doors=("page", "terminal"), **more)
