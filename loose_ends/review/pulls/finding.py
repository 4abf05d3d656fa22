"""Finds a card's pull request: the one that the owner opened here, or one that its worker names."""

import json

from ...git import forges
from ...git.forges import Address
from ..models import Pull, Review

# The names under which a worker hands its own over. An address in its prose may be anyone's.
_HANDED = ("published_pr", "pr_url", "pr", "pull_request", "pull_request_url")
ANOTHER_BRANCH = "It is the pull request of another branch."


def of(
    review: Review, stored: Pull | None, remotes: dict[str, str] | None, *, is_pushed: bool
) -> Pull | None:
    """Finds it. `remotes` is None for a card with no repository."""
    if stored and stored.pushed:
        return stored
    card, sites = review.card, {forges.site_of(address): name for name, address in (remotes or {}).items()}
    handed = _handed(review)
    mentioned = forges.pull_requests_in(f"{card.linking} {json.dumps(card.handover)} {card.summary}")[::-1]
    for address in (*handed, *(mentioned if is_pushed else ())):
        if stored and stored.url == address.url:
            if if_its_own(review, stored):
                return stored
        elif address.site in sites or (remotes is None and "/pull/" in address.url):
            found = Pull(address.url, address.site.host, address.site.slug, address.number)
            return found._replace(remote=sites.get(address.site, ""), is_followed="/pull/" in address.url)
    return if_its_own(review, stored)


def if_its_own(review: Review, stored: Pull | None) -> Pull | None:
    """Gives the stored one, unless it has turned out to be another branch's."""
    if not stored or stored.pushed or any(each.url == stored.url for each in _handed(review)):
        return stored
    return None if stored.problem == ANOTHER_BRANCH else stored


def is_open(pull: Pull | None) -> bool:
    return pull is not None and pull.state != "MERGED" and pull.problem != ANOTHER_BRANCH


def _handed(review: Review) -> list[Address]:
    return forges.pull_requests_in(" ".join(str(review.card.handover.get(name, "")) for name in _HANDED))
