"""The credential in a reply, or on the line below its label, where only what came before says what it is."""

import re
from collections.abc import Iterator

from . import requests, shapes
from .requests import Request
from .shapes import SecretSpan, word_set

_LEAD_IN = r"""(?xi) (?>(?: [\s>*,:;=—–→]+ | [.!-]+>?[ ] | ```\w*\n | ``` | 是
  | (?: sure(?:[ ]thing)? | ok(?:ay)? | yes | yeah | yep | oh | ah | oops | sorry | no | hmm+ | um+ | well
      | so | actually | right | fine | thanks | please | just | maybe | probably | still | now | try | use
      | typo | correction | wait
      | then | i[ ](?:think|believe|guess|meant?) | should[ ]be | (?:found|got)[ ]it | make[ ]it
      | (?:it|that|this|mine)(?:'?s|[ ]is|[ ]was|[ ]should[ ]be|[ ]will[ ]be)
      | here(?:[ ]you[ ](?:go|are)|[ ]it[ ]is|'?s|[ ]is)? | (?:set|change)[ ]it[ ]to | (?:let's[ ])?go[ ]with
      | (?:the[ ])?(?:new|old|right|correct)[ ]one[ ]is | (?:the[ ])?(?:code|pin)(?:[ ]is)?
      | (?:this|that)(?:[ ]one)?(?=:) | (?:answer|reply|value|user|you|me|a)(?=:)
      | es[ ](?:ist|lautet) | c'est | es | é | это ) (?=[\s,.:;!]) )*)"""
_QUOTED = r"""(?P<quote>["'`])(?P<value>[^\n]{3,200}?)(?P=quote)(?!\w)"""
# What follows a value that is given by itself: the end, a new clause, or a remark.
_AFTER_VALUE = r"""(?xi) [,;.!] (?:\s|\Z) | [ ]*(?:\n|\Z) | [ ][-—–(] | [，。]
  | [ ](?:please|thanks|thx|i[ ]think|and|but|then|for|as|with|all[ ]lower\w*|if|now|instead)\b"""
_IN_GROUPS = r"\d{2,4}(?:[ -]\d{2,4}){1,3}|\d(?: \d){3,7}"
_DATE = r"\d{4}-\d\d-\d\d"
# A value after one of these is the id of something.
_NAMES_AN_ID = r"""(?xi)
    (?: \b(?: commit | id | sha | branch | version | ticket | issue | port | line | run | job | build | order
            | pr | tag | host | server | user(?:name)? | file | in | at | on | from | since | until | under
            | called | named | see ) (?:[ ]is)?:?[ ] | \# )\Z"""
# What people answer with, when they are not giving the password.
_ORDINARY = word_set(
    """yeah yep yup nope nah sure thanks thank thx cheers please sorry great good nice cool perfect awesome
    excellent right alright agreed exactly hello hmm hmmm huh oops skip cancel stop abort quit exit wait hold
    pause continue proceed resume retry again next ahead back try use leave forget forgot ignore nevermind
    never mind nothing neither both either whatever anything maybe perhaps dunno unsure idk what why which
    where when who how help today tomorrow tonight soon monday tuesday wednesday thursday friday saturday
    sunday morning evening week second sec minute moment one generate create make rotate revoke change keep
    delete remove check look find read run start restart deploy push merge commit ship test fix update approve
    reject deny decline dismiss answer show open close undo snooze yourself you your me my i don't dont can't
    cant won't know have need get go let do there's already changed updated added saved stored rotated entered
    typed pasted attached fixed finished completed cancelled canceled skipped approved rejected denied
    declined dismissed answered resolved closed blocked failed expired revoked unchanged waiting pending
    running looking checking working works worked ready staging production prod local dev main master password
    token key secret pin code 1password keeper dashlane dotenv environment config settings clipboard email
    slack nein danke gracias merci obrigado não нет спасибо"""
)
_POINTED_AT = r"(?i)(?:(?:\bis|'s|\bpass|\bpw|:| /) |\n)([^\W\d_]{6,40})(?=[,.;!](?:\s|\Z)|\n|\Z)"
_REACH = 600
_SHORT_REPLY = 120
_LONGEST_LABEL = 200


def find(reply: str, request: Request) -> Iterator[SecretSpan]:
    """Finds the values in a text that follows the request."""
    reply = reply[:_REACH]
    yield from _given_alone(reply, request)
    if request is not Request.MENTIONED:
        yield from _among_words(reply)
    if request is Request.PASSWORD and len(reply) <= _SHORT_REPLY:
        yield from _plain_words(reply)


