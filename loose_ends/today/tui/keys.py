"""The one table of keys. The handlers, the help and the hints on buttons all come from it."""

from typing import NamedTuple


class Binding(NamedTuple):
    # The method of `Controller` that it calls, with the key's place in `keys` if it takes one.
    command: str
    # As prompt_toolkit names them.
    keys: tuple[str, ...]
    help: str
    takes_place: bool = False


OPTIONS = Binding("option", ("1", "2", "3", "4"), "Answer with that option", takes_place=True)
WRITE = Binding("write", ("a",), "Write or choose an answer")
DONE = Binding("done", ("e",), "Done or approve, or else dismiss")
DISMISS = Binding("dismiss", ("x",), "Dismiss")
OPEN = Binding("open", ("o",), "Resume its chat, or else enlarge the detail")
SNOOZE = Binding("snooze", ("s",), "Snooze, or wake")

BINDINGS = (
    Binding("step", ("j", "k", "down", "up"), "Next and previous row", takes_place=True),
    Binding("section", ("tab", "s-tab"), "Next and previous section", takes_place=True),
    Binding("end", ("g", "G", "home", "end"), "First and last row", takes_place=True),
    Binding("scroll", (" ", "b", "pagedown", "pageup"), "Scroll the detail", takes_place=True),
    Binding("file", ("]", "["), "Next and previous file of a diff", takes_place=True),
    Binding("unfold", ("=",), "Show or fold lock files and generated ones"),
    Binding("enlarge", ("v",), "Give the detail the whole window"),
    Binding("along", ("right", "left"), "Next and previous button of the row", takes_place=True),
    Binding("enter", ("enter",), "Press that button, or else open the row"),
    WRITE,
    OPTIONS,
    Binding("note", ("n",), "Add a note to your next answer"),
    DONE,
    DISMISS,
    OPEN,
    SNOOZE,
    Binding("undo", ("z",), "Undo the last action"),
    Binding("search", ("/",), "Search, snoozed rows too. #12 finds that row"),
    Binding("back", ("escape",), "Back to the list"),
    Binding("faults", ("!",), "What could not be read"),
    Binding("help", ("?",), "This help"),
    Binding("quit", ("q",), "Quit"),
)
HINTS: tuple[tuple[str, str], ...] = (
    ("j/k", "move"),
    ("←/→", "buttons"),
    ("z", "undo"),
    ("/", "search"),
    ("?", "help"),
    ("q", "quit"),
)

_NAMES = {
    "down": "↓", "up": "↑", "right": "→", "left": "←", "escape": "Esc", " ": "Space", "s-tab": "Shift+Tab",
    "pagedown": "PgDn", "pageup": "PgUp",
}  # fmt: skip


def name_of(key: str) -> str:
    return _NAMES.get(key) or (key.title() if len(key) > 1 else key)
