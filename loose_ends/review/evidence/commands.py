"""Reads a shell line: whether it runs tests, a linter or a build, and what its exit status can prove."""

import re
import shlex
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

Kind = Literal["test", "lint", "build"]

MAX_LENGTH = 20_000
_PROGRAMS: dict[Kind, str] = {
    "test": "pytest py.test unittest nose2 tox nox jest vitest mocha ava rspec phpunit pest ctest bats",
    "lint": "ruff mypy pyright flake8 pylint eslint biome tsc rubocop golangci-lint shellcheck pre-commit",
    "build": "cmake ninja webpack xcodebuild",
}
# The first fitting word after one of these says what it does.
_RUNNERS = (
    "make just task rake npm pnpm yarn bun deno go cargo mvn mvnw gradle gradlew dotnet mix swift composer"
)
_RUNNERS += " bazel sbt flutter dart zig node playwright cypress vite manage.py rails hatch"
_TARGETS: dict[Kind, re.Pattern[str]] = {
    "test": re.compile(r"(?i)(?:^|[-_:/])(?:tests?|specs?|nextest|e2e|verify)(?:$|[-_:.])|^(?:t|check)$"),
    "lint": re.compile(r"(?i)(?:^|[-_:])(?:lint|vet|clippy|typecheck|type-check|analyze)(?:$|[-_:.])"),
    "build": re.compile(r"(?i)(?:^|[-_:])(?:build|compile|package|assemble)(?:$|[-_:.])"),
}
# These start the program that follows them.
_WRAPPERS = re.compile(
    r"\w+=.*|\d+[smh]?|-.*|time|timeout|env|sudo|nice|nohup|exec|command|xvfb-run|stdbuf|uvx?|run|poetry|pipenv"
    r"|pdm|pipx|npx|bunx|bundle|coverage|then|do|else|if|!|\{|(?:\S*/)?(?:python[\d.]*|bash|sh|zsh|ruby|php)"
)
_TAKE_A_VALUE = (
    "--with",
    "--group",
    "--extra",
    "--project",
    "--directory",
    "--python",
    "--prefix",
    "-C",
    "-W",
)
_RUNS_NOTHING = {
    "--version",
    "--help",
    "-h",
    "--collect-only",
    "--co",
    "--list",
    "--listTests",
    "--no-run",
    "--dry-run",
}
_MANAGING = {"install", "add", "remove", "uninstall", "init", "get", "new", "view", "info", "update", "fmt"}
_HEREDOC = re.compile(r"<<-?\s*(['\"]?)(\w+)\1([^\n]*)\n.*?(?:\n\s*\2[ \t]*(?=\n|$)|\Z)", re.DOTALL)
_COMMENT = re.compile(r"(?m)^[ \t]*#.*$")
_SEPARATOR = re.compile(r"[();&|\n]+")
_WRITERS = {"mv", "cp", "rm", "tee", "patch", "touch", "black", "prettier", "isort", "gofmt", "rustfmt"}
_GIT_WRITERS = {"apply", "am", "merge", "rebase", "cherry-pick", "revert", "restore", "pull", "rm", "mv"}
_IN_PLACE = re.compile(r"-[a-z]*i\S*|--in-place\S*")
# Any command that `checks_in` finds has one of these, so a search for them spares reading the rest.
HINTS = (
    "test", "Test", "spec", "e2e", "verify", "check", "lint", " vet", "clippy", "analyze", "build", "compile",
    "package", "assemble", "make", "npm t", "nose2", "tox", "nox", "jest", "mocha", "ava", "phpunit", "pest",
    "bats", "ruff", "mypy", "pyright", "flake8", "biome", "tsc", "rubocop", "pre-commit", "ninja", "webpack",
)  # fmt: skip


class Found(NamedTuple):
    kind: Kind
    # The program, and what it was told to run. With nothing, it runs all.
    program: str
    targets: frozenset[str]
    # The line's status is 0 only if this succeeded.
    zero_proves: bool
    # Nothing but this can have given the line its status.
    is_last: bool


