"""What the agent tools answer. None of them changes a repository."""

from dataclasses import asdict, replace
from typing import Any

from ..core.errors import InvalidInputError
from ..core.items import Provenance
from ..hermes import config
from ..outbound.gate import Gate
from . import outbound, service
from .items import provenance
from .scanning import sweep
from .watching import watch
from .workbench import branches, checkouts, commits

MAX_COMMITS = 500
# A list of hundreds has to fit a model's context, so it leaves out what get_project tells.
_LISTED = (
    "id", "name", "path", "remote_url", "current_branch", "last_commit_hash", "last_commit_message",
    "last_commit_date", "last_push_date", "is_dirty", "ahead", "behind", "branch_count", "has_docker",
    "docker_running", "docker_ports", "error",
)  # fmt: skip


def call(tool: str, gate: Gate, arguments: dict[str, Any], session_id: str | None) -> dict[str, Any]:
    config.require_on(profile := gate.profile, "projects")
    if tool == "list_watch_paths":
        passed = gate.each(watch.listed(profile).watch_paths, lambda each: Provenance(folders=(each.path,)))
        return {"watch_paths": list(map(asdict, passed)), "total": len(passed)}
    if tool == "list_projects":
        return _projects(gate, str(arguments.get("search") or ""))
    name = arguments.get("name")
    if not isinstance(name, str) or not name:
        raise InvalidInputError({"name": "is required; list_projects gives the names"})
    if tool == "get_project":
        project = service.fresh(profile, name)
        return asdict(
            gate.require(outbound.without_subject(gate, project, provenance(project)), provenance(project))
        )
    checkout = checkouts.locate(profile, name)
    gate.require(checkout.project.name, origin := provenance(checkout.project))
    if tool == "list_branches":
        every = [outbound.without_subject(gate, each, origin) for each in branches.local(checkout)]
        found = gate.each(every, lambda each: replace(origin, branches=(each.name,)))
        return {
            "branches": list(map(asdict, found)),
            "total": len(found),
            "withheld": len(every) - len(found),
        }
    limit = "20" if arguments.get("limit") is None else str(arguments["limit"])
    if not (limit.isdecimal() and len(limit) < 5 and 1 <= int(limit) <= MAX_COMMITS):
        raise InvalidInputError({"limit": f"must be a whole number from 1 to {MAX_COMMITS}"})
    latest = commits.recent(checkout, int(limit)).commits
    told = gate.each(latest, lambda _: origin)
    return {"commits": list(map(asdict, told)), "withheld": len(latest) - len(told)}


def _projects(gate: Gate, search: str) -> dict[str, Any]:
    sweep.run_if_stale(gate.profile)
    whole = outbound.released(gate, service.everything(gate.profile, search))
    projects = [
        {name: getattr(each, name) for name in _LISTED} | {"risks": [risk.text for risk in each.risks]}
        for each in whole.projects
    ]
    return vars(whole) | {
        "projects": projects,
        "note": "Repositories that the owner's exclusions hide are left out.",
    }
