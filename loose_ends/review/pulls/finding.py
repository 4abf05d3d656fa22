"""Finds a card's pull request: the one that the owner opened here, or one that its worker names."""

import json
from dataclasses import replace

from ...git import forges
from ...git.forges import Address
from ..models import Pull, Review

MAX_MENTIONED = 3
# The names under which a worker hands its own over. An address in its prose may be anyone's.
_HANDED = ("published_pr", "pr_url", "pr", "pull_request", "pull_request_url")


def with_pull(review: Review, stored: dict[str, Pull], remotes: dict[str, str] | None) -> Review:
    """Adds it, and those that may be it. `remotes` is None for a card with no repository."""
    card, own = review.card, stored.get(review.id)
    sites = {forges.site_of(address): name for name, address in (remotes or {}).items()}

    def pulls_in(text: str) -> list[Pull]:
        found = (each for each in forges.pull_requests_in(text) if each.site in sites or remotes is None)
        return list(dict.fromkeys(_new(each, sites.get(each.site, "")) for each in found))

    if review.merge and (not own or own.is_set_aside):
        return review
    handed = pulls_in(" ".join(str(card.handover.get(name, "")) for name in _HANDED))
    tip = review.branch.tip if review.branch and review.branch.own else None
    # With no commits here to compare it with, there is only the worker's word.
    if handed and not tip and not (own and (own.pushed or own.url in [each.url for each in handed])):
        own = handed[0]
    if own and own.state == "OPEN":
        return replace(review, pull=own)
    prose = f"{card.summary} {json.dumps(card.handover)} {card.linking}"
    named = dict.fromkeys([*handed, *pulls_in(prose)]) if tip else {}
    untried = (
        each
        for each in named
        if key_of_other(review.id, each, tip) not in stored and each.number > (own.number if own else 0)
    )
    return replace(review, pull=own, mentioned=list(untried)[:MAX_MENTIONED])


def key_of_other(item_id: str, pull: Pull, tip: str | None) -> str:
    """Names the note that a mentioned one is not that of this commit."""
    return f"{item_id} {pull.url} {tip}"


def _new(address: Address, remote: str) -> Pull:
    return Pull(
        address.url,
        address.site.host,
        address.site.slug,
        address.number,
        remote,
        None,
        "/pull/" in address.url,
    )
