"""Finds what in a widget would reach for the network, so that its author can be told.

This is a courtesy, which any script can get round. The content policy in `widgets` is the guard.
"""

import re
from html.parser import HTMLParser

from ..core.text import one_line

_END = "loose-ends-end"
_REFUSED_TAGS = frozenset({"base", "embed", "fencedframe", "frame", "iframe", "link", "object", "portal"})
_ADDRESSES = frozenset({"action", "background", "data", "formaction", "href", "manifest", "ping", "poster",
                        "src", "xlink:href"})  # fmt: skip
_STYLED = frozenset({"style", "clip-path", "cursor", "fill", "filter", "marker", "marker-end", "marker-mid",
                     "marker-start", "mask", "stroke"})  # fmt: skip
_SOURCE_SET = re.compile(r"([^\s,]\S*+)(?:(?<=,)|[^,]*+)")

_CSS_ESCAPE = re.compile(r"\\(?:([0-9a-fA-F]{1,6})\s?|(.))", re.DOTALL)
_STRING = r""""(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?"""
_CSS_PIECE = re.compile(
    rf"""/\*.*?(?:\*/|\Z)|(?P<string>{_STRING})|(?P<imports>@import)|url\(\s*(?P<bare>[^\s"')][^)]*)\)?"""
    r"|(?<![\w-])(?P<function>[\w-]*)\(|(?P<close>\))",
    re.DOTALL | re.IGNORECASE,
)
_CSS_LOADERS = ("url", "src", "image", "image-set", "-webkit-image-set")

_JS_PIECE = re.compile(rf"//[^\n]*|/\*.*?(?:\*/|\Z)|(?P<string>{_STRING}|`(?:[^`\\]|\\.)*`?)", re.DOTALL)
_JS_ADDRESS = re.compile(
    r"""\b(?:https?|wss?|ftp|stun|turns?):(?://|(?<=[nN]:)\w+\.)[^\s"'`\\<>]+|^.//\w+\.\S+"""
)
_NAMESPACE = re.compile(r"http://www\.w3\.org/(?:2000/svg|1999/xlink|1999/xhtml|1998/Math/MathML)")
_JS_NETWORK = re.compile(
    r"\b(?:XMLHttpRequest|WebSocket|WebTransport|EventSource|RTCPeerConnection|sendBeacon|importScripts)\b"
    r"|\b(?:window|self|globalThis|document|top|parent)\??\.(?:fetch|location|navigation)\b"
    r"|\b(?:window|self|globalThis|top|parent)\??\.open\b"
    r"|(?<![\w$.])(?:fetch\b(?!\s*:)|import\b(?!\s*:)|location\s*\.\s*(?:href|assign|replace)\b)"
    r"|(?<![\w$.])(?<!let )(?<!var )(?<!const )location\s*=(?!=)"
)


class Findings(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.references: list[str] = []
        # What the author's own buttons send.
        self.prompts: list[str] = []
        self.is_closed = False
        self._inside = ""
        try:
            self.feed(f"{html}<{_END}>")
        except (AssertionError, ValueError):  # A broken `<![`, or an endless character number.
            self.is_closed = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if self._inside not in ("textarea", "title", "template", "plaintext"):
            self._inside = tag
            self.is_closed = tag == _END
        if tag in _REFUSED_TAGS:
            self.references.append(f"<{tag}>")
        for name, value in attrs:
            self._read_attribute(tag, name, (value or "").strip())

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_starttag(tag, attrs)
        self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        if tag == self._inside:
            self._inside = ""

    def handle_data(self, data: str) -> None:
        if self._inside == "script":
            self.references += _in_script(data)
        elif self._inside == "style":
            self.references += _in_css(data)

    def _read_attribute(self, tag: str, name: str, value: str) -> None:
        if name == "data-hermes-send":
            self.prompts.append(one_line(value))
        elif name in _STYLED:
            self.references += _in_css(value)
        elif name.startswith("on"):
            self.references += _in_script(value)
        elif _reaches_out(tag, name, value):
            self.references.append(f'<{tag} {name}="{one_line(value, 80)}">')


def _reaches_out(tag: str, name: str, value: str) -> bool:
    if name in ("srcset", "imagesrcset"):
        return not all(map(_is_inline, _SOURCE_SET.findall(value)))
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


def _in_script(script: str) -> list[str]:
    """Words in strings and comments are labels, but an address in a string is there to be used."""
    strings = [piece["string"] for piece in _JS_PIECE.finditer(script) if piece["string"]]
    addresses = [address for string in strings for address in _JS_ADDRESS.findall(string)]
    found = [each for each in addresses if not _NAMESPACE.fullmatch(each)]
    found += _JS_NETWORK.findall(_JS_PIECE.sub('""', script))
    return [f"{one_line(each, 80)} in a script" for each in found]
