"""Finds what in a widget's JavaScript names the network, in time linear in its length."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from ..core.text import one_line

STRING = r""""(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?"""
_TOKEN = re.compile(
    rf"(?P<gap>\s+|//[^\n]*|/\*.*?(?:\*/|\Z))|(?P<string>{STRING})|[\w$]+|\.\.\.|\?\.|\+\+|--|=[=>]*|.",
    re.DOTALL,
)
_TEMPLATE_PART = re.compile(r".(?:[^`\\$]|\\.|\$(?!\{))*(?P<end>`|\$\{)?", re.DOTALL)
_REGEX = re.compile(r"/(?:[^/\\\[\n]|\\.|\[(?:[^\]\\\n]|\\.)*\]?)*(?P<end>/)?")
_VALUE_END = re.compile(r'[\w$]+|[)\]]|""|\+\+|--')
_BEFORE_VALUE = frozenset({"await", "case", "delete", "do", "else", "in", "instanceof", "new", "of", "return",
                           "throw", "typeof", "void", "yield"})  # fmt: skip
_DOTS = (".", "?.")

_ADDRESS = re.compile(
    r"""(?:\b(?:https?|wss?|ftp|stun|turns?):(?://|(?<=[nN]:)\w+\.)|(?<=["'`(=])//[\w-]+\.)[^\s"'`\\<>]+"""
)
_NAMESPACE = re.compile(r"http://www\.w3\.org/(?:2000/svg|1999/xlink|1999/xhtml|1998/Math/MathML)")
_NETWORK = frozenset({"XMLHttpRequest", "WebSocket", "WebTransport", "EventSource", "RTCPeerConnection",
                      "sendBeacon", "importScripts"})  # fmt: skip
_SOURCES = ("src", "srcset", "href", "poster")
_LOADERS = ("Audio", "Worker", "SharedWorker")
# An edge of a graph has a `src` too, so only a string that reads like a file's address counts.
_FILE = re.compile(
    r"""(?!.(?:data:|\#))(?:.\.{0,2}/|.*\.(?:png|jpe?g|gif|svg|webp|avif|mp[34]|wav|ogg|webm|m?js|css|html?)\b)""",
    re.IGNORECASE,
)
_UNNAMED_IMAGE = re.compile(r"\bnew Image (?:\( [^()]*)?\)$")
_WINDOWS = frozenset({"window", "self", "globalThis", "top", "parent"})
_WINDOW_OWNERS = _WINDOWS | {"frames", "defaultView", "contentWindow", "opener", "source", "view"}


@dataclass(frozen=True, slots=True)
class _Token:
    # Every string and regex is `""`, and a template's substitution is a pair of brackets.
    text: str
    starts_line: bool = False
    string: str = ""


@dataclass
class _Scope:
    """What lies between a pair of brackets."""

    own: set[str] = field(default_factory=set)
    used: set[str] = field(default_factory=set)
    is_declaring: bool = False
    follows_open: bool = False


def references(script: str) -> list[str]:
    """Words in strings and comments are labels, but an address in a string is there to be used."""
    found: list[str] = []
    # Only a parser knows whether a slash after `}` divides, so both readings count.
    for brace_ends_value in (False, True) if "}" in script and "/" in script else (False,):
        tokens = list(_tokens(script, brace_ends_value))
        addresses = [each for token in tokens if token.string for each in _ADDRESS.findall(token.string)]
        found += [each for each in addresses if not _NAMESPACE.fullmatch(each)]
        found += [*_names(tokens), *_loads(tokens)]
    return [f"{one_line(each, 80)} in a script" for each in dict.fromkeys(found)]


def _tokens(script: str, brace_ends_value: bool) -> Iterator[_Token]:
    position = no_regex_before = 0
    last, after_value, starts_line = "", False, False
    # For each open brace, whether it is a template's; for each round bracket, whether it is a condition's.
    braces: list[bool] = []
    conditions: list[bool] = []
    while piece := _TOKEN.match(script, position):
        start, position, text = position, piece.end(), piece[0]
        if piece["gap"]:
            starts_line |= "\n" in text
            continue
        string = piece["string"] or ""
        resumes = text == "}" and bool(braces) and braces.pop()
        if (text == "`" or resumes) and (part := _TEMPLATE_PART.match(script, start)):
            position, string = part.end(), part[0]
            yield from [_Token(")")] if resumes else []
            if part["end"] == "${":
                yield _Token('""', starts_line, string)
                braces.append(True)
                text, string = "(", ""
        elif text == "/" and not after_value and start >= no_regex_before:
            if regex := _REGEX.match(script, start):
                no_regex_before = regex.end()
                text, position = ('""', regex.end()) if regex["end"] else (text, position)
        elif text == "{":
            braces.append(False)
        elif text == "(":
            conditions.append(last in ("if", "while", "for", "with"))
        text = '""' if string else text
        yield _Token(text, starts_line, string)
        if text == ")":
            after_value = not (conditions and conditions.pop())
        else:
            after_value = brace_ends_value if text == "}" else last in _DOTS or _ends_value(text)
        last, starts_line = "" if last in _DOTS else text, False


