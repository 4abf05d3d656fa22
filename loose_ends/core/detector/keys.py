"""Long random strings. The words around one say whether it is a key or only the id of something."""

import re
from collections.abc import Iterator

from .shapes import SecretSpan, is_blank, is_file, is_mixed, is_random, random_length, split_words, word_set
from .urls import URL

_RUN = r"(?a)[A-Za-z\d+][\w+/.~-]{13,}={0,2}"
# What the mask hides whatever stands around it. Forty characters with a slash can be an AWS secret.
_LONG_RUN = r"(?a)(?<![\w/+.~-])[A-Za-z\d+][A-Za-z\d+/]{39}(?![\w/+.-])|[\w+=-]{32,}"
_UUID = r"(?i:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})"
# SSH and RSA public keys, certificates, images, content addresses, and the ids that APIs hand out.
_PUBLIC = r"""(?x) AAAA[BCE][23] | MIGfMA0G | MIIBIjAN | iVBORw0K | R0lGOD | 9j/4 | JVBERi | Qm\w{44}$ | bafy
  | age1 | (?:pk|pub|phc|sb_publishable|sha\d+|req|msg|msgbatch|chatcmpl|toolu|call|resp|run|thread|asst|file
      |org|proj|user|cus|ch|pi|pm|in|sub|evt|price|prod|acct|cs|seti|txn|tok|dpl|prj|job|batch|ftjob|trace|span
      |order|PR)[_.-]"""
_PREFIXED_ID = r"[a-z]{2,8}_[A-Za-z\d]{14,28}"
_IN_GROUPS = r"[A-Z\d]{2,6}(?:-[A-Z\d]{4,6}){3,}"
# The addresses of documents have random ids in them, and a certificate is nothing else.
_MEANT_TO_BE_SHARED = (
    rf"{URL}|arn:\S+|BEGIN [A-Z ]{{0,20}}(?:PUBLIC KEY|CERTIFICATE|SIGNATURE)[A-Z ]{{0,9}}-+[\w\s+/=\\]*"
)
# What stands between a label and its value without changing it: a remark in brackets, or a conversion.
_ASIDE = r"""(?x) [ ]\([^()]{4,60}\)(?=[ ]?[:=]|[ ]is)
    | (?<==[ ])[\w.]{1,40}\.(?:from|decode|b64|unhex)\w*\(b?(?=["']\Z)"""
_REACH = 100
_MOST_WORDS = 9

_LABELS = word_set(
    """key apikey token authtoken secret password passwd passphrase pwd pw pass credential credentials creds
    bearer authorization pat psk jwt cookie sessionid phpsessid jsessionid authkey accesskey secretkey
    privatekey privkey apitoken accesstoken seed totp pepper"""
)
_OTHER_LABELS = r"(?i)schlüssel|\bclé|\bclave|\bchave|ключ|токен|密钥|秘钥|令牌|キー|トークン|토큰"
# A random string after one of these is likelier a key.
_ACCESS = word_set(
    "auth authenticate authenticates authenticated login unlock unseal decrypt basic license licence"
)
# Their keys have no prefix, and are often given by the issuer's name alone.
_ISSUERS = word_set(
    """algolia assemblyai cohere datadog deepgram deepl elevenlabs etherscan finnhub mailgun mistral newsapi
    openweather openweathermap pagerduty postmark rapidapi serpapi serper tmdb wandb"""
)
# Before a label, these name a kind that is no secret.
HARMLESS_KINDS = word_set(
    """recv duplicate public pub publishable primary foreign idempotency cache dedupe dedup partition sort
    shard row object kms site host gpg pgp design page next continuation pagination cursor sync lookup
    unique composite index issue project translation lock map dkim verification fencing correlation
    existing"""
)
_IDS = word_set(
    """id ids uid kid sid uuid guid commit commits sha md digest hash hashed hashes checksum fingerprint
    thumbprint revision rev etag integrity serial nonce cursor publickey pubkey rsa ed ecdsa arn traceparent
    verification sitekey address signature merged landed reverted fixed named called"""
)
# A random string straight after one of these is its id.
_THINGS = word_set(
    """request correlation trace span job run build deploy deployment release pod container image layer
    volume instance node order invoice payment charge refund customer user account tenant transaction tx
    event message ticket row record document doc sheet spreadsheet folder file video playlist branch tag
    version migration snapshot backup session task batch blob bucket contract wallet mint name label slug
    ref reference tracking base h at in by payload body data content bytes encoded certificate cert p state
    challenge workflow app project conversation thread channel webhook endpoint database table object
    item report upload export subscription device worker dataset card page post workspace team org group
    recording cluster header"""
)
_LINKS = word_set(
    """is was now to use using with it one here ist lautet es est be being try value s are were as this that
    just still me you got found below follows reads equals pasted"""
)
_QUALIFIERS = word_set(
    """for of to from on in at you i we that is base value data string prod production staging dev de del du
    da do para pour"""
)
_LABEL_AFTER = r"""(?xi) ["'`]? [ ]{1,4} (?:(?:is|(?:in[ ])?as|for|into)[ ]|\(|[-—<#/]{1,3}[ ])
    (?P<kind>(?:[\w'-]+[ ]){0,4}?) (?:key|token|secret|password)
    (?=\s*(?:$|[.,;:!?)\n]) | [ ](?:for|on|in|to|when|and|you|i|we|from|until|if)\b)"""


