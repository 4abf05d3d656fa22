"""Judges from a chat's ending whether its work is unfinished, with no model.

What Hermes recorded comes first, then what the last reply does. With no clear sign, a chat counts as
finished, since a false card costs more than a missed one.
"""

import re
from typing import Literal, NamedTuple

from ...hermes.chats.transcript import Stop, Transcript
from . import cues, reply_acts

Kind = Literal["question", "steps", "failed", "deferred"] | Stop | reply_acts.Kind
# How sure each sign makes us. They only order the cards.
WEIGHTS: dict[Kind, float] = {
    "question": 0.95,
    "interrupted": 0.9,
    "mid_tool": 0.9,
    "steps": 0.85,
    "deferred": 0.8,
    "announced": 0.75,
    "cut_off": 0.7,
    "unanswered": 0.7,
    "asked": 0.7,
    "remaining": 0.65,
    "proposed": 0.6,
    "failed": 0.6,
}
# A todo list that this many turns have not touched was left behind. No sign looks further back.
TURNS_JUDGED = 4
# A longer message holds pasted text, whose words are not the user's own.
_SHORT_MESSAGE = 300
_REMARK_WORDS = 5
# An order to write or translate something opens its message.
_ORDER_LENGTH = 50
_LEAD_IN = re.compile(
    r"^(?:(?:that|this|it)(?:'s| is)?|looks|many|very|muchas|muito|vielen) (?!it$|all$)", re.IGNORECASE
)


class Sign(NamedTuple):
    kind: Kind
    # The words that gave it away, masked only if their transcript was.
    quote: str


def signs(said: Transcript) -> list[Sign]:
    """Lists the reasons to take the work as unfinished, the surest first. A finished chat has none."""
    return sorted(_signs(said), key=lambda sign: -WEIGHTS[sign.kind])


def may_be_unfinished(ending: Transcript) -> bool:
    """Says whether the chat may be unfinished.

    An ending in a shape that we do not know has to be read, so that it is named.
    """
    return bool(ending.unreadable or _signs(ending))


def open_steps(said: Transcript) -> list[str]:
    """Lists the todo steps that are left, the one in progress first."""
    return [text for wanted in ("in_progress", "pending") for text, status in said.steps if status == wanted]


def _signs(said: Transcript) -> list[Sign]:
    request = said.user_messages[-1] if said.user_messages else ""
    # Whatever the message said, a tool call that followed shows that it was taken as a request.
    is_remark = said.user_turns > 1 and len(request) <= _SHORT_MESSAGE and not said.last_call
    deferral = _deferral(request)
    if is_remark and not deferral and _gives_up(request):
        return []
    if is_remark and not deferral and _only_thanks(request):
        # Thanks ends the exchange, but not the work that the reply said was left.
        left = [
            sign
            for sign in _from_reply(said.earlier_reply, said.user_messages[0])
            if sign.kind == "remaining"
        ]
        return left + (_from_reply(said.last_reply, request, "announced") if said.has_replied else [])
    found = [] if said.stop else _from_reply(said.last_reply, request)
    if said.question:
        found.append(Sign("question", said.question))
    elif said.stop and not (deferral and said.stop == "unanswered"):
        found.append(Sign(said.stop, request))
    if said.has_failed_call and not _is_question(request):
        found.append(Sign("failed", said.last_call))
    if (steps := open_steps(said)) and not _has_outgrown_steps(said, bool(found)):
        found.append(Sign("steps", steps[0]))
    return found + deferral


def _from_reply(reply: str, request: str, only: Kind | None = None) -> list[Sign]:
    if cues.GREETING.match(request):
        return []
    is_dictated = bool(cues.DICTATING.search(request[:_ORDER_LENGTH]))
    act = reply_acts.unfinished_act(reply, _is_question(request), is_dictated)
    return [Sign(*act)] if act and only in (None, act.kind) else []


def _deferral(request: str) -> list[Sign]:
    if len(request) > _SHORT_MESSAGE:
        return []
    return [Sign("deferred", each) for each in reply_acts.sentences(request) if _puts_off(each)][-1:]


def _puts_off(sentence: str) -> bool:
    words = sentence.replace("’", "'")
    return bool(cues.DEFERRING.search(words)) and not (_is_question(words) or cues.ORDERING.search(words))


def _has_outgrown_steps(said: Transcript, has_other_sign: bool) -> bool:
    """Says whether the chat has moved past its todo steps.

    Agents often forget to tick off the steps that they go on to do.
    """
    if said.turns_since_steps >= TURNS_JUDGED:
        return True
    return said.used_tools_since_steps and not has_other_sign and bool(cues.ALL_DONE.search(said.last_reply))


def _gives_up(text: str) -> bool:
    clauses = _clauses(text)
    return any(map(cues.ABANDONING.match, clauses[:2])) and not cues.REDIRECTING.search(text)


def _only_thanks(text: str) -> bool:
    """Says whether the text only gives thanks.

    In a longer clause, or beside a request, such a word closes nothing.
    """
    clauses = _clauses(text)
    is_brief = all(len(each.split()) <= _REMARK_WORDS for each in clauses)
    is_thanks = bool(clauses and cues.THANKING.match(_LEAD_IN.sub("", clauses[-1])))
    return is_brief and is_thanks and not (cues.OBJECTING.search(text) or cues.REDIRECTING.search(text))


def _clauses(text: str) -> list[str]:
    return [each for each in map(str.strip, re.split(r"[,.!;:\n，。！]", text.replace("’", "'"))) if each]


def _is_question(text: str) -> bool:
    return text.rstrip().endswith(("?", "？"))
