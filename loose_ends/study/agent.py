"""What Study registers with Hermes. The handlers load only when one is called."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from ..core.lazy import lazy_callbacks
from ..core.tools import AddTool, Tool
from ..hermes.host import runtime
from ..hermes.host.features import HOST
from ..hermes.turns import prompting
from ..hermes.turns.turn_hooks import TurnHooks

_hook = lazy_callbacks(f"{__package__}.hooks")
_tool = lazy_callbacks(f"{__package__}.tools")

SKILL = Path(__file__).parent.parent / "skills" / "study" / "SKILL.md"
SECTION = (
    "Study: when the user is learning a subject and asks a question off the current topic, answer the main "
    "topic in full and park theirs with study_branch, once per reply at most. Never branch on something they "
    "did not ask. In a side thread, check their recall with one question before study_resolve. study_tree "
    "lists the threads. To show, plot or quiz an idea, use study_visual. For the method and widget "
    'templates: skill_view("loose-ends:study").'
)


def _text(description: str) -> dict[str, Any]:
    return {"type": "string", "description": description}


def _texts(description: str) -> dict[str, Any]:
    return {"type": "array", "items": {"type": "string"}, "description": description}


def _object(*required: str, **properties: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": properties} | ({"required": list(required)} if required else {})


TOOLS = {
    "study_branch": (
        "Park a side question as a thread that the user can open later. Only for a question that the user "
        "asked, off the current topic; never for a concept that you brought up. At most once per reply.",
        _object(
            "topic",
            "question",
            topic=_text("A name of a few words"),
            question=_text("The user's question, worded so that it stands alone"),
        ),
    ),
    "study_resolve": (
        "Close the side thread that this chat is, and send one takeaway back to its parent. Call it once "
        "the user has answered your recall question, or has said to just close it.",
        _object(
            "takeaway",
            takeaway=_text("One true sentence: the user's own if they were right, else the corrected one"),
            answer=_text("The user's answer to the recall question, word for word"),
            correct={"type": "boolean", "description": "Whether that answer was right; only then is it kept"},
        ),
    ),
    "study_tree": ("List the threads of this chat's tree, with their statuses and takeaways.", _object()),
    "study_visual": (
        "Show an interactive widget, or a one-question quiz, in your reply.",
        _object(
            "title",
            title=_text("A name of a few words"),
            html=_text(
                "Self-contained HTML, at most 200 KB, with no links and no network. For colours use "
                "var(--foreground), --muted-foreground, --accent, --border and --card"
            ),
            follow_ups=_texts("Up to three questions that the user might ask next, shown as buttons"),
            quiz=_object("question", "options", question=_text("One question"), options=_texts("2 to 6"))
            | {"description": "Drawn for you, so it needs no html"},
        ),
    ),
}


def section(platform: str | None, is_deferred: bool | None = None) -> str:
    if runtime.is_unattended(platform):
        return ""
    return prompting.with_how_to_call(SECTION, "the study tools", is_deferred)


def register(ctx: Any, turns: TurnHooks, add_tool: AddTool) -> None:
    is_worker = bool(runtime.worker_card())
    # A worker is started with its profile's toolsets, and warns of one that it does not know.
    check = (lambda: False) if is_worker else prompting.outside_cron()
    for name, (description, parameters) in TOOLS.items():
        schema = {"name": name, "description": description, "parameters": parameters}
        add_tool(
            Tool(schema, "study", turns.following(_tool(name)), options={"check_fn": check, "emoji": "🌿"})
        )
    if is_worker:
        return
    ending = {"transform_llm_output": _hook("before_reply"), "on_session_end": _hook("after_turn")}
    turns.add(_hook("before_turn"), ending)
    if HOST.has_hook("api_request_error"):
        ctx.register_hook("api_request_error", _hook("after_error"))
    if has_sections := prompting.has_sections(ctx):
        ctx.register_system_prompt_section("loose-ends.study", _section_for_session)
    if not has_sections or not HOST.keeps_notes:
        ctx.register_middleware(
            "llm_request", partial(_hook("before_request"), with_section=not has_sections)
        )
    prompting.register_skill(
        ctx, "study", SKILL, "Run side threads, check recall, and draw widgets and quizzes."
    )


def _section_for_session(session: object) -> str:
    """Gives the prompt section for the session's platform.

    An isolated plugin gets only a placeholder for the session.
    """
    return section(session.get("platform") if isinstance(session, Mapping) else None)
