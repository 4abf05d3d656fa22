"""Judges from a chat's ending how unfinished it is, with no model."""

import math
import re
from dataclasses import dataclass
from typing import Literal

from ..hermes.transcript import Transcript
from . import cues

Kind = Literal[
    "question",
    "interrupted",
    "mid_tool",
    "unanswered",
    "steps",
    "deferred",
    "unresolved",
    "remaining",
    "asked",
]
# How sure each sign makes us that the work is open. The tuning scenarios set these.
WEIGHTS: dict[Kind, float] = {
    "question": 0.95,
    "interrupted": 0.9,
    "mid_tool": 0.9,
    "steps": 0.85,
    "deferred": 0.75,
    "unanswered": 0.7,
    "remaining": 0.6,
    "asked": 0.6,
    "unresolved": 0.55,
}
STALE_STEPS_TURNS = 4
# An ending says how a chat stands; the middle of a long message is mostly about its subject.
_ENDING_LENGTH = 500
_SHORT_MESSAGE = 200
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[。！？])|\n+")
_CODE = re.compile(r"```.*?(?:```|\Z)", re.DOTALL)


@dataclass(frozen=True)
class Sign:
    kind: Kind
    weight: float
    # The words that gave it away, not yet masked.
    quote: str = ""


@dataclass(frozen=True)
class Openness:
    # From 0, surely finished, towards 1.
    score: float
    # The strongest first.
    signs: list[Sign]


def judge(said: Transcript) -> Openness:
    last = said.user_messages[-1].replace("’", "'") if said.user_messages else ""
    is_follow_up = said.user_turns > 1
    if is_follow_up and _is_abandoned(last):
        return Openness(0.0, [])
    from_user = _signs_from_user(last) if is_follow_up else []
    if is_follow_up and not from_user and _is_closed(last):
        return Openness(0.0, [])
    reply = sentences(said.last_reply) if said.stop is None else []
    from_reply = _signs_from_reply(said, last, reply)
    is_reported_done = not from_reply and any(map(cues.DONE.search, reply))
    if is_reported_done:
        from_user = [sign for sign in from_user if sign.kind == "deferred"]
    signs = _signs_from_state(said, last, is_reported_done) + from_user + from_reply
    # With no sign at all, a chat that took effort is likelier to matter than a quick question.
    effort = (0.12 * is_follow_up + 0.1 * said.used_tools + 0.03) / (2 if is_reported_done else 1)
    score = 1 - (1 - effort) * math.prod(1 - sign.weight for sign in signs)
    return Openness(score, sorted(signs, key=lambda sign: -sign.weight))


def open_steps(said: Transcript) -> list[str]:
    """The step in progress first."""
    return [text for wanted in ("in_progress", "pending") for text, status in said.steps if status == wanted]


def sentences(text: str) -> list[str]:
    """The closing sentences of a message, without its code."""
    prose = _CODE.sub("\n", text).strip()
    parts = _SENTENCE_END.split(prose[-_ENDING_LENGTH:].replace("’", "'"))
    whole = parts[1:] if len(prose) > _ENDING_LENGTH else parts
    return [part for part in (each.strip(" *_#>-") for each in whole) if part]


def _is_abandoned(last: str) -> bool:
    is_short = len(last) <= _SHORT_MESSAGE
    return is_short and bool(cues.ABANDONING.search(last)) and not cues.DEFERRING.search(last)


def _is_closed(last: str) -> bool:
    """Thanks, with no further request after it."""
    parts = sentences(last)
    if len(last) > _SHORT_MESSAGE or not parts or _is_question(parts[-1]):
        return False
    asks_for_more = re.search(r"(?i)(?:^|[.!,] )(?:now|next|then|also|but|and|please|can you|let's) \w", last)
    return bool(cues.CLOSING.search(last)) and not asks_for_more


def _signs_from_user(last: str) -> list[Sign]:
    parts = sentences(last)
    signs = [_sign("deferred", each) for each in parts if cues.DEFERRING.search(each)][-1:]
    if parts and not cues.CLOSING.match(parts[-1]):
        signs += [_sign("unresolved", last) for each in parts if cues.COMPLAINING.search(each)][:1]
    return signs


def _signs_from_state(said: Transcript, last: str, is_reported_done: bool) -> list[Sign]:
    signs = []
    if said.question:
        signs.append(_sign("question", said.question))
    elif said.stop:
        signs.append(_sign(said.stop, last))
    if steps := open_steps(said):
        # Agents often forget to tick off their last steps.
        doubt = 0.2 if is_reported_done else 0.5 if said.turns_since_steps >= STALE_STEPS_TURNS else 1
        signs.append(_sign("steps", steps[0], doubt))
    return signs


def _signs_from_reply(said: Transcript, last: str, reply: list[str]) -> list[Sign]:
    is_one_off = said.user_turns <= 1 and not said.used_tools
    if not reply or (not said.used_tools and cues.TRANSFORMING.search(last[:80])):
        return []
    is_look_up = is_one_off and bool(cues.LOOKING_UP.search(last) or _is_question(last))
    doubt = 0.35 if is_look_up else 0.85 if is_one_off else 1
    offers = [each for each in reply if cues.OFFERING.search(each) and not cues.CHOOSING.search(each)]
    told = [each for each in reply if each not in offers]
    asked = [_sign("asked", each, doubt) for each in reply[-2:] if each in told and _is_question(each)]
    return asked[-1:] + [_sign("remaining", each, doubt) for each in told if cues.REMAINING.search(each)][-1:]


def _is_question(text: str) -> bool:
    return text.rstrip().endswith(("?", "？"))


def _sign(kind: Kind, quote: str, doubt: float = 1) -> Sign:
    return Sign(kind, WEIGHTS[kind] * doubt, quote)
