"""Decides whether text must be refused for holding, or asking for, a credential.

Masking may hide too much at little cost. A refusal stops someone's work, so this asks for better evidence.
"""

import re
import unicodedata
from collections.abc import Iterator

from .secrets import KNOWN_FORMAT, MASK, looks_random

_URL = re.compile(r"\b[a-z][a-z0-9+]{1,20}://\S+", re.IGNORECASE)
_URL_LOGIN = re.compile(r"://(?:[^\s/:@]{0,100}:(?!\d+/)(?P<a>[^\s@]{1,500})|(?P<b>[^\s/:@]{20,500}))@")
_URL_PARAMETER = re.compile(
    r"(?i)[?&#;](?:[\w-]{0,30}(?:api[_-]?key|secret|passw(?:or)?d|signature)|(?:(?:access|auth|id|private|api|refresh)"
    r"[_-]?)?(?:token|key)|sig|pwd|auth)=([^\s&#]{6,})"
)
_LABELLED = re.compile(
    r"""
    (?: (?P<password>pass(?:word|wd|phrase|code) | (?<![a-z])(?:pwd|pw) | _pass)
      | secret | token | (?<![a-z])key | (?:api|access|private|secret|auth|license)key | credentials? | bearer
      | authorization:[ ]basic )
    (?: ["'*`]{0,3}[ \t]{0,30}(?P<sign>[:=])[*]{0,2}\s{0,30}
      | [ ](?:(?:for|to|of)(?:[ ]\S+){1,4}?[ ](?=is[ :]))?(?:is[ :]{1,2})? )
    (?= ["'`]?(?P<value>[^\s"'`&,;]{4,500}) )
    """,
    re.VERBOSE | re.IGNORECASE,
)
_ON_COMMAND_LINE = re.compile(r"(?:\bcurl\b.{0,200}? (?:-u|--user) \S+?:|\bmysql\w*\b.{0,200}? -p)(\S{4,})")
_LONG_RUN = re.compile(r"(?<![\w/+.=-])[A-Za-z0-9+][\w+/-]{39,}={0,2}(?![\w/+-])", re.ASCII)
_PUBLIC = re.compile(r"(?:ssh-\w+ |ecdsa-\S+ |SHA256:|base64,|pk_(?:live|test)_)\Z|\Asha\d+-|\Apk_")
_CARD_NUMBER = re.compile(r"(?<![\w-])[3-6]\d{3}(?:[ -]\d{4}){3}(?![\w-])")
# A variable, a blank to fill in, a path, an address or a file: where a secret is, not what it is.
_POINTER = re.compile(
    r"\$[A-Z_{(]|[<{\[%(]|\*{3}|x{4}|[~.]{0,2}/|\w+://|[A-Z]+(?:_[A-Z0-9]+)+$|1password|\S+@\S+\.\w+$"
    r"|[\w./-]+\.(?:pem|json|txt|env|ya?ml|key|p12|md)$",
)
_WORDS = re.compile(
    r"(?:[A-Za-z][a-z]{0,14}\d{0,2}|[A-Z]{1,5}\d{0,2}|\d{1,4})(?:[-_./:](?:[a-z]{1,15}\d{0,2}|\d{1,4}))+"
)

