"""What Desktop's loader, `hermes plugins validate` and the catalog's reviewers refuse in a bundle."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

EXPORTS = Path(__file__).resolve().parents[2] / "ui" / "standin" / "exports.json"
SDK = "@hermes/plugin-sdk"
ALLOWED = {SDK, "react", "react/jsx-runtime", "react/jsx-dev-runtime"}
SIZE_LIMIT = 512 * 1024

# The scan of Desktop 0.20: no word boundary, and a match inside a string or a comment counts.
SPECIFIER = re.compile(r"""(?:from\s*|import\s*\(\s*|import\s+)(["'])(.*?)\1""", re.DOTALL)
SDK_IMPORT = re.compile(rf"""\b(import|export)\b([\w$\s,*]*)(?:\{{([^{{}}]*)\}})?\s*from\s*["']{SDK}["']""")

QUOTE = "[\"'`]"
APP_MARKUP = r"\[\s*data-(?:slot|tour|sidebar|testid)"
DOCUMENT_QUERY = r"\bdocument\s*(?:\.\s*\w+\s*)?\??\.\s*querySelector(?:All)?\s*\("
FORBIDDEN = {
    "an import with no space before its specifier is never resolved": r"""(?<![\w$"'`-])import["']""",
    "import.meta has no files behind it": r"\bimport\.meta\b",
    "eval": r"(?<![\w$])eval\s*\(",
    "new Function": r"\bnew\s+Function\s*\(",
    "dynamic import": rf"""(?<![\w$.])import\s*\((?!\s*["'](?:{"|".join(sorted(ALLOWED))})["']\s*\))""",
    "import of a URL": r"""\b(?:from|import)\s*["'](?:[a-z]+:|//)""",
    "script element": rf"createElement\s*\(\s*{QUOTE}(?i:script){QUOTE}",
    "document query for app markup": rf"{DOCUMENT_QUERY}[^;\n]*?{APP_MARKUP}",
    "app markup in a selector": APP_MARKUP,
    "observer on document.body": r"\.observe\s*\(\s*document\.body\b[^)]*\b(?:childList|subtree)\b",
    "webview": (
        r"\b(?:createElement|querySelector(?:All)?|getElementsByTagName|closest|jsxs?\d*)"
        rf"\s*\(\s*{QUOTE}[^)]*?(?<![\w.#-])(?i:webview)(?![\w-])"
    ),
    "assignment to a prototype": r"\.prototype\s*(?:\.\s*[\w$]+|\[[^\]]+\])\s*=(?!=)",
    "assignment to __proto__": rf"__proto__(?:{QUOTE}\s*\])?\s*(?:\.[\w$]+\s*)?=(?!=)",
    "defineProperty on a prototype": r"\bdefinePropert(?:y|ies)\s*\(\s*[\w$.]+\.prototype\b",
    "setPrototypeOf": r"\bsetPrototypeOf\s*\(",
    "window.hermesDesktop": r"\bhermesDesktop\b",
}

TOKEN = re.compile(
    r"""(?P<comment>//[^\n]*|/\*.*?\*/)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[\w$]+|\s+|\+\+|--|.""",
    re.DOTALL,
)
TEMPLATE_TEXT = re.compile(r"[`}](?:\\.|\$(?!\{)|[^`\\$])*(?:`|\$\{)?", re.DOTALL)
REGEX_LITERAL = re.compile(r"/(?![/*])(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\[\n])+/")
BEFORE_A_VALUE = {"", "return", "typeof", "case", "in", "of", "void", *"([{},;:=!&|?+-*%<>~^"}


def problems(source: str) -> list[str]:
    """One line for each reason to refuse `source`; empty for a bundle that every Desktop accepts."""
    tokens = list(_tokens(source))
    code = _without(tokens, {"comment"})
    found = []
    if len(source.encode()) > SIZE_LIMIT:
        found.append("larger than 512 KiB")
    if not re.search(r"\bexport\s+default\b|\bexport\s*\{[^}]*\bas\s+default\b", code):
        found.append("no default export")
    found += [_at("unsupported import", it) for it in SPECIFIER.finditer(source) if it[2] not in ALLOWED]
    found += _unconfirmed_imports(code)
    for rule, pattern in FORBIDDEN.items():
        found += [_at(rule, it) for it in re.finditer(pattern, code)]
    outside_regexes = _without(tokens, {"comment", "regex"})
    return found + [_at("script tag", it) for it in re.finditer(r"(?i)<script", outside_regexes)]


def _unconfirmed_imports(code: str) -> Iterator[str]:
    confirmed = json.loads(EXPORTS.read_text())["confirmed"]
    for statement in SDK_IMPORT.finditer(code):
        names = [part.split()[0] for part in (statement[3] or "").split(",") if part.strip()]
        if re.match(r"\s*[\w$]", statement[2]):
            names.append("default")
        yield from (
            _at(f"{name} is not a confirmed export", statement) for name in names if name not in confirmed
        )


def _at(rule: str, match: re.Match[str]) -> str:
    line = match.string.count("\n", 0, match.start()) + 1
    return f"line {line}: {rule}: {match[0][:60]!r}"


def _without(tokens: list[tuple[str, str]], kinds: set[str]) -> str:
    """Blanks those tokens, and keeps the line numbers."""
    return "".join(re.sub(r"[^\n]", " ", text) if kind in kinds else text for kind, text in tokens)


def _tokens(source: str) -> Iterator[tuple[str, str]]:
    """Just enough of JavaScript to tell a comment or a regex literal from a slash in a string."""
    position, previous = 0, ""
    brace_opened_in_template: list[bool] = []
    while token := TOKEN.match(source, position):
        kind, text = token.lastgroup or "code", token[0]
        if text == "{":
            brace_opened_in_template.append(False)
        resumes_template = text == "}" and brace_opened_in_template and brace_opened_in_template.pop()
        if (text == "`" or resumes_template) and (template := TEMPLATE_TEXT.match(source, position)):
            text = template[0]
            if text.endswith("${"):
                brace_opened_in_template.append(True)
        elif text == "/" and previous in BEFORE_A_VALUE and (regex := REGEX_LITERAL.match(source, position)):
            kind, text = "regex", regex[0]
        if kind != "comment" and not text.isspace():
            previous = "{" if text.endswith("${") else text
        position += len(text)
        yield kind, text
