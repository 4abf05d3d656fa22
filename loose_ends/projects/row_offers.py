"""The actions of a repository's row: for each of its risks, what closes it.

An id is a verb, then what it acts on: `push:fix`, `drop:1a2b3c4`. The bare verb means the first such thing.
"""

import shlex
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

from ..core.items import Action
from ..core.text import count, one_line, some
from . import risks, store
from .models import DirtyFolder, Project, RiskKind, UnpushedTip

# Of the branches, the worktrees and the stashes. As these are closed, the next move up.
MAX_OF_A_KIND = 3
_IGNORED: dict[RiskKind, str] = {
    "operation": "the {operation}",
    "uncommitted": "the changes",
    "unpushed": "the commits",
    "worktrees": "the worktrees",
    "no_remote": "the missing remote",
    "stashes": "the stashes",
}
_KEPT_BRANCHES = ("main", "master", "trunk", "develop")


def of(project: Project) -> tuple[Action, ...]:
    kinds = {risk.kind for risk in project.risks}
    found = [
        each for place, folder in enumerate(folders(project)) for each in _for_folder(project, folder, place)
    ]
    if "unpushed" in kinds:
        found += _for_commits(project)
    if "no_remote" in kinds:
        found.append(_typed("add_remote", "Add remote", "The address of an empty repository"))
    if "stashes" in kinds:
        found += _for_stashes(project)
    # One key does the main action, and one button stands for it in the list.
    main = next((each for each in found if each.verb == "done"), None)
    found = [replace(each, verb=None) if each.verb == "done" and each is not main else each for each in found]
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
    return (*found, opening, *_ignoring(project))


def folders(project: Project) -> list[DirtyFolder]:
    """Those that the row offers to close."""
    kinds = {risk.kind for risk in project.risks}
    own = [project.own_changes] if project.own_changes and kinds & {"operation", "uncommitted"} else []
    return own + (project.dirty_worktrees[:MAX_OF_A_KIND] if "worktrees" in kinds else [])


def folder_key(folder: DirtyFolder) -> str:
    return store.id_of("wt", Path(folder.path), 8)


def pushable(project: Project) -> list[UnpushedTip]:
    return [tip for tip in project.unpushed_tips if tip.branch]


def detached(project: Project) -> UnpushedTip | None:
    """A rebase or a bisect leaves HEAD detached only for as long as it lasts."""
    busy = [each.path for each in (project.own_changes, *project.dirty_worktrees) if each and each.operation]
    return next((tip for tip in project.unpushed_tips if tip.folder and tip.folder not in busy), None)


def pushing(action_id: str, label: str, what: str) -> Action:
    return _action(action_id, label, confirmation=f"This sends {what}, and cannot be undone.")


def _for_folder(project: Project, folder: DirtyFolder, place: int) -> Iterator[Action]:
    key = f":{folder_key(folder)}" if place else ""
    where = "" if folder is project.own_changes else f" in {risks.name_of(folder)}"
    if folder.operation or folder.conflict_count:
        name = f"the {folder.operation or 'conflicting changes'}{where}"
        if folder.operation not in (None, "bisect"):
            yield _action(
                f"continue{key}", f"Continue {name}", verb=None if folder.conflict_count else "done"
            )
        if folder.operation not in (None, "bisect", "merge"):
            yield _action(f"skip{key}", f"Skip this commit{where}", can_undo=True)
        yield _action(f"abort{key}", f"Abort {name}", can_undo=True)
    elif folder.file_count and not folder.is_unreadable:
        yield _typed(
            f"commit{key}", f"Commit{where}", f"A message for {count(folder.changed_count, 'change')}"
        )


def _for_commits(project: Project) -> Iterator[Action]:
    tips = pushable(project)
    names = [one_line(tip.branch or "", 40) for tip in tips]
    if tips:
        label = f"Push {names[0] if len(tips) == 1 else count(len(tips), 'branch', 'branches')}"
        yield replace(pushing("push", label, f"{some(names)} to the remote"), verb="done")
    for tip, name in zip(tips[:MAX_OF_A_KIND], names, strict=False):
        if len(tips) > 1:
            yield pushing(f"push:{tip.branch}", f"Push {name}", f"{name} to the remote")
    for tip, name in zip(tips[:MAX_OF_A_KIND], names, strict=False):
        if tip.branch not in (*_KEPT_BRANCHES, project.current_branch, *project.worktree_branches):
            yield _action(f"delete:{tip.branch}", f"Delete {name}", can_undo=True)
    if loose := detached(project):
        yield _typed("branch", "Make a branch", f"A name for {count(loose.commits, 'commit')} on no branch")


def _for_stashes(project: Project) -> Iterator[Action]:
    for number, stash in enumerate(project.latest_stashes):
        key = f":{stash.hash[:7]}" if number else ""
        name = f"stash {number}" if project.stash_count > 1 else "the stash"
        yield _action(f"pop{key}", f"Pop {name}")
        yield _action(f"drop{key}", f"Drop {name}", can_undo=True)


def _ignoring(project: Project) -> Iterator[Action]:
    first, *others = project.risks
    labels = {kind: f"Ignore {words.format(operation=project.operation)}" for kind, words in _IGNORED.items()}
    yield _action("ignore", labels[first.kind] if others else "Ignore this", verb="dismiss", can_undo=True)
    yield from (_action(f"ignore:{risk.kind}", labels[risk.kind], can_undo=True) for risk in others)


def _typed(action_id: str, label: str, placeholder: str) -> Action:
    return _action(action_id, label, "write_answer", placeholder=placeholder)


def _action(
    action_id: str, label: str, kind: Literal["post", "write_answer"] = "post", **more: Any
) -> Action:
    """No chat and no agent changes a repository, or hides what could be lost in one."""
    return Action(action_id, label, kind, doors=("page", "terminal"), owner_only=True, **more)
