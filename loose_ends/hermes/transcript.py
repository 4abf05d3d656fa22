"""Works out from a chat's messages what it was about and how it ended."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, Literal

from . import messages

TODO_TOOLS = ("todo", "todo_list")
QUESTION_TOOL = "clarify"
# How far back from the end a mentioned path still links the chat to a project.
LINKING_MESSAGES = 40
# What Hermes writes in place of a reply.
_CUT_SHORT = ("operation interrupted", "api call failed", "i apologize, but i encountered")

# How the last turn ended, if not with a reply.
Stop = Literal["interrupted", "unanswered", "mid_tool"]


class Kind(IntEnum):
    USER = 1
    ASSISTANT = 2
    # A reply to which the model gave no reason for ending, in a chat where it usually does.
    UNENDED = 3
    # Results of the todo tool, of the clarify tool, and of any other.
    STEPS = 4
    ANSWER = 5
    RESULT = 6


# A message's kind, content and tool calls, and whether compaction has left it active.
Row = tuple[int | None, bytes | None, bytes | None, bool]


@dataclass
class Transcript:
    """Raw text, not yet masked or clipped."""

    opening: str = ""
    # The newest two, oldest first.
    user_messages: list[str] = field(default_factory=list)
    last_reply: str = ""
    # The reply that the user's last message answered.
    earlier_reply: str = ""
    stop: Stop | None = None
    # A question put through the clarify tool that got no answer.
    question: str = ""
    steps: list[messages.Step] = field(default_factory=list)
    turns_since_steps: int = 0
    used_tools_since_steps: bool = False
    # Newest first, as written: absolute, under `~`, or relative to the chat's folder.
    paths: list[str] = field(default_factory=list)
    # Over the whole chat, for exclusions to search: what the user and tool calls said, and the paths named.
    trail: list[str] = field(default_factory=list)
    touched: set[str] = field(default_factory=set)
    user_turns: int = 0
    used_tools: bool = False


def read(newest_first: Iterable[Row]) -> Transcript:
    reader = _Reader()
    for row in newest_first:
        reader.take(*row)
    return reader.transcript


class _Reader:
    def __init__(self) -> None:
        self.transcript = Transcript()
        self._seen = 0
        self._ending_known = False
        self._steps_known = False

    def take(self, kind: int | None, content: bytes | None, calls: bytes | None, active: bool) -> None:
        self._seen += 1
        if kind == Kind.ASSISTANT or kind == Kind.UNENDED:
            self._assistant(content, calls, active, has_ended=kind == Kind.ASSISTANT)
        elif kind == Kind.USER:
            self._user(messages.decode(content), active)
        elif kind and active:
            self._tool_result(kind, content)

    def _user(self, text: str, active: bool) -> None:
        found = self.transcript
        if active:
            self._note_steps(messages.preserved_steps(text))
            if text.startswith(messages.OUT_OF_TURNS) and not found.user_turns:
                found.stop, self._ending_known = "interrupted", True
        words = messages.user_words(text)
        if not words:
            return
        found.trail.append(words)
        found.opening = words = messages.without_attachments(words)
        if active:
            self._end("unanswered")
            found.user_turns += 1
            if len(found.user_messages) < 2:
                found.user_messages.insert(0, words)

    def _assistant(self, content: bytes | None, calls: bytes | None, active: bool, has_ended: bool) -> None:
        found = self.transcript
        for name, arguments in messages.tool_calls(calls.decode("utf-8", "replace")) if calls else ():
            self._call(name, arguments, active)
        if not (active and content):
            return
        is_wanted = not found.last_reply or (found.user_turns == 1 and not found.earlier_reply)
        if not is_wanted and (self._seen > LINKING_MESSAGES or not (b"/" in content or b"\\" in content)):
            return
        words = messages.reply_words(messages.decode(content))
        if words[:30].lower().startswith(_CUT_SHORT):
            self._end("interrupted")
        elif words:
            # Copied messages lose their reason too, so the text must also break off.
            self._end(None if has_ended or not (words[-1].isalpha() or words[-1] == ",") else "interrupted")
            found.last_reply = found.last_reply or words
            if found.user_turns == 1:
                found.earlier_reply = found.earlier_reply or words
            self._note_paths(messages.paths_in(words))

    def _call(self, name: str, arguments: Any, active: bool) -> None:
        if name == QUESTION_TOOL and active and not self._ending_known and isinstance(arguments, dict):
            self.transcript.question = str(arguments.get("question") or "")
        if active:
            self.transcript.used_tools = True
            self._end("mid_tool")
        for text, is_path in messages.argument_texts(arguments):
            if is_path:
                self._note_paths([text])
            else:
                self.transcript.trail.append(text)
                if self._seen <= LINKING_MESSAGES:
                    self.transcript.paths += messages.paths_in(text)

    def _tool_result(self, kind: int, content: bytes | None) -> None:
        if kind == Kind.STEPS and not self._steps_known:
            self._note_steps(messages.todo_steps(messages.decode(content)))
        elif kind == Kind.ANSWER and not self.transcript.user_turns and not self.transcript.used_tools:
            result = messages.load_json(messages.decode(content))
            if isinstance(result, dict) and messages.is_no_answer(result.get("user_response")):
                self.transcript.question = str(result.get("question") or "")
        self._end("mid_tool")

    def _note_paths(self, paths: list[str]) -> None:
        self.transcript.touched.update(paths)
        if self._seen <= LINKING_MESSAGES:
            self.transcript.paths += paths

    def _note_steps(self, steps: list[messages.Step] | None) -> None:
        if steps is not None and not self._steps_known:
            self._steps_known = True
            self.transcript.steps = steps
            self.transcript.used_tools_since_steps = self.transcript.used_tools
            self.transcript.turns_since_steps = self.transcript.user_turns

    def _end(self, stop: Stop | None) -> None:
        if not self._ending_known:
            self._ending_known = True
            self.transcript.stop = stop
