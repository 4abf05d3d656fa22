"""Credentials in web addresses: the login, a parameter, or the path of a link that is itself the key."""

import re
from collections.abc import Iterator

from .shapes import SecretSpan, is_blank, is_literal, is_random, is_stand_in, random_length

URL = r"://[^\s\"'<>`]+"
LOGIN = r"(?<=://)(?!git@)(?:[^\s/]{1,600}|[^\s/:]{1,100}:(?!\d+/)[^\s@]{1,500})(?=@)"
# Names that mean a credential only in an address. `labels` has those that do so anywhere.
_PARAMETER = r"(?i)[?&#;](key|sig|(?:x-\w{1,10}-)?signature|auth|code|appid|jwt|hmac|sas)=([^\s&#\"'<>)]{6,})"
# After these, any value is the key, even a number or a word.
_KEY_PARAMETER = r"""(?xi) [?&#;] (?:(?:x-)?api|access|auth|app|client|secret|private|subscription)[_-]?
    (?:key|token|secret) = ([\w.~%+-]{6,})(?<!\.)(?![\w/{(\[])"""
_GRANTS_ACCESS = r"(?i)webhook|/hooks?[./]|reset|magic|^rtmps?:|infura\.io|alchemy\.com|quiknode\.pro"
_IS_DOCUMENT = r"(?i)github\.com|gitlab\.|notion\.|docs\.|/commit|/blob/|/deliver|/events?/"


def find(text: str) -> Iterator[SecretSpan]:
    for match in re.finditer(_PARAMETER, text):
        is_sure = is_random(match[2]) and not is_stand_in(match[2])
        if match[1].lower() in ("code", "appid"):
            is_sure = is_sure and len(match[2]) >= 20 and match[2].count("-") != 4
        if is_sure or match[1].lower() not in ("code", "appid"):
            yield SecretSpan(*match.span(2), is_sure)
    for match in re.finditer(_KEY_PARAMETER, text):
        if (
            is_literal(match[1])
            and not (match[1].isalpha() and match[1].isupper())
            and not match[1].startswith("pk")
        ):
            yield SecretSpan(*match.span(1))
    if "://" not in text:
        return
    for match in re.finditer(LOGIN, text) if "@" in text else ():
        name, _, password = match[0].partition(":")
        if is_literal(password) and password != name:
            yield SecretSpan(match.start() + len(name) + 1, match.end())
        yield SecretSpan(*match.span(), is_sure=random_length(name) >= 20 and not is_blank(name))
    for match in re.finditer(rf"(?:rtmps?)?{URL}", text):
        yield from _in_path(match[0].partition("?")[0], match.start())


def _in_path(address: str, start: int) -> Iterator[SecretSpan]:
    if (hint := re.search(_GRANTS_ACCESS, address)) and not re.search(_IS_DOCUMENT, address):
        for part in re.finditer(r"(?<=/)[\w-]{20,}", address):
            if part.start() >= hint.end() and random_length(part[0]) >= 0.6 * len(part[0]):
                yield SecretSpan(start + part.start(), start + part.end())
