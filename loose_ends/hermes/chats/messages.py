"""Reads one stored message. Hermes files much that nobody typed under the user's role."""

import json
import re
from collections.abc import Iterator
from typing import Any

# How much of a message a transcript takes.
MAX_BYTES = 64 * 1024
OUT_OF_TURNS = "You've reached the maximum number of tool-calling iterations"
ATTACHMENT = "(attachment)"
_MULTIMODAL = "\x00json:"
_TEXT_PART = re.compile(r'"text":\s*"((?:[^"\\]|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*)')
_NOT_THE_USER = (
    "[IMPORTANT", "[CONTEXT COMPACTION", "[CONTEXT SUMMARY]", "[Context from", "[SYSTEM", "[System",
    "[PRIOR CONTEXT", "[Note", "[ASYNC DELEGATION", "[Your active task list", "[Continuing toward",
    "[/loop wakeup", "[Heartbeat —", "[STILL IN PROGRESS", "[Planning state preserved", "[Runtime note:",
    "[Cron delivery:", '[Cronjob "', "Cronjob Response:", "Continue from the compressed conversation context",
    "Your previous turn indicated a tool call", "You just executed tool calls but", OUT_OF_TURNS,
    "[Corkboard] ",
)  # fmt: skip
_SUMMARY_STARTS = ("[CONTEXT COMPACTION", "[CONTEXT SUMMARY]")
_SUMMARY_END = re.compile(r"--- END OF CONTEXT SUMMARY[^\n]*")
_LEADING_NOTE = re.compile(r"\[(?:Note|System note):[^\]]*\]\s*\n")
_SKILL_INSTRUCTION = "alongside the skill invocation: "
_OUT_OF_BAND = re.compile(r"\[/?OUT-OF-BAND USER MESSAGE[^\]\n]*\]")
_ORIGIN_BLOCK = re.compile(r"Gateway message origin \(JSON[^\n]*\n[^\n]*(?:\nDo not guess[^\n]*)?")
_REASONING = re.compile(r"<(think|thinking|reasoning)>.*?(?:</\1>|\Z)", re.DOTALL | re.IGNORECASE)
_PRESERVED_STEP = re.compile(r"^ *- \[[> ]\] \S+\. (.+) \((in_progress|pending)\)$", re.MULTILINE)

_STEP_STATUSES = ("pending", "in_progress", "completed", "cancelled")

_PATH = re.compile(r"""(?<![\w/:.~-])(?:~|[A-Za-z]:)?[/\\][^\s"'`<>|;,()\[\]{}*]{2,400}""")
_PATH_ARGUMENTS = frozenset({"path", "file_path", "workdir", "cwd", "directory"})
# What an agent wrote into a file is file content, and only the paths in it say what the chat touched.
_FILE_BODIES = frozenset({"content", "file_content", "old_string", "new_string", "patch", "code"})
_MAX_DEPTH = 8

# A step's text and its status.
Step = tuple[str, str]


def decode(content: bytes | None) -> str:
    """Gives a message's text. `content` may be cut short, so a multimodal one is scanned, not parsed."""
    text = content.decode("utf-8", "replace") if content else ""
    if not text.startswith(_MULTIMODAL):
        return text
    return "\n".join(json.loads(f'"{part}"', strict=False) for part in _TEXT_PART.findall(text)) or ATTACHMENT


def user_words(text: str) -> str:
    """Gives what the person typed, or nothing when Hermes wrote the row."""
    if "Gateway message origin" in text:
        text = _ORIGIN_BLOCK.sub("", text)
    if "OUT-OF-BAND" in text:
        text = _OUT_OF_BAND.sub("", text)
    text = text.strip()
    if not text.startswith("["):
        return "" if text.startswith(_NOT_THE_USER) else text
    text = _without_summary(text)
    while note := _LEADING_NOTE.match(text):
        text = text[note.end() :].lstrip()
    if text.startswith("[IMPORTANT") and _SKILL_INSTRUCTION in text:
        return text.rpartition(_SKILL_INSTRUCTION)[2].partition("\n\n[Runtime note:")[0].strip()
    return "" if text.startswith(_NOT_THE_USER) else text


def without_attachments(words: str) -> str:
    """Gives the user's words without attachments.

    Hermes pastes attached files, and descriptions of pictures, into the user's own message.
    """
    typed = words.partition("--- Context Warnings ---")[0].partition("--- Attached Context ---")[0]
    if "[Content of " in typed:
        # Nothing marks where the file ends and the caption begins.
        typed = typed.partition("[Content of ")[0]
    if typed.startswith(("[The user ", "[User sent ")):
        typed = typed.rpartition("]\n")[2] if "]\n" in typed.rstrip() and typed.rstrip()[-1] != "]" else ""
    return typed.strip() or ATTACHMENT


