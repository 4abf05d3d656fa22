"""What Corkboard registers with Hermes. The handlers load only when one is called."""

from typing import Any

from ..core.lazy import lazy_callbacks
from ..core.tools import AddTool, Tool
from ..hermes.host.features import HOST
from ..hermes.turns import prompting
from ..hermes.turns.turn_hooks import TurnHooks

_hook = lazy_callbacks(f"{__package__}.hooks")
_call = lazy_callbacks(f"{__package__}.tools")("call")

SUMMARY = "Show and answer the things that only you can do"
RULE = (
    "When work waits on something that only the owner can do (a decision, a payment, a call, setting up a "
    "credential), pin it with the corkboard tool instead of only saying so in the chat. Then go on with what "
    "you can. Their answer reaches this chat on a later turn, or a cron job on its next run. If the owner is "
    "here and you need the answer now, ask with clarify instead. Never put a credential in a pin, or ask for "
    "one: pin a task that says where to put it. A blocked kanban card is pinned for you."
)
_TEXTS = {
    "id": "For get, done and dismiss: the pin's id, or its start",
    "title": "For pin: what is needed, in one line",
    "question": "The question, when the title is not enough",
    "placeholder": "A hint for a text answer",
    "detail": "Background that helps the owner decide",
    "link": "Where to do it",
    "unblocks": "What waits on it",
    "waiting_on": "Who else it waits for, if not the owner",
    "dedupe_key": "Pinning the same key again revises the pin, or returns its answer if title and "
    "question are the same. So name what is being decided in those, not only in detail or link",
    "check_arg": "domain=nameserver-suffix for dns_ns; board/card for kanban_unblocked",
    "reply_to": "kanban:<board>/<card>, to have the answer posted on that card",
}
SCHEMA = {
    "name": "corkboard",
    "description": f"Pin a question or task that only the owner can settle. {RULE}",
    "parameters": {
        "type": "object",
        "required": ["action"],
        "properties": {
            "action": {"type": "string", "enum": ["pin", "list", "get", "done", "dismiss"]},
            "kind": {
                "type": "string",
                "enum": ["task", "yes_no", "choice", "text"],
                "description": (
                    "task, the default: the owner does it and marks it done. yes_no: they answer yes or no. "
                    "choice: they pick from choices. text: they write an answer"
                ),
            },
            "choices": {
                "type": "array",
                "items": {"type": "string"},
                "description": "1 to 4; recommend the first",
            },
            "check_kind": {
                "type": "string",
                "enum": ["dns_ns", "kanban_unblocked"],
                "description": "Clears the pin",
            },
            **{name: {"type": "string", "description": text} for name, text in _TEXTS.items()},
        },
    },
}
HOOKS = {
    "kanban_task_blocked": "on_board_change",
    "kanban_task_claimed": "on_board_change",
    "kanban_task_completed": "on_board_change",
    "on_kanban_dispatch_tick": "on_board_change",
}
TOOL = Tool(SCHEMA, "corkboard", _call, options={"emoji": "📌"})


def register(ctx: Any, turns: TurnHooks, add_tool: AddTool) -> None:
    add_tool(TOOL)
    turns.add(_hook("before_turn"), {"on_session_end": _hook("after_turn")})
    for hook, name in HOOKS.items():
        if HOST.has_hook(hook):
            ctx.register_hook(hook, _hook(name))
    if not HOST.keeps_notes:
        ctx.register_middleware("llm_request", _hook("before_request"))
    # Later Hermes hides a plugin's tools, and so their descriptions, until the model searches for them.
    if prompting.has_sections(ctx):
        ctx.register_system_prompt_section("loose-ends.corkboard", _section)


def _section(*_: Any, **__: Any) -> str:
    return prompting.with_how_to_call(RULE, "corkboard")
