"""The credential in a sentence, such as "the password for the router is now X"."""

import re
from collections.abc import Iterator

from . import shapes
from .shapes import Finding, trimmed, word_set

# A quotation, a word, or a stretch of a script that has no spaces.
_WORD = r"""(?x) 's(?=[ ]) | (?P<quote>["'`]) (?P<quoted>[^\s,)}\]][^\n]{0,100}?) (?P=quote) (?!\w)
    | [!-~][^\s\u3000-\ud7ff]* | [^\s!-~]+"""
_LINKS = word_set(
    "is was now be 's it's its still just use try = - — – -> → ist lautet es est é è это 는 jest är"
)
_LINK_ENDINGS = (":", "是", "为", "は")
_CHANGES = r"(?i)\b(?:(?:re)?set|chang|updat|rotat|switch|default)"
_BEFORE_A_NAME = word_set("for by on in at of from to with via user account as and or the since under")
_ABOUT_SOMETHING_ELSE = r"""(?xi) [/&.)] | ,[ ]?["'`] | \?\w | [ ]{2}\#
    | [ ](?: managers? | polic\w+ | fields? | hash\w* | bugs? | forms? | pages? | prompts? | expiry | rotation
           | length | rules? | files? | store | requirements? | validation | strength | flow | input | column
           | auth\w* | login | fix | issue
           | (?:reset|change)[ ](?:link|e?mail|flow|page|form|token|request)s? )\b"""
_AFTER_KEY = r"""(?x) ["'*`]{0,3}
    (?: [ ]{0,30}[:=]\*{0,2}\s{0,30}
      | (?:[ ](?:for|to|of)(?:[ ]\S{1,40}){1,4}?(?=[ ]is[ :]))? [ ](?:is[ :]{1,2})? )
    ["'`]? (\S{12,500})"""
_SEED_PHRASE = r"""[^\n:=]{0,40}?(?:[:=]|is)\s{0,3}["'`]?((?:[a-z]{3,8} ){11,23}[a-z]{3,8})\b"""
_IN_FOURS = r"[^\n:=]{0,40}?(?:[:=]|is) ?((?:[A-Za-z\d]{4} ){3,12}[A-Za-z\d]{4})\b"
_UNLIKE_A_WORD = r"\d|[a-z][A-Z].*[a-z][A-Z]"
_REACH = 160
_MOST_WORDS = 10


def password(text: str, start: int, before: str, is_vague: bool) -> Iterator[Finding]:
    """After a vague label, such as "pass", only a value that "is" or a colon points at counts."""
    if text[start : start + 1] in ('"', "'", "`") and not text.startswith("'s ", start):
        start += 1
    sentence = re.split(r"(?<![:\n])\n|[.;] |(?<=!) ", text[start : start + _REACH], maxsplit=1)[0]
    if re.match(_ABOUT_SOMETHING_ELSE, sentence):
        return
    last = ""
    for index, word in zip(range(_MOST_WORDS), re.finditer(_WORD, sentence), strict=False):
        value = word["quoted"] or trimmed(word[0].lstrip("*:"))
        at = start + word.start() + word[0].find(value)
        is_linked = last in _LINKS or last.endswith(_LINK_ENDINGS) or word[0].startswith(":")
        is_linked |= last == "to" and bool(re.search(_CHANGES, before + sentence[: word.start()]))
        if is_linked and (index <= 1 or not is_vague) and (phrase := _phrase(word, value)):
            yield Finding(at, at + len(phrase))
        elif is_linked or (index == 0 and not is_vague and not value.startswith(("(", "-"))):
            is_sure = _is_password(value, is_linked, is_quoted=bool(word["quoted"]))
            if is_sure or _may_be_password(value, last == "is" and not sentence[word.end() :].strip(" .")):
                yield Finding(at, at + len(value), is_sure)
        elif not (is_vague or value.islower() or last in _BEFORE_A_NAME) and shapes.is_made_up(value):
            yield Finding(at, at + len(value))
        last = word[0].lower()


def key(text: str, start: int) -> Iterator[Finding]:
    """After "key", "token" or "Bearer", anything long that is no word is worth masking."""
    yield from _in_fours(text, start)
    if not (match := re.compile(_AFTER_KEY).match(text, start)):
        return
    value = trimmed(match[1])
    if re.search(_UNLIKE_A_WORD, value) and not shapes.is_variable(value):
        is_chosen = shapes.is_made_up(value) or (
            shapes.has_symbol(value) and shapes.looks_like_password(value)
        )
        yield Finding(match.start(1), match.start(1) + len(value), is_chosen and " is " in match[0])


def seed_phrase(text: str, start: int) -> Iterator[Finding]:
    match = re.compile(_SEED_PHRASE).match(text, start)
    if match and not re.search(r"\b(?:the|and|for)\b", match[1]):
        yield Finding(*match.span(1))
    yield from _in_fours(text, start)


def _in_fours(text: str, start: int) -> Iterator[Finding]:
    """An authenticator's key, as sites show it for typing."""
    match = re.compile(_IN_FOURS).match(text, start)
    # A key's fingerprint is written so too, but in hexadecimal.
    if match and re.search(r"\d[G-Zg-z]|[G-Zg-z]\d", match[1]):
        yield Finding(*match.span(1))


def _phrase(word: re.Match[str], value: str) -> str | None:
    """A password of several words: joined, quoted, in groups of four letters, or ending the sentence."""
    if shapes.is_passphrase(value) and (word["quoted"] or len(value) >= 18):
        return value
    rest = trimmed(re.split(r"[,(]", word.string[word.start() :])[0].rstrip())
    in_fours = re.match(r"[a-z\d]{4}(?: [a-z\d]{4}){3}\b", rest)
    if in_fours and not all(map(shapes.is_word, in_fours[0].split())):
        return in_fours[0]
    is_prose = rest.count(" ") < 3 or not rest.islower() or re.search(r"(?:ed|ing|ly)\b", rest)
    return rest if not is_prose and shapes.is_passphrase(rest) else None


def _is_password(value: str, is_linked: bool, is_quoted: bool) -> bool:
    if value.isdigit():
        return len(value) >= (5 if is_linked else 6)
    return shapes.looks_like_password(value) or (is_quoted and "=" not in value and shapes.is_literal(value))


def _may_be_password(value: str, ends_statement: bool) -> bool:
    """A word that ends "the password is …" is as often a description, so it is only masked."""
    if len(value) >= 6 and re.search(_UNLIKE_A_WORD, value):
        return not shapes.is_variable(value)
    return ends_statement and shapes.is_literal(value) and not value.endswith(("ed", "ing"))
