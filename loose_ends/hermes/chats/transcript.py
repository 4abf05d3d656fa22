"""Works out from a chat's messages what it was about and how it ended."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import cached_property
from typing import Any, Literal

from ...core.secrets import mask_quotes
from ...core.text import plain
from . import messages, questions

TODO_TOOLS = ("todo", "todo_list")
# How far back from the end a mentioned path still links the chat to a project.
LINKING_MESSAGES = 40
# Of a turn that is not quoted, this much of each end is kept, to tell which credentials were given.
_TURN_END = 600
# The agent may ask, and say something more before the user answers.
_REPLIES_PER_TURN = 2
# What the oldest message is taken to answer, when the one before it was not read.
_UNREAD_QUESTION = "Password?"
# What Hermes writes in place of a reply.
_CUT_SHORT = ("operation interrupted", "api call failed", "i apologize, but i encountered")
# How later Hermes closes a turn that failed. Its first such rows, and copies of any, are not marked.
_FAILED_TURN = ("Your request was not processed. Send it again", "This turn did not complete. Some actions")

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
    # A row that Hermes wrote under the user's role, and its notice that a turn failed.
    INJECTED = 7
    FAILED = 8
    # A reply that reached the model's limit on length.
    TRUNCATED = 9
    # No message: the reading has reached its limit, and there may be earlier ones.
    CUT = 10


# A message's kind, content and tool calls, and whether compaction has left it active.
Row = tuple[int | None, bytes | None, bytes | None, bool]


@dataclass(eq=False)
class Transcript:
    """Raw text, not yet masked or clipped. What is shown or sent comes from `masked`."""

    title: str = ""
    opening: str = ""
    # The newest two, oldest first.
    user_messages: list[str] = field(default_factory=list)
    # Of a very long one, its end.
    last_reply: str = ""
    # Whether that came after the user's last message.
    has_replied: bool = False
    # The reply that the user's last message answered.
    earlier_reply: str = ""
    stop: Stop | None = None
    # Whether Hermes noted that the last turn failed.
    has_failed: bool = False
    # The last tool call since the user spoke: its command, or else the tool's name.
    last_call: str = ""
    has_failed_call: bool = False
    # What was asked through the clarify tool since the user last spoke, and got no answer.
    question: str = ""
    steps: list[messages.Step] = field(default_factory=list)
    turns_since_steps: int = 0
    used_tools_since_steps: bool = False
    # Newest first, as written: absolute, under `~`, or relative to the chat's folder.
    paths: list[str] = field(default_factory=list)
    user_turns: int = 0
    used_tools: bool = False
    # What is stored in a shape that we do not know, in words for an error.
    unreadable: str = ""
    # Newest first: the user's messages, the replies that they answer, and the clarify tool's questions and
    # answers. Replies stay as they are stored, since most transcripts are never shown.
    turns: list[str | bytes] = field(default_factory=list, repr=False)

    @property
    def conversation(self) -> list[str]:
        """Lists the turns, oldest first."""
        return [_plain(_words_of(turn)) for turn in reversed(self.turns)]

    @cached_property
    def masked(self) -> "Transcript":
        """Makes a copy without credentials.

        A password alone shows nothing, so it goes by what asked for it.
        """
        texts = [self.title, self.opening, self.last_reply, self.earlier_reply, self.last_call, self.question]
        texts = list(dict.fromkeys([*texts, *self.user_messages, *(text for text, _ in self.steps)]))
        safe = dict(zip(texts, mask_quotes(list(map(_plain, texts)), self.conversation), strict=True))
        return replace(
            self,
            title=safe[self.title],
            opening=safe[self.opening],
            user_messages=[safe[text] for text in self.user_messages],
            last_reply=safe[self.last_reply],
            earlier_reply=safe[self.earlier_reply],
            last_call=safe[self.last_call],
            question=safe[self.question],
            steps=[(safe[text], status) for text, status in self.steps],
            turns=[],
        )


def read(newest_first: Iterable[Row], turns: int | None = None) -> Transcript:
    """Reads messages into a transcript.

    With `turns`, it reads no further back than those, and collects no paths.
    """
    reader = _Reader(0 if turns else LINKING_MESSAGES)
    for row in newest_first:
        reader.take(*row)
        if reader.transcript.user_turns == turns:
            break
    return reader.transcript


def earlier_turns(newest_first: Iterable[Row]) -> list[str | bytes]:
    """Reads the `turns` of the messages that came before a transcript's first."""
    reader = _Reader(0, replies_wanted=_REPLIES_PER_TURN)
    for row in newest_first:
        reader.take(*row)
    return reader.transcript.turns


