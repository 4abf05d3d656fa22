"""pickup.db. It holds settings, consent, finished cards and dismissals, and never evidence."""

import json
import sqlite3
import time
from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from typing import Any

from ..core.database import Database
from ..core.errors import LooseEndsError
from ..hermes import homes
from ..hermes.chats.messages import load_json
from ..hermes.homes import Profile
from .models import Card, CitedChat, CitedPath, Consent, Counts, ModelCards, NextStep
from .privacy import consent_files, renamed_profiles, saved_lists
from .settings import CARD_DAYS, CHECKS, PRIVACY_LISTS, Settings

# Past the widest window, dismissed work can only come back by moving.
_DISMISSALS_KEPT_SECONDS = 366 * 86400
_NO_CARDS = ModelCards([], None, None), ()

DATABASE = Database(
    "pickup",
    [
        [
            "CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
            "CREATE TABLE consents (profile TEXT PRIMARY KEY, at REAL NOT NULL)",
            """CREATE TABLE model_cards (
                profile TEXT PRIMARY KEY, made_at REAL NOT NULL, cards TEXT NOT NULL, counts TEXT NOT NULL
            )""",
            "CREATE TABLE attempts (profile TEXT PRIMARY KEY, serial INTEGER NOT NULL, error TEXT)",
            "CREATE TABLE dismissals (work TEXT PRIMARY KEY, up_to REAL NOT NULL)",
        ],
        [consent_files.note_in_homes],
    ],
)


@dataclass(frozen=True)
class State:
    settings: Settings
    # Stored settings that no longer validate, and those privacy lists of which no entry can be read.
    invalid: list[str]
    illegible: list[str]
    consent: Consent
    model_cards: ModelCards
    # The keys of the chats that the model wrote those from.
    sent_chats: tuple[str, ...]
    # Work stays dismissed until it moves after this time.
    dismissals: dict[str, float]
    # What `card_days` comes to. A window that the user saved for chats holds for cards too.
    card_days: float
    # Privacy lists that the owner had saved, and that the database no longer holds. They count as invalid.
    lost: list[str]

    @property
    def problem(self) -> LooseEndsError | None:
        """Says what is wrong with the stored settings, and how to mend it."""
        if self.lost:
            return _lost_error(self.lost)
        return settings_error(self.invalid) if self.invalid else None

    def settings_for_leaving(self) -> Settings:
        """Gives the settings that judge what leaves the machine. Raises while a list is lost or illegible."""
        if self.lost:
            raise _lost_error(self.lost)
        return self.usable_settings()

    def usable_settings(self) -> Settings:
        """Gives the settings for the owner's own screens, where the defaults stand in for a lost list."""
        if self.illegible:
            raise settings_error(self.illegible)
        return replace(self.settings, card_days=self.card_days)


@dataclass(frozen=True)
class Attempt:
    """The last refresh that ended, so that those who waited for it can share its outcome."""

    serial: int
    error: LooseEndsError | None


def load(profile: Profile) -> State:
    """Reads the state, and notes any privacy list that an earlier release saved without a note."""
    noted = saved_lists.read(profile)
    try:
        with DATABASE.read(profile.data_folder) as db:
            state, own = _state(db, profile, noted), _own_lists(db)
    except LooseEndsError as error:
        if error.code == "STORE_CORRUPT" and noted is None:
            # Nothing tells what it held, and the error's advice is to move it away.
            saved_lists.add(profile, ["exclude"])
        raise
    if own - (noted or set()) or (noted is None and DATABASE.exists(profile.data_folder)):
        saved_lists.add(profile, own)
    excluded = renamed_profiles.with_new_names(profile, state.settings.exclude_profiles)
    return replace(state, settings=replace(state.settings, exclude_profiles=excluded))


