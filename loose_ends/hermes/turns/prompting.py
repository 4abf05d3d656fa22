"""How this Hermes lets a plugin speak to the model, and how it offers the model our tools."""

import importlib
import inspect
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..host import runtime

BRIDGE_TOOL = "tool_call"
HOW_TO_CALL = (
    "You cannot call {tools} directly: read the arguments with tool_describe, then call through tool_call."
)


def has_sections(ctx: Any) -> bool:
    return hasattr(ctx, "register_system_prompt_section")


def defers_tools() -> bool:
    """Says whether Hermes keeps even one small plugin tool out of the request, behind `tool_call`."""
    with suppress(Exception):
        search = importlib.import_module("tools.tool_search")
        return bool(search.should_activate(search.load_config(), 1, None))
    return False


def with_how_to_call(text: str, tools: str, is_deferred: bool | None = None) -> str:
    """Completes a text that names our tools, which a model otherwise tries to call as they are."""
    if defers_tools() if is_deferred is None else is_deferred:
        return f"{text} {HOW_TO_CALL.format(tools=tools)}"
    return text


def register_skill(ctx: Any, toolset: str, path: Path, description: str) -> None:
    """Registers a skill named like its toolset, which later Hermes lists only beside those tools."""
    takes_conditions = "frontmatter" in inspect.signature(ctx.register_skill).parameters
    conditions = {"frontmatter": {"metadata": {"hermes": {"requires_toolsets": [toolset]}}}}
    ctx.register_skill(toolset, path, description, **(conditions if takes_conditions else {}))


def outside_cron() -> Callable[[], bool] | None:
    """Gives a tool's `check_fn` that fails in a cron run, where Hermes can ask it afresh for each agent.

    A gateway runs jobs beside chats, so a cached answer would reach the wrong one.
    """
    uncached = getattr(sys.modules.get("tools.registry"), "no_cache_check_fn", None)
    return uncached(_is_outside_cron) if uncached else None


def _is_outside_cron() -> bool:
    return not runtime.is_cron_run()
