"""What Activity registers with Hermes. None of these hooks does anything in a turn that has no prompt."""

from collections.abc import Callable
from typing import Any

from ..core.lazy import lazy_callbacks
from ..hermes.host.features import HOST

_hook = lazy_callbacks(f"{__package__}.hooks")


def register(ctx: Any) -> None:
    if HOST.has_hook("on_human_input_request"):
        ctx.register_hook("on_human_input_request", _hook("on_request"))
        ctx.register_hook("on_human_input_resolved", _hook("on_resolved"))
        return
    ctx.register_hook("pre_approval_request", _hook("before_approval"))
    ctx.register_hook("post_approval_response", _hook("after_approval"))
    ctx.register_hook("pre_tool_call", _only_for_questions(_hook("before_question")))
    ctx.register_hook("post_tool_call", _only_for_questions(_hook("after_question")))


def _only_for_questions(hook: Callable[..., None]) -> Callable[..., None]:
    def call(tool_name: str = "", **details: Any) -> None:
        if tool_name == "clarify":
            hook(**details)

    return call
