"""Finds words such as "password" and "token", and has the value that each introduces judged."""

import re
from collections.abc import Iterator

from . import assignments, sentences
from .keys import HARMLESS_KINDS
from .shapes import SecretSpan, has_any, split_words, word_set

_PASSWORDS = ("pass", "pw", "psk", "kennwort", "wachtwoord", "senha", "parola")
_NOT_ASCII = ("contraseña", "hasło", "lösenord", "şifre", "пароль", "密码", "密碼", "パスワード", "비밀번호")
_KEYS = ("secret", "token", "key", "credential", "bearer", "basic")
_PHRASES = ("mnemonic", "seed", "recovery phrase", "recovery words", "wallet words")
_STEMS = _PASSWORDS + _KEYS + _PHRASES
_LABEL = "|".join((r"pass(?:word|wort|wd|phrase|code|e\b)s?", "pwd", "credentials", *_STEMS, *_NOT_ASCII))

# These are also parts of other words, so they count only alone or straight after one of `_JOINED`.
_SHORT = word_set("pass passe pw pwd psk key senha parola basic")
_JOINED = tuple(
    word_set("api access secret private auth store key db ssh ssl ftp smtp require pg admin root user")
)
_SECRET_KEYS = word_set("api access secret private auth master signing encryption license admin account app")
_WIRELESS = word_set("wifi fi wpa wep network")
_OTHER_PASSES = word_set("first second third last next final one single test tests render shadow boarding")
# What may follow the label in a name and leave its meaning. `PASSWORD_FILE` and `secretName` do not.
_ENDINGS = word_set("prod production staging dev test live old new value base string admin db confirm")


def find(text: str, lowered: str) -> Iterator[SecretSpan]:
    if not (has_any(lowered, _STEMS) or (not text.isascii() and has_any(lowered, _NOT_ASCII))):
        return
    done = 0
    for match in re.finditer(_LABEL, lowered):
        if match.start() >= done and _stands_alone(text, match[0], match.start()):
            for found in _after_label(text, match[0], *match.span()):
                done = max(done, found.end if found.is_sure else 0)
                yield found


def _stands_alone(text: str, label: str, start: int) -> bool:
    """Says whether a label stands alone.

    It does not in `bypass`, in `1Password`, or in the login of an address, which `urls` reads.
    """
    before = text[max(start - 40, 0) : start]
    is_inside_word = before[-1:].isalpha() and not (text[start].isupper() and before[-1].islower())
    if label in _SHORT and is_inside_word and not before.lower().endswith(_JOINED):
        return False
    return not re.search(r"://[^\s/@;?]*\Z|\b1\Z", before)


def _after_label(text: str, label: str, start: int, end: int) -> Iterator[SecretSpan]:
    before = text[max(start - 40, 0) : start]
    # The word before it: "api" of `api_key`, `apiKey` or "API key".
    kind = split_words(before[-16:])[-1] if re.search(r"[A-Za-z][ _.-]?\Z", before[-2:]) else ""
    ending = re.split(r"(?a)[^\w-]|\Z", text[end : end + 30], maxsplit=1)[0] if label.isascii() else ""
    end += len(ending)
    is_password = label.startswith(_PASSWORDS + _NOT_ASCII) or (label == "key" and kind in _WIRELESS)
    if not _ENDINGS.issuperset(split_words(ending)):
        if is_password and not ending[0].islower():
            yield from assignments.under_longer_name(text, end)
    elif label in _PHRASES:
        yield from sentences.seed_phrase(text, end)
    elif is_password:
        if label != "pass" or kind not in _OTHER_PASSES:
            yield from _password(text, label, end, before)
        if label not in _SHORT and has_any(before, (" is ", " as ", " for ")):
            yield from sentences.before_password(text, start, end)
    else:
        is_vague = label == "basic" or (label == "key" and kind not in _SECRET_KEYS)
        assigned = assignments.read(text, end) if not is_vague or before.endswith("_") else None
        if assigned:
            yield from assignments.key(assigned, label, is_secret=not is_vague and kind not in HARMLESS_KINDS)
        else:
            yield from sentences.key(text, end)


def _password(text: str, label: str, end: int, before: str) -> Iterator[SecretSpan]:
    if assigned := assignments.read(text, end):
        yield from assignments.password(assigned, is_abbreviated=label in _SHORT)
        if text.startswith(": ", end):
            yield from sentences.password(text, end, before, is_vague=True)
    elif label != "pass" or text.startswith((" is ", " for ", " to "), end):
        yield from sentences.password(text, end, before, is_vague=label in ("pass", "passe"))