def find(text: str) -> Iterator[SecretSpan]:
    for match in re.finditer(_LONG_RUN, text):
        if is_mixed(match[0]) and is_random(match[0]):
            yield SecretSpan(*match.span(), is_sure=False)
    prose = re.sub(_MEANT_TO_BE_SHARED, lambda match: " " * len(match[0]), text)
    for match in re.finditer(_RUN, prose):
        value, start = match[0].rstrip("."), match.start()
        end = start + len(value)
        before, after = prose[max(start - _REACH, 0) : start], prose[end : end + _REACH]
        if _could_be_key(value) and _is_key(value, before, after):
            yield SecretSpan(start, end)


def _could_be_key(value: str) -> bool:
    # Without a digit, a short one is nearly always a name in code.
    if not re.search(r"\d|[A-Za-z]{16}", value):
        return False
    if not (is_random(value) or re.fullmatch(f"{_IN_GROUPS}|{_UUID}", value)):
        return False
    return not (re.match(_PUBLIC, value) or is_file(value) or is_blank(value) or _is_path(value))


def _is_path(value: str) -> bool:
    if "/" not in value or "+" in value or value.endswith("="):
        return False
    names = [each for each in value.split("/") if re.fullmatch(r"[a-z][a-z\d_.-]{2,}", each)]
    return not all(map(is_random, names))


def _is_key(value: str, before: str, after: str) -> bool:
    """Says whether the value is a key, by the words around it.

    The nearest word that says anything decides, as "id" does in "the token's id is X".
    """
    clause = _clause(re.sub(_ASIDE, "", before))
    if not clause.isascii():
        clause = re.sub(_OTHER_LABELS, " key ", clause)
    words = split_words(re.sub(r"(?i)auth0|oauth", "", clause))[-_MOST_WORDS:]
    named = re.match(_LABEL_AFTER, after)
    if named and (_IDS | HARMLESS_KINDS).isdisjoint(words[-1:] + split_words(named["kind"])):
        return True
    is_strong = is_mixed(value) and random_length(value) >= 20
    for index in reversed(range(len(words))):
        word, between = words[index], words[index + 1 :]
        if word in _IDS and not (between and "cookie" in words):
            return word in ("id", "sid") and "cookie" in before.lower()
        if word.removesuffix("s") in _LABELS or word in _LABELS:
            if word.startswith(("key", "token")) and index and words[index - 1] in HARMLESS_KINDS:
                return False
            if _is_given(value, between, clause):
                return True
            return is_strong and between[-1] not in _THINGS and not re.fullmatch(_PREFIXED_ID, value)
    return not before.endswith(("<", "$", "/", "#")) and _is_unlabelled_key(value, words, is_strong)


def _is_unlabelled_key(value: str, words: list[str], is_strong: bool) -> bool:
    if re.fullmatch(_UUID, value) or not _THINGS.isdisjoint(words[-1:]):
        return False
    if not _ISSUERS.isdisjoint(words[-3:]) and random_length(value) >= 24:
        return True
    if not _ACCESS.isdisjoint(words) and (is_strong or words[-1] in _ACCESS | _LINKS):
        return True
    is_named_as_thing = words[-1:] == ["is"] and not _THINGS.isdisjoint(words[-2:])
    return is_strong and random_length(value) >= 30 and not is_named_as_thing


def _clause(before: str) -> str:
    """Gives the text that can describe the value.

    That is its own name if it is assigned to one, or else its sentence.
    """
    if assigned := re.search(r"""(?<![\w.-])[\w.-]+(?:\\?["']\s?[:=]|\s?=)\s?\\?["']?\Z""", before):
        return before if re.search(r"(?i)cookie|value\W+\Z", before) else assigned[0]
    # A value alone on its line belongs to the line above.
    head = before.rstrip(" \t\n`\"'*->")
    sentence = re.split(r"\n|[.!?;] (?=\w)", head)[-1]
    # "The token expired. New one:" still speaks of the token.
    return head if re.search(r"(?i)\b(?:one|it|is|this|use|try|value|go)\W{0,3}\Z", sentence) else sentence


def _is_given(value: str, between: list[str], clause: str) -> bool:
    """Says whether the words between a label and the value leave the value as that label's own."""
    if not between:
        return True
    if between[0] not in _QUALIFIERS and not _THINGS.isdisjoint((between[0], between[-1])):
        return False
    if re.match(r"[a-z]{3,}-[a-z]{3,}-", value):
        return False
    has_sign = re.search(r"(?:[:=|(),—–→/]|->| -)[\s\"'`*]*\Z| [\"'`]\Z", clause) is not None
    if re.fullmatch(rf"{_UUID}|[\da-f]{{40}}", value) and between[0] not in _QUALIFIERS:
        # Commits and ids look like this, and are far commoner than keys that do.
        return between[-1] in ("is", "one", "value", "being", "ist", "lautet")
    return has_sign or between[-1] in _LINKS
