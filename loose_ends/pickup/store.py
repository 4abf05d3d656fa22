"""pickup.db. It holds settings, consent, finished cards and dismissals, and never evidence."""

import json
import sqlite3
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import Any

from ..core.database import Database
from ..core.errors import LooseEndsError
from ..hermes import homes
from ..hermes.homes import Profile
from ..hermes.messages import load_json
from . import marks
from .models import Card, CitedChat, CitedPath, Consent, Counts, ModelCards, NextStep
from .settings import CHECKS, PRIVACY_LISTS, Settings

# Past the widest window, dismissed work can only come back by moving.
_DISMISSALS_KEPT_SECONDS = 366 * 86400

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
        ["ALTER TABLE consents ADD COLUMN mark TEXT"],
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
    # Work stays dismissed until it moves after this time.
    dismissals: dict[str, float]

    def usable_settings(self) -> Settings:
        if self.illegible:
            raise settings_error(self.illegible)
        return self.settings


@dataclass(frozen=True)
class Attempt:
    """The last refresh that ended, so that those who waited for it can share its outcome."""

    serial: int
    error: LooseEndsError | None


def load(profile: Profile) -> State:
    with DATABASE.read(profile.data_folder) as db:
        state, unmarked = _state(db, profile), _unmarked(db)
    if unmarked:
        with suppress(LooseEndsError):
            _mark_earlier_consents(profile)
    return state


def save_settings(profile: Profile, changes: dict[str, Any]) -> None:
    with DATABASE.write(profile.data_folder) as db:
        _drop_invalid(db, _state(db, profile))
        rows = [(key, json.dumps(value)) for key, value in changes.items()]
        db.executemany("REPLACE INTO settings VALUES (?, ?)", rows)


def give_consent(profile: Profile) -> Consent:
    with DATABASE.write(profile.data_folder) as db:
        state = _state(db, profile)
        if damaged := [key for key in state.invalid if key in PRIVACY_LISTS]:
            raise settings_error(damaged)
        if state.consent.given:
            return state.consent
        _drop_invalid(db, state)
        if _is_anothers(_consent_row(db, profile), profile):
            _forget(db, profile.name)
        row = (profile.name, now := time.time(), marks.renew(profile))
        db.execute("REPLACE INTO consents VALUES (?, ?, ?)", row)
        return Consent(True, now)


def revoke_consent(profile: Profile) -> None:
    with DATABASE.write(profile.data_folder) as db:
        _forget(db, profile.name)


def save_cards(profile: Profile, written: ModelCards, under: Consent) -> bool:
    """False, with nothing saved, when that consent has been revoked meanwhile."""
    plain = asdict(written)
    with DATABASE.write(profile.data_folder) as db:
        if _state(db, profile).consent != under:
            return False
        row = (profile.name, written.made_at, json.dumps(plain["cards"]), json.dumps(plain["counts"]))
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


def _state(db: sqlite3.Connection, profile: Profile) -> State:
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
    row = _consent_row(db, profile)
    is_anothers = _is_anothers(row, profile)
    at = row["at"] if row and isinstance(row["at"], float) and not (invalid or is_anothers) else None
    cards = ModelCards([], None, None) if is_anothers else _model_cards(db, profile)
    dismissals = dict(map(tuple, db.execute("SELECT work, CAST(up_to AS REAL) FROM dismissals")))
    return State(Settings(**values), invalid, illegible, Consent(at is not None, at), cards, dismissals)


def _consent_row(db: sqlite3.Connection, profile: Profile) -> sqlite3.Row | None:
    return next(db.execute("SELECT at, mark FROM consents WHERE profile = ?", (profile.name,)), None)


def _is_anothers(consent: sqlite3.Row | None, profile: Profile) -> bool:
    """Whether it was given for an earlier profile of this name."""
    return consent is not None and consent["mark"] not in (None, marks.read(profile))


def _unmarked(db: sqlite3.Connection) -> list[str]:
    query = "SELECT profile FROM consents WHERE mark IS NULL AND profile != ?"
    return [name for (name,) in db.execute(query, (homes.DEFAULT,))]


def _mark_earlier_consents(own: Profile) -> None:
    """The first format had no marks. Such a consent belongs to the profile that has its name now, if any."""
    profiles = {each.name: each for each in homes.all_profiles(own)}
    with DATABASE.write(own.data_folder) as db:
        for name in _unmarked(db):
            if name not in profiles:
                _forget(db, name)
                continue
            with suppress(LooseEndsError):
                db.execute(
                    "UPDATE consents SET mark = ? WHERE profile = ?", (marks.renew(profiles[name]), name)
                )


def _forget(db: sqlite3.Connection, name: str) -> None:
    db.execute("DELETE FROM consents WHERE profile = ?", (name,))
    db.execute("DELETE FROM model_cards WHERE profile = ?", (name,))


def _legible_entries(value: object) -> tuple[str, ...]:
    entries = value if isinstance(value, list) else [value]
    return tuple(entry.strip() for entry in entries if isinstance(entry, str) and entry.strip())


def _drop_invalid(db: sqlite3.Connection, state: State) -> None:
    """Consent was given to settings that are now lost, so mending them must not revive it."""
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


def _model_cards(db: sqlite3.Connection, profile: Profile) -> ModelCards:
    row = db.execute("SELECT * FROM model_cards WHERE profile = ?", (profile.name,)).fetchone()
    if row is None:
        return ModelCards([], None, None)
    try:
        cards = [_card(**card) for card in json.loads(row["cards"])]
        return ModelCards(cards, float(row["made_at"]), Counts(**json.loads(row["counts"])))
    except (ValueError, TypeError, KeyError):
        # They are only a cache, which the next refresh replaces.
        return ModelCards([], None, None)


def _card(**stored: Any) -> Card:
    items = [CitedChat(**item) if item["kind"] == "chat" else CitedPath(**item) for item in stored["items"]]
    step = NextStep(**stored["next"]) if stored["next"] else None
    return Card(stored["title"], stored["summary"], stored["stopped"], step, items)
