"""What each action of `loose-ends study` does."""

import io
import sys
from argparse import Namespace
from pathlib import Path

from ..core import terminal
from ..core.errors import LooseEndsError, invalid
from ..core.text import count, one_line
from ..hermes import homes
from ..hermes.homes import Profile
from . import exports, printing, trees
from .models import AnkiFile, Glossary, Tree


def list_trees(args: Namespace) -> None:
    profile = homes.resolve(args.owner)
    if args.limit < 1:
        raise invalid("--limit must be at least 1.")
    if args.search is None:
        terminal.show(trees.summaries(profile, args.all_profiles, args.limit), args.json, printing.listed)
    else:
        terminal.show(trees.search(profile, args.all_profiles, args.search), args.json, printing.found)


def tree(args: Namespace) -> None:
    terminal.show(_tree(homes.resolve(args.owner), args.id), args.json, printing.tree)


def glossary(args: Namespace) -> None:
    terminal.show(exports.glossary([_tree(homes.resolve(args.owner), args.id).nodes]), args.json, _print)


def export(args: Namespace) -> None:
    profile = homes.resolve(args.owner)
    forest = [_tree(profile, args.id).nodes] if args.id else trees.of_profile(profile)
    made = exports.anki(forest) if args.anki else exports.glossary(forest)
    if args.output:
        _save(made, Path(args.output).expanduser())
    if args.json or not args.output:
        terminal.show(made, args.json, _print)
    else:
        terminal.verbatim(f"Wrote {count(made.count, 'takeaway')} to {args.output}")


def _tree(profile: Profile, given: str | None) -> Tree:
    if given is None:
        latest = trees.summaries(profile, False, 1).trees
        return trees.of_node(profile, latest[0].id) if latest else Tree([], [], None)
    of_chat = trees.of_chat(profile, one_line(given))
    return of_chat if of_chat.nodes else trees.of_node(profile, given)


def _text(made: AnkiFile | Glossary) -> str:
    return made.text if isinstance(made, AnkiFile) else made.markdown


def _print(made: AnkiFile | Glossary) -> None:
    # Anki reads only UTF-8, whatever the encoding of a redirected stream would be.
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8")
    sys.stdout.write(_text(made))
    if not made.count:
        terminal.complain("No thread is resolved yet, so there are no takeaways.")


def _save(made: AnkiFile | Glossary, path: Path) -> None:
    if not made.count:
        raise LooseEndsError("NO_TAKEAWAYS", "No thread is resolved yet, so nothing was written.")
    try:
        path.write_text(_text(made), encoding="utf-8")
    except OSError as error:
        raise LooseEndsError("FILE_UNWRITABLE", f"Cannot write {path}: {error.strerror}.") from error
