"""The hooks. None of them raises, so a fault here never breaks a turn."""

from typing import Any

from ..core.hooks import quietly
from ..hermes import homes
from ..hermes.host import runtime
from ..hermes.turns import prompting, requests
from . import delivery, turns
from .agent import TOOLS, section


def before_turn(
    session_id: str | None = None,
    turn_id: str | None = None,
    user_message: object = None,
    conversation_history: Any = None,
    used: int = 0,
    **_: Any,
) -> dict[str, str] | None:
    with quietly("Study"):
        if session_id and not runtime.is_background_review():
            turn, history = turn_id or session_id, conversation_history or []
            text = turns.begin(homes.current(), session_id, turn, user_message, history, used)
            return None if text is None else {"context": text}
    return None


def before_request(
    request: Any = None,
    session_id: str | None = None,
    turn_id: str | None = None,
    platform: str | None = None,
    with_section: bool = False,
    **_: Any,
) -> dict[str, Any] | None:
    """Puts this turn's notes back into a request, and removes Study's tools or adds its section as needed.

    Every middleware gets the same request and the last answer wins, so changes are made in place.
    """
    with quietly("Study"):
        turn = turn_id or session_id or ""
        changes = [notes.put_back(turn, request) for notes in (turns.FRAME, delivery.NOTES)]
        if runtime.is_unattended(platform):
            changes.append(requests.remove_tools(request, TOOLS))
        elif with_section:
            text = section(platform, requests.offers_tool(request, prompting.BRIDGE_TOOL))
            changes.append(requests.add_to_system_prompt(request, text))
        return {"request": request} if any(changes) else None
    return None


def after_error(session_id: str | None = None, turn_id: str | None = None, **_: Any) -> None:
    """Frees the takeaways of a turn that failed.

    A turn that the provider refuses ends without `on_session_end`.
    """
    with quietly("Study"):
        delivery.let_go(homes.current(), turn_id or session_id or "")


def before_reply(
    response_text: str = "", session_id: str | None = None, platform: str | None = None, **_: Any
) -> str | None:
    with quietly("Study"):
        if session_id and turns.may_change(response_text) and not runtime.is_background_review():
            return turns.finish(homes.current(), session_id, response_text, platform or "")
    return None


def after_turn(
    session_id: str | None = None, turn_id: str | None = None, completed: bool = False, **outcome: Any
) -> None:
    with quietly("Study"):
        turn = turn_id or session_id or ""
        turns.FRAME.end(turn)
        if delivery.NOTES.is_due(turn) and not runtime.is_background_review():
            end = delivery.settle if runtime.has_succeeded(completed, outcome) else delivery.let_go
            end(homes.current(), turn)
            delivery.NOTES.end(turn)