def _both_ends(text: str) -> str:
    return text if len(text) <= 2 * _TURN_END else f"{text[:_TURN_END]}\n{text[-_TURN_END:]}"


def _plain(text: str) -> str:
    """Removes control characters, which could split a key. Looking first is several times faster."""
    return text if text.replace("\n", "").isprintable() else plain(text)


def _words_of(turn: str | bytes) -> str:
    # Reasoning is not taken out, since the cut may have taken its closing tag.
    return turn if isinstance(turn, str) else turn.decode("utf-8", "replace").replace("</think>", "\n")


def _clarified(content: bytes | None) -> list[str]:
    """Lists the questions in a result of the clarify tool, each followed by its answer."""
    result = messages.load_json(messages.decode(content))
    listed = result.get("responses", [result]) if isinstance(result, dict) else None
    turns = []
    for each in listed if isinstance(listed, list) else ():
        if isinstance(each, dict):
            turns.append(str(each.get("question") or ""))
            if not questions.unanswered({"responses": [each]}):
                turns += [text for text, _ in messages.argument_texts(each.get("user_response"))]
    return turns


class _Reader:
    def __init__(self, linking: int, replies_wanted: int = 0) -> None:
        self._linking = linking
        self.transcript = Transcript()
        self._seen = 0
        self._ending_known = False
        self._steps_known = False
        self._question_known = False
        self._seen_result = False
        self._replies_wanted = replies_wanted

    def take(self, kind: int | None, content: bytes | None, calls: bytes | None, active: bool) -> None:
        self._seen += 1
        if kind == Kind.ANSWER:
            self.transcript.turns += reversed(_clarified(content))
            self._replies_wanted = 1
        elif kind == Kind.CUT and self._replies_wanted == _REPLIES_PER_TURN:
            self.transcript.turns.append(_UNREAD_QUESTION)
        if kind == Kind.TRUNCATED and active:
            self._end("interrupted")
        if kind == Kind.ASSISTANT or kind == Kind.UNENDED or kind == Kind.TRUNCATED:
            self._assistant(content, calls, active, has_ended=kind == Kind.ASSISTANT)
        elif kind == Kind.USER:
            self._user(messages.decode(content), active)
        elif kind == Kind.INJECTED:
            self._injected(messages.decode(content), active)
        elif kind == Kind.FAILED:
            self._failed_turn(active)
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
            if self._replies_wanted and messages.is_summary(text):
                # It may be all that is left of the question.
                found.turns.append(_both_ends(text))
            return
        found.opening = words = messages.without_attachments(words)
        found.turns.append(_both_ends(words))
        self._replies_wanted = _REPLIES_PER_TURN
        if active:
            self._end("unanswered")
            found.user_turns += 1
            if len(found.user_messages) < 2:
                found.user_messages.insert(0, words)

    def _injected(self, text: str, active: bool) -> None:
        # A hidden summary can carry the user's own message along.
        if messages.is_summary(text) or not messages.user_words(text):
            self._user(text, active)

    def _failed_turn(self, active: bool) -> None:
        """Notes that the last turn failed. The row before the notice tells how far the turn came."""
        if active and not self._ending_known:
            self.transcript.has_failed = True

    def _assistant(self, content: bytes | None, calls: bytes | None, active: bool, has_ended: bool) -> None:
        found = self.transcript
        self._note_asking(content, calls)
        # Older calls have nothing more to tell, and parsing them is most of the time that a chat takes.
        if calls and (self._seen <= self._linking or not found.used_tools or self._is_waiting()):
            for name, arguments in reversed(messages.tool_calls(calls.decode("utf-8", "replace"))):
                self._call(name, arguments, active)
        if not (active and content):
            return
        is_wanted = not found.last_reply or (found.user_turns == 1 and not found.earlier_reply)
        if not is_wanted and (self._seen > self._linking or not (b"/" in content or b"\\" in content)):
            return
        words = messages.reply_words(messages.decode(content))
        if words.startswith(_FAILED_TURN):
            self._failed_turn(active)
        elif words[:30].lower().startswith(_CUT_SHORT):
            self._end("interrupted")
        elif words:
            # Copied messages lose their reason too, so the text must also break off.
            self._end(None if has_ended or not (words[-1].isalpha() or words[-1] == ",") else "interrupted")
            words = messages.end_of(words)
            found.last_reply = found.last_reply or words
            found.has_replied |= not found.user_turns
            if found.user_turns == 1:
                found.earlier_reply = found.earlier_reply or words
            if self._seen <= self._linking:
                found.paths += messages.paths_in(words)

    def _note_asking(self, content: bytes | None, calls: bytes | None) -> None:
        """Keeps what the user's next words answer."""
        if not self._replies_wanted:
            return
        turns = self.transcript.turns
        if calls and questions.TOOL.encode() in calls:
            made = messages.tool_calls(calls.decode("utf-8", "replace"))
            turns += [questions.asked(arguments) or "" for name, arguments in made if name == questions.TOOL]
        if content:
            is_short = len(content) <= 2 * _TURN_END
            turns.append(content if is_short else content[:_TURN_END] + b"\n" + content[-_TURN_END:])
            self._replies_wanted -= 1

    def _call(self, name: str, arguments: Any, active: bool) -> None:
        if name == questions.TOOL and active and self._is_waiting():
            self._note_question(questions.asked(arguments))
        if active:
            self.transcript.used_tools = True
            self._end("mid_tool")
            if not (self.transcript.user_turns or self.transcript.last_call):
                command = arguments.get("command") if isinstance(arguments, dict) else None
                self.transcript.last_call = command if command and isinstance(command, str) else name
        if self._seen <= self._linking:
            for text, is_path in messages.argument_texts(arguments):
                self.transcript.paths += [text] if is_path else messages.paths_in(text)

    def _is_waiting(self) -> bool:
        """Says whether the call being read is still without its result, and nothing was said after it."""
        found = self.transcript
        return not (self._seen_result or found.user_turns or found.last_reply)

    def _tool_result(self, kind: int, content: bytes | None) -> None:
        self._end("mid_tool")
        self._seen_result |= kind == Kind.ANSWER
        is_latest_question = kind == Kind.ANSWER and not (self._question_known or self.transcript.user_turns)
        if not (is_latest_question or (kind == Kind.STEPS and not self._steps_known)):
            return
        result = messages.load_json(messages.decode(content))
        # A call that Hermes refused changed nothing, and compaction leaves prose in place of old results.
        if not isinstance(result, dict) or result.get("error"):
            return
        if is_latest_question:
            self._note_question(questions.unanswered(result))
        elif (steps := messages.todo_steps(result)) is None:
            self.transcript.unreadable = "a todo list"
        else:
            self._note_steps(steps)

    def _note_question(self, question: str | None) -> None:
        """Keeps only the latest question: an agent that asks again has reworded it, or moved on."""
        if question is None:
            self.transcript.unreadable = "a question"
        elif not self._question_known:
            self.transcript.question = question
        self._question_known = True

    def _note_steps(self, steps: list[messages.Step] | None) -> None:
        if steps is not None and not self._steps_known:
            self._steps_known = True
            self.transcript.steps = steps
            self.transcript.used_tools_since_steps = self.transcript.used_tools
            self.transcript.turns_since_steps = self.transcript.user_turns

    def _end(self, stop: Stop | None) -> None:
        if not self._ending_known:
            self._ending_known = True
            is_cut_short = self.transcript.has_failed and stop != "unanswered"
            self.transcript.stop = "interrupted" if is_cut_short else stop
