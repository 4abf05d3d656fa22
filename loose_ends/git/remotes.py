"""Remotes, and their addresses without credentials."""

import re
from collections.abc import Collection
from pathlib import Path
from urllib.parse import quote

from . import run

_URL = re.compile(r"(?:\w+::)?(?P<scheme>[a-z][a-z0-9+.-]*)://(?P<rest>.*)", re.IGNORECASE | re.DOTALL)
_SCP = re.compile(r"(?P<host>[^/:\\]{2,}):(?P<path>.*)", re.DOTALL)
_HOST_FIRST = re.compile(r"[\w-]+(?:\.[\w-]+)+(?::\d+)?/")
_PORT = re.compile(r":\d*$")
_WEB_ADDRESS = re.compile(r"https?://[\w-]+(?:\.[\w-]+)*(?::\d+)?/[^\s\\]+")
_BRANCH_PAGES = {"gitlab": "-/tree", "bitbucket": "src", "codeberg": "src/branch", "gitea": "src/branch"}


def read(repository: Path) -> dict[str, str]:
    """Reads the clean address of each remote, by name."""
    found: dict[str, str] = {}
    for entry in run.read(
        repository, "config", "-z", "--get-regexp", r"^remote\..*\.url$", allowed=(0, 1)
    ).split("\0"):
        key, _, url = entry.partition("\n")
        if url:
            found.setdefault(key.removeprefix("remote.").removesuffix(".url"), clean(url))
    return found


def usual(remotes: Collection[str], gone: Collection[str] = ()) -> str | None:
    """Picks the remote to use where none is set. One that is gone gives way to one that is not."""
    live = [name for name in remotes if name not in gone] or list(remotes)
    return "origin" if "origin" in live else next(iter(live), None)


def clean(url: str) -> str:
    """Cleans an address: an SSH one becomes the site's, and a login, a query and `.git` go."""
    url = url.strip()
    if written := _URL.fullmatch(url):
        scheme, rest = written["scheme"].lower(), written["rest"]
        if scheme == "file":
            return url
        # Up to the last @, since people paste passwords that hold slashes.
        rest = rest if _HOST_FIRST.match(rest) else rest.rpartition("@")[2]
        host, _, path = re.split("[?#]", rest)[0].partition("/")
        if scheme not in ("http", "https"):
            scheme, host = "https", _PORT.sub("", host)
    elif "::" in url:
        # What follows a helper's name is a command line, which can hold anything.
        return url.partition("::")[0] + "::"
    elif written := _SCP.fullmatch(url.rpartition("@")[2]):
        scheme, host, path = "https", written["host"], written["path"]
    else:
        # A folder, or a mistyped address that may hold a login.
        return url if url.startswith(("/", ".", "~")) else url.rpartition("@")[2]
    return f"{scheme}://{host}/{path.strip('/').removesuffix('.git')}"


def web_page(address: str | None) -> str | None:
    return address if address and _WEB_ADDRESS.fullmatch(address) else None


def branch_page(address: str | None, branch: str) -> str | None:
    if not (page := web_page(address)):
        return None
    host = page.split("/")[2]
    middle = next((path for site, path in _BRANCH_PAGES.items() if site in host), "tree")
    return f"{page}/{middle}/{quote(branch)}"
