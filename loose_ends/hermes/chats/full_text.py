"""Reads all that exclusions must search in a session, with none of a transcript's limits."""

import re
import sqlite3
from collections.abc import Iterator

from . import messages, questions

# A text, and whether it is a path, which may be relative to the chat's folder.
Piece = tuple[str, bool]

_STEERING = "[OUT-OF-BAND USER MESSAGE"
_ESCAPES = re.compile(r"(?:\\u[0-9a-fA-F]{4}|\\[nrt])+")
_CONTENT = "CAST(content AS BLOB)"


def _position(marker: str) -> str:
    return f"instr({_CONTENT}, CAST('{marker}' AS BLOB))"


# Rewound and compacted rows count too. A user's row is taken whole, since Hermes wraps, quotes and restates
# what was typed in many ways. A branch's copy of an answer has lost its tool's name.
_ROWS = f"""
    SELECT role = 'tool', CASE
        WHEN role = 'user' OR tool_name = '{questions.TOOL}' THEN {_CONTENT}
        WHEN role = 'assistant' THEN
            CASE WHEN {_position("[CONTEXT ")} OR {_position("[PRIOR CONTEXT")}
                      OR length({_CONTENT}) > {messages.MAX_BYTES} THEN {_CONTENT} END
        WHEN role != 'tool' THEN NULL
        WHEN tool_name IS NULL AND {_position('"user_response"')} THEN {_CONTENT}
        ELSE substr({_CONTENT}, nullif({_position(_STEERING)}, 0))
    END, CAST(tool_calls AS BLOB)
    FROM messages WHERE session_id = ?
"""


def pieces(db: sqlite3.Connection, session_id: str) -> Iterator[Piece]:
    """Yields a session's texts.

    They are what the user said, summaries of it, replies too long for a transcript, and tool calls'
    arguments.
    """
    for is_result, content, calls in db.execute(_ROWS, (session_id,)):
        if content and is_result:
            yield from _in_result(messages.decode(content))
        elif content:
            yield messages.decode(content), False
        if calls:
            for _, arguments in messages.tool_calls(calls.decode("utf-8", "replace")):
                yield from messages.argument_texts(arguments)


def _in_result(text: str) -> Iterator[Piece]:
    """Yields the answers to questions, and what the user typed during the call.

    Hermes 0.19.0 appends what was typed to a result.
    """
    answers, _, steering = text.partition(_STEERING)
    yield from messages.argument_texts(messages.load_json(answers) or answers)
    yield steering, False
    # In a result with a picture, it is inside a JSON string.
    yield _ESCAPES.sub(lambda escapes: messages.load_json(f'"{escapes[0]}"'), steering), False