def _ends_value(text: str) -> bool:
    return text not in _BEFORE_VALUE and bool(_VALUE_END.fullmatch(text))


def _names(tokens: list[_Token]) -> list[str]:
    found, scopes = [], [_Scope()]
    texts = ["", "", *(token.text for token in tokens), "", "", ""]
    for index, token in enumerate(tokens):
        near = texts[index : index + 6]
        last, text, scope = near[1], token.text, scopes[-1]
        if text == ";" or (token.starts_line and "," not in (last, text)):
            scope.is_declaring = False
        if text in ("(", "[", "{"):
            scopes.append(_Scope(follows_open=(last, text) == ("open", "(") and near[0] not in _DOTS))
        elif text in (")", "]", "}") and len(scopes) > 1:
            scopes.pop()
            # With a body after it, `open(…)` defines a method.
            scopes[-1].used |= {"open"} if scope.follows_open and near[3] != "{" else set()
            scopes[-1].used |= scope.used - scope.own
        elif name := _always_refused(near):
            found.append(name)
        elif last not in _DOTS:
            _note_variable(scope, near, tokens[index - 1].starts_line, is_global=len(scopes) == 1)
    return [*found, *sorted({name for scope in scopes for name in scope.used - scope.own})]


def _loads(tokens: list[_Token]) -> Iterator[str]:
    """What gives an element, or a new sound or worker, a file to load."""
    padded = [_Token("")] * 5 + tokens
    for index, value in enumerate(tokens):
        if not (value.string or padded[index + 4].text == "="):
            continue
        before = [each.string.strip("\"'`") or each.text for each in padded[index : index + 5]]
        is_assigned = before[2] in _DOTS and before[3] in _SOURCES and before[4] == "="
        is_set = before[1:3] == ["setAttribute", "("] and before[3] in _SOURCES
        is_passed = before[2] == "new" and before[3] in _LOADERS and before[4] == "("
        if (is_assigned or is_set or is_passed) and _FILE.match(value.string):
            yield f"{before[3]} {value.string}"
        elif (
            is_assigned and _is_unnamed_image(padded, index + 2) and not value.string[1:].startswith("data:")
        ):
            yield "new Image().src"


def _is_unnamed_image(tokens: list[_Token], dot: int) -> bool:
    """Nothing can show an image that is not kept, so it is made only for its request."""
    return bool(_UNNAMED_IMAGE.search(" ".join(each.text for each in tokens[max(dot - 7, 0) : dot])))


def _always_refused(near: list[str]) -> str | None:
    """`near` is a token with the two before it and the three after it."""
    earlier, last, text, following, member, then = near
    if text in _NETWORK or (text == "import" and last not in _DOTS and following != ":"):
        return text
    if following not in _DOTS:
        return None
    if text == "location":
        is_refused = last not in _DOTS and member in ("href", "assign", "replace")
    elif member == "open":
        # The `open` of `node.parent.open` is a flag unless it is called.
        is_field = last in _DOTS and earlier not in _WINDOW_OWNERS and text in ("parent", "top")
        is_refused = text in _WINDOWS and (not is_field or then in ("(", *_DOTS))
    else:
        is_refused = (text in _WINDOWS or text == "document") and member in (
            "fetch",
            "location",
            "navigation",
        )
    return f"{text}.{member}" if is_refused else None


def _note_variable(scope: _Scope, near: list[str], last_starts_line: bool, is_global: bool) -> None:
    """A script may have a `fetch`, an `open` or a `location` of its own."""
    earlier, last, text, following = near[:4]
    is_declared = last in ("let", "const") or (last == "," and scope.is_declaring)
    if text in ("let", "const"):
        scope.is_declaring = True
    elif text in ("fetch", "open") and following != ":":
        # The name of a function in an expression is not seen outside it.
        is_statement = earlier in ("", ";", "{", "}") or (last_starts_line and _ends_value(earlier))
        if is_declared or (last == "function" and is_statement) or (last, text) == ("var", "open"):
            scope.own.add(text)
        elif text == "fetch":
            scope.used.add(text)
    elif text == "location":
        if is_declared:
            scope.own.add(text)
        # At the top level, even `var location = …` navigates.
        elif following == "=" and (last != "var" or is_global):
            scope.used.add(text)
