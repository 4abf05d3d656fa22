"""Declares `loose-ends projects` and `loose-ends serve`."""

from argparse import ArgumentParser

from ..core.commands import Commands, add_command
from ..core.lazy import lazy_callbacks

_handler = lazy_callbacks(f"{__package__}.commands")
_upkeep = lazy_callbacks(f"{__package__}.upkeep_commands")
_RISKS = ("operation", "uncommitted", "unpushed", "worktrees", "no_remote", "stashes")


def add_commands(commands: Commands) -> None:
    parser = add_command(
        commands,
        "projects",
        "Sweep the watched repositories and list them",
        _handler("list_projects"),
        for_agents=True,
    )
    parser.add_argument("--cached", action="store_true", help="show the last sweep instead")
    parser.add_argument("--search", metavar="WORDS", default="", help="in the name, remote or branch")
    parser.add_argument(
        "--risk", choices=("any", *_RISKS), help="only those with such work that you could lose"
    )
    actions = parser.add_subparsers(metavar="ACTION")
    _add_watch(add_command(actions, "watch", "List the watched folders", _handler("list_watched")))
    fetch = add_command(actions, "fetch", "Fetch repositories side by side", _handler("fetch"))
    pull = add_command(actions, "pull", "Fast-forward the clean repositories side by side", _handler("pull"))
    for each in (fetch, pull):
        each.add_argument("names", nargs="*", metavar="project", help="names or ids; all by default")
    undo = add_command(actions, "undo", "List what was done to repositories, or undo one", _handler("undo"))
    undo.add_argument("id", nargs="?", help="the entry to undo")
    undo.add_argument("--erase", action="store_true", help="erase it and its copies for good instead")
    for each in (pull, undo):
        each.add_argument("--despite-worker", action="store_true", help="also where a kanban worker runs")
    remote = add_command(
        actions, "remote", "List a project's remotes, or add, change or remove one", _handler("remote")
    )
    remote.add_argument("project", help="its name or id")
    remote.add_argument("name", nargs="?", help="the remote's name")
    remote.add_argument("address", nargs="?", help="its new address")
    remote.add_argument("--remove", action="store_true", help="remove it instead")
    _add_upkeep(actions)
    _add_serve(add_command(commands, "serve", "Serve the Projects routes without Hermes", _handler("serve")))


def _add_upkeep(actions: Commands) -> None:
    tidy = add_command(
        actions,
        "tidy",
        "Remove merged branches and finished worktrees",
        _upkeep("run_tidy"),
        for_agents="dry_run",
    )
    tidy.add_argument("names", nargs="*", metavar="project", help="names or ids; all by default")
    how = tidy.add_mutually_exclusive_group()
    how.add_argument("--dry-run", action="store_true", help="only list what would go")
    how.add_argument("--yes", action="store_true", help="do not ask")
    how.add_argument("--undo", action="store_true", help="put back what the last tidy removed")
    add_command(actions, "ignored", "List the risks that are ignored", _upkeep("list_ignored"))
    ignore = add_command(actions, "ignore", "Keep a risk off Today until it grows", _upkeep("ignore"))
    unignore = add_command(actions, "unignore", "Let an ignored risk count again", _upkeep("unignore"))
    for each in (ignore, unignore):
        each.add_argument("project", help="its name or id")
    ignore.add_argument("risk", choices=_RISKS, help="the kind of risk")
    unignore.add_argument("risk", nargs="?", choices=_RISKS, help="the kind of risk; all by default")


def _add_watch(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION")
    add_command(actions, "list", "List the watched folders", _handler("list_watched"))
    add_command(
        actions, "offers", "List folders to watch, from Hermes's projects and chats", _handler("list_offers")
    )
    add = add_command(
        actions, "add", "Watch a folder of repositories, or one repository", _handler("add_watched")
    )
    add.add_argument("path", help="the folder")
    add.add_argument(
        "--type", choices=("scan_root", "single_repo"), help="by default, whichever the folder is"
    )
    add.add_argument("--label", metavar="TEXT", help="a name for it")
    remove = add_command(
        actions, "remove", "Stop watching a folder; nothing in it changes", _handler("remove_watched")
    )
    remove.add_argument("path", help="the folder, or its id")


def _add_serve(parser: ArgumentParser) -> None:
    parser.set_defaults(loose_ends_command="projects")
    parser.add_argument("--host", metavar="ADDRESS", help="PROJECT_MANAGER_HOST, else 127.0.0.1")
    parser.add_argument("--port", help="PROJECT_MANAGER_PORT, else 9120; 0 takes any free one")
    parser.add_argument(
        "--allow-host",
        action="append",
        default=[],
        metavar="NAME",
        help="a further name that clients may use",
    )
    parser.add_argument("--token-file", metavar="FILE", help="use the token in it, and not a new one")
