"""Pushes a branch for a pull request, opens that, and merges it."""

from contextlib import suppress

from ...core.errors import LooseEndsError
from ...core.secrets import excerpt
from ...git import forges, gh, origins, refs, remotes, sending, transfer
from ...git.gh import Report
from ...git.run import RefusedError
from ...hermes.homes import Profile
from ...hermes.kanban import card_text
from ...journal import changes, checkouts, pushes
from .. import service, store
from ..models import Pull, Review
from . import following


def open_or_update(profile: Profile, review: Review) -> str:
    """Pushes the commit that was shown, and opens its pull request if it has none. Returns the receipt."""
    assert review.place and review.branch
    branch, base, earlier = review.branch, review.branch.base, review.pull
    name = review.name_on_remote
    if earlier and earlier.state == "OPEN":
        _require_its_branch(review, _look(profile, review, earlier))
    said = _push(profile, review)
    pushed = f"Pushed {branch.name} at {branch.tip[:7]} to {branch.push_to[0]}/{name}."
    if "Everything up-to-date" in said.splitlines():
        pushed = f"{branch.push_to[0]}/{name} already has {branch.tip[:7]}."
    # Any checks and reviews were those of the earlier commit.
    report = Report("OPEN", branch.tip, name, base.name, base.remote_tip)
    if earlier and earlier.state == "OPEN" and earlier.number:
        updated = earlier._replace(report=report, pushed=branch.tip, known_at=0, is_set_aside=False)
        store.note_pull(profile, review.id, updated)
        return pushed
    pull, problem = _create(review, said)
    store.note_pull(
        profile, review.id, pull._replace(report=report, pushed=branch.tip, was_refused=bool(problem))
    )
    if pull.number:
        return f"{pushed} Its pull request is open: {pull.url}"
    how = (
        f"Create its pull request: {pull.url}"
        if pull.url
        else "Create its pull request where that remote is kept."
    )
    return " ".join(filter(None, (pushed, problem, how)))


def merge(profile: Profile, review: Review, method: gh.Method) -> tuple[str, bool]:
    """Merges the commit that was shown. Returns the receipt, and whether GitHub says that it is merged."""
    assert review.pull and review.branch
    branch, shown = review.branch, review.pull
    before = _look(profile, review, shown)
    if before.problem:
        raise RefusedError("GH_FAILED", f"Nothing was merged. {before.problem}")
    if _deciding(before) != _deciding(shown) or not before.report or before.report.head != branch.tip:
        raise service.changed()
    refusal = None
    try:
        gh.merge(shown.address, branch.tip, method)
    except LooseEndsError as error:
        refusal = error
    # It may be merged although gh failed, and only queued although it did not.
    after = _look(profile, review, before)
    name = f"#{shown.number} at {branch.tip[:7]}"
    if after.problem:
        detail = (
            f"It is not known whether {name} was merged. {(refusal.detail if refusal else after.problem)}"
        )
        raise RefusedError("GH_FAILED", detail)
    if after.state == "MERGED":
        return f"Merged {name} into {branch.base.name} on {shown.host}.", True
    if refusal:
        raise RefusedError(refusal.code, f"Nothing was merged. {refusal.detail}")
    return (
        f"{shown.host} took the request, but {name} is not merged yet. It may wait in a merge queue.",
        False,
    )


def _deciding(pull: Pull) -> object:
    report = pull.report
    return report and (report.state, report.head, report.base, report.checks, report.review)


def _look(profile: Profile, review: Review, pull: Pull) -> Pull:
    (now,) = following.look(profile, pull.host, [following.watched(review, pull)])
    with suppress(LooseEndsError):  # The next look stores it.
        store.note_pull(profile, review.id, now)
    return now


def _require_its_branch(review: Review, pull: Pull) -> None:
    """Refuses unless the pull request is still open, and a push would reach it."""
    assert review.place and review.branch
    if pull.state != "OPEN":
        raise service.changed()
    remote, name = review.branch.push_to[0], review.name_on_remote
    report = pull.report if pull.number and not pull.problem else None
    if report and transfer.tip_there(review.place.repository, remote, name) != report.head:
        detail = f"Nothing was pushed: {remote}/{name} is not the branch of #{pull.number}."
        raise RefusedError("PUSH_TARGET_UNCLEAR", f"{detail} Ask its worker to push it.")


def _push(profile: Profile, review: Review) -> str:
    assert review.place and review.branch
    repository, branch, pull = review.place.repository, review.branch, review.pull
    remote, name = branch.push_to[0], review.name_on_remote
    with changes.begin(checkouts.of(profile, repository)) as change:
        known = refs.read(repository)
        own = known.get(refs.LOCAL + branch.name) or known.get(f"{refs.REMOTE}{remote}/{branch.name}")
        if not own:
            raise service.changed()
        sending.require_named_remote(repository, branch.name)
        # After an amend or a rebase, only what was made and pushed from here is replaced.
        logged = origins.reflog(repository, branch.name)
        made_here = {each.commit for each in logged if each.is_commit or each.rebased_onto}
        over = pull.pushed if pull and pull.pushed in made_here else ""
        over = over if over and transfer.tip_there(repository, remote, name) == over else ""
        is_tracked = not branch.is_local or own.upstream_branch == name
        try:
            said = pushes.send(
                change, own._replace(hash=branch.tip), remote, name, track=not is_tracked, over=over
            )
        except RefusedError as error:
            if "[remote rejected]" in error.words:
                raise sending.rejection(error, remote, name, "Nothing was pushed.") from error
            if any(words in error.words for words in (*sending.IS_BEHIND, "(stale info)")):
                detail = f"Nothing was pushed: {remote}/{name} has commits that {branch.name} lacks."
                raise RefusedError("DIVERGED", f"{detail} Ask its worker to merge them.") from error
            raise
        change.done(f"Pushed {branch.name} to {remote}/{name}.", sending.WHY_FINAL)
    return said


def _create(review: Review, push_output: str) -> tuple[Pull, str]:
    """Opens it through gh, or finds the link on which the owner can. Also returns why gh did not."""
    assert review.place and review.branch
    branch, base, addresses = review.branch, review.branch.base, remotes.read(review.place.repository)
    address, fork = addresses.get(base.remote, ""), forges.site_of(addresses.get(branch.push_to[0], ""))
    site = forges.site_of(address)
    head = f"{fork.slug.partition('/')[0]}:{branch.name}" if fork and fork != site else branch.name
    pull = Pull("", *(site or (address, "")), remote=base.remote, push_remote=branch.push_to[0])
    problem = ""
    if site and gh.serves(site.host):
        try:
            made = gh.create(
                site, base.name, head, excerpt(review.card.title, 200), card_text.safe(review.card.summary)
            )
        except LooseEndsError as error:
            problem = error.detail
        else:
            return pull._replace(url=made.url, number=made.number, is_followed=True), ""
    offered = forges.offered_link(push_output)
    if existing := forges.pull_requests_in(offered or ""):
        return pull._replace(url=existing[0].url, number=existing[0].number), problem
    return pull._replace(url=forges.link_to_create(address, base.name, head, offered) or ""), problem
