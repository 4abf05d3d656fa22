"""The table of our settings: each one's key, default and rule. It serves the readers and doctor."""

import re
from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

T = TypeVar("T")

# Each has a switch in the manifest, which is on by default.
FEATURES = ("activity", "review", "pickup", "projects", "pending", "corkboard", "study")
MAX_RETENTION_DAYS = 36_500
# Hermes reads YAML 1.1, where these words are booleans, and `hermes config set` can store them as text.
_TRUE, _FALSE = ("true", "yes", "on", "1"), ("false", "no", "off", "0")
_HOST_AND_PORT = r"(?a)(?:\[(?P<ipv6>[\dA-Fa-f:.]+)\]|(?P<host>[A-Za-z\d][\w.-]*))(?::(?P<port>\d{1,5}))?"


class Setting(NamedTuple, Generic[T]):
    key: str
    default: T
    # Raises ValueError for a value that breaks the rule.
    parse: Callable[[object], T]
    rule: str


class DnsServer(NamedTuple):
    # Empty for the system's own.
    host: str = ""
    port: int = 53


def switch(key: str, default: bool) -> Setting[bool]:
    return Setting(key, default, _boolean, "must be true or false")


def _boolean(given: object) -> bool:
    word = str(given).strip().lower()
    if word not in _TRUE + _FALSE:
        raise ValueError
    return word in _TRUE


def _days(given: object) -> float:
    days = float(str(given))
    if not 0 <= days <= MAX_RETENTION_DAYS:
        raise ValueError
    return int(days) if days.is_integer() else days


def _dns_server(given: object) -> DnsServer:
    from ipaddress import ip_address

    if given and not isinstance(given, str):
        raise ValueError
    text = str(given or "").strip()
    if not text:
        return DnsServer()
    if not (match := re.fullmatch(_HOST_AND_PORT, text)):
        return DnsServer(str(ip_address(text)))
    server = DnsServer(match["ipv6"] or match["host"], int(match["port"] or 53))
    # No host's name ends in a number, so this is an address, or a mistyped one.
    if match["ipv6"] or server.host.rpartition(".")[2].isdigit():
        ip_address(server.host)
    if not 0 < server.port < 65536 or ".." in server.host:
        raise ValueError
    return server


RETENTION_DAYS = Setting[float](
    "retention_days", 30, _days, "must be a number of days, or 0 to keep all pins"
)
DNS_SERVER = Setting("dns_server", DnsServer(), _dns_server, "must be host or host:port")
PENDING_REVIEW = switch("pending_review", default=False)
SHARE_CHAT_TITLES = switch("share_chat_titles", default=False)
# They bind all profiles, and so are read from the default one alone.
SHARED: tuple[Setting[Any], ...] = (RETENTION_DAYS, DNS_SERVER, PENDING_REVIEW, SHARE_CHAT_TITLES)
