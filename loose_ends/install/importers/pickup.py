"""Pickup's settings. Each profile had its own, and ours bind all, so the lists are joined."""

import json
from pathlib import Path
from typing import Any

from ...core.errors import LooseEndsError
from ...core.text import one_line
from ...hermes import homes
from ...hermes.homes import Profile
from ...pickup import store
from ...pickup.settings import CHECKS, MAX_ENTRIES, PRIVACY_LISTS, Settings
from . import sources
from .sources import Run

_DEFAULTS: dict[str, Any] = vars(Settings())
_LISTS = [key for key, value in _DEFAULTS.items() if isinstance(value, tuple)]


def places(profile: Profile) -> list[Path]:
    return sources.existing(each.home / "pickup" / "settings.json" for each in homes.all_profiles(profile))


def take(run: Run, found: list[Path]) -> None:
    state = store.load(run.own_profile)
    if problem := state.problem:
        raise problem
    with store.DATABASE.read(run.own_profile.data_folder) as db:
        saved = {row[0] for row in db.execute("SELECT key FROM settings")}
        is_consented = db.execute("SELECT 1 FROM consents").fetchone() is not None
    wanted = _wanted(run, found)
    changes: dict[str, Any] = {}
    dealt_with: set[str] = set()
    for key, old in wanted.items():
        ours = getattr(state.settings, key)
        if key in _LISTS:
            # The default exclusions give way to the user's list, unless something now relies on them.
            stays = key in saved or key in run.seen or is_consented or run.part.failures
            value: object = _joined(run, key, ours if stays else (), old, dealt_with)
        else:
            value = _single(run, key, ours, old, is_saved=key in saved)
        dealt_with.add(key)
        if value != ours:
            changes[key] = value
    if changes and not run.dry_run:
        store.save_settings(run.own_profile, changes)
    run.seen.update(dealt_with)
    if changes and not run.part.added:
        run.part.count("setting")
    if not state.consent.given:
        run.part.notes.append("Consent and the last cards do not carry over. Pickup asks you again.")


def _wanted(run: Run, found: list[Path]) -> dict[str, Any]:
    """Merges the profiles' settings.

    It takes the entries of all lists, and each other setting as the first profile that saved it had it. If
    they differ on `include_files`, that is off.
    """
    wanted: dict[str, Any] = {}
    for path in found:
        for key, value in _valid_settings(run, path).items():
            if key in _LISTS:
                wanted[key] = (*wanted.get(key, ()), *value)
            elif wanted.setdefault(key, value) != value and key not in run.seen:
                # Of two answers on whether to send file names, the careful one counts.
                wanted[key] = False if key == "include_files" else wanted[key]
                run.part.notes.append(
                    f"The profiles differ on {key}. It is {json.dumps(wanted[key])} for all."
                )
    return wanted


def _valid_settings(run: Run, path: Path) -> dict[str, Any]:
    try:
        given = sources.json_object(path).get("settings", {})
        if not isinstance(given, dict):
            raise LooseEndsError("OLD_DATA_UNREADABLE", f"{sources.shown(path)} holds no settings.")
    except LooseEndsError as error:
        run.part.failures.append(f"{error.detail} Check your exclusions before you consent.")
        return {}
    # A profile that never saved a list of its own was protected by the default one.
    valid: dict[str, Any] = {"exclude": _DEFAULTS["exclude"]}
    for key, value in given.items():
        if key not in CHECKS:
            run.part.notes.append(f"“{one_line(key, 60)}” in {sources.shown(path)} is not a setting.")
        elif key in _LISTS:
            # One bad entry must not cost the other exclusions.
            entries = value if isinstance(value, list) else [value]
            checked = [_checked(run, path, key, [entry]) for entry in entries]
            is_whole = isinstance(value, list) and None not in checked
            kept = () if is_whole else valid.get(key, ())
            valid[key] = (*kept, *(entry for each in checked for entry in each or ()))
        elif (single := _checked(run, path, key, value)) is not None:
            valid[key] = single
    return valid


def _checked(run: Run, path: Path, key: str, value: object) -> Any:
    try:
        return CHECKS[key](value)
    except ValueError as problem:
        run.part.failures.append(f"A value of {key} in {sources.shown(path)} is left out: {problem}.")
        return None


def _single(run: Run, key: str, ours: object, old: object, is_saved: bool) -> object:
    if key in run.seen or is_saved or old == ours:
        run.part.known += 1
        if key not in run.seen and old != ours:
            run.part.notes.append(f"Your own {key} stays. The old plugin's was {json.dumps(old)}.")
        return ours
    run.part.count("setting")
    return old


def _joined(
    run: Run, key: str, base: tuple[str, ...], old: tuple[str, ...], dealt_with: set[str]
) -> tuple[str, ...]:
    joined = list(base)
    for entry in dict.fromkeys(old):
        if f"{key}:{entry}" in run.seen or entry in joined:
            run.part.known += 1
        elif len(joined) >= MAX_ENTRIES:
            detail = (
                f"“{one_line(entry, 60)}” is left out of {key}, which holds {MAX_ENTRIES} entries at most."
            )
            run.part.failures.append(detail)
            continue
        else:
            joined.append(entry)
            if entry not in _DEFAULTS[key] or base:
                run.part.count("exclusion" if key in PRIVACY_LISTS else "setting")
        dealt_with.add(f"{key}:{entry}")
    return tuple(joined)
