"""What Review registers with Hermes. Outside a kanban worker, that is nothing."""

from typing import Any

from ..core.lazy import lazy_callbacks
from ..hermes.host import runtime
from ..hermes.turns import prompting

_hook = lazy_callbacks(f"{__package__}.hooks")
_HANDOVERS = ("kanban_complete", "kanban_block", "kanban_request_review")


def register(ctx: Any) -> None:
    if not runtime.worker_card():
        return
    ctx.register_hook("on_session_start", _hook("on_start"))
    ctx.register_hook("pre_tool_call", _before_tool)
    # The prompt of 0.19.0, which has no sections, says this itself.
    if prompting.has_sections(ctx):
        ctx.register_system_prompt_section("loose-ends.review", _hook("how_to_ask"))


def _before_tool(tool_name: str = "", **_: Any) -> None:
    if tool_name in _HANDOVERS:
        _hook("before_handover")()
