"""Lists a project's remotes, and adds, changes or removes one."""

import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from ...core.secrets import excerpt
from ...core.text import short_path, some
from ...git import config, layout, remotes, transfer
from ...git.run import RefusedError
from ...journal import remotes as journal
from ..workbench import checkouts
from ..workbench.checkouts import Checkout, Undoable
from . import gone_remotes, sync

MAX_ADDRESS = 2000
_URL = re.compile(r"(?:https?|ssh|git|file)://[^\s-]\S*", re.IGNORECASE)
_SCP = re.compile(r"(?:\w[\w.+-]*@)?\w[\w.-]+:(?!:|//)\S+")
_LOGIN = re.compile(r"https?://[^/]*@|\w+://[^/@]*:[^/]*@", re.IGNORECASE)
_WHY_FINAL = "To take that back, remove the remote."


@dataclass(frozen=True)
class Remote:
    name: str
    address: str
    is_gone: bool


@dataclass(frozen=True)
class Remotes:
    remotes: list[Remote]


def listed(checkout: Checkout) -> Remotes:
    gone = gone_remotes.of(checkout)
    addresses: dict[str, list[str]] = {}
    for key, address in config.matching(checkout.folder, r"^remote\..*\.url$"):
        addresses.setdefault(key.removeprefix("remote.").removesuffix(".url"), []).append(_shown(address))
    return Remotes([Remote(name, ", ".join(each), name in gone) for name, each in addresses.items()])


def add(checkout: Checkout, address: str, name: str = "origin") -> Undoable:
    """Adds a remote. It sends nothing."""
    sync.require_valid(name or " ", None)
    address = _checked_address(checkout, address.strip())
    with checkouts.writing(checkout) as change:
        if name in remotes.read(checkout.folder):
            raise RefusedError("REMOTE_EXISTS", f"It has a remote named {name} already.")
        transfer.add_remote(checkout.folder, name, address)
        _look_if_folder(checkout, name, address)
        said = change.done(f"Added the remote {name}, at {_shown(address)}.", _WHY_FINAL)
    return Undoable(True, f"{said} Nothing has been pushed yet.", why_final=_WHY_FINAL)


def change(checkout: Checkout, address: str, name: str) -> Undoable:
    address = _checked_address(checkout, address.strip())
    with checkouts.writing(checkout) as begun:
        _require_known(checkout, name)
        journal.set_address(begun, name, address, name in gone_remotes.of(checkout))
        keys = ("pushurl", "url")
        pushed_to = next(
            filter(None, (config.values(checkout.folder, f"remote.{name}.{key}") for key in keys))
        )
        if others := [_shown(each) for each in pushed_to if each != address]:
            begun.notes.append(f"Pushes still go to {some(others)}.")
        said = begun.done(f"{name} is now at {_shown(address)}.")
        if not _look_if_folder(checkout, name, address):
            said += " Fetch it to learn which commits it has. Until then they count as unpushed."
    return Undoable(True, said, undo_id=begun.undo_id)


def remove(checkout: Checkout, name: str) -> Undoable:
    with checkouts.writing(checkout) as begun:
        _require_known(checkout, name)
        if config.value(checkout.folder, f"remote.{name}.promisor") == "true":
            detail = (
                f"This is a partial clone, whose other files only {name} has. Change its address instead."
            )
            raise RefusedError("REMOTE_NEEDED", detail)
        journal.remove(begun, name, name in gone_remotes.of(checkout))
        said = begun.done(f"Removed the remote {name}.")
    return Undoable(True, f"{said} Nothing has changed there.", undo_id=begun.undo_id)


def _shown(address: str) -> str:
    """Gives an address as it was typed, unless it may hold a login."""
    is_plain = re.fullmatch(r"(?:ssh://)?git@[\w.-]+[:/][\w./:~-]+", address)
    return address if is_plain else short_path(remotes.clean(address))


def _require_known(checkout: Checkout, name: str) -> None:
    if name not in remotes.read(checkout.folder):
        raise RefusedError("NO_REMOTE", f"It has no remote named “{excerpt(name, 80)}”.")


def _look_if_folder(checkout: Checkout, name: str, address: str) -> bool:
    """Fetches a remote on this machine, so that its row knows at once what it holds. Says whether it did."""
    with suppress(RefusedError):
        if Path(address).is_absolute():
            transfer.fetch(checkout.folder, name)
            return True
    return False


def _checked_address(checkout: Checkout, address: str) -> str:
    if _LOGIN.match(address):
        detail = (
            "Leave the login out of the address, where git would store it as plain text. "
            "Use a credential helper or SSH."
        )
        raise RefusedError("INVALID_ADDRESS", detail)
    if len(address) <= MAX_ADDRESS and address.isprintable():
        if _URL.fullmatch(address) or _SCP.fullmatch(address):
            return address
        with suppress(OSError, RuntimeError):
            if (path := Path(address).expanduser()).is_absolute() and path.is_dir():
                return _checked_folder(checkout, path)
    detail = (
        f"“{excerpt(address, 80)}” is not an address. Give one like https://example.com/me/app.git or "
        "git@example.com:me/app.git, or the full path of a repository."
    )
    raise RefusedError("INVALID_ADDRESS", detail)


def _checked_folder(checkout: Checkout, path: Path) -> str:
    own = layout.common_dir(checkout.folder).resolve()
    if own in (path.resolve(), layout.common_dir(path).resolve()):
        raise RefusedError(
            "INVALID_ADDRESS", "That is this repository itself, which would keep nothing safe."
        )
    if not (layout.is_repository(path) or (path / "HEAD").exists()):
        detail = f"{short_path(path)} is no repository. To make it one, run there: git init --bare"
        raise RefusedError("INVALID_ADDRESS", detail)
    return str(path)
