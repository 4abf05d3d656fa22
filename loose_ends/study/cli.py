"""Declares `loose-ends study`."""

from argparse import SUPPRESS, ArgumentParser

from ..core.commands import Commands, add_command
from ..core.lazy import lazy_callbacks

_handler = lazy_callbacks(f"{__package__}.commands")
_OWNER = "use this profile's trees"
_ID = "the id of a tree or thread, a unique start of it, or a chat's id; by default "


def add_commands(commands: Commands) -> None:
    summary = "Show side questions and their takeaways"
    parser = add_command(commands, "study", summary, _handler("list_trees"), owner=_OWNER)
    parser.set_defaults(all_profiles=False, search=None, limit=100)
    actions = parser.add_subparsers(metavar="ACTION")

    def action(name: str, summary: str, handler: str) -> ArgumentParser:
        return add_command(actions, name, summary, _handler(handler), owner=_OWNER)

    listing = action("list", "List the trees, the most recently changed first", "list_trees")
    listing.add_argument(
        "--all", dest="all_profiles", action="store_true", default=SUPPRESS, help="from every profile"
    )
    listing.add_argument(
        "--search", metavar="WORDS", default=SUPPRESS, help="list the takeaways that hold these words instead"
    )
    listing.add_argument("--limit", type=int, metavar="N", default=SUPPRESS, help="at most this many trees")
    action("tree", "Draw one tree", "tree").add_argument("id", nargs="?", help=f"{_ID}the latest")
    glossary = action("glossary", "Print one tree's takeaways as Markdown", "glossary")
    glossary.add_argument("id", nargs="?", help=f"{_ID}the latest")
    export = action("export", "Export takeaways as Markdown, or for Anki", "export")
    export.add_argument("id", nargs="?", help=f"{_ID}all trees")
    export.add_argument("--anki", action="store_true", help="as a text file that Anki imports")
    export.add_argument("-o", "--output", metavar="FILE", help="write it there instead of printing it")