@lru_cache(maxsize=1024)
def checks_in(line: str) -> tuple[Found, ...]:
    commands = list(_commands(line))
    has_pipefail = "pipefail" in line
    stops_on_error = any(
        words[:1] == ["set"] and re.match(r"-\w*e", " ".join(words[1:])) for words, _ in commands
    )
    carrying = {"", "&&", *(["|", "|&"] if has_pipefail else []), *([";"] if stops_on_error else [])}
    found = []
    for at, (words, _) in enumerate(commands):
        before, after = commands[at - 1][1] if at else "", {operator for _, operator in commands[at:]}
        proves = after <= carrying and before != "||" and words[:1] not in (["!"], ["if"])
        is_last = proves and (at == len(commands) - 1 or after <= {"", "|", "|&"})
        if inner := _inner_line(words):
            found += [
                each._replace(zero_proves=each.zero_proves and proves, is_last=each.is_last and is_last)
                for each in checks_in(inner)
            ]
        elif check := _check_in(words):
            found.append(Found(*check, proves, is_last))
    return tuple(found)


def edits_files(line: str, after_checks: bool = False) -> bool:
    """Says whether the line plainly writes to files. With `after_checks`, only after its last check."""
    commands = [words for words, _ in _commands(line)]
    last = max((at for at, words in enumerate(commands) if after_checks and _check_in(words)), default=-1)
    return any(map(_writes, commands[last + 1 :]))


def _commands(line: str) -> Iterator[tuple[list[str], str]]:
    """Yields each simple command's words, with the operator that follows it."""
    text = _COMMENT.sub("", _HEREDOC.sub(r"\3", line[:MAX_LENGTH])).replace("\\\n", " ").strip().rstrip(";")
    lexer = shlex.shlex(text, posix=True, punctuation_chars="();<>|&\n")
    lexer.whitespace, lexer.whitespace_split, lexer.commenters = " \t\r", True, ""
    words: list[str] = []
    try:
        for token in lexer:
            if not _SEPARATOR.fullmatch(token):
                words.append(token)
            elif words and (operator := token.strip("()\n") or (";" if "\n" in token else "")):
                yield words, operator
                words = []
    except ValueError:  # A quote is left open, so nothing is known of what follows.
        yield words, ";"
    else:
        yield from [(words, "")] if words else []


def _inner_line(words: list[str]) -> str | None:
    for at, word in enumerate(words[:-2]):
        if word.rpartition("/")[2] in ("bash", "sh", "zsh") and re.fullmatch(r"-\w*c", words[at + 1]):
            return words[at + 2]
    return None


def _without_wrappers(words: list[str]) -> list[str]:
    at = 0
    while at < len(words) and _WRAPPERS.fullmatch(words[at]):
        if words[at] == "-c" or words[at : at + 2] == ["command", "-v"]:
            return []
        at += 2 if words[at] in _TAKE_A_VALUE else 1
    return words[at:]


def _check_in(words: list[str]) -> tuple[Kind, str, frozenset[str]] | None:
    end = next(
        (at for at, word in enumerate(words) if word[:1] in ("<", ">") or word.startswith("&>")), len(words)
    )
    path, *rest = _without_wrappers(words[:end]) or [""]
    program, given = (
        path.rpartition("/")[2],
        [each for each in rest if not (each.startswith("-") or each.isdigit())],
    )
    if _RUNS_NOTHING.intersection(rest) or _MANAGING.intersection(given[:1]):
        return None
    for kind, names in _PROGRAMS.items():
        if program in names.split():
            return kind, program, frozenset(given) - {"run", "check", "discover", ".", "tests", "tests/"}
    if program in _RUNNERS.split():
        return _by_target(program, rest, given)
    is_script = [path] != words[:1] or "/" in path
    named = (
        kind
        for kind, target in _TARGETS.items()
        if is_script and program != "test" and target.search(program)
    )
    return next(((kind, program, frozenset(given)) for kind in named), None)


def _by_target(program: str, rest: list[str], given: list[str]) -> tuple[Kind, str, frozenset[str]] | None:
    if (program, given[:1]) == ("cargo", ["check"]) or (program == "make" and not given):
        return "build", program, frozenset()
    for kind, target in _TARGETS.items():
        for word in rest[:4]:
            if target.search(word) or word in _PROGRAMS[kind].split():
                return kind, f"{program} {word}", frozenset(given) - {word, "run", "exec", "./..."}
    return None


def _writes(words: list[str]) -> bool:
    targets = [after for word, after in pairwise(words) if word in (">", ">>")]
    program, *rest = _without_wrappers(words) or [""]
    if program in _WRITERS:
        targets += [each for each in rest[-1:] if "--check" not in rest]
    is_edit = (
        (program in ("sed", "perl") and any(map(_IN_PLACE.fullmatch, rest)))
        or (program == "git" and bool(_GIT_WRITERS.intersection(rest[:1])))
        or bool({"--fix", "--write"}.intersection(rest))
    )
    return is_edit or any(not each.startswith(("/dev/", "/tmp/")) for each in targets)
