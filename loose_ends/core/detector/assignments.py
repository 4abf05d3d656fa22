"""The value in `name=value`, in any of the syntaxes that settings and code have for it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from . import shapes
from .shapes import SecretSpan

_ASSIGNMENT = r"""(?x)
    (?:[ ]\([^)\n]{1,40}\))? (?::[ ]?(?i:str|string)(?=[ ]?=))?             # a remark, or a type
    [\\"'`*\]]{0,5}                                                        # what closes the name
    (?P<sign> [ \t]{0,30} (?: => | := | =(?!=) | :(?!:) | (?<=[ ])\| )
      | (?:</\w+>|,)? \s{0,30} [<"']? (?:value|string) ["']? [ ]? [:=>]    # name="…" value="…"
      | >(?=[^<\n]{1,200}</)                                               # <name>…</name>
      | (?:(?<=["']),|\() (?=[ ]?["']) )                                   # set("name", "…"), setName("…")
    (?:\*\*(?=\s))? (?P<gap>\s{0,30}) (?:\*\*)?
    (?: \\{0,3} (?P<quote>["'`]) (?P<quoted>[^\n]{0,200}?) \\{0,3} (?P=quote) (?![A-Za-z\d])
      | \\{0,3} ["'`]? (?P<bare> (?:(?![;&][A-Za-z_ ]{1,30}=|</|,\\?")\S){1,500} ) )"""


class Assignment(NamedTuple):
    value: str
    start: int
    # Quoted, or with no space after `=`: even a plain word is then meant literally.
    is_exact: bool
    # A table, a list of names and a call have the same signs, and mostly assign nothing.
    is_doubtful: bool
    # A single word after a colon ends the line.
    is_alone: bool

    def finding(self, is_sure: bool) -> SecretSpan:
        return SecretSpan(self.start, self.start + len(self.value), is_sure)


def read(text: str, end_of_name: int) -> Assignment | None:
    match = re.compile(_ASSIGNMENT).match(text, end_of_name, end_of_name + 700)
    if not match:
        return None
    group = "quoted" if match["quote"] else "bare"
    value = match[group] if match["quote"] else shapes.trimmed(match[group])
    sign, following = match["sign"].strip(), text[match.end() : match.end() + 1]
    is_next_setting = "\n" in match["gap"] and re.match(r"[\w-]+[:=]", match[group])
    if len(value) < 3 or is_next_setting or shapes.is_variable(value) or (sign == "," and following != ")"):
        value = ""
    is_doubtful = sign in (",", "(", "|")
    is_exact = not is_doubtful and bool(match["quote"] or sign == ">" or (sign == "=" and not match["gap"]))
    is_alone = sign == ":" and following in ("", "\n") and value == match[group]
    return Assignment(value, match.start(group), is_exact, is_doubtful, is_alone)


def password(given: Assignment, is_abbreviated: bool) -> Iterator[SecretSpan]:
    value = given.value
    # `PWD=/home/me` names the working folder.
    if not value or (is_abbreviated and re.match(r"[/~]|\w:\\", value) and shapes.is_stand_in(value)):
        return
    is_meant = (
        given.is_exact or value.isdigit() or (given.is_alone and not value.endswith(("ed", "ing", "ly")))
    )
    is_sure = shapes.looks_like_password(value) or (is_meant and shapes.is_literal(value))
    if is_sure or not given.is_doubtful:
        yield given.finding(is_sure)


def under_longer_name(text: str, end_of_name: int) -> Iterator[SecretSpan]:
    """Finds a password that is assigned to a longer name.

    `PASSWORD_EU` holds a password and `PASSWORD_HASHER` does not, so the value has to show it.
    """
    given = read(text, end_of_name)
    if given and shapes.looks_like_password(value := given.value):
        is_hash = value.startswith("$")
        yield given.finding(not is_hash and (shapes.is_made_up(value) or shapes.has_symbol(value)))


def key(given: Assignment, label: str, is_secret: bool) -> Iterator[SecretSpan]:
    """Finds a short key, or one that a person made up. `keys` judges the long random ones."""
    value = given.value
    if (
        label == "secret"
        and given.is_exact
        and len(value) >= 12
        and not re.search(r"[/ ]|-tls|-creds", value)
    ):
        is_key = shapes.is_literal(value)
    elif value.isdigit():
        # A number of tokens is an amount.
        is_key = label != "token" and len(value) >= 8 and not given.is_doubtful and shapes.is_literal(value)
    else:
        is_key = len(value) >= 8 and shapes.looks_like_password(value) and not shapes.is_name(value)
    is_sure = is_secret and is_key and not value.startswith(("pk_", "pk."))
    if is_sure or (value and not given.is_doubtful):
        yield given.finding(is_sure)