_CREDENTIAL = r"""(?:
    pass(?:word|phrase|code) | credentials? | cvv | cvc | otp | card[ ](?:number|details)
  | (?:2fa|mfa|totp|one-time|verification|recovery|backup|security|sms|login|pin)[ ]codes?
  | (?:api|access|secret|private|ssh|deploy|signing|encryption|license|admin|stripe|openai|aws|live|root)
    [ _-]?keys?
  | token | secret | [A-Z_]+_(?:KEY|TOKEN|SECRET|PASSWORD) | connection[ ]string | (?:seed|recovery)[ ]phrase
)"""
# The credential must end its phrase: "the token budget" and "the password policy" are not asked for.
_PHRASE_END = r"""(?= \s* (?:
    $ | [?.:,!;)(] | (?:for|to|of|here|below|so|that|from|and|or|please|you|i|we|on|in|as|value)\b
))"""
_ASKING = re.compile(
    rf"""(?: \b(?:what(?:'s|[ ]is|[ ]are)|enter|paste|provide|send|give|share|type|supply|input|tell[ ]me
                 |reply[ ]with|need|needs|missing|(?:can|could|may)[ ]i[ ](?:have|get))
             (?:[ ](?!(?:to|if|whether|when|per|about|with|by|than|of)\b)[\w'./-]+){{0,4}}?[ ]
           | \A\s*(?:(?!(?:is|was|did|do|does|should|shall|can|which|has|have|why|how|who|where|when
                       |rotate|revoke|reset|renew|use|keep|delete|change)\b)[\w'./-]+[ ]){{0,3}}
         ) {_CREDENTIAL} \b {_PHRASE_END}""",
    re.VERBOSE | re.IGNORECASE,
)


def holds_secret(text: str) -> bool:
    return next(_secrets(_visible(text)), None) is not None


def without_secrets(text: str) -> str:
    """For text that cannot be refused, such as the reason that a card was blocked."""
    visible = _visible(text)
    found = sorted(set(_secrets(visible)), key=len, reverse=True)
    for secret in found:
        visible = visible.replace(secret, MASK)
    return visible if found else text


def asks_for_credential(question: str) -> bool:
    return _ASKING.search(" ".join(_visible(question).replace("’", "'").split())) is not None


def _visible(text: str) -> str:
    if text.isascii():
        return text
    return "".join(each for each in unicodedata.normalize("NFKC", text) if unicodedata.category(each) != "Cf")


def _secrets(text: str) -> Iterator[str]:
    yield from (match[0] for match in KNOWN_FORMAT.finditer(text) if not _is_a_name(match[0]))
    logins = [match["a"] or match["b"] for match in _URL_LOGIN.finditer(text)]
    named = [*logins, *_URL_PARAMETER.findall(text), *_ON_COMMAND_LINE.findall(text)]
    yield from (
        value for value in named if not _POINTER.match(value) and value.lower() not in ("password", "pass")
    )
    yield from (match["value"] for match in _LABELLED.finditer(text) if _is_credential(match))
    # Documents and shares have random ids in their addresses, which are meant to be passed on.
    prose = _URL.sub(" ", text)
    for run in _LONG_RUN.finditer(prose):
        is_public = _PUBLIC.search(run[0]) or _PUBLIC.search(prose[max(run.start() - 24, 0) : run.start()])
        if (
            looks_random(run[0])
            and not is_public
            and ("/" not in run[0] or run[0].endswith("=") or len(run[0]) == 40)
        ):
            yield run[0]
    yield from (number for number in _CARD_NUMBER.findall(text) if _passes_luhn(number))


def _is_a_name(match: str) -> bool:
    """Such as sk-learn-pipeline-v2."""
    return match.startswith(("sk-", "pypi-", "xai-")) and _WORDS.fullmatch(match) is not None


def _is_credential(match: re.Match[str]) -> bool:
    value = match["value"].rstrip(".:!?)")
    if _POINTER.match(value) or value.lower().startswith("1password"):
        return False
    has_digit, has_letter = re.search(r"\d", value), re.search(r"[A-Za-z]", value)
    if match["password"]:
        is_odd = (has_digit and has_letter) or re.search(r"\w[!@#$%^*]|[a-z][A-Z].*[a-z][A-Z]", value)
        return len(value) >= 6 and bool(match["sign"] == "=" or (has_digit and match["sign"]) or is_odd)
    is_opaque = (has_digit and has_letter) or len(re.findall("[a-z][A-Z]", value)) >= 5
    return len(value) >= 16 and bool(is_opaque) and not _WORDS.fullmatch(value)


def _passes_luhn(number: str) -> bool:
    digits = [int(each) for each in reversed(number) if each.isdigit()]
    return (sum(digits[::2]) + sum(sum(divmod(2 * digit, 10)) for digit in digits[1::2])) % 10 == 0
