"""Tells what the end of a reply does: announce work, ask, await a yes, or admit what is left."""

import re
from typing import Literal, NamedTuple

from . import cues

Kind = Literal["announced", "cut_off", "asked", "proposed", "remaining"]

# The middle of a long reply is about its subject. Only its end says how the work stands.
ENDING_LENGTH = 4000
_CLOSING_SENTENCES = 3
_CODE = re.compile(r"```.*?(?:```|\Z)", re.DOTALL)
_CODE_MARK = "\0"
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!e\.g\.)(?<!i\.e\.)[*_]*\s+|(?<=[。！？])")
_LIST_MARK = re.compile(r"\s*(?:[-*•+]|\d+[.)]|\|)\s")
_QUOTED = re.compile(r"`[^`]*`|\"[^\"]*\"|“[^”]*”|\([^)]*\)")
_EMPHASIS = re.compile(r"\*\*|__")
_HEADING = re.compile("#{1,4} ")
_DANGLING = re.compile(r"(?:,| (?:the|an?|to|of|with|and|but|if))$")
# Not a path or an address, after which writers leave the full stop out.
_LAST_WORD = re.compile(r" [^\W\d_]+$")
# What was just proposed is named by a pronoun or by "the". Something new, and so extra, is not.
_PROPOSAL = re.compile(
    r"\b(?:it|this|that|these|those|them|the|so|a (?:fix|patch)|start|begin|implement\w*)\b"
    r"|\b(?:(?:es|is)[st]o|das|agora|ahora|lo \w+)\b|这|开始|修|実装|進め",
    re.IGNORECASE,
)
_GOING_ON = re.compile(
    r"\b(?:continue|proceed|carry on|keep going|go (?:on|ahead)|start with|the rest"
    r"|remaining|these changes)\b|继续",
    re.IGNORECASE,
)
# It follows work that is done, and the repository's own state tells whether it is left.
_HANDING_IN = re.compile(r" (?:to )?(?:commit|push|squash|open an? (?:PR|pull request))\b")
_PERSONAL = re.compile(r"\b(?:you|your|I|we|our)\b|[你您]")
_OPEN_ENDED = re.compile(r"\b(?:any\w*|else|other|next|think)\b|其他|更多")
_OR = re.compile(r",? (?:or|ou|oder) (?=\w+ (?:you|I|we|there)\b)|还是|或者")
_OUTLOOK = re.compile(r"(?:This|That|These|It)(?: \w+)? (?:will|would)\b")
_RUNNING = re.compile(r"(?: me|'s|'ll) (?:also )?(?:check|run|look|see|find|verify|try to|search)\b")
# "I'll" also opens a promise that leaves nothing to do.
_PROMISE = re.compile(
    r"'ll (?:be|keep|remember|remind|leave|let|use|stop|stay|make sure)\b|'s (?:hope|say|ship)\b"
    r"|'ll .*\b(?:when(?:ever)?|every|from now on|in (?:the )?future)\b"
)


class Act(NamedTuple):
    kind: Kind
    quote: str


class _Sentence(NamedTuple):
    text: str
    # Without code, quotations and asides, whose words are not the reply's own.
    bare: str
    is_listed: bool

    @property
    def is_question(self) -> bool:
        return bool(re.search(r"[?？][^\w]*$", self.bare))


def unfinished_act(reply: str, is_an_answer: bool = False, is_dictated: bool = False) -> Act | None:
    """Finds how a reply leaves the work unfinished.

    It gives None for a reply that reports the work done, and whenever it is unclear. An answer to a question
    may well say that something is unfinished, and a dictated text may say anything.
    """
    parts = _parts(reply)
    prose = [each for each in parts if each.text != _CODE_MARK]
    if not prose:
        return None
    # In any language, a colon promises something.
    if parts[-1].text.endswith((":", "：")):
        return Act("announced", parts[-1].text)
    if is_dictated:
        return None
    if all(each.is_question and not cues.OPTIONAL.search(each.bare) for each in parts):
        return Act("asked", prose[-1].text)
    # A list names what a plan would do as readily as what was done.
    own = [each for each in prose if not each.is_listed]
    is_done = any(cues.REPORTING_DONE.search(each.bare) for each in own if not each.is_question)
    closing = own[-_CLOSING_SENTENCES:]
    return (
        _request(closing, is_done)
        or _announcement(parts, is_done)
        or _admission(closing, is_an_answer)
        or (Act("cut_off", prose[-1].text) if _breaks_off(reply, parts[-1], is_done) else None)
    )


