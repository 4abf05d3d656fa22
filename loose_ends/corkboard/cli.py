"""Declares `loose-ends corkboard`, which is also `hermes corkboard`."""

from argparse import SUPPRESS, ArgumentParser

from ..core.commands import Commands, add_command, add_schedule, set_handler
from ..core.lazy import lazy_callbacks
from .agent import SUMMARY

_handler = lazy_callbacks(f"{__package__}.commands")


def add_commands(commands: Commands) -> None:
    add_arguments(add_command(commands, "corkboard", SUMMARY, _handler("list_pins"), for_agents=True))


def add_arguments(parser: ArgumentParser) -> None:
    set_handler(parser, _handler("list_pins"), for_agents=True)
    parser.set_defaults(status="open", sort="newest", search="")
    parser.set_defaults(limit=None, offset=0)
    actions = parser.add_subparsers(metavar="ACTION")

    def action(
        name: str, summary: str, handler: str, *, takes_id: bool = False, for_agents: bool = False
    ) -> ArgumentParser:
        added = add_command(actions, name, summary, _handler(handler), for_agents=for_agents)
        if takes_id:
            added.add_argument("id", help="the pin's id, or a unique start of it")
        return added

    _add_list_flags(action("list", "List pins; the open ones by default", "list_pins", for_agents=True))
    _add_pin_flags(action("add", "Add a pin", "add", for_agents=True))
    action("show", "Show one pin in full", "show", takes_id=True, for_agents=True)
    answer = action("answer", "Answer a pin; a blocked card is unblocked", "answer", takes_id=True)
    # Else a `--no` among the words would be taken for `--note`.
    answer.allow_abbrev = False
    answer.add_argument(
        "words", nargs="+", metavar="answer", help="yes, no, a choice or its number, done, or text"
    )
    answer.add_argument("--note", help="more words to go with the answer")
    action("done", "Close a pin as done", "finish", takes_id=True)
    action("dismiss", "Close a pin as not wanted", "dismiss", takes_id=True)
    action("reopen", "Open a closed pin again", "reopen", takes_id=True)
    action("check", "Run the checks of open pins, and close those that pass", "check", for_agents=True)
    add_schedule(actions, "Have Hermes's cron run the checks", _handler("schedule"))
    purge = action("purge", "Delete closed pins that are past their retention", "purge")
    purge.add_argument("--dry-run", action="store_true", help="only count them")
    table = action("import", "Add pins from a Markdown table", "import_table")
    table.add_argument("file", help="with the columns Pinned, Task, Where, Check, Unblocks")
    table.add_argument("--ns-suffix", metavar="DOMAIN", help="what DNS checks wait for (ns.cloudflare.com)")


def _add_list_flags(parser: ArgumentParser) -> None:
    statuses = ("open", "done", "dismissed", "all")
    parser.add_argument("--status", choices=statuses, default=SUPPRESS, help="which pins")
    parser.add_argument("--sort", choices=("newest", "oldest"), default=SUPPRESS, help="which come first")
    parser.add_argument("--search", metavar="WORDS", default=SUPPRESS, help="words that must all occur")
    parser.add_argument("--limit", type=int, metavar="N", default=SUPPRESS, help="list at most this many")
    parser.add_argument("--offset", type=int, metavar="N", default=SUPPRESS, help="skip this many")


def _add_pin_flags(parser: ArgumentParser) -> None:
    parser.add_argument("words", nargs="+", metavar="title", help="what is needed")
    parser.add_argument("--kind", choices=("task", "yes_no", "choice", "text"), help="task by default")
    parser.add_argument(
        "--choice", action="append", help="an option, up to four times; the first is recommended"
    )
    for flag, meaning in (
        ("--question", "the question, when the title is not enough"),
        ("--detail", "longer background"),
        ("--link", "where to do it"),
        ("--unblocks", "what waits on it"),
        ("--waiting-on", "who else it waits for"),
        ("--dedupe-key", "adding the same key again revises the pin"),
    ):
        parser.add_argument(flag, metavar="TEXT", help=meaning)
    check = parser.add_mutually_exclusive_group()
    check.add_argument(
        "--check-dns", metavar="DOMAIN=SUFFIX", help="done when its name servers end in the suffix"
    )
    check.add_argument("--check-kanban", metavar="BOARD/CARD", help="done when the card is not blocked")
    check.add_argument("--check-command", metavar="LINE", help="done when this shell line exits with 0")
