"""Remotes that no longer exist. What only they held is at risk, whatever the last fetch left here."""

import os
import re
import sqlite3
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote

from ...core.errors import LooseEndsError
from ...core.secrets import excerpt
from ...core.text import short_path
from ...git import remotes
from ...git.run import RefusedError
from ...hermes.homes import Profile
from ..database import DATABASE

if TYPE_CHECKING:
    from ..workbench.checkouts import Checkout

# What git and the usual hosts say of a repository that is not there. A host that is down says otherwise.
_NOT_THERE = re.compile(
    r"does not appear to be a git repository|repository (?:'.*' )?(?:not found|does not exist)"
    r"|project you were looking for could not be found",
    re.IGNORECASE,
)
_FOLDER = re.compile(r"[/~]|\.\.?/|[A-Za-z]:[/\\]")


def among(repository: Path, addresses: dict[str, str], reported: Collection[str]) -> list[str]:
    """Names the remotes that are a missing folder, or whose address a fetch has reported."""
    return [
        name for name, address in addresses.items() if _is_missing(repository, address, address in reported)
    ]


def of(checkout: "Checkout") -> list[str]:
    """Names the checkout's remotes that are gone, as of now."""
    with DATABASE.read(checkout.profile.data_folder) as db:
        addresses = reported(db).get(checkout.project.id, [])
    return among(checkout.repository, remotes.read(checkout.folder), addresses)


def reported(db: sqlite3.Connection) -> dict[str, list[str]]:
    """Reads the addresses that were reported gone, by project."""
    found: dict[str, list[str]] = {}
    for project_id, address in db.execute("SELECT project_id, address FROM gone_remotes"):
        found.setdefault(project_id, []).append(address)
    return found


@contextmanager
def noting(profile: Profile, project_id: str, repository: Path, remote: str) -> Iterator[None]:
    """Remembers, around a fetch or a push, that the remote is gone, or that it is back."""
    try:
        yield
    except RefusedError as error:
        if _NOT_THERE.search(error.words):
            _note(profile, "INSERT OR IGNORE INTO gone_remotes VALUES (?, ?)", project_id, repository, remote)
            address = excerpt(short_path(remotes.read(repository).get(remote, "")), 200)
            detail = (
                f"The remote {remote} is gone: there is no repository at {address}, "
                "or none that you may see. Change its address, or add another remote."
            )
            raise RefusedError(error.code, detail, error.words) from error
        raise
    with suppress(LooseEndsError):
        with DATABASE.read(profile.data_folder) as db:
            was_gone = project_id in reported(db)
        if was_gone:
            statement = "DELETE FROM gone_remotes WHERE project_id = ? AND address = ?"
            _note(profile, statement, project_id, repository, remote)


def _note(profile: Profile, statement: str, project_id: str, repository: Path, remote: str) -> None:
    with suppress(LooseEndsError):  # What git said matters more than the note.
        address = remotes.read(repository).get(remote, "")
        with DATABASE.write(profile.data_folder) as db:
            db.execute(statement, (project_id, address))


def _is_missing(repository: Path, address: str, is_reported: bool) -> bool:
    """Says whether a remote is gone.

    A folder can be looked at now, so what was once reported of it does not count.
    """
    place = unquote(address[len("file://") :]) if address.startswith("file:///") else address
    if not _FOLDER.match(place) or re.match("/[A-Za-z]:", place):
        return is_reported
    folder = os.path.join(repository, os.path.expanduser(place))  # noqa: PTH111, PTH118 (done in every sweep)
    places = (f"{folder}/HEAD", f"{folder}/.git", f"{folder}.git", f"{folder}.bundle")
    return not (any(map(os.path.exists, places)) or os.path.isfile(folder))  # noqa: PTH113