def sentences(text: str) -> list[str]:
    """Lists the closing sentences of a message, without its code."""
    return [each.text for each in _parts(text) if each.text != _CODE_MARK]


def _parts(text: str) -> list[_Sentence]:
    prose = _CODE.sub(f"\n{_CODE_MARK}\n", text.replace(_CODE_MARK, "")).strip()[-ENDING_LENGTH:]
    found = []
    for line in prose.splitlines():
        if line.lstrip().startswith(">"):
            line = _CODE_MARK
        mark = _LIST_MARK.match(line)
        for piece in _SENTENCE_END.split(line[mark.end() if mark else 0 :]):
            said = _EMPHASIS.sub("", piece).strip(" \t*_#")
            if said == _CODE_MARK or any(map(str.isalnum, said)):
                bare = _QUOTED.sub("X", said.replace("’", "'")).lstrip("¿¡")
                found.append(_Sentence(said, bare, bool(mark)))
    return found


def _request(closing: list[_Sentence], is_done: bool) -> Act | None:
    for before, sentence in reversed(list(zip([None, *closing], closing, strict=False))):
        options = _OR.split(sentence.bare)
        # After finished work, all but the first is a courtesy.
        for option in options[:1] if is_done else options:
            if cues.CONDITIONAL.search(option.partition(" me know")[0]):
                continue
            is_optional = cues.OPTIONAL.search(option)
            if cues.ASKING.search(option) and not (is_optional and (is_done or _OPEN_ENDED.search(option))):
                return Act("asked", sentence.text)
            if is_optional or not sentence.is_question:
                continue
            offer = cues.OFFERING.search(option)
            if offer and _HANDING_IN.match(option, offer.end()):
                continue
            # A reply may put a question only to answer it.
            is_for_the_user = sentence is closing[-1] or _PERSONAL.search(option)
            if cues.QUESTIONING.search(option) and is_for_the_user and (offer or not is_done):
                return Act("asked", sentence.text)
            if offer and (
                _GOING_ON.search(option) or (not is_done and _PROPOSAL.search(option, offer.end()))
            ):
                return Act("proposed", f"{before.text} {sentence.text}" if before else sentence.text)
            if offer and not is_done and " or " in sentence.bare and "should" in offer[0].lower():
                return Act("asked", sentence.text)
    return None


def _announcement(parts: list[_Sentence], is_done: bool) -> Act | None:
    """Finds where a reply announces more work.

    That counts only as the last thing said, apart from its plan and what will come of it.
    """
    for sentence in reversed(parts):
        is_last = sentence is parts[-1]
        words = sentence.bare.replace("I will ", "I'll ")
        if cues.ANNOUNCING.search(words) and not sentence.is_listed:
            is_idle = sentence.is_question or cues.CONDITIONAL.match(words) or _PROMISE.search(words)
            # Code that follows is the work itself, unless it was to be run.
            has_delivered = parts[-1].text == _CODE_MARK and not _RUNNING.search(words)
            if is_idle or has_delivered or (not is_last and cues.OPTIONAL.search(words)):
                return None
            return Act("announced", sentence.text)
        if not (sentence.text == _CODE_MARK or _OUTLOOK.match(words) or (sentence.is_listed and not is_done)):
            return None
    return None


def _breaks_off(reply: str, last: _Sentence, is_done: bool) -> bool:
    if reply.count("```") % 2:
        return True
    last_line = reply.rstrip().rpartition("\n")[2]
    is_bare_heading = _HEADING.match(last_line) and "\n" in reply and last_line[-1].isalnum()
    if is_bare_heading or last_line.replace("```", "").count("`") % 2:
        return True
    # Only where the sentence before it shows that the writer closes sentences.
    lacks_its_end = (
        ". " in last_line and _LAST_WORD.search(last_line) and len(last.bare.split()) > 4 and not is_done
    )
    return not last.is_listed and (lacks_its_end or bool(_DANGLING.search(last.text)))


def _admission(closing: list[_Sentence], is_an_answer: bool) -> Act | None:
    for sentence in closing:
        admitted = cues.ADMITTING.search(sentence.bare)
        if not admitted or (is_an_answer and not admitted[0].lower().startswith("i")):
            continue
        is_hedged = cues.CONDITIONAL.search(sentence.bare) or cues.DENYING.search(sentence.bare)
        if not (is_hedged or cues.OPTIONAL.search(sentence.bare, admitted.end())):
            return Act("remaining", sentence.text)
    return None
