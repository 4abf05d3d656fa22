"""Prompts that wait in this very process: how long Hermes waits for one, and how to answer a question."""

import importlib
import sys
from contextlib import suppress
from typing import Any

from ... import private_names

_SERVER = "tui_gateway.server"
QUESTION_SECONDS = 3600


def is_served_here() -> bool:
    """Says whether this process holds the chats of Desktop or the dashboard."""
    return _SERVER in sys.modules


def chats_held_here() -> dict[str, bool]:
    """Says, for each session that this process holds, whether its turn is running.

    `session.active_list` would read each chat's title too.
    """
    held = list((private_names.loaded("_sessions") or {}).values())
    return {
        str(getattr(each.get("agent"), "session_id", None) or each.get("session_key")): bool(
            each.get("running")
        )
        for each in held
    }


def seconds_to_wait(kind: str) -> float | None:
    """Says how long Hermes waits for an answer. None where there is no limit, or Hermes does not say."""
    with suppress(Exception):
        seconds = (
            _question_seconds() if kind == "clarify" else _approval_seconds() if kind == "approval" else 0
        )
        return float(seconds) if seconds > 0 else None
    return None


def answer(session_id: str, question: str, text: str) -> bool:
    """Answers through the gateway's own methods. False if that question no longer waits in that chat."""
    for session in _call("session.active_list").get("sessions", ()) if is_served_here() else ():
        if session.get("session_key") != session_id:
            continue
        events = _call("session.events.since", session_id=session["id"], last_seen=2**31)
        for request in events.get("open_requests", ()):
            asked = request["params"].get("questions", []) if request["method"] == "clarify" else []
            if [each["question"].strip() for each in asked] == [question]:
                result = {"answers": {asked[0]["qid"]: text}}
                return _call("request.answer", id=request["id"], result=result).get("status") == "ok"
        # 0.19.0 has no method that lists them.
        for request_id, (event, payload) in dict(
            private_names.loaded("_pending_prompt_payloads") or {}
        ).items():
            is_in_chat = session["id"] in private_names.loaded("_pending").get(request_id, ())
            if is_in_chat and event == "clarify.request" and payload["question"].strip() == question:
                return _call("clarify.respond", request_id=request_id, answer=text).get("status") == "ok"
    return False


def _call(method: str, **params: Any) -> dict[str, Any]:
    request = {"jsonrpc": "2.0", "id": "loose-ends", "method": method, "params": params}
    return dict((sys.modules[_SERVER].handle_request(request) or {}).get("result") or {})


def _question_seconds() -> Any:
    messaging = importlib.import_module("tools.clarify_gateway")
    if hasattr(messaging, "resolve_clarify_timeout") or not (is_served_here() or "cli" in sys.modules):
        return messaging.get_clarify_timeout()
    # On 0.19.0 each surface has a limit of its own.
    return 300 if is_served_here() else sys.modules["cli"].CLI_CONFIG.get("clarify", {}).get("timeout", 120)


def _approval_seconds() -> Any:
    return private_names.loaded("_get_approval_timeout")()
