"""Pushes a branch, and remembers which of the remotes' branches have shown themselves to be protected."""

from contextlib import suppress
from pathlib import Path

from ..core import cache_files, freshness
from ..core.errors import LooseEndsError
from ..core.text import printable_name
from ..git import sending
from ..git.refs import Ref
from ..git.run import RefusedError
from ..hermes.homes import Profile
from . import checkouts
from .changes import Change
from .store import DATABASE

_SIGNAL = "protection"


def send(change: Change, own: Ref, remote: str, theirs: str, *, track: bool, over: str = "") -> str:
    """Pushes as `sending.send` does."""
    profile, repository = change.checkout.profile, change.checkout.repository
    try:
        said = sending.send(change.folder, own, remote, theirs, track=track, over=over)
    except RefusedError as error:
        if sending.is_protection(error):
            note_protection(profile, repository, f"{remote}/{theirs}", True)
        raise
    if "Everything up-to-date" not in said:
        note_protection(profile, repository, f"{remote}/{theirs}", False)
    return said


def protected(profile: Profile, repository: Path) -> set[str]:
    """Names those known in that repository, each as `remote/branch`."""
    freshness.depends_on(cache_files.signal(profile.data_folder, _SIGNAL))
    with freshness.unrecorded(), suppress(LooseEndsError):
        if DATABASE.exists(profile.data_folder):
            with DATABASE.read(profile.data_folder) as db:
                found = db.execute("SELECT theirs FROM protected WHERE repository = ?", (_key(repository),))
                return {theirs for (theirs,) in found}
    return set()


def note_protection(profile: Profile, repository: Path, theirs: str, is_protected: bool) -> None:
    if is_protected == (printable_name(theirs) in protected(profile, repository)):
        return
    adding = "REPLACE INTO protected VALUES (?, ?)"
    deleting = "DELETE FROM protected WHERE repository = ? AND theirs = ?"
    with suppress(LooseEndsError), DATABASE.write(profile.data_folder) as db:
        db.execute(adding if is_protected else deleting, (_key(repository), printable_name(theirs)))
    cache_files.send_signal(profile.data_folder, _SIGNAL)


def _key(repository: Path) -> str:
    return printable_name(checkouts.shared_folder(repository))
