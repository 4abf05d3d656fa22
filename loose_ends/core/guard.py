"""Decides whether text must be refused for holding, or asking for, a credential.

Masking may hide too much at little cost. A refusal stops someone's work, so this asks for better evidence.
"""

import re
import unicodedata
from collections.abc import Iterator

from .secrets import KNOWN_FORMAT, MASK, looks_random


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.VERBOSE | re.IGNORECASE)


_URL = _pattern(r"\b[a-z][a-z0-9+]{1,20}://\S+ | \barn:\S+")
_URL_LOGIN = _pattern(r"://(?: [^\s/:@]{0,100}:(?!\d+/)([^\s@]{1,500}) | ([^\s/:@]{20,500}) )@")
_URL_PARAMETER = _pattern(
    r"""[?&#;](?: [\w-]{0,30}(?:api[_-]?key|secret|passw(?:or)?d|signature)
                | (?:(?:access|auth|id|private|api|refresh)[_-]?)?(?:token|key) | sig | pwd | auth
    )=([^\s&#]{6,})"""
)
_ON_COMMAND_LINE = _pattern(
    r"""(?: \bcurl\b.{0,200}?[ ](?:-u|--user)[ ]\S+?: | \bmysql\w*\b.{0,200}?[ ]-p(?-i:(?<=p))
          | \b(?:redis-cli\b.{0,200}?[ ]-a | (?:login|sshpass)\b.{0,200}?[ ]-p | cargo[ ]login)[ ]
    )['"]?([^\s'"]{4,})"""
)
_PASSWORD = _pattern(
    r"""(?: pass(?:word|wd|phrase|code) | (?<![a-z])(?:pwd|pw|pass(?=\s?[:=])) )
    (?P<qualifier> [ ](?:for|to|of|on)(?:[ ][^\s:]+){1,4}?(?=[ ]is[ :]|:) | [ ]\([^)]{1,40}\) )?
    (?: ["'*`]{0,3}[ \t]{0,30}(?P<sign>[:=|])[*]{0,2}\s{0,30} | [ ](?P<verb>(?:is|to)[ :]{1,2}(?:now[ ])?)? )
    (?= ["'`]?(?P<value>[^\s"'`]{4,500}) )"""
)
_LABEL = _pattern(r"secret | token | key(?![a-z]) | credential | bearer | authorization | (?<![a-z])pat\b")
# These turn a label, or what follows it, into the name of something that is not secret.
_HARMLESS = _pattern(
    r"""publickey | (?<![a-z])(?:
        public | pub | publishable | primary | foreign | idempotency | cache | dedupe | partition | kms | s3
      | site | ids? | sid | commit | sha\d* | digest | hash | checksum | fingerprint | version | trace
      | merged | fixed | landed | reverted? | ssh-\w+ | ecdsa-\S+ | base64, | h1:
    )(?![a-z])"""
)
_VALUE = re.compile(r"[A-Za-z0-9+][\w+/.~-]{15,}={0,2}", re.ASCII)
_UUID = _pattern(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_UUID_LABEL = _pattern(r"(?:token|secret|bearer|(?:api|access|license)[ _-]?key)\W{1,6}(?:is\W{1,3})?\Z")
_CARD_NUMBER = _pattern(r"(?<![\w-])[3-6]\d{3}(?:[ -]\d{4}){3}(?![\w-]) | (?<=card[ ])[3-6]\d{14,15}\b")
# A variable, a blank to fill in, a path, an address, a file or an RSA public key.
_POINTER = re.compile(
    r"\$[A-Z_{(]|[<{\[%(]|\*{3}|x{4}|[~.]{0,2}/|\w+://|[A-Z]+(?:_[A-Z0-9]+)+$|1[Pp]assword|pk_|sha\d+-"
    r"|[\w.+-]+@[\w.-]+\.[a-z]{2,}$|[\w./-]+\.(?:pem|pub|json|txt|csv|ya?ml|key|p12|md|env)$"
    r"|(?i:pass(?:word)?$)|MIGfMA0G|MIIBIjAN"
)
_LABEL_REACH = 48

_CREDENTIAL = r"""(?:
    pass(?:word|phrase|code)s? | credentials? | cvv | cvc | otp | (?-i:PAT) | card[ ](?:number|details)
  | (?:2fa|mfa|totp|one-time|verification|recovery|backup|security|sms|login|pin)[ ]codes?
  | (?:api|access|secret|private|ssh|deploy|signing|encryption|license|admin|stripe|openai|aws|live|root)
    [ _-]?keys?
  | token | (?<=the[ ])tokens | secret | [A-Z_]+_(?:KEY|TOKEN|SECRET|PASSWORD) | connection[ ]string
  | (?:seed|recovery)[ ]phrase
)"""
# The credential must end its phrase: "the token budget" and "the password policy" are not asked for.
_ASKING = _pattern(
    rf"""\b(?: what(?:'s|[ ]is|[ ]are)? | enter | paste | provide | send | give | share | type | supply
             | input | tell[ ]me | reply[ ]with | needs? | missing | (?:can|could|may)[ ]i[ ](?:have|get) )
        (?:[ ](?!(?:to|if|whether|when|per|about|with|by|than|of)\b)[\w'./-]+){{0,4}}?[ ]{_CREDENTIAL}\b
        (?= \s*(?: $ | [?.:,!;)(] | (?:for|to|of|here|below|so|that|from|and|or|please|you|i|we|on|in|as
                                      |with|should|value)\b ) )
      | \A(?: (?!(?:is|was|which|why|how|who|where|when|per|or|rotate|revoke|reset|renew|use|keep|delete
                    |change)\b) [\w'./-]+[ ]){{0,3}}
        {_CREDENTIAL} (?:[ ](?:for|to|of)(?:[ ][\w'./-]+){{1,4}})? [?:.]?\Z"""
)
# A question about what to do is a decision, whatever it is about.
_DECISION = _pattern(r"(?:should|shall|do|does|did|has|have|is|are|was)[ ]")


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
    sentences = re.split(r"(?<=[.?!]) ", " ".join(_visible(question).replace("’", "'").split()))
    return any(_ASKING.search(each) and not _DECISION.match(each) for each in sentences)


def _visible(text: str) -> str:
    if text.isascii():
        return text
    return "".join(each for each in unicodedata.normalize("NFKC", text) if unicodedata.category(each) != "Cf")


def _secrets(text: str) -> Iterator[str]:
    yield from (match[0] for match in KNOWN_FORMAT.finditer(text) if not _is_a_name(match[0]))
    given = [first or second for first, second in _URL_LOGIN.findall(text)] + _ON_COMMAND_LINE.findall(text)
    given += [value for value in _URL_PARAMETER.findall(text) if not _is_words(value)]
    yield from (value for value in given if not _POINTER.match(value))
    yield from (match["value"] for match in _PASSWORD.finditer(text) if _is_password(match))
    # Documents and shares have random ids in their addresses, which are meant to be passed on.
    prose = _URL.sub(" ", text)
    for match in _VALUE.finditer(prose):
        before = prose[max(match.start() - _LABEL_REACH, 0) : match.start()]
        if _is_key(value := match[0].rstrip("."), before):
            yield value
    yield from (number for number in _CARD_NUMBER.findall(text) if _passes_luhn(number))


def _is_key(value: str, before: str) -> bool:
    if _POINTER.match(value):
        return False
    if _UUID.fullmatch(value):
        return _UUID_LABEL.search(before) is not None
    labels = list(_LABEL.finditer(before))
    # From the word before the last label, or else just the word before the value.
    context = before[max(labels[-1].start() - 14, 0) :] if labels else before[-14:]
    if _HARMLESS.search(context):
        return False
    if labels and not re.search(r"[.!?] |\n.*\w", before[labels[-1].end() :], re.DOTALL):
        return any(map(_is_opaque, re.split(r"[/._]", value))) or (
            looks_random(value) and not _is_words(value)
        )
    is_path = "/" in value and not (value.endswith("=") or len(value) == 40 or "+" in value)
    return len(value) >= 40 and looks_random(value) and not is_path and not _is_words(value)


def _is_opaque(run: str) -> bool:
    changes = len(re.findall(r"\d[A-Za-z]|[A-Za-z]\d|[a-z][A-Z]", run))
    return len(run) >= 16 and changes >= 4 and not _is_words(run)


def _is_words(text: str) -> bool:
    """Such as PROJ-123, id_ed25519_deploy or prod/StripeKey2024."""
    word = r"(?:[A-Z]{1,10}|[a-z]{1,15}|[a-z]{0,12}(?:[A-Z][a-z]{2,12}){1,5})\d{0,5}|\d{1,8}"
    return all(re.fullmatch(word, part) for part in re.split(r"[-_./:]+", text) if part)


def _is_a_name(match: str) -> bool:
    """Such as sk-learn-pipeline-v2."""
    return match.startswith(("sk-", "pypi-", "xai-")) and match.count("-") > 2 and _is_words(match)


def _is_password(match: re.Match[str]) -> bool:
    value = match["value"].rstrip(".,;:!?)")
    if len(value) < 6 or _POINTER.match(value):
        return False
    if match["sign"] == "=":
        return True
    has_symbol = re.search(r"\w[!@#$%^&*]|[a-z][A-Z].*[a-z][A-Z]", value) is not None
    # "argon2id" and "base64-encoded" are about passwords.
    is_term = re.match(r"(?i)argon2|base64|sha-?\d|pbkdf2|md5|utf-?8|aes|2fa|\d{4}-\d\d-", value) is not None
    has_digit = re.search(r"\d", value) is not None and not is_term
    return has_symbol or (has_digit and bool(match["sign"] or match["verb"] or not value.isdigit()))


def _passes_luhn(number: str) -> bool:
    digits = [int(each) for each in reversed(number) if each.isdigit()]
    return (sum(digits[::2]) + sum(sum(divmod(2 * digit, 10)) for digit in digits[1::2])) % 10 == 0
