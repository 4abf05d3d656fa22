"""Checks, wraps and stores the HTML that an agent draws, and renders its buttons and quizzes.

A widget's file is a page of ours, with our buttons, around a sandboxed frame that holds the agent's HTML.
Desktop lets any script of the outer page send a message as the user, so none of the agent's runs there.
"""

import re
from contextlib import suppress
from dataclasses import dataclass
from html import escape, unescape
from pathlib import Path

from ..core.errors import LooseEndsError, invalid
from ..core.text import clip, one_line, short_path
from ..hermes.homes import Profile
from . import offline, service, store, validation
from .database import DATABASE
from .models import Button, Widget, WidgetPage
from .rewrite import widget_path

MAX_BYTES = 200 * 1024
# Desktop shows a file of up to 512 KiB. This leaves room for the buttons.
_MAX_ESCAPED_BYTES = 400 * 1024
_MAX_FILE_CHARACTERS = 1024 * 1024
MAX_FOLLOW_UPS = 3
MAX_OPTIONS = 6
# Desktop sends 500 UTF-16 units at most, and a character can take two.
_MAX_PROMPT = 245
_MAX_OWN_BUTTONS = 50
_MAX_NAMED = 8

# The frame inherits it. A page's own policy cannot stop it from leaving for another address, but its
# parent's `frame-src` can.
POLICY = (
    "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; "
    "font-src data:; media-src data:; frame-src 'none'; form-action 'none'"
)
# Without the base, a link to `#part` would load the app's own page into the frame.
_HEAD = (
    f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">'
    '<meta charset="utf-8"><base href="about:srcdoc">\n'
)
_DRAWING_STYLE = """<style>
body { margin: 0; display: flow-root; color: var(--foreground, CanvasText); line-height: 1.45;
  accent-color: var(--accent) }
input { vertical-align: middle }
.le-question { margin: 8px 0; font-weight: 600 }
</style>"""
# Goes before every drawing. One from before 0.4.0 holds buttons of ours, which would do nothing there.
_IN_FRAME = """<style>.le-buttons { display: none !important }</style><script>
const leHeight = () => Math.ceil(document.documentElement.getBoundingClientRect().height);
const leTell = (outer) => outer.postMessage({ looseEndsHeight: leHeight() }, "*");
new ResizeObserver(() => [parent, parent.parent].forEach(leTell))
  .observe(document.documentElement);
</script>"""
# Stands before any text of the agent's, so an unframed file cannot pass for a framed one.
_FRAMED_MARK = "<!doctype html><!-- framed -->"
_OUTER_START = f"""{_FRAMED_MARK}{_HEAD}<style>
body {{ color: var(--foreground, CanvasText); line-height: 1.45 }}
iframe {{ display: block; width: 100%; height: 0; border: 0 }}
.le-buttons {{ display: flex; flex-wrap: wrap; gap: 6px; margin: 10px 0 4px }}
.le-buttons.le-option {{ flex-direction: column }}
.le-buttons button {{ padding: 6px 10px; border: 1px solid var(--border, GrayText); border-radius: 4px;
  background: var(--card, Canvas); color: inherit; font: inherit; text-align: start; cursor: pointer }}
.le-buttons button:hover {{ border-color: var(--accent, Highlight) }}
</style>
<body>
"""
_FRAME_START = '<iframe sandbox="allow-scripts" data-page="'
_FRAMED = re.compile(f'{re.escape(_FRAME_START)}([^"]*)"')
# Gives the frame Desktop's theme. A height is all that it takes from the frame.
_OUTER_SCRIPT = """<script>{
const frame = document.querySelector("iframe"), ours = getComputedStyle(document.body);
const colours = ["--foreground", "--muted-foreground", "--accent", "--border", "--card"]
  .filter((name) => ours.getPropertyValue(name)).map((name) => `${name}:${ours.getPropertyValue(name)};`);
const look = `color-scheme:${ours.colorScheme};font:${ours.fontSize} ${ours.fontFamily}`;
addEventListener("message", ({ source, data }) => {
  const height = Number(data?.looseEndsHeight);
  if (source === frame.contentWindow && height > 0) frame.style.height = `${Math.min(height, 1000)}px`;
});
frame.srcdoc = `<style>:root{${colours.join("")}${look}}body{margin:0}</style>${frame.dataset.page}`;
}</script>"""