def below_labels(text: str) -> Iterator[SecretSpan]:
    """Finds the values that stand alone after a question, or below a label.

    A label is a line that names or asks for a credential.
    """
    above = ""
    for line in re.finditer(r"[^\n]+?(?:\?(?= )|$)", text, re.MULTILINE):
        if re.fullmatch(r"[\s`]*+|```[a-z]+", line[0]):
            continue
        if line[0].strip().count(" ") <= 5 and (request := requests.made_in(above[-_LONGEST_LABEL:])):
            # Below a question or a plural, a list of words holds choices or names.
            is_list = re.match(r"\s*[-*] ", line[0]) and not re.search(r"[^s]:\W*\Z", above[-9:])
            for found in _given_alone(line[0], min(request, Request.KEY) if is_list else request):
                is_sure = found.is_sure and request is not Request.MENTIONED
                yield SecretSpan(
                    line.start() + found.start, line.start() + found.end, is_sure, is_likely=True
                )
        above = line[0]


def _given_alone(reply: str, request: Request) -> Iterator[SecretSpan]:
    """Finds a value that is the whole reply.

    Words such as "sure, it's" may come before it, and a remark after it.
    """
    lead_in = re.match(_LEAD_IN, reply)
    start = lead_in.end() if lead_in else 0
    if quoted := re.compile(_QUOTED).match(reply, start):
        value, start = quoted["value"], quoted.start("value")
    else:
        after = re.compile(_AFTER_VALUE).search(reply, start)
        value = reply[start : after.start() if after else None].removesuffix("**").rstrip("`")
        if after and after[0].startswith("!") and shapes.looks_like_password(value):
            value += "!"
    if _is_value(value, request):
        yield SecretSpan(start, start + len(value), _stands_out(value), is_likely=True)


def _among_words(reply: str) -> Iterator[SecretSpan]:
    for word in re.finditer(r"[!-~]{4,}", reply):
        value = shapes.trimmed(word[0].lstrip("\"'`(*"))
        start = word.start() + word[0].find(value)
        is_code = value.isdigit() and 4 <= len(value) <= 8 and not re.fullmatch(r"20[2-3]\d", value)
        # In "ran 1250 tests" it is an amount.
        is_code = is_code and re.compile(_AFTER_VALUE).match(reply, start + len(value)) is not None
        if (is_code or _stands_out(value)) and not re.search(_NAMES_AN_ID, reply[: word.start()]):
            yield SecretSpan(start, start + len(value), is_sure=False, is_likely=True)


def _plain_words(reply: str) -> Iterator[SecretSpan]:
    """Finds a word that a short reply points at, or a reply of just two words.

    "The one for admin is X" points at X.
    """
    for match in re.finditer(_POINTED_AT, reply):
        if _is_value(match[1], Request.PASSWORD) and not shapes.may_be_description(match[1]):
            yield SecretSpan(*match.span(1), is_sure=False, is_likely=True)
    words = reply.split()
    if len(words) == 2 and all(map(_is_unusual, words)):
        yield SecretSpan(0, len(reply.rstrip()), is_sure=False, is_likely=True)


def _is_unusual(word: str) -> bool:
    is_usual = word.lower().strip(".!") in _ORDINARY or shapes.is_common(word) or shapes.is_description(word)
    return re.fullmatch(r"[^\W\d][\w@$!]{2,}", word) is not None and not is_usual


def _is_value(value: str, request: Request) -> bool:
    if _stands_out(value):
        return True
    if value.isdigit() or (re.fullmatch(_IN_GROUPS, value) and not re.fullmatch(_DATE, value)):
        return len(value) >= (6 if request is Request.MENTIONED else 3)
    if request is Request.MENTIONED or not shapes.is_literal(value) or value.startswith(tuple("/#-(")):
        return False
    if " " not in value and shapes.looks_like_password(value):
        return True
    words = re.split(r"[ -]", value.lower())
    if request is not Request.PASSWORD or value.endswith(("?", ":")):
        return False
    if len(words) == 1:
        return words[0] not in _ORDINARY
    is_phrase = all(map(str.isalpha, words)) and (" " not in value or (len(words) >= 3 and value.islower()))
    return is_phrase and words[0] not in _ORDINARY and sum(each in _ORDINARY for each in words) <= 1


def _stands_out(value: str) -> bool:
    """Says whether it looks like a password, and not like a machine's name, a commit's id or a UUID."""
    is_id = re.fullmatch(r"[\da-f]{7,12}|[\da-f]{40}|[\da-f-]{36}|\w{1,2}_[\da-f]{6,}|\w*#\d+", value)
    return shapes.looks_like_password(value) and not (is_id or shapes.is_name(value) or "=" in value[:-2])
