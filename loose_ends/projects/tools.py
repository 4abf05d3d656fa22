"""What the agent tools answer. None of them raises, or changes a repository."""

from dataclasses import asdict
from typing import Any

from ..core.errors import InvalidInputError
from ..core.hooks import tool_result
from ..hermes import config, homes
from ..hermes.homes import Profile
from . import branches, checkouts, commits, service, sweep, watch

MAX_COMMITS = 500
# A list of hundreds has to fit a model's context, so it leaves out what get_project tells.
_LISTED = (
    "id", "name", "path", "remote_url", "current_branch", "last_commit_hash", "last_commit_message",
    "last_commit_date", "last_push_date", "is_dirty", "ahead", "behind", "branch_count", "has_docker",
    "docker_running", "docker_ports", "error",
)  # fmt: skip


def call(tool: str, arguments: object, **_: Any) -> str:
    return tool_result(
        lambda: _answer(homes.current(), tool, arguments if isinstance(arguments, dict) else {}),
        if_done={"success": True},
        if_failed={"success": False, "plugin": "loose-ends"},
    )


def _answer(profile: Profile, tool: str, arguments: dict[str, Any]) -> dict[str, Any]:
    config.require_on(profile, "projects")
    if tool == "list_watch_paths":
        return asdict(watch.listed(profile))
    if tool == "list_projects":
        return _projects(profile, str(arguments.get("search") or ""))
    name = arguments.get("name")
    if not isinstance(name, str) or not name:
        raise InvalidInputError({"name": "is required; list_projects gives the names"})
    if tool == "get_project":
        return asdict(service.fresh(profile, name))
    checkout = checkouts.locate(profile, name)
    if tool == "list_branches":
        found = branches.local(checkout)
        return {"branches": list(map(asdict, found)), "total": len(found)}
    limit = "20" if arguments.get("limit") is None else str(arguments["limit"])
    if not (limit.isdecimal() and len(limit) < 5 and 1 <= int(limit) <= MAX_COMMITS):
        raise InvalidInputError({"limit": f"must be a whole number from 1 to {MAX_COMMITS}"})
    return asdict(commits.recent(checkout, int(limit)))


def _projects(profile: Profile, search: str) -> dict[str, Any]:
    sweep.run_if_stale(profile)
    whole = service.everything(profile, search)
    projects = [
        {name: getattr(each, name) for name in _LISTED} | {"risks": [risk.text for risk in each.risks]}
        for each in whole.projects
    ]
    return vars(whole) | {"projects": projects}
