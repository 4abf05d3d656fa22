"""Pickup's consent and exclusions, which any feature's words must pass to leave the machine."""

from collections.abc import Iterable, Sequence

from ...core.errors import LooseEndsError
from ...core.items import chat_key, split_chat_key
from ...hermes import homes
from ...hermes.chats import chat_reader, sessions
from ...hermes.homes import Profile
from ...outbound.gate import Match
from .. import store
from ..other_features import OtherFeatures
from .chat_filter import ChatFilter
from .exclusions import readings_of_branch
from .privacy_filter import PrivacyFilter


class OutboundRules:
    """Serves one request. Raises when the exclusions cannot be read."""

    feature = "pickup"

    def __init__(self, profile: Profile, features: OtherFeatures) -> None:
        state = store.load(profile)
        self.has_consent = state.consent.given
        self._privacy = PrivacyFilter(state.settings_for_leaving(), features)
        settings = self._privacy.settings
        self.has_exclusions = bool(settings.exclude or settings.skip_sessions)
        self._profile, self._features = profile, features
        self._chats: dict[str, Match | None] = {}
        self._conversations: dict[str, list[list[str]]] = {}

    def match(
        self, owners: Iterable[str], texts: Sequence[str], folders: Sequence[str], branches: Sequence[str]
    ) -> Match | None:
        """Finds the rule that excludes any of these, if one does.

        A text can name an excluded folder by a path that is relative to one of the `folders`.
        """
        names, exclusions = list(owners), self._privacy.exclusions
        if owner := next((name for name in names if name in self._privacy.settings.exclude_profiles), None):
            return "exclude_profiles", owner
        entry = next(filter(None, map(exclusions.match_path, folders)), None)
        if near := [*folders, *map(str, exclusions.projects_named_in(*texts))]:
            exclusions = exclusions.seen_from(*near)
        entry = entry or exclusions.match(
            *names, *texts, *(each for name in branches for each in readings_of_branch(name))
        )
        return ("exclude", entry) if entry else None

    def match_chat(self, key: str) -> Match | None:
        """Judges a chat as a refresh would, with all that it descends from."""
        if key not in self._chats:
            self._chats[key] = self._read_chat(key)
        return self._chats[key]

    def conversations(self, key: str) -> list[list[str]]:
        """Gives the turns of that chat, and of those that were read to judge it."""
        self.match_chat(key)
        return self._conversations.get(key, [])

    def _read_chat(self, key: str) -> Match | None:
        owner, session_id = split_chat_key(key)
        if owner in self._privacy.settings.exclude_profiles:
            return "exclude_profiles", owner
        try:
            profile = homes.resolve(owner)
            with chat_reader.opened(profile) as chat_store:
                if chat_store:
                    parents = self._features.thread_parents(profile)
                    judge = ChatFilter(chat_store, self._privacy, parents)
                    verdict = judge.verdict(session_id)
                    for lineage in chat_store.sessions.lineages(session_id):
                        judge.examine(lineage)
                    read = judge.examined.values()
                    self._conversations[key] = [each.chat.unmasked.conversation for each in read]
                    return verdict
        except LooseEndsError as error:
            if error.code != "UNKNOWN_PROFILE":
                # A chat that cannot be read now may hold anything.
                return "unreadable", error.code
            # The profile may only have been renamed.
            if now := sessions.owner_of(homes.all_profiles(self._profile), session_id):
                self._conversations[key] = self.conversations(moved := chat_key(now.name, session_id))
                return self.match_chat(moved)
        if session_id in self._privacy.settings.skip_sessions:
            return "skip_sessions", session_id
        return None
