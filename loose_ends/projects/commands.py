"""What each action of `loose-ends projects` does. Listing is the usual one, so the others load on demand."""

import os
from argparse import Namespace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from ..core import terminal
from ..core.errors import LooseEndsError, invalid
from ..hermes import homes
from . import outbound, printing, service
from .scanning import sweep
from .watching import watch

if TYPE_CHECKING:
    from .syncing.sync_all import Synced


def list_projects(args: Namespace) -> None:
    profile = homes.current()
    if watch.listed(profile).total and not args.cached:
        with terminal.counting("Scanning") as progress:
            sweep.run(profile, progress)
    whole = outbound.released(args.gate, service.everything(profile, args.search, args.risk))
    if_none = _why_none(is_narrowed=bool(args.search or args.risk))
    terminal.show(whole, args.json, lambda shown: printing.projects(shown, if_none, args.cached))
    if if_none == printing.NOT_WATCHING and not (args.json or args.caller.is_agent):
        from .watching import watch_offers

        printing.offers(watch_offers.listed(profile), if_none="")


def list_watched(args: Namespace) -> None:
    terminal.show(
        watch.listed(homes.current(), include_disabled=not args.json), args.json, printing.watch_paths
    )


def list_offers(args: Namespace) -> None:
    from .watching import watch_offers

    terminal.show(watch_offers.listed(homes.current()), args.json, printing.offers)


def add_watched(args: Namespace) -> None:
    with terminal.counting("Scanning") as progress:
        added = watch.add(homes.current(), _absolute(args.path), args.type, args.label, progress)
    terminal.show(added, args.json, printing.added)


def remove_watched(args: Namespace) -> None:
    removed = watch.remove(homes.current(), args.path if args.path.isdecimal() else _absolute(args.path))
    terminal.show({"deleted": True, "id": removed.id}, args.json, lambda _: printing.removed(removed))


def fetch(args: Namespace) -> None:
    from .syncing import sync_all

    with terminal.counting("Fetching") as progress:
        done = sync_all.fetch_all(homes.current(), args.names, None, progress)
    _report(done, args.json)


def pull(args: Namespace) -> None:
    from .syncing import sync_all
    from .workbench import changes

    with terminal.counting("Pulling") as progress:
        work = partial(
            sync_all.pull_all,
            profile := homes.current(),
            args.names,
            None,
            None,
            args.despite_worker,
            progress,
        )
        done = changes.in_projects(profile, args.caller, "pull", work)
    _report(done, args.json)


def undo(args: Namespace) -> None:
    from . import history
    from .workbench import changes
    from .workbench.checkouts import GitResult

    profile = homes.current()
    if not args.id:
        if args.erase:
            raise invalid("Name the copy to erase. Without --erase, this lists them.")
        terminal.show(history.listed(profile), args.json, printing.history)
    elif args.erase:
        erased = changes.in_projects(profile, args.caller, "erase", partial(history.erase, profile, args.id))
        terminal.show(
            erased, args.json, lambda _: terminal.line(f"Erased the copy of {erased.label or 'that'}.")
        )
    else:
        with terminal.counting("Putting back") as progress:
            said = changes.undo(profile, args.caller, args.id, args.despite_worker, progress).message
        terminal.show(GitResult(True, said), args.json, lambda done: terminal.line(done.message))


def remote(args: Namespace) -> None:
    from .syncing import remote_settings
    from .workbench import changes, checkouts

    checkout = checkouts.locate(homes.current(), args.project)
    if args.remove and not args.name:
        raise invalid("Name the remote to remove.")
    if not args.name:
        terminal.show(remote_settings.listed(checkout), args.json, printing.remotes)
        return
    if args.remove == bool(args.address):
        raise invalid("Give either the remote's address, or --remove.")
    if args.remove:
        done = changes.in_folder(
            args.caller, checkout, lambda there: remote_settings.remove(there, args.name)
        )
    else:
        is_there = any(each.name == args.name for each in remote_settings.listed(checkout).remotes)
        setting = remote_settings.change if is_there else remote_settings.add
        done = changes.in_folder(args.caller, checkout, lambda there: setting(there, args.address, args.name))
    terminal.show(done, args.json, lambda _: terminal.line(done.message))
    if done.undo_id and not args.json:
        terminal.verbatim(f"To undo: hermes loose-ends projects undo {done.undo_id}", "dim")


def serve(args: Namespace) -> None:
    from . import server

    host = args.host or os.environ.get("PROJECT_MANAGER_HOST") or "127.0.0.1"
    server.run(
        host, args.port or os.environ.get("PROJECT_MANAGER_PORT") or "9120", args.allow_host, args.token_file
    )


def _absolute(typed: str) -> str:
    return typed if typed.startswith("~") or not typed else str(Path(typed).absolute())


def _why_none(is_narrowed: bool = False) -> str:
    if not watch.listed(homes.current()).total:
        return printing.NOT_WATCHING
    return "No repository matches." if is_narrowed else printing.NONE_FOUND


def _report(done: "Synced", as_json: bool) -> None:
    terminal.show(done, as_json, lambda shown: printing.synced(shown, _why_none()))
    # A repository with no remote has nothing to sync, which should not fail a script.
    if failed := sum(not each.success and each.status != "no_remote" for each in done.results):
        raise LooseEndsError(
            "SYNC_INCOMPLETE", f"{failed:,} of {done.total:,} need a look. The list says why."
        )
