"""Finds what in a widget would reach for the network, so that its author can be told.

This is a courtesy, which any script can get round. The content policy in `widgets` is the guard.
"""

import re
from collections import Counter
from html.parser import HTMLParser

from ..core.text import one_line
from . import scripts

_END = "loose-ends-end"
_REFUSED_TAGS = frozenset({"base", "embed", "fencedframe", "frame", "iframe", "link", "object", "portal"})
_ADDRESSES = frozenset({"action", "background", "data", "formaction", "href", "manifest", "ping", "poster",
                        "src", "xlink:href"})  # fmt: skip
_STYLED = frozenset({"style", "clip-path", "cursor", "fill", "filter", "marker", "marker-end", "marker-mid",
                     "marker-start", "mask", "stroke"})  # fmt: skip
_SOURCE_SET = re.compile(r"([^\s,]\S*+)(?:(?<=,)|[^,]*+)")

_CSS_ESCAPE = re.compile(r"\\(?:([0-9a-fA-F]{1,6})\s?|(.))", re.DOTALL)
_CSS_PIECE = re.compile(
    rf"""/\*.*?(?:\*/|\Z)|(?P<string>{scripts.STRING})|(?P<imports>@import)|url\(\s*(?P<bare>[^\s"')][^)]*)\)?"""
    r"|(?<![\w-])(?P<function>[\w-]*)\(|(?P<close>\))",
    re.DOTALL | re.IGNORECASE,
)
_CSS_LOADERS = ("url", "src", "image", "image-set", "-webkit-image-set")

_RAW_TAGS = ("script", "style", "textarea")
# Inside these, a browser may read a raw tag's text as markup after all.
_DOUBTFUL_TAGS = ("svg", "math", "select", "noscript", "noembed", "noframes", "xmp", "title")
_MUST_CLOSE = ("title", "template", "plaintext")
_TAG = re.compile("<[a-zA-Z]")
_IDLE_LINK = re.compile(r"javascript: ?(?:void ?\(0\)|void 0)?;?", re.IGNORECASE)


class Findings(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.references: list[str] = []
        # What the author's own buttons send.
        self.prompts: list[str] = []
        self.is_closed = False
        self._inside = ""
        self._open: Counter[str] = Counter()
        self._is_doubtful = False
        try:
            self.feed(f"{html}<{_END}>")
        except (AssertionError, ValueError):  # A broken `<![`, or an endless character number.
            self.is_closed = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._inside = tag
        self.is_closed = tag == _END and not any(self._open[each] for each in _MUST_CLOSE)
        self._open[tag] += 1
        if tag in _RAW_TAGS:
            self.set_cdata_mode(tag)
            self._is_doubtful = tag == "textarea" and self._is_in_doubt()
        if tag in _REFUSED_TAGS:
            self.references.append(f"<{tag}>")
        for name, value in attrs:
            self._read_attribute(tag, name, (value or "").strip())

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_starttag(tag, attrs)
        # HTML ignores the slash of `<script/>`, but SVG does not.
        if tag in _RAW_TAGS:
            self._is_doubtful = self._is_in_doubt()
        else:
            self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        self._open[tag] = max(self._open[tag] - 1, 0)
        if tag == self._inside:
            self._inside = ""

    def handle_data(self, data: str) -> None:
        ends_early = self._inside == "textarea" and "</textarea" in data.lower()
        if ends_early or (self._inside in _RAW_TAGS and self._is_doubtful and _TAG.search(data)):
            self.references.append(f"markup inside <{self._inside}> (end it with </{self._inside}> first)")
        if self._inside == "script":
            self.references += scripts.references(data)
        elif self._inside == "style":
            self.references += _in_css(data)

    def _is_in_doubt(self) -> bool:
        return any(self._open[each] for each in _DOUBTFUL_TAGS)

    def _read_attribute(self, tag: str, name: str, value: str) -> None:
        if name == "data-hermes-send":
            self.prompts.append(one_line(value))
        elif name in _STYLED:
            self.references += _in_css(value)
        elif name.startswith("on"):
            self.references += scripts.references(value)
        elif _reaches_out(tag, name, value):
            self.references.append(f'<{tag} {name}="{one_line(value, 80)}">')


def _reaches_out(tag: str, name: str, value: str) -> bool:
    if name in ("srcset", "imagesrcset"):
        return not all(map(_is_inline, _SOURCE_SET.findall(value)))
    if (tag, name) == ("a", "href") and _IDLE_LINK.fullmatch(value):
        return False
    if name in _ADDRESSES:
        return bool(value) and not (value.startswith("#") if tag in ("a", "script") else _is_inline(value))
    return (name, value.lower()) in {("http-equiv", "refresh"), ("attributename", "href")}


def _is_inline(address: str) -> bool:
    return address.strip("\"' \t\n").lower().startswith(("#", "data:"))


def _in_css(css: str) -> list[str]:
    found: list[str] = []
    functions = [""]
    for piece in _CSS_PIECE.finditer(_CSS_ESCAPE.sub(_unescaped, css)):
        if piece["imports"]:
            found.append("@import")
        elif piece["bare"] and not _is_inline(piece["bare"]):
            found.append(f"url({one_line(piece['bare'], 80)})")
        elif piece["string"] and functions[-1] in _CSS_LOADERS and not _is_inline(piece["string"]):
            found.append(f"{functions[-1]}({one_line(piece['string'], 80)})")
        elif piece["function"] is not None:
            functions.append(piece["function"].lower())
        elif piece["close"] and len(functions) > 1:
            functions.pop()
    return found


def _unescaped(escape: re.Match[str]) -> str:
    character = chr(min(int(escape[1], 16), 0x10FFFF)) if escape[1] else escape[2]
    # An escaped quote or bracket is only text.
    return "_" if character in "\"'()\\" else character
