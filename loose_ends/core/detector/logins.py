"""Passwords that no label introduces: beside a user name, or in a sentence about signing in."""

import re
from collections.abc import Iterator

from .shapes import (
    SecretSpan,
    has_any,
    has_symbol,
    is_made_up,
    is_name,
    is_random,
    looks_like_password,
    trimmed,
    word_set,
)

_STEMS = word_set(
    "log sign cred pass pw auth admin root user account wifi wi-fi lock crypt ssh ftp rdp vpn connect @"
)
# A word with a digit in it.
_CANDIDATE = r"""(?<![^\s"'`(:/|])[^\s"'`(:/|\d]{0,40}+\d[^\s"'`(:/|]{0,40}+(?![^\s"'`])"""
_ABOUT_ACCESS = r"""(?xi) passw | credential
  | \b(?: log(?:ged|s)?[ -]?[io]n(?:to|s)? | sign(?:ed)?[ -]?in | creds | auth | wi-?fi | unlocks? | pw
        | (?:en|de)crypt\w{0,3} | account | user(?:name)? | admin | root | ssh | s?ftp | rdp | vpn )\b"""
_SIGNING_IN = r"""(?xi)
    \b(?: (?:log(?:ged)?|sign(?:ed)?|get)[ -]?[io]n(?:to)? | unlocks? | decrypt | open[ ]it | opens | join )\b
    [^.\n]{0,50}[ ](?:with|using|with[ ]\S+[ ]and)[ ]["'`]?\Z"""
_SHORTHAND = r"(?i)(?:(?:wi-?fi(?: code)?|creds)(?: is|:)|\bu: ?\S+ p:|\bpass) \Z"
_USER = r"""(?x) (?<![\w.@/:\\-])(?P<name>[A-Za-z][\w.@+\\-]{1,50})
    (?: ["'`]?[ ]/[ ]["'`]? | (?P<tight>[:/]) | (?P<call>["'],[ ]?["']) )\Z"""
_INTRODUCES_PAIR = r"(?i)log(?:ged)?[ -]?[io]n|sign[ -]?in|cred|auth|pass|account|user|wi-?fi"
_TAKES_PAIR = r"""(?i)(?:auth|login|credential|connect)\w*[ =]{0,3}\((?:[^()]*, ?)?["']\Z"""
_LABEL_AFTER = (
    r"""(?i)["'`]? (?:is|as|for) (?:[\w'-]+ ){1,3}(?:password|passphrase|pw)\b(?! (?:reset|man|field))"""
)
_REACH = 80


def find(text: str, lowered: str) -> Iterator[SecretSpan]:
    if not has_any(lowered, _STEMS):
        return
    for match in re.finditer(_CANDIDATE, text):
        value = trimmed(match[0].removeprefix("**"))
        if len(value) < 7 or re.search(r"^-|[=<>\[{,]", value) or is_name(value):
            continue
        start = match.start() + match[0].find(value)
        end = start + len(value)
        before, after = text[max(start - _REACH, 0) : start], text[end : end + _REACH]
        if looks_like_password(value) and (
            _follows_user(value, before) or _is_announced(value, before, after)
        ):
            yield SecretSpan(start, end)


def _follows_user(value: str, before: str) -> bool:
    """Says whether the value follows a user name, as in `admin / X`, `admin:X` or `login("admin", "X")`."""
    if not (user := re.search(_USER, before)):
        return False
    if user["tight"] and not (is_made_up(value) or has_symbol(value) or user["name"] in ("admin", "root")):
        return False
    if before[: user.start()].endswith(("chown ", "-R ")):
        return False
    if user["call"]:
        return re.search(_TAKES_PAIR, before[: user.start()]) is not None
    is_account = user["name"].lower() in ("admin", "administrator", "root") or "@" in user["name"]
    return is_account or re.search(_INTRODUCES_PAIR, before[: user.start()]) is not None


def _is_announced(value: str, before: str, after: str) -> bool:
    if before.endswith(("/", ":")):
        return False
    if re.match(_LABEL_AFTER, after) and not re.fullmatch(r"[\da-f]+", value):
        return True
    if has_symbol(value):
        return re.search(_ABOUT_ACCESS, f"{before} {after}") is not None
    is_odd = is_made_up(value) or (is_random(value) and not re.fullmatch(r"[\da-f-]+", value))
    if is_odd and re.search(_SIGNING_IN, before):
        return True
    return is_made_up(value) and re.search(_SHORTHAND, before) is not None
