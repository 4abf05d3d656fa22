"""The credential in a sentence, such as "the password for the router is now X"."""

import re
from collections.abc import Iterator
from typing import Literal

from . import shapes
from .shapes import SecretSpan, trimmed, word_set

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
_USED_WITH = r"(?i)\b(?:(?:with|using|use|try|and)(?: the)?|user(?:name)?:? \S+) \Z"
_LINKED_WORD = r"""(?xi) (?:[ ](?:for|to|of|on|at|here|i|we|you|für|de|del|du|do|da)\b[^,:]{0,60}?)?
    (?: (?:[ ](?:is|was|will[ ]be|should[ ]be|ist|lautet|est?|é|è)|'s) (?:[ ](?:now|still|just|simply))? :?
      | (?:[ ](?:is|was|has[ ]been))? (?:[ ](?:changed|reset|set|updated))? [ ]to | : | [ ][-—–] ) [ ]"""
_ENDS_CLAUSE = r"""(?xi) [ *]* (?: \Z | \n | [,.;!)](?!\w) | [-—–(] )
    | [ ](?:and|so|but|if|please|thanks|btw|for|then|now|i|since|because|from)\b"""
_WORD_BEFORE = r"""(?xi) (?: (?P<used>\b(?:use|try|with|enter|type)[ ]) | (?:\A|(?<=[\n:,.!]))[ ]? )
    (?!(?:which|where|whose|those|these|whatever|neither|either|problem|issue)\b) (?P<value>[a-z]{5,40})
    [ ](?(used)(?:as|for)|is)[ ](?:the|my|our|its|your)[ ](?:[\w'-]+[ ]){0,2}\Z"""
# A word this long that describes nothing is nearly always two words run together.
_LONG_WORD = 12
# By how a plain word is tied to its label, the length from which it is sure.
_SURE_LENGTHS = {"is": _LONG_WORD, "new": 8, "used": 6}
_REACH = 160
_MOST_WORDS = 10


def password(text: str, start: int, before: str, is_vague: bool) -> Iterator[SecretSpan]:
    """Finds a password in the sentence after its label.

    After a vague label, such as "pass", only a value that "is" or a colon points at counts.
    """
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
            yield SecretSpan(at, at + len(phrase))
        elif is_linked or (index == 0 and not is_vague and not value.startswith(("(", "-"))):
            if _is_password(value, is_linked, is_quoted=bool(word["quoted"])):
                yield SecretSpan(at, at + len(value))
            elif plain := _plain_word(text, at, value, _link(before, sentence[: word.start()])):
                yield plain
            elif _may_be_password(value, last == "is" and not sentence[word.end() :].strip(" .")):
                yield SecretSpan(at, at + len(value), is_sure=False)
        elif not (is_vague or value.islower() or last in _BEFORE_A_NAME) and shapes.is_made_up(value):
            yield SecretSpan(at, at + len(value))
        last = word[0].lower()


def before_password(text: str, start: int, end: int) -> Iterator[SecretSpan]:
    """Finds a plain word in "use X as the password" or "X is the wifi password"."""
    reach = max(start - _REACH, 0)
    match = re.compile(_WORD_BEFORE).search(text, reach, start)
    if not (match and re.compile(_ENDS_CLAUSE).match(text, end)):
        return
    if shapes.is_literal(match["value"]) and not shapes.may_be_description(match["value"]):
        yield SecretSpan(*match.span("value"), is_sure=False)


def key(text: str, start: int) -> Iterator[SecretSpan]:
    """Finds a key after "key", "token" or "Bearer", where anything long that is no word is worth masking."""
    yield from _in_fours(text, start)
    if not (match := re.compile(_AFTER_KEY).match(text, start)):
        return
    value = trimmed(match[1])
    if re.search(_UNLIKE_A_WORD, value) and not shapes.is_variable(value):
        is_chosen = shapes.is_made_up(value) or (
            shapes.has_symbol(value) and shapes.looks_like_password(value)
        )
        yield SecretSpan(match.start(1), match.start(1) + len(value), is_chosen and " is " in match[0])
    elif " is " in match[0] and value.isalpha() and not shapes.may_be_description(value):
        yield SecretSpan(match.start(1), match.start(1) + len(value), is_sure=False)


def seed_phrase(text: str, start: int) -> Iterator[SecretSpan]:
    match = re.compile(_SEED_PHRASE).match(text, start)
    if match and not re.search(r"\b(?:the|and|for)\b", match[1]):
        yield SecretSpan(*match.span(1))
    yield from _in_fours(text, start)


def _in_fours(text: str, start: int) -> Iterator[SecretSpan]:
    """Finds an authenticator's key, as sites show it for typing."""
    match = re.compile(_IN_FOURS).match(text, start)
    # A key's fingerprint is written so too, but in hexadecimal.
    if match and re.search(r"\d[G-Zg-z]|[G-Zg-z]\d", match[1]):
        yield SecretSpan(*match.span(1))


def _phrase(word: re.Match[str], value: str) -> str | None:
    """Finds a password of several words.

    They are joined, quoted, in groups of four letters, or end the sentence.
    """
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


def _link(before: str, between: str) -> Literal["is", "new", "used"] | None:
    """Says how a word is tied to the label: "is X", "is now X" or "changed to X", or "with password X"."""
    if not between.strip(": ") and re.search(_USED_WITH, before):
        return "used"
    if not re.fullmatch(_LINKED_WORD, between):
        return None
    return "new" if between.endswith((" now ", " to ")) else "is"


def _plain_word(text: str, start: int, value: str, link: str | None) -> SecretSpan | None:
    """Marks a word of letters alone, or a short number, unless it describes the password."""
    if not (link and value.isalnum() and shapes.is_literal(value)) or shapes.is_description(value):
        return None
    end = start + len(value)
    ends_clause = re.compile(_ENDS_CLAUSE).match(text, end) is not None
    if shapes.may_be_description(value):
        return SecretSpan(start, end, is_sure=False) if ends_clause else None
    if ends_clause or len(value) >= _LONG_WORD:
        return SecretSpan(start, end, len(value) >= _SURE_LENGTHS[link], is_likely=True)
    return SecretSpan(start, end, is_sure=False) if len(value) >= 6 and link != "used" else None


def _may_be_password(value: str, ends_statement: bool) -> bool:
    """Says whether the value may be a password.

    A word that ends "the password is …" is as often a description, so it is only masked.
    """
    if len(value) >= 6 and re.search(_UNLIKE_A_WORD, value):
        return not shapes.is_variable(value)
    return ends_statement and shapes.is_literal(value) and not value.endswith(("ed", "ing"))
