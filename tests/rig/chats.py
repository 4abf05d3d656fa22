"""Chats and staged writes, stored by Hermes's own code."""

import json
import os
import time
import uuid
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

# One of: user, assistant, todo {text: status}, tool (a command and its result), failure (one that fails),
# call (one with no result), clarify (a question with no answer), or row (a stored message as it is).
Turn = dict[str, Any]
SECONDS_APART = 20


@contextmanager
def session_db(home: Path) -> Iterator[Any]:
    from hermes_state import SessionDB

    with closing(SessionDB(home / "state.db")) as db:
        yield db


def session(turns: list[Turn], *, hours_ago: float = 1, **columns: Any) -> dict[str, Any]:
    """A chat in the form that Hermes exports and imports. Its last message is `hours_ago` old."""
    rows = [row for turn in turns for row in _rows(turn)]
    started_at = time.time() - hours_ago * 3600 - SECONDS_APART * len(rows)
    for number, row in enumerate(rows, 1):
        row["timestamp"] = started_at + SECONDS_APART * number
    stamp = time.strftime("%Y%m%d_%H%M%S", time.localtime(started_at))
    defaults = {"id": f"{stamp}_{uuid.uuid4().hex[:6]}", "source": "cli", "started_at": started_at}
    given = {name: str(value) if isinstance(value, Path) else value for name, value in columns.items()}
    return {**defaults, **given, "messages": rows}


def store(home: Path, sessions: list[dict[str, Any]]) -> None:
    with session_db(home) as db:
        outcome = db.import_sessions(sessions)
    if outcome["imported"] != len(sessions):
        raise RuntimeError(f"Hermes refused some chats: {outcome}")


def write_chat(home: Path, turns: list[Turn], **options: Any) -> str:
    chat = session(turns, **options)
    store(home, [chat])
    return str(chat["id"])


def stage(
    home: Path, subsystem: str, payload: dict[str, Any], *, hours_ago: float = 0, origin: str = ""
) -> Path:
    from hermes_constants import reset_hermes_home_override, set_hermes_home_override
    from tools.write_approval import stage_write

    token = set_hermes_home_override(os.fspath(home))
    try:
        record = stage_write(subsystem, payload, summary=str(payload.get("content", "")), origin=origin)
    finally:
        reset_hermes_home_override(token)
    path = home / "pending" / subsystem / f"{record['id']}.json"
    if hours_ago:
        path.write_text(json.dumps({**record, "created_at": record["created_at"] - hours_ago * 3600}))
    return path


def tool_turns(name: str, arguments: dict[str, Any], result: str | None) -> list[Turn]:
    call_id = f"call_{uuid.uuid4().hex[:8]}"
    call = {"id": call_id, "type": "function", "function": {"name": name, "arguments": json.dumps(arguments)}}
    rows: list[dict[str, Any]] = [{"role": "assistant", "content": "", "tool_calls": [call]}]
    if result is not None:
        rows.append({"role": "tool", "content": result, "tool_name": name, "tool_call_id": call_id})
    return [{"row": row} for row in rows]


def _rows(turn: Turn) -> list[dict[str, Any]]:
    ((kind, value),) = turn.items()
    if kind == "row":
        return [dict(value)]
    if kind in ("user", "assistant"):
        return [{"role": kind, "content": value}]
    if kind == "todo":
        todos = [
            {"id": str(n), "content": text, "status": status}
            for n, (text, status) in enumerate(value.items())
        ]
        turns = tool_turns("todo", {"todos": todos}, json.dumps({"todos": todos}))
    elif kind == "clarify":
        turns = tool_turns("clarify", {"question": value}, None)
    else:
        result = None if kind == "call" else json.dumps({"output": "", "exit_code": int(kind == "failure")})
        turns = tool_turns("terminal", {"command": value}, result)
    return [each["row"] for each in turns]
