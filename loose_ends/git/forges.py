"""The addresses of pull requests, and of the pages on which one is made."""

import re
from typing import NamedTuple
from urllib.parse import quote, urlencode

from . import remotes

_ADDRESS = re.compile(
    r"https?://(?P<host>[\w.-]+(?::\d+)?)/(?P<slug>[\w.-]+(?:/[\w.-]+){1,8}?)"
    r"/(?:pulls?|pull-requests|-/merge_requests)/(?P<number>\d{1,9})\b",
    re.ASCII,
)
_OFFERED = re.compile(r"(?m)^remote:\s+(https?://[^\s@]+(?:pull|merge_requests|compare)[^\s@]*)\s*$")
_TO_COMPARE = re.compile(r"(.+?)/(?:pulls?/new|compare)/")


class Site(NamedTuple):
    """A repository on a forge."""

    host: str
    # Its owner and its name, in lower case.
    slug: str


class Address(NamedTuple):
    url: str
    site: Site
    number: int


def site_of(remote_address: str) -> Site | None:
    """Reads a remote's cleaned address. None for a folder."""
    if not (page := remotes.web_page(remote_address)):
        return None
    host, _, slug = page.lower().partition("://")[2].partition("/")
    return Site(host.removeprefix("ssh.") if host == "ssh.github.com" else host, slug)


def pull_requests_in(text: str) -> list[Address]:
    return [
        Address(each[0], Site(each["host"].lower(), each["slug"].lower()), int(each["number"]))
        for each in _ADDRESS.finditer(text)
    ]


def offered_link(push_output: str) -> str | None:
    """Finds the link that a forge prints for a pushed branch: to its pull request, or to make one."""
    found = _OFFERED.search(push_output)
    return found[1] if found else None


def link_to_create(remote_address: str, base: str, head: str, offered: str | None) -> str | None:
    """Makes the link to a new pull request into that base.

    The one that the forge `offered` is for its default branch, but shows which kind of forge it is.
    """
    target = {"merge_request[target_branch]": base}
    if offered and "merge_requests/new?" in offered:
        return f"{offered}&{urlencode(target)}"
    if not (page := remotes.web_page(remote_address)):
        return offered
    host, own = page.split("/")[2], _TO_COMPARE.match(offered or "")
    if "gitlab" in host:
        return f"{page}/-/merge_requests/new?{urlencode({'merge_request[source_branch]': head} | target)}"
    if host == "bitbucket.org":
        return f"{page}/pull-requests/new?{urlencode({'source': head, 'dest': base})}"
    if offered and not own:
        return offered
    # A fork offers its own page.
    page = own[1] if own and ":" not in head else page
    return f"{page}/compare/{quote(base)}...{quote(head, safe='/:')}?quick_pull=1"
