"""Passwords that only their position in a command marks, such as the last word of `htpasswd -b`."""

import re
from collections.abc import Iterator

from .flags import in_place_of_password
from .shapes import SecretSpan

_PASSWORD = r"""(?P<value>"[^"\n]{1,200}"|'[^'\n]{1,200}'|[^\s`|]{1,200})"""
_WORD = r""" (?:"[^"\n]{1,80}"|'[^'\n]{1,80}'|[^\s-]\S{0,200})"""
_OPTIONS = r"(?: -\w{1,10}(?: \d\d?\b)?){0,4}"
_SHARE = r"(?: \w:)? \\\S{1,200}(?: /user:\S{1,80})?"
_END = r"(?= [-/]|`|\n|\Z)"
_READS_ONE = (
    r"(?:passwd|-stdin|\bsu\w{0,2} -k?s\b|kinit|--with-token|passphrase-fd|cryptsetup|secret (?:put|set))"
)
_PIPED = rf" ?\|[^\n|]{{0,120}}?{_READS_ONE}"
_FILE_UNLESS_PRINTED = rf"(?:(?= -\w{{0,5}}n){_OPTIONS}|{_OPTIONS}{_WORD})"

# Each pattern is tried only on text that holds the words before it. All are in lower case.
_COMMANDS = {
    "htpasswd": rf"htpasswd(?=[^\n]{{0,20}} -\w{{0,5}}b){_FILE_UNLESS_PRINTED}{_WORD} {_PASSWORD}",
    "mosquitto_passwd": rf"mosquitto_passwd(?: -c)? -b(?: -c)?{_WORD}{_WORD} {_PASSWORD}",
    "rabbitmqctl": rf"rabbitmqctl (?:add_user|change_password|authenticate_user){_WORD} {_PASSWORD}",
    "wpa_passphrase": rf"wpa_passphrase{_WORD} {_PASSWORD}",
    "mysqladmin": rf"mysqladmin[^\n]{{0,100}}? password {_PASSWORD}",
    "nmcli": rf"nmcli[^\n]{{0,100}}?[ .](?:password|psk) {_PASSWORD}",
    "machine ": rf"machine{_WORD}\s{{1,9}}login{_WORD}\s{{1,9}}password {_PASSWORD}",
    "net use": rf"\bnet (?:user{_WORD}|use{_SHARE}) (?!/){_PASSWORD}{_END}",
    "alias set": rf"\bmc alias set{_WORD}{_WORD}{_WORD} {_PASSWORD}",
    "openssl passwd": rf"openssl passwd{_OPTIONS}(?: -salt{_WORD})? (?!-){_PASSWORD}",
    "securestring": rf"convertto-securestring(?: -(?:asplaintext|force)){{0,2}} (?!-){_PASSWORD}",
    "identified ": rf"identified (?:with \w{{1,40}} )?by (?=[\"']|\S{{0,40}};){_PASSWORD}",
    "community": rf"(?:snmp-server |\br[ow])community {_PASSWORD}",
    "enable secret": rf"enable secret(?: \d)? {_PASSWORD}{_END}",
    "requirepass": rf"requirepass {_PASSWORD}{_END}",
    "sqlplus": rf"sqlplus(?: -\w){{0,3}} \w{{1,40}}/{_PASSWORD}",
    "pdp ": rf"\b(?:exp|imp)dp \w{{1,40}}/{_PASSWORD}",
    "<<<": rf"{_READS_ONE}[^\n<]{{0,80}}<<< ?{_PASSWORD}",
    "echo ": rf"\becho(?: -[ne])? {_PASSWORD}{_PIPED}",
    "printf ": rf"\bprintf(?: \S?%s\S{{0,3}})? {_PASSWORD}{_PIPED}",
    # A line of PostgreSQL's password file, and Go's address of a MySQL server.
    ":5432:": r":5432:[\w*-]{1,60}:[\w-]{1,60}:(?P<value>[^\s`]{1,200})",
    "@tcp(": r":(?P<value>[^\s:@]{1,200})@tcp\(",
}


def find(text: str, lowered: str) -> Iterator[SecretSpan]:
    for words in filter(lowered.__contains__, _COMMANDS):
        for match in re.finditer(_COMMANDS[words], lowered):
            start, end = match.span("value")
            yield from in_place_of_password(text[start:end], start)
