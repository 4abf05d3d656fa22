"""Study Tree's format is not published, so its data is only pointed out."""

from pathlib import Path

from ...hermes import homes
from ...hermes.homes import Profile
from . import sources
from .sources import Run


def places(profile: Profile) -> list[Path]:
    return sources.existing(each.home / "plugin-data" / "study-tree" for each in homes.all_profiles(profile))


def take(run: Run, found: list[Path]) -> None:
    run.part.summary = "Its data was found and left, since its format is not known."
    run.part.notes.append("Keep plugin-data/study-tree: the widgets in old chats load from it.")