@dataclass(frozen=True)
class Drawing:
    title: str
    html: str
    question: str | None
    buttons: list[Button]
    # Those in the agent's own HTML. They can send nothing there, so we draw them again outside it.
    own_buttons: list[Button]


def checked(title: object, html: object, follow_ups: object, quiz: object) -> Drawing:
    name = validation.line("title", title)
    quiz = None if _is_blank_quiz(quiz) else quiz
    if not (validation.is_given(html) or validation.is_given(quiz)):
        raise invalid("Give html for a widget, or quiz as {question, options}.")
    body, prompts = _checked_html(html) if validation.is_given(html) else ("", [])
    question, buttons = _checked_quiz(quiz) if validation.is_given(quiz) else (None, [])
    if validation.is_given(follow_ups):
        asked = validation.lines("follow_ups", follow_ups, 1, MAX_FOLLOW_UPS, _MAX_PROMPT)
        buttons += [Button(each, each, "follow_up") for each in asked]
    own = [Button(each, each, "follow_up") for each in prompts if 0 < len(each) <= 2 * _MAX_PROMPT]
    return Drawing(name, body, question, buttons, own[:_MAX_OWN_BUTTONS])


def add(profile: Profile, chat: str, drawing: Drawing) -> Widget:
    frame_old_files(profile)
    with service.changing(profile) as db:
        node = store.update(db, service.node_for_chat(db, profile, chat))
        (drawn,) = db.execute("SELECT count(*) FROM widgets WHERE tree_id = ?", (node.tree_id,)).fetchone()
        if drawn >= validation.MAX_WIDGETS:
            detail = f"This tree has {validation.MAX_WIDGETS} widgets, the most it can. Explain it in words."
            raise LooseEndsError("TREE_FULL", detail, 409)
        buttons = list(dict.fromkeys([*drawing.buttons, *drawing.own_buttons]))
        widget = Widget(store.new_id(), node.tree_id, node.id, drawing.title, drawing.question, buttons)
        store.insert_widget(db, widget)
        path = widget_path(service.widget_folder(profile), widget)
        try:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            _write(path, widget, _drawn_page(drawing), drawing.own_buttons)
        except OSError as error:
            detail = f"Cannot write to {short_path(path.parent)}: {error.strerror}."
            raise LooseEndsError("STORE_UNAVAILABLE", detail) from error
    return widget


def page(profile: Profile, widget_id: str) -> WidgetPage:
    """Gives a widget's page, for a frame of our own.

    The policy goes first again, since the file may have been edited.
    """
    with DATABASE.read(profile.data_folder) as db:
        owned = "id = ? AND (SELECT profile FROM nodes WHERE nodes.id = node_id) = ?"
        found = store.widgets(db, owned, widget_id, profile.name)
    if not found:
        raise LooseEndsError("WIDGET_NOT_FOUND", f"There is no widget “{one_line(widget_id, 40)}”.", 404)
    path = widget_path(service.widget_folder(profile), found[0])
    try:
        stored = _read(path)
    except OSError as error:
        detail = f"Cannot read {short_path(path)}: {error.strerror}. Ask the agent to draw it again."
        raise LooseEndsError("WIDGET_NOT_FOUND", detail, 404) from error
    framed = _FRAMED.search(stored) if stored.startswith(_FRAMED_MARK) else None
    return WidgetPage(f"<!doctype html>{_HEAD}{unescape(framed[1]) if framed else _IN_FRAME + stored}")


