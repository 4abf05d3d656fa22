"""Works out from git's settings where a push of a branch goes, to show that before it is sent."""

from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING

from ...core.text import one_line, printable_name
from ...git import refs, remotes, transfer
from ..models import Destination
from ..scanning import snapshots
from . import gone_remotes

if TYPE_CHECKING:
    from ..workbench.checkouts import Checkout

Settings = list[tuple[str, str]]


def read(folder: Path, branches: list[str], gone: Collection[str] = ()) -> dict[str, Destination]:
    """Reads where a push of each branch goes, by branch.

    Empty without a remote. A remote that is `gone` gives way to one that is not.
    """
    found = {name: _of(name, each, gone) for name, each in transfer.destinations(folder, branches).items()}
    return {name: each for name, each in found.items() if each}


def of(checkout: "Checkout", branch: str | None) -> Destination | None:
    return read(checkout.folder, [branch], gone_remotes.of(checkout)).get(branch) if branch else None


def _of(branch: str, settings: Settings, gone: Collection[str]) -> Destination | None:
    last = dict(settings)
    known = [key[7:-4] for key in last if key.startswith("remote.") and key.endswith(".url")]
    live = [name for name in known if name not in gone] or known
    keys = (f"branch.{branch}.pushremote", "remote.pushdefault", f"branch.{branch}.remote")
    configured = next((last[key] for key in keys if key in last), None)
    remote = configured if configured in live else remotes.usual(live)
    if not remote:
        return None
    address = one_line(printable_name(", ".join(map(remotes.clean, _addresses(remote, settings)))), 300)
    return Destination(
        remote, _name_there(branch, remote, settings), address, snapshots.checksum((remote, settings))
    )


def _name_there(branch: str, remote: str, settings: Settings) -> str | None:
    """Returns the branch's name on the remote.

    None where the settings alone leave it open. `sending.target` then decides, or asks.
    """
    if mapped := transfer.target_by(_values(settings, f"remote.{remote}.push"), branch):
        return mapped
    last = dict(settings)
    upstream = last.get(f"branch.{branch}.merge", "").removeprefix(refs.LOCAL)
    if last.get(f"branch.{branch}.remote") != remote or upstream in ("", branch):
        return branch
    by_default = {"upstream": upstream, "tracking": upstream, "current": branch, "matching": branch}
    return by_default.get(last.get("push.default", ""))


def _addresses(remote: str, settings: Settings) -> list[str]:
    """Lists the addresses that a push to the remote goes to, as git rewrites them."""
    if own := _values(settings, f"remote.{remote}.pushurl"):
        return [_rewritten(url, ".insteadof", settings) or url for url in own]
    urls = _values(settings, f"remote.{remote}.url")
    for_pushes = [found for url in urls if (found := _rewritten(url, ".pushinsteadof", settings))]
    return for_pushes or [_rewritten(url, ".insteadof", settings) or url for url in urls]


def _rewritten(url: str, rule: str, settings: Settings) -> str | None:
    fitting = [(key, start) for key, start in settings if key.endswith(rule) and url.startswith(start)]
    if not fitting:
        return None
    key, start = max(fitting, key=lambda each: len(each[1]))
    return key.removeprefix("url.").removesuffix(rule) + url.removeprefix(start)


def _values(settings: Settings, wanted: str) -> list[str]:
    return [text for key, text in settings if key == wanted]
