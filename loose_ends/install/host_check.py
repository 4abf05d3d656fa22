"""Doctor's findings about Hermes itself: its version, what it lacks, and whether its stores can be read."""

import json
from collections.abc import Iterator
from contextlib import suppress

from ..core.errors import LooseEndsError
from ..core.text import short_path
from ..hermes import homes
from ..hermes.chats import state_db
from ..hermes.homes import Profile
from ..hermes.host import abilities, launcher, plugins
from ..hermes.host.features import HOST
from ..hermes.kanban import board_db
from ..hermes.turns import waking
from .models import Finding

SUBJECT = "Hermes"


def findings(profile: Profile) -> Iterator[Finding]:
    plugins.require_hermes()
    yield from _of_importable(profile) if launcher.is_importable() else _asked_of_hermes(profile)


def isolation(profile: Profile) -> Iterator[Finding]:
    if plugins.is_isolated(profile):
        detail = "With plugins.isolation set to host, `hermes loose-ends` does not exist. The rest works."
        entry = short_path(plugins.folder_of(profile) / "run.py")
        yield Finding(profile.name, "note", detail, f"Use loose-ends, or Hermes's Python with {entry}")


def read_chats(profile: Profile) -> Iterator[Finding]:
    """Opens that profile's chats, and raises, with the cause, if Today could not read them."""
    with state_db.opened(profile):
        yield from ()


def read_boards(profile: Profile) -> Iterator[Finding]:
    for board in board_db.boards(profile).values():
        try:
            board_db.waiting_cards(board)
        except LooseEndsError as error:
            yield Finding("Kanban", "problem", error.detail, f"See: hermes kanban --board {board.name} list")


def _of_importable(profile: Profile) -> Iterator[Finding]:
    yield Finding(SUBJECT, "ok", HOST.version)
    for lack in abilities.lacking(profile):
        detail = f"It lacks {lack.what}. {lack.lost}."
        if lack.is_needed:
            yield Finding(
                SUBJECT, "problem", detail, "Update Loose Ends, and Hermes if it is older than 0.19.0."
            )
        else:
            yield Finding(SUBJECT, "note", detail)
    if HOST.can_wake_chats:
        yield from _waking(profile)


def _waking(own_profile: Profile) -> Iterator[Finding]:
    for profile in homes.all_profiles(own_profile):
        with suppress(LooseEndsError):  # The profile's own check names a broken config.
            if plugins.switch(profile) == "enabled" and not waking.is_allowed(profile):
                detail = f"In {profile.name}, answering a chat's pin does not set its agent going."
                allow = profile.command("config", "set", ".".join(waking.PERMISSION), "true")
                yield Finding(SUBJECT, "note", detail, f"To allow it: {allow}")


def _asked_of_hermes(profile: Profile) -> list[Finding]:
    """Asks the installed copy's doctor about Hermes, since only Hermes's own Python can look into it."""
    if host := plugins.command_host(profile):
        with suppress(ValueError, KeyError, TypeError):
            theirs = json.loads(launcher.output_of(host, ["loose-ends", "doctor", "--json"]))["findings"]
            return [Finding(**each) for each in theirs if each["subject"] == SUBJECT]
    entry = short_path(plugins.folder_of(profile.default) / "run.py")
    detail = "Found, but its version and what it offers could not be checked from this Python."
    doctor = profile.command("loose-ends", "doctor")
    fix = f"After setup, run: {doctor} (or Hermes's Python with {entry} doctor)"
    return [Finding(SUBJECT, "note", detail, fix)]