def save_settings(profile: Profile, changes: dict[str, Any]) -> None:
    """Saves the changes. Saving `exclude` also confirms that any other lost list is to stay empty."""
    with DATABASE.write(profile.data_folder) as db:
        state = _state(db, profile, saved_lists.read(profile))
        _drop_invalid(db, state)
        if "exclude" in changes:
            changes = dict.fromkeys(state.lost, ()) | changes
        rows = [(key, json.dumps(value)) for key, value in changes.items()]
        db.executemany("REPLACE INTO settings VALUES (?, ?)", rows)
        own = _own_lists(db)
    saved_lists.add(profile, own)
    if "exclude_profiles" in changes:
        renamed_profiles.keep_only(profile, changes["exclude_profiles"])
    saved_lists.remove(profile, [key for key in PRIVACY_LISTS if key in changes and key not in own])


def give_consent(profile: Profile) -> Consent:
    with DATABASE.write(profile.data_folder) as db:
        state = _state(db, profile, saved_lists.read(profile))
        if state.lost:
            raise _lost_error(state.lost)
        if damaged := [key for key in state.invalid if key in PRIVACY_LISTS]:
            raise settings_error(damaged)
        if state.consent.given:
            return state.consent
        _drop_invalid(db, state)
        # Cards that an earlier profile of this name left would show again.
        if not state.model_cards.made_at:
            _forget(db, profile.name)
        consent_files.write(profile, now := time.time())
        db.execute("REPLACE INTO consents VALUES (?, ?)", (profile.name, now))
        return Consent(True, now)


def revoke_consent(profile: Profile) -> None:
    """Deletes the consent and cards of this profile, and of those that are gone, as nothing else could."""
    with DATABASE.write(profile.data_folder) as db:
        for (name,) in db.execute("SELECT profile FROM consents").fetchall():
            if homes.is_gone(profile, str(name)):
                _forget(db, name)
        _forget(db, profile.name)


def save_cards(profile: Profile, written: ModelCards, sent_chats: list[str], under: Consent) -> bool:
    """Saves the cards, unless that consent has been revoked meanwhile. Returns whether it did."""
    plain = asdict(written)
    # Kept inside each card, where a release that does not know it ignores it.
    cards = [card | {"sent_chats": sent_chats} for card in plain["cards"]]
    with DATABASE.write(profile.data_folder) as db:
        if _state(db, profile, saved_lists.read(profile)).consent != under:
            return False
        row = (profile.name, written.made_at, json.dumps(cards), json.dumps(plain["counts"]))
        db.execute("REPLACE INTO model_cards VALUES (?, ?, ?, ?)", row)
        _count_attempt(db, profile, None)
        return True


def save_failure(profile: Profile, error: LooseEndsError) -> None:
    with DATABASE.write(profile.data_folder) as db:
        _count_attempt(db, profile, json.dumps([error.code, error.detail, error.status]))


def last_attempt(profile: Profile) -> Attempt:
    with DATABASE.read(profile.data_folder) as db:
        row = db.execute("SELECT serial, error FROM attempts WHERE profile = ?", (profile.name,)).fetchone()
    serial, error = row or (0, None)
    return Attempt(serial, LooseEndsError(*json.loads(error)) if error else None)


def dismiss(profile: Profile, works: Iterable[str], up_to: float) -> None:
    with DATABASE.write(profile.data_folder) as db:
        db.execute("DELETE FROM dismissals WHERE up_to < ?", (time.time() - _DISMISSALS_KEPT_SECONDS,))
        db.executemany("REPLACE INTO dismissals VALUES (?, ?)", [(work, up_to) for work in works])


def restore(profile: Profile, works: Iterable[str]) -> None:
    with DATABASE.write(profile.data_folder) as db:
        db.executemany("DELETE FROM dismissals WHERE work = ?", [(work,) for work in works])


def settings_error(keys: list[str]) -> LooseEndsError:
    fix = f"in Pickup's settings, or with: hermes loose-ends pickup set {keys[0]} …"
    detail = f"The stored setting {', '.join(keys)} is no longer valid. Check it and save it again {fix}"
    return LooseEndsError("SETTINGS_INVALID", detail, 409)


def _lost_error(keys: list[str]) -> LooseEndsError:
    detail = (
        f"pickup.db no longer holds what you saved as {', '.join(keys)}, so nothing leaves this machine. "
        "Restore it from a backup, or check the exclusions and save them in Pickup's settings, or with: "
        "hermes loose-ends pickup set exclude …"
    )
    return LooseEndsError("SETTINGS_INVALID", detail, 409)


