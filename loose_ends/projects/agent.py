"""The five read-only tools. Their handlers load only when one is called."""

from functools import partial
from typing import Any

from ..core.lazy import lazy_callbacks
from ..core.tools import AddTool, Tool

_call = lazy_callbacks(f"{__package__}.tools")("call")
_IF_DONE, _IF_FAILED = {"success": True}, {"success": False, "plugin": "loose-ends"}
_NAME = {"name": {"type": "string", "description": "The project's name or id"}}
TOOLS: dict[str, tuple[str, dict[str, Any]]] = {
    "list_projects": (
        "List the user's watched git repositories, with branch, sync state and work that could be lost.",
        {"search": {"type": "string", "description": "Words in the name, path, remote or branch"}},
    ),
    "get_project": ("The present state of one watched git repository.", _NAME),
    "list_branches": ("The local branches of a watched git repository.", _NAME),
    "get_recent_commits": (
        "The latest commits of a watched git repository.",
        _NAME | {"limit": {"type": "integer", "minimum": 1, "maximum": 500, "description": "20 by default"}},
    ),
    "list_watch_paths": ("The folders that are watched for git repositories.", {}),
}


def register(add_tool: AddTool) -> None:
    for name, (description, properties) in TOOLS.items():
        parameters = {
            "type": "object",
            "properties": properties,
            "required": ["name"] * ("name" in properties),
        }
        schema = {"name": name, "description": description, "parameters": parameters}
        # The toolset keeps the name that people's configs already list.
        add_tool(Tool(schema, "project-manager", partial(_call, name), _IF_DONE, _IF_FAILED))
