"""Pickup's consent and exclusions, which any feature's words must pass to leave the machine."""

from ..core.errors import LooseEndsError
from ..core.items import split_chat_key
from ..hermes import chats as stored_chats
from ..hermes import homes
from ..hermes.homes import Profile
from . import chats, store
from .privacy_filter import PrivacyFilter

# The setting that hides something, and its entry.
Match = tuple[str, str]


class OutboundRules:
    """Serves one request. Raises when the exclusions cannot be read."""

    feature = "pickup"

    def __init__(self, profile: Profile) -> None:
        state = store.load(profile)
        self.has_consent = state.consent.given
        self._privacy = PrivacyFilter(state.usable_settings())
        self._chats: dict[str, Match | None] = {}

    def match_text(self, owner: str | None, *texts: str) -> Match | None:
        if owner and owner in self._privacy.settings.exclude_profiles:
            return "exclude_profiles", owner
        entry = self._privacy.exclusions.match(owner or "", *texts)
        return ("exclude", entry) if entry else None

    def match_chat(self, chat_key: str) -> Match | None:
        if chat_key not in self._chats:
            self._chats[chat_key] = self._read_chat(*split_chat_key(chat_key))
        return self._chats[chat_key]

    def _read_chat(self, owner: str, session_id: str) -> Match | None:
        if owner in self._privacy.settings.exclude_profiles:
            return "exclude_profiles", owner
        try:
            chat = stored_chats.find(homes.resolve(owner), session_id)
        except LooseEndsError as error:
            # A chat that cannot be read now may hold anything.
            return None if error.code == "UNKNOWN_PROFILE" else ("unreadable", error.code)
        if chat is None:
            return (
                ("skip_sessions", session_id) if session_id in self._privacy.settings.skip_sessions else None
            )
        if chats.admits(chat, self._privacy):
            return None
        return self._privacy.withheld[-1].rule, self._privacy.withheld[-1].match