def _own_lists(db: sqlite3.Connection) -> set[str]:
    """Names the privacy lists that are saved and not empty. Losing an empty one lets nothing more leave."""
    return {key for (key,) in db.execute("SELECT key FROM settings WHERE value != '[]'")} & {*PRIVACY_LISTS}


def _state(db: sqlite3.Connection, profile: Profile, noted_lists: set[str] | None) -> State:
    values: dict[str, Any] = {}
    invalid, illegible = [], []
    for key, stored in db.execute("SELECT key, value FROM settings ORDER BY key"):
        if key not in CHECKS:
            continue
        value = load_json(str(stored))
        try:
            values[key] = CHECKS[key](value)
        except ValueError:
            invalid.append(key)
            if key in PRIVACY_LISTS:
                values[key] = _legible_entries(value)
                illegible += [] if values[key] else [key]
    lost = sorted((noted_lists or set()) - values.keys())
    invalid += lost
    row = db.execute("SELECT at FROM consents WHERE profile = ?", (profile.name,)).fetchone()
    is_outdated = row is not None and consent_files.is_of_earlier_profile(profile, row["at"])
    is_given = row is not None and isinstance(row["at"], float) and not (invalid or is_outdated)
    cards, sent_chats = _NO_CARDS if is_outdated else _model_cards(db, profile)
    consent = Consent(is_given, row["at"] if is_given else None)
    dismissals = dict(map(tuple, db.execute("SELECT work, CAST(up_to AS REAL) FROM dismissals")))
    card_days = values.get("card_days") or values.get("chat_window_days", CARD_DAYS)
    settings = Settings(**values)
    return State(settings, invalid, illegible, consent, cards, sent_chats, dismissals, card_days, lost)


def _forget(db: sqlite3.Connection, name: str) -> None:
    db.execute("DELETE FROM consents WHERE profile = ?", (name,))
    db.execute("DELETE FROM model_cards WHERE profile = ?", (name,))
    db.execute("UPDATE attempts SET error = NULL WHERE profile = ?", (name,))


def _legible_entries(value: object) -> tuple[str, ...]:
    entries = value if isinstance(value, list) else [value]
    return tuple(entry.strip() for entry in entries if isinstance(entry, str) and entry.strip())


def _drop_invalid(db: sqlite3.Connection, state: State) -> None:
    """Resets invalid settings and deletes all consents, since those were given to the lost settings."""
    if state.invalid:
        db.execute("DELETE FROM consents")
        resettable = [(key,) for key in state.invalid if key not in PRIVACY_LISTS]
        db.executemany("DELETE FROM settings WHERE key = ?", resettable)


def _count_attempt(db: sqlite3.Connection, profile: Profile, error: str | None) -> None:
    db.execute(
        "INSERT INTO attempts VALUES (?, 1, ?)"
        " ON CONFLICT (profile) DO UPDATE SET serial = serial + 1, error = excluded.error",
        (profile.name, error),
    )


def _model_cards(db: sqlite3.Connection, profile: Profile) -> tuple[ModelCards, tuple[str, ...]]:
    row = db.execute("SELECT * FROM model_cards WHERE profile = ?", (profile.name,)).fetchone()
    if row is None:
        return _NO_CARDS
    try:
        stored = json.loads(row["cards"])
        cards = [_card(**card) for card in stored]
        sent_chats = tuple(dict.fromkeys(str(key) for card in stored for key in card.get("sent_chats", ())))
        return ModelCards(cards, float(row["made_at"]), Counts(**json.loads(row["counts"]))), sent_chats
    except (ValueError, TypeError, KeyError):
        # They are only a cache, which the next refresh replaces.
        return _NO_CARDS


def _card(**stored: Any) -> Card:
    items = [CitedChat(**item) if item["kind"] == "chat" else CitedPath(**item) for item in stored["items"]]
    step = NextStep(**stored["next"]) if stored["next"] else None
    return Card(stored["title"], stored["summary"], stored["stopped"], step, items)
