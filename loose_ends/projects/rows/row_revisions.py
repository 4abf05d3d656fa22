"""The revision of a repository's row. After the whole, it has a part for each thing that an action is about.

So a log that keeps growing holds up neither a push nor an ignore.
"""

from dataclasses import replace

from ...core.items import Action
from ..models import DirtyFolder, Project, UnpushedTip
from ..scanning import risks, snapshots
from . import row_offers

_DIGITS = 10
_OF_BRANCH = ("push", "merge", "rebase", "push_as")
_STEPS = ("commit", "continue", "skip", "abort", "repair")


def read(project: Project) -> str:
    """Returns the row's revision, as of the project's last scan."""
    marks = (
        snapshots.checksum((name, what))[:_DIGITS] if what else "" for name, what in _parts(project).items()
    )
    return "+".join((_whole(project), *marks)).rstrip("+")


def with_parts(project: Project, actions: tuple[Action, ...]) -> tuple[Action, ...]:
    """Gives each action the place of the part that decides it."""
    parts = _parts(project)
    places = {name: place for place, name in enumerate(parts, 1) if parts[name]}
    return tuple(replace(each, revision_part=places.get(_part_for(project, each.id))) for each in actions)


def _whole(project: Project) -> str:
    # Ignoring the worktrees takes in those that the row has no room for.
    has_worktrees = any(risk.kind == "worktrees" for risk in project.risks)
    folders = [*row_offers.folders(project), *(project.dirty_worktrees if has_worktrees else ())]
    parts = (
        [risk.text for risk in project.risks],
        (project.current_branch, project.last_commit_hash, bool(project.error)),
        [(each.path, each.checksum) for each in folders],
        (project.unpushed_tips, project.unpushed_branch_count, project.only_here_count),
        (project.remote_url, project.gone_remotes),
        *project.divergences.values(),
        [stash.hash for stash in project.latest_stashes],
    )
    return snapshots.checksum(parts)


def _parts(project: Project) -> dict[str, object]:
    """Returns what each part of the revision covers.

    One that is absent keeps its place, so that those after it do not move.
    """
    if project.error:
        return {}
    kinds = [risk.kind for risk in project.risks]
    sizes = {kind: (kind, project.risk_checksums.get(kind)) for kind in kinds}
    stashes = [stash.hash for stash in project.latest_stashes]
    folders: list[DirtyFolder | None] = [*row_offers.folders(project)]
    folders += [None] * (1 + row_offers.MAX_WORKTREES_SHOWN - len(folders))

    def of_tip(tip: UnpushedTip | None) -> object:
        if not tip:
            return None
        found = project.divergences.get(tip.branch or "")
        return tip.branch, tip.hash, project.destinations.get(tip.branch or ""), found and found.their_hash

    return {
        "ignore": sizes[kinds[0]] if kinds else None,
        "push": of_tip(row_offers.main_push(project)),
        **{f"ignore:{kind}": sizes.get(kind) for kind in risks.SUMMED_UP},
        "drop": stashes,
        "pop": stashes and (stashes, project.current_branch, project.last_commit_hash),
        "add_remote": "no_remote" in kinds and (project.remote_url, project.gone_remotes),
        "branch": row_offers.detached(project),
        **{f"folder:{place}": each and (each.path, each.checksum) for place, each in enumerate(folders)},
        **{
            f"tip:{tip.branch}": of_tip(tip)
            for tip in sorted(row_offers.pushable(project), key=lambda each: each.branch or "")
        },
    }


def _part_for(project: Project, action_id: str) -> str:
    verb, _, subject = action_id.partition(":")
    if verb in _STEPS:
        keys = [row_offers.folder_key(each) for each in row_offers.folders(project)]
        return f"folder:{keys.index(subject) if subject else 0}"
    if verb in _OF_BRANCH and not subject:
        return "push"
    if verb in (*_OF_BRANCH, "delete") and subject:
        return f"tip:{subject.partition(':')[0]}"
    return action_id if verb == "ignore" else verb