def unframed(profile: Profile) -> list[Widget]:
    """Lists the widgets from before 0.4.0, whose HTML has no frame.

    Desktop reads their files from the disk.
    """
    with DATABASE.read(profile.data_folder) as db:
        every = store.widgets(db, "1")
    found = []
    for widget in every:
        with suppress(OSError):
            if _read(widget_path(service.widget_folder(profile), widget), len(_FRAMED_MARK)) != _FRAMED_MARK:
                found.append(widget)
    return found


def frame_old_files(profile: Profile) -> None:
    for widget in unframed(profile):
        path = widget_path(service.widget_folder(profile), widget)
        # One that cannot be read or written must not cost the others theirs.
        with suppress(OSError):
            _write(path, widget, _read(path), [])


def _read(path: Path, characters: int = _MAX_FILE_CHARACTERS) -> str:
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        return file.read(characters)


def _checked_html(html: object) -> tuple[str, list[str]]:
    if not isinstance(html, str):
        raise invalid("html must be a string.")
    if (size := len(html.encode(errors="replace"))) > MAX_BYTES:
        raise invalid(f"html has {size:,} bytes, over the limit of 200 KB. Make it smaller.")
    if len(escape(html).encode(errors="replace")) > _MAX_ESCAPED_BYTES:
        raise invalid("html has too many tags and quotes to fit once they are escaped. Make it smaller.")
    found = offline.Findings(html)
    if references := list(dict.fromkeys(found.references)):
        more = f"; and {len(references) - _MAX_NAMED} more" if len(references) > _MAX_NAMED else ""
        raise LooseEndsError(
            "WIDGET_REFUSED",
            f"A widget cannot use the network. Refused: {'; '.join(references[:_MAX_NAMED])}{more}. "
            "Inline every script and style, draw with SVG or canvas or use data: images, and call again. "
            "If a refused name is your own variable or function, rename it. Show an address as page text.",
            422,
        )
    if not found.is_closed:
        raise invalid("html ends inside a tag, a comment, a script or a style. Close it.")
    return html, found.prompts


def _is_blank_quiz(quiz: object) -> bool:
    if not isinstance(quiz, dict):
        return False
    parts = [part for value in quiz.values() for part in (value if isinstance(value, list) else [value])]
    return not any(map(validation.is_given, parts))


def _checked_quiz(quiz: object) -> tuple[str, list[Button]]:
    if not isinstance(quiz, dict):
        raise invalid("quiz must be an object: {question, options}.")
    question = validation.line("quiz.question", quiz.get("question"), 1000)
    options = validation.lines("quiz.options", quiz.get("options"), 2, MAX_OPTIONS, 200)
    # The agent wrote the question, so the start of it is enough to say which is meant.
    return question, [
        Button(each, f"My answer to “{clip(question, _MAX_PROMPT - len(each) - 17)}”: {each}", "option")
        for each in options
    ]


def _drawn_page(drawing: Drawing) -> str:
    question = f'<p class="le-question" dir="auto">{escape(drawing.question)}</p>' if drawing.question else ""
    return "\n".join([_DRAWING_STYLE, "<body>", drawing.html, question])


def _write(path: Path, widget: Widget, drawn_page: str, own_buttons: list[Button]) -> None:
    """Writes our page around the agent's. The drawing's own buttons stand right below it."""
    inner = escape(_HEAD + _IN_FRAME + drawn_page)
    parts = [f'{_OUTER_START}{_FRAME_START}{inner}" title="{escape(widget.title)}"></iframe>']
    options = [each for each in widget.buttons if each.kind == "option"]
    follow_ups = [each for each in widget.buttons if each not in options and each not in own_buttons]
    for group in (list(dict.fromkeys(own_buttons)), options, follow_ups):
        buttons = [
            f'<button type="button" dir="auto" data-hermes-send="{escape(each.prompt)}">'
            f"{escape(each.label)}</button>"
            for each in group
        ]
        parts += [f'<div class="le-buttons le-{group[0].kind}">', *buttons, "</div>"] if group else []
    path.write_text("\n".join([*parts, _OUTER_SCRIPT, "</body>\n"]), encoding="utf-8", errors="replace")
