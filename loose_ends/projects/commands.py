"""What each action of `loose-ends projects` does. Listing is the usual one, so the others load on demand."""

import os
from argparse import Namespace
from pathlib import Path

from ..core import terminal
from ..core.errors import LooseEndsError
from ..hermes import homes
from . import copies, printing, service, sweep, watch


def list_projects(args: Namespace) -> None:
    profile = homes.current()
    is_watching = bool(watch.listed(profile).total)
    if is_watching and not args.cached:
        with terminal.counting("Scanning") as progress:
            sweep.run(profile, progress)
    whole = service.everything(profile, args.search, args.risk)
    terminal.show(whole, args.json, lambda shown: printing.projects(shown, is_watching, args.cached))


def list_watched(args: Namespace) -> None:
    terminal.show(watch.listed(homes.current()), args.json, printing.watch_paths)


def add_watched(args: Namespace) -> None:
    with terminal.counting("Scanning") as progress:
        added = watch.add(homes.current(), _absolute(args.path), args.type, args.label, progress)
    terminal.show(added, args.json, printing.added)


def remove_watched(args: Namespace) -> None:
    removed = watch.remove(homes.current(), args.path if args.path.isdecimal() else _absolute(args.path))
    terminal.show({"deleted": True, "id": removed.id}, args.json, lambda _: printing.removed(removed))


def fetch(args: Namespace) -> None:
    from . import sync

    with terminal.counting("Fetching") as progress:
        done = sync.fetch_all(homes.current(), args.names, None, progress)
    terminal.show(done, args.json, printing.synced)
    _exit_if_any_failed([each.status for each in done.results])


def pull(args: Namespace) -> None:
    from . import sync

    with terminal.counting("Pulling") as progress:
        done = sync.pull_all(homes.current(), args.names, None, None, args.despite_worker, progress)
    terminal.show(done, args.json, printing.synced)
    _exit_if_any_failed([each.status for each in done.results])


def undo(args: Namespace) -> None:
    from . import checkouts
    from . import undo as undoing

    profile = homes.current()
    copies.expire(profile)
    if not args.id:
        if args.erase:
            raise LooseEndsError("INVALID_INPUT", "Name the copy to erase. Without --erase, this lists them.")
        terminal.show(copies.listed(profile), args.json, printing.saved_copies)
        return
    copy = copies.find(profile, args.id)
    if args.erase:
        terminal.show(
            copies.erase(profile, copy),
            args.json,
            lambda _: terminal.line(f"Erased the copy of {copy.label}."),
        )
        return
    own = checkouts.locate(profile, copy.project_id, despite_worker=args.despite_worker)
    terminal.show(undoing.run(own, copy.undo_id), args.json, lambda done: terminal.line(done.message))


def serve(args: Namespace) -> None:
    from . import server

    host = args.host or os.environ.get("PROJECT_MANAGER_HOST") or "127.0.0.1"
    server.run(
        host, args.port or os.environ.get("PROJECT_MANAGER_PORT") or "9120", args.allow_host, args.token_file
    )


def _absolute(typed: str) -> str:
    return typed if typed.startswith("~") or not typed else str(Path(typed).absolute())


def _exit_if_any_failed(endings: list[str]) -> None:
    """A repository with no remote has nothing to sync, which should not fail a script."""
    if failed := sum(ending in ("failed", "timeout", "diverged") for ending in endings):
        raise LooseEndsError(
            "SYNC_INCOMPLETE", f"{failed:,} of {len(endings):,} need a look. The list says why."
        )
