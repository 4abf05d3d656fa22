"""Card numbers, PINs and one-time codes."""

import re
from collections.abc import Iterator

from .shapes import SecretSpan, has_any

_CARD = r"""(?xa) [2-6](?<![\w.-].)
    (?: \d{3}(?P<gap>[ .-])(?:\d{4}(?P=gap)\d{4}(?P=gap)\d{4}|\d{6}(?P=gap)\d{4,5}) | \d{12,18} )
    (?![\w-]|\.\d)"""
_ISSUED = r"(?:4\d|5[1-5]|2[2-7]|6[0245]|35)\d{14}|3[47]\d{13}|3[068]\d{12}"
_SAYS_CARD = r"\bcard(?:\b|_|n)|visa|mastercard|amex|\bcc\b|\bcv[vc]"
_SAYS_ID = r"(?:id|order|tracking|imei|number|[/#=])\W{0,3}\Z"

_CODE = r"""(?x) (?<![a-z])
    (?: (?:pin|t?otp)(?:[ _]code|[ ]number)? | (?P<three>cv[vc]2?|security[ ]code)
      | (?:2fa|mfa|one-time|verification|sms|login|auth\w{0,10}|door|alarm|gate|unlock|access|safe)[ ]code )
    (?:[ ](?:for|to|of|on|from)(?:[ ][^\s:]{1,20}){1,4}?(?=[ ]is|:))?
    ["']? (?:(?:[ ]right)?(?:[ ]now)?[ ]is(?:[ ]now)?[ :]|[ ]?[:=]|[ ]) [ ]?["']?
    (?P<code>\d{3}[ -]\d{3}|\d{4,8}|(?(three)\d{3}|(?!))) (?![\w-]|\.\d)"""
_LOCK_CODE = r"""(?x) \b(?:code|combination)[ ](?:for|to|of|on)[ ](?:\w{1,20}[ ]){0,2}
    (?:door|alarm|gate|safe|keypad|lock\w{0,3}|padlock) (?:[ ]\w{1,20}){0,4}? (?:[ ]is|:)[ ]
    (?P<code>\d[\d-]{3,11})"""
_RECOVERY_CODES = r"""(?x) (?:recovery|backup|scratch)[ ]codes?\b [^\n:\d]{0,40}:?\s{1,3}
    (?P<code>(?: (?=[a-z -]{0,12}\d) (?:[a-z\d]{4,8}(?:-[a-z\d]{4,8}){1,7}|\d{4}[ ]\d{4}|[a-z\d]{8,16})
                 \b[,\s]{0,3} ){1,20})"""
# Each pattern is tried only on text that holds one of the words before it.
_CODES = (
    (("pin", " code", "cvv", "cvc", "otp"), _CODE),
    (("code ", "combination "), _LOCK_CODE),
    (("recovery code", "backup code", "scratch code"), _RECOVERY_CODES),
)


def find(text: str, lowered: str) -> Iterator[SecretSpan]:
    if re.search(r"\d{4}[ .-]?\d{4}", text):
        yield from _card_numbers(lowered)
    for words, pattern in _CODES:
        for match in re.finditer(pattern, lowered) if has_any(lowered, words) else ():
            # "Pin 1234" is one of Corkboard's.
            if not re.match(r"[Pp]in \d", text[match.start() : match.end()]):
                start = match.start("code")
                yield SecretSpan(start, start + len(match["code"].rstrip(", \n")))


def _card_numbers(lowered: str) -> Iterator[SecretSpan]:
    for match in re.finditer(_CARD, lowered):
        digits = re.sub(r"\D", "", match[0])
        before = lowered[max(match.start() - 30, 0) : match.start()]
        is_named = re.search(_SAYS_CARD, before) is not None
        is_issued = re.fullmatch(_ISSUED, digits) is not None
        if _passes_luhn(digits) and (is_issued or is_named or match["gap"]):
            yield SecretSpan(
                *match.span(), is_sure=is_named or (is_issued and not re.search(_SAYS_ID, before))
            )
        elif is_named and is_issued:
            # With one digit mistyped it is still most of a card number.
            yield SecretSpan(*match.span(), is_sure=bool(match["gap"]))


def _passes_luhn(number: str) -> bool:
    digits = [int(each) for each in reversed(number)]
    return (sum(digits[::2]) + sum(sum(divmod(2 * digit, 10)) for digit in digits[1::2])) % 10 == 0
