"""Pickup's status, consent and settings."""

from dataclasses import replace

from ..core import jobs
from ..core.errors import LooseEndsError
from ..hermes import homes
from ..hermes.chats import chat_reader
from ..hermes.homes import Profile
from . import settings, store
from .models import Consent, ConsentView, ModelCards, ProfileEntry, Profiles, SettingsView, Status
from .refreshing import refresh
from .settings import Settings

_NO_CONSENT = Consent(False, None)


def status(profile: Profile) -> Status:
    bare = Status(
        _NO_CONSENT, None, None, refresh.is_running(profile), Settings(), _names(profile), False, None
    )
    try:
        state, failure = store.load(profile), store.last_attempt(profile).error
    except LooseEndsError as error:
        return replace(bare, state_error=True, state_detail=error.detail)
    return replace(
        bare,
        consent=state.consent,
        last_run=state.model_cards.made_at,
        counts=state.model_cards.counts,
        settings=state.settings,
        state_error=bool(state.invalid),
        state_detail=state.problem.detail if state.problem else None,
        last_error=failure.detail if failure and state.consent.given else None,
        cards_written=len(state.model_cards.cards),
    )


def give_consent(profile: Profile) -> ConsentView:
    return ConsentView(store.give_consent(profile))


def revoke_consent(profile: Profile) -> ConsentView:
    store.revoke_consent(profile)
    jobs.forget(profile.data_folder, refresh.job_kind(profile))
    return ConsentView(_NO_CONSENT)


def model_cards(profile: Profile) -> ModelCards:
    return store.load(profile).model_cards


def read_settings(profile: Profile) -> SettingsView:
    state = store.load(profile)
    return SettingsView(state.settings, Settings(), _names(profile), state.card_days)


def change_settings(profile: Profile, changes: object) -> SettingsView:
    # A deleted profile's exclusion may be saved again, so that it still holds if the profile comes back.
    before = store.load(profile).settings
    cleaned = settings.validate(changes, [*_names(profile), *before.exclude_profiles])
    settings.require_chat_ids(set(cleaned.get("skip_sessions", ())).difference(before.skip_sessions))
    store.save_settings(profile, cleaned)
    return read_settings(profile)


def profiles(profile: Profile) -> Profiles:
    excluded = store.load(profile).settings.exclude_profiles
    listed = homes.all_profiles(profile)
    return Profiles(
        [ProfileEntry(each.name, chat_reader.has_store(each), each.name in excluded) for each in listed]
    )


def _names(own_profile: Profile) -> list[str]:
    return [profile.name for profile in homes.all_profiles(own_profile)]
