"""The hooks. None of them raises, so a fault here never breaks a turn."""

from typing import Any

from ..core.hooks import quietly
from ..hermes import homes
from ..hermes.host import runtime
from . import delivery, service


def before_turn(
    session_id: str | None = None, turn_id: str | None = None, conversation_history: Any = None, **_: Any
) -> dict[str, str] | None:
    with quietly("Corkboard"):
        if session_id and not runtime.is_background_review():
            text = delivery.offer(homes.current(), session_id, turn_id, conversation_history or [])
            # With nothing to add, the turn may still carry a failed one's answer, and must be followed.
            if delivery.NOTES.is_due(turn_id or session_id):
                return {"context": text or ""}
    return None


def before_request(
    request: Any = None, session_id: str | None = None, turn_id: str | None = None, **_: Any
) -> dict[str, Any] | None:
    with quietly("Corkboard"):
        if delivery.NOTES.put_back(turn_id or session_id or "", request):
            return {"request": request}
    return None


def after_turn(
    session_id: str | None = None, turn_id: str | None = None, completed: bool = False, **outcome: Any
) -> None:
    with quietly("Corkboard"):
        if not (session_id and any(map(delivery.NOTES.is_due, (turn_id or session_id, session_id)))):
            return
        if runtime.has_succeeded(completed, outcome) and not runtime.is_background_review():
            delivery.settle(homes.current(), session_id, turn_id)


def on_board_change(dry_run: bool = False, **_: Any) -> None:
    with quietly("Corkboard"):
        if not dry_run:
            service.catch_up(homes.current())