def is_summary(text: str) -> bool:
    return text.lstrip().startswith(("[PRIOR CONTEXT", *_SUMMARY_STARTS))


def reply_words(text: str) -> str:
    return without_reasoning(_without_summary(text.strip())).strip()


def end_of(reply: str, length: int = MAX_BYTES) -> str:
    """Gives the end of a reply, from the start of a line if one is near.

    Code that the cut runs through is still marked as code.
    """
    if len(reply) <= length:
        return reply
    start = len(reply) - length
    start = reply.find("\n", start, start + length // 4) + 1 or start
    return "```\n" * (reply.count("```", 0, start) % 2) + reply[start:]


def without_reasoning(text: str) -> str:
    return _REASONING.sub("", text) if "<" in text else text


def _without_summary(text: str) -> str:
    """Takes compaction's summary out of a message.

    Compaction can merge it into a real message, before or after the message's own words.
    """
    if text.startswith("[PRIOR CONTEXT"):
        own, marker, _ = text.partition("\n")[2].partition("[END OF PRIOR CONTEXT")
        return own.strip() if marker else ""
    if text.startswith(_SUMMARY_STARTS):
        end = _SUMMARY_END.search(text)
        return text[end.end() :].strip() if end else ""
    return text


def todo_steps(result: dict[str, Any]) -> list[Step] | None:
    """Reads the list in a todo tool's result. None for a shape that we do not know."""
    todos = result.get("todos")
    if not isinstance(todos, list):
        return None
    entries = (todo for todo in todos if isinstance(todo, dict) and isinstance(todo.get("content"), str))
    steps = [(todo["content"], todo["status"]) for todo in entries if todo.get("status") in _STEP_STATUSES]
    return steps if len(steps) == len(todos) else None


def preserved_steps(text: str) -> list[Step] | None:
    """Reads the open steps that Hermes writes back into a chat after compacting it."""
    return _PRESERVED_STEP.findall(text) if "[Your active task list" in text else None


def tool_calls(stored: str) -> list[tuple[str, Any]]:
    """Lists each call's name and arguments. What cannot be parsed stays text, so exclusions still see it."""
    calls = load_json(stored)
    if not isinstance(calls, list):
        return [("", stored)]
    found = []
    for call in calls:
        function = call.get("function", call) if isinstance(call, dict) else None
        if isinstance(function, dict):
            name, arguments = function.get("name"), _parsed(function.get("arguments"))
            found += _unwrapped(arguments) if name == "tool_call" else [(str(name), arguments)]
    return found


def _unwrapped(wrapper: Any) -> list[tuple[str, Any]]:
    """Lists the calls inside one to `tool_call`.

    Through that tool, a model reaches those that Hermes defers.
    """
    calls = _parsed(wrapper.get("calls", wrapper)) if isinstance(wrapper, dict) else wrapper
    return [
        (str(call.get("name")), _parsed(call.get("arguments", call)))
        if isinstance(call, dict)
        else ("", call)
        for call in (calls if isinstance(calls, list) else [calls])
    ]


def _parsed(arguments: Any) -> Any:
    return load_json(arguments) or arguments if isinstance(arguments, str) else arguments


def argument_texts(value: Any, key: str = "", depth: int = 0) -> Iterator[tuple[str, bool]]:
    """Yields each text in a call's arguments, and whether it is a path."""
    if isinstance(value, str):
        if key in _FILE_BODIES:
            yield from ((path, True) for path in paths_in(value))
        else:
            yield value, key in _PATH_ARGUMENTS
    elif isinstance(value, dict) and depth < _MAX_DEPTH:
        for name, inner in value.items():
            yield from argument_texts(inner, name, depth + 1)
    elif isinstance(value, list) and depth < _MAX_DEPTH:
        for inner in value:
            yield from argument_texts(inner, key, depth + 1)


def paths_in(text: str) -> list[str]:
    if "/" not in text and "\\" not in text:
        return []
    return [path.rstrip(".:") for path in _PATH.findall(text.replace("$HOME/", "~/"))]


def load_json(text: str) -> Any:
    """Parses the JSON value that `text` starts with, or gives None.

    Hermes appends hints to some tool results.
    """
    try:
        return _DECODER.raw_decode(text.lstrip())[0]
    except (ValueError, RecursionError):
        return None


_DECODER = json.JSONDecoder()
