"""Has the model write cards: only with consent, and one refresh at a time for each profile."""

from dataclasses import asdict

from ...core import jobs
from ...core.errors import LooseEndsError, as_known
from ...core.locks import Lock
from ...hermes.homes import Profile
from ...hermes.host import model
from ...outbound.gate import Gate
from .. import store
from ..gathering import evidence
from ..models import ModelCards, Preview
from ..other_features import OtherFeatures
from ..privacy.outbound_rules import OutboundRules
from . import model_reply, prompt

WAIT_SECONDS = 300


def preview(profile: Profile, features: OtherFeatures) -> Preview:
    found = evidence.for_model(profile, features, store.load(profile).settings_for_leaving())
    request = prompt.build(found, _gate(profile, features))
    return Preview(request.messages, request.sent.counts(), found.privacy.withheld, found.privacy.errors)


def run(profile: Profile, features: OtherFeatures, progress: jobs.Progress = jobs.unwatched) -> ModelCards:
    """Has the model write cards. A caller that arrives during a refresh waits, and shares its outcome."""
    require_consent(profile)
    before = store.last_attempt(profile)
    detail = f"Another refresh has been running for over {WAIT_SECONDS} seconds. Try again later."
    with _lock(profile).held(WAIT_SECONDS, LooseEndsError("REFRESH_TIMEOUT", detail, 504)):
        state, latest = require_consent(profile), store.last_attempt(profile)
        if latest.serial == before.serial:
            return _attempt(profile, features, state, progress)
        if latest.error:
            raise latest.error
        return state.model_cards


def is_running(profile: Profile) -> bool:
    return _lock(profile).is_held()


def job_kind(profile: Profile) -> str:
    return f"pickup-refresh:{profile.name}"


def require_consent(profile: Profile) -> store.State:
    try:
        state = store.load(profile)
    except LooseEndsError as error:
        if error.code != "STORE_CORRUPT":
            raise
        raise LooseEndsError(
            "CONSENT_REQUIRED", f"Your consent cannot be read. {error.detail}", 409
        ) from error
    if not state.consent.given:
        raise state.problem or _no_consent(profile)
    return state


def _attempt(
    profile: Profile, features: OtherFeatures, state: store.State, progress: jobs.Progress
) -> ModelCards:
    try:
        written, sent_chats = _write_cards(profile, features, state, progress)
    except Exception as fault:
        error = as_known(fault)
        store.save_failure(profile, error)
        raise error from None
    if not store.save_cards(profile, written, sent_chats, under=state.consent):
        raise _no_consent(profile)
    progress(2, 2)
    return written


def _write_cards(
    profile: Profile, features: OtherFeatures, state: store.State, progress: jobs.Progress
) -> tuple[ModelCards, list[str]]:
    """Asks the model for cards, and gives them with the keys of the chats that were sent."""
    progress(0, 2)
    found = evidence.for_model(profile, features, state.settings_for_leaving())
    if found.is_unreadable:
        raise LooseEndsError("CHATS_UNREADABLE", f"No chats could be read. {found.privacy.errors[0].detail}")
    request = prompt.build(found, _gate(profile, features))
    sent = request.sent
    if not request.messages:
        return ModelCards([], found.now, sent.counts()), []
    progress(1, 2)
    # Gathering takes a while, and a revocation during it must still stop the call.
    if store.load(profile).consent != state.consent:
        raise _no_consent(profile)
    text = model.ask(profile, [asdict(message) for message in request.messages], "Write Pickup's cards")
    cards = model_reply.parse(text, request.citable, state.settings.max_cards)
    # Dated by the evidence, so that work which moved during the call counts as newer than its card.
    return ModelCards(cards, found.now, sent.counts()), list(map(evidence.chat_key, sent.chats))


def _gate(profile: Profile, features: OtherFeatures) -> Gate:
    return Gate(profile, "model", lambda own: OutboundRules(own, features))


def _no_consent(profile: Profile) -> LooseEndsError:
    fix = f"hermes loose-ends pickup consent --owner {profile.name}"
    return LooseEndsError(
        "CONSENT_REQUIRED", f"Nothing goes to a model without your consent. To give it, run: {fix}", 409
    )


def _lock(profile: Profile) -> Lock:
    return Lock(profile.data_folder, f"pickup-refresh-{profile.name}")
