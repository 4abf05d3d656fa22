"""Judges from a chat's ending how unfinished it is, with no model."""

import math
import re
from dataclasses import dataclass, replace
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
# A weaker sign counts towards the score, but is not given as a reason.
STRONG_SIGN = 0.3
STALE_STEPS_TURNS = 4
# An ending says how a chat stands; the middle of a long message is mostly about its subject.
_ENDING_LENGTH = 500
_SHORT_MESSAGE = 200
_GOODBYE_LENGTH = 40
_REMARK_WORDS = 4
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
    last = said.user_messages[-1][-2 * _ENDING_LENGTH :].replace("’", "'") if said.user_messages else ""
    is_follow_up = said.user_turns > 1
    # Whatever the message said, a tool call that followed it shows that it was taken as a request.
    may_be_over = is_follow_up and said.stop != "mid_tool" and not said.question
    if may_be_over and _is_abandoned(last):
        return Openness(0.0, [])
    is_closed = may_be_over and _is_closed(last)
    reply = _standing_reply(said)
    from_reply = _signs_from_reply(said, reply)
    is_reported_done = any(map(cues.DONE.search, reply)) and all(s.weight < STRONG_SIGN for s in from_reply)
    from_user = _signs_from_user(last) if is_follow_up else []
    if is_reported_done:
        from_user = [replace(sign, weight=sign.weight / 2) for sign in from_user]
    if is_closed:
        # Thanks ends the exchange, but not the work that either side said was left.
        lasting = [sign for sign in from_user + from_reply if sign.kind in ("deferred", "remaining")]
        signs = [replace(sign, weight=sign.weight * 0.7) for sign in lasting]
    else:
        signs = _signs_from_state(said, last, is_reported_done) + from_user + from_reply
    # With no sign at all, a task that took effort is likelier to matter than a quick question.
    effort = 0.08 * is_follow_up + 0.08 * said.used_tools + 0.08 * (not _is_quick(said))
    effort *= 0.1 if is_closed else 0.4 if is_reported_done else 1
    score = 1 - (1 - effort) * math.prod(1 - sign.weight for sign in signs)
    return Openness(score, sorted(signs, key=lambda sign: -sign.weight))


def open_steps(said: Transcript) -> list[str]:
    """The todo steps that are left, the one in progress first."""
    return [text for wanted in ("in_progress", "pending") for text, status in said.steps if status == wanted]


def sentences(text: str) -> list[str]:
    """The closing sentences of a message, without its code."""
    prose = _CODE.sub("\n", text).strip()
    parts = _SENTENCE_END.split(prose[-_ENDING_LENGTH:].replace("’", "'"))
    whole = parts[1:] if len(prose) > _ENDING_LENGTH else parts
    return [part for part in (each.strip(" *_#>-") for each in whole) if part]


def _is_abandoned(last: str) -> bool:
    is_short = len(last) <= _SHORT_MESSAGE
    return is_short and _remarks(cues.ABANDONING, last) and not cues.DEFERRING.search(last)


def _is_closed(last: str) -> bool:
    """Thanks, with no further request or complaint."""
    if len(last) > _SHORT_MESSAGE or _is_request(last):
        return False
    return _remarks(cues.CLOSING, last) and not cues.COMPLAINING.search(last)


def _remarks(cue: re.Pattern[str], text: str) -> bool:
    """Whether a clause opens with the cue or says little else. In a longer one, it is just a word."""
    clauses = [clause.strip() for clause in re.split(r"[,.!;:\n]", text)]
    return any(
        cue.match(each) or (len(each.split()) <= _REMARK_WORDS and cue.search(each)) for each in clauses
    )


def _is_request(text: str) -> bool:
    return any(_is_question(each) or cues.REQUESTING.search(each) for each in sentences(text))


def _is_quick(said: Transcript) -> bool:
    """A look-up, or a short text to write or translate."""
    ask = said.opening[:_SHORT_MESSAGE]
    return bool(cues.LOOKING_UP.search(ask) or _is_question(ask) or cues.TRANSFORMING.search(ask[:60]))


def _standing_reply(said: Transcript) -> list[str]:
    """What the assistant last said about the work. A goodbye says nothing, so the reply before it stands."""
    last = said.user_messages[-1] if said.user_messages else ""
    is_goodbye = said.stop is None and len(said.last_reply) < _GOODBYE_LENGTH and not _is_request(last)
    if is_goodbye and said.earlier_reply:
        return sentences(f"{said.earlier_reply}\n{said.last_reply}")
    return sentences(said.last_reply) if said.stop in (None, "unanswered") else []


def _signs_from_user(last: str) -> list[Sign]:
    parts = sentences(last)
    deferred = [_sign("deferred", each) for each in parts if cues.DEFERRING.search(each)]
    return deferred[-1:] + [_sign("unresolved", last) for each in parts if cues.COMPLAINING.search(each)][:1]


def _signs_from_state(said: Transcript, last: str, is_reported_done: bool) -> list[Sign]:
    signs = []
    if said.question:
        signs.append(_sign("question", said.question))
    elif said.stop:
        is_ignored = said.stop == "unanswered" and not said.has_failed
        is_remark = is_ignored and said.user_turns > 1 and not _is_request(last)
        signs.append(_sign(said.stop, last, 0.3 if is_remark and len(last) < _SHORT_MESSAGE else 1))
    if steps := open_steps(said):
        # Agents often forget to tick off the steps that they go on to do.
        is_stale = said.turns_since_steps >= STALE_STEPS_TURNS or (
            said.used_tools_since_steps and not said.stop
        )
        signs.append(_sign("steps", steps[0], 0.2 if is_reported_done else 0.55 if is_stale else 1))
    return signs


def _signs_from_reply(said: Transcript, reply: list[str]) -> list[Sign]:
    is_one_off = said.user_turns <= 1 and not said.used_tools
    doubt = (0.25 if is_one_off else 0.7) if _is_quick(said) else 0.85 if is_one_off else 1
    offers = [each for each in reply if cues.OFFERING.search(each) and not cues.CHOOSING.search(each)]
    told = [each for each in reply if each not in offers]
    # A question that the user has since replied to is no longer open.
    asked = [_sign("asked", each, doubt) for each in reply[-2:] if each in told and _is_question(each)]
    asked = [sign for sign in asked if said.stop is None and sign.quote in said.last_reply.replace("’", "'")]
    catches = [_sign("remaining", each, doubt / 2) for each in told if cues.HEDGING.search(each)]
    remains = [_sign("remaining", each, doubt) for each in told if cues.REMAINING.search(each)]
    return asked[-1:] + (remains or catches)[-1:]


def _is_question(text: str) -> bool:
    return text.rstrip().endswith(("?", "？"))


def _sign(kind: Kind, quote: str, doubt: float = 1) -> Sign:
    return Sign(kind, WEIGHTS[kind] * doubt, quote)
