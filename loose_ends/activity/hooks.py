"""Notes each prompt while it waits, since only its own process knows of it. None of these raises."""

import os
import threading
import time
import uuid
from typing import Any

from ..core.hooks import quietly
from ..core.secrets import mask
from ..core.text import both_ends, plain
from ..hermes import homes
from ..hermes.chats import messages, questions
from ..hermes.host import runtime
from ..hermes.turns import prompts
from . import store
from .store import Prompt

MAX_TEXT = 4000
_RAN_OUT = ("timeout", "timed_out", "transport_timeout")
# Older hooks give no id, but a prompt blocks the thread that shows it.
_waiting = threading.local()


def on_request(
    kind: str = "", request_id: str = "", session_id: str = "", platform: str = "", prompt: str = "", **_: Any
) -> None:
    with quietly("Activity"):
        _begin(request_id, kind, session_id, platform, prompt)


def on_resolved(request_id: str = "", outcome: str = "", **_: Any) -> None:
    with quietly("Activity"):
        _end(request_id, outcome in _RAN_OUT)


def before_approval(command: str = "", session_key: str = "", surface: str = "", **_: Any) -> None:
    with quietly("Activity"):
        # A model decides on those, and nobody is asked.
        if surface != "smart":
            session_id = runtime.session_value("HERMES_SESSION_ID") or session_key
            _waiting.approval = _begin(uuid.uuid4().hex, "approval", session_id, "", command)


def after_approval(choice: str = "", **_: Any) -> None:
    with quietly("Activity"):
        if prompt := vars(_waiting).pop("approval", None):
            # In a terminal, a prompt that ran out is reported as denied.
            is_late = prompt.expires_at is not None and time.time() >= prompt.expires_at - 0.5
            _end(prompt.id, choice in _RAN_OUT or (choice == "deny" and is_late))


def before_question(args: Any = None, session_id: str = "", **_: Any) -> None:
    with quietly("Activity"):
        if text := questions.asked(args):
            _waiting.question = _begin(uuid.uuid4().hex, "clarify", session_id, "", text)


def after_question(result: Any = None, **_: Any) -> None:
    with quietly("Activity"):
        if prompt := vars(_waiting).pop("question", None):
            outcome = messages.load_json(str(result))
            is_late = prompt.expires_at is not None and time.time() >= prompt.expires_at - 0.5
            _end(prompt.id, is_late and isinstance(outcome, dict) and bool(questions.unanswered(outcome)))


def _begin(prompt_id: str, kind: str, session_id: str, platform: str, text: str) -> Prompt:
    profile, now, limit = homes.current(), time.time(), prompts.seconds_to_wait(kind)
    # Masked before it is cut, since a cut could split a key.
    masked = both_ends(plain(mask(str(text)[:100_000])).strip(), MAX_TEXT)
    where = platform or runtime.session_value("HERMES_SESSION_PLATFORM")
    ends_at = limit and now + limit
    prompt = Prompt(
        prompt_id, profile.name, session_id or "", where, kind, masked, os.getpid(), now, ends_at, "waiting"
    )
    store.add_prompt(profile, prompt)
    runtime.announce("activity.changed", {})
    return prompt


def _end(prompt_id: str, has_run_out: bool) -> None:
    store.end_prompt(homes.current(), prompt_id, has_run_out)
    runtime.announce("activity.changed", {})
