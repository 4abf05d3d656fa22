"""Reads a shell line: whether it runs tests, a linter or a build, and what its exit status can prove."""

import posixpath
import re
from functools import lru_cache
from itertools import takewhile
from typing import Literal, NamedTuple

from . import shell_lines

Kind = Literal["test", "lint", "build"]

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
    "test": re.compile(
        r"(?i)(?:^|[-_:/])(?:tests?|specs?|nextest|e2e|verify)(?:$|[-_:.])|^(?:t|check)$|(?-i:[a-z]Tests?$)"
    ),
    "lint": re.compile(r"(?i)(?:^|[-_:])(?:lint|vet|clippy|typecheck|type-check|analyze)(?:$|[-_:.])"),
    "build": re.compile(r"(?i)(?:^|[-_:])(?:build|compile|package|assemble)(?:$|[-_:.])"),
}
_CONTAINERS = ("docker", "docker-compose", "podman")
_RUNS_NOTHING = re.compile(r"--version|--help|-h|--collect-only|--co|--list(?:Tests)?|--no-run|--dry-run")
_SKIPS_TESTS = re.compile(r"(?:-x|--exclude-task) test\b|-DskipTests|-Dmaven\.test\.skip")
_MANAGING = {
    "install",
    "i",
    "add",
    "remove",
    "uninstall",
    "init",
    "get",
    "new",
    "view",
    "info",
    "update",
    "fmt",
}
# These run only some of the tests. Those of the first kind take a value.
_CHOOSING = (
    "-k",
    "-m",
    "-t",
    "-g",
    "-p",
    "-run",
    "--grep",
    "--filter",
    "--ignore",
    "--deselect",
    "--tests",
    "--test",
    "--package",
    "--testNamePattern",
)
_NARROWING = ("--lf", "--last-failed", "--lib", "--doc", "-short", "--changed", "--onlyChanged")
_FOLDER_OPTIONS = ("-C", "--prefix", "--cwd", "--dir")
_OTHER_OPTIONS = (
    "-n",
    "-j",
    "-c",
    "-o",
    "-W",
    "--cov",
    "--tb",
    "--reporter",
    "--timeout",
    "--config",
    "--maxfail",
)
# Any other option with a value may choose among the tests.
_HOW_IT_RUNS = re.compile(
    r"(?i)colou?r|cov|report|timeout|verbos|duration|log|junit|output|format|worker|thread|job|parallel|watch"
    r"|capture|bail|dist|process|seed|cache|silent|warn"
)
_EVERYTHING = {"run", "exec", "check", "discover", ".", "..."}
# These run more than a plain run does.
_WIDENING = re.compile(r"-race|-tags|--(?:workspace|features|ignored|(?:all|include|run-?slow|run-)[\w-]*)")
_PREPARING = re.compile(r"(?:make|gen|generate|create|setup|seed|update|clean)[-_]")
# Any command that `checks_in` finds has one of these, so a search for them spares reading the rest.
HINTS = (
    "test", "Test", "spec", "e2e", "verify", "check", "lint", " vet", "clippy", "analyze", "build", "compile",
    "package", "assemble", "make", "npm t", "nose2", "tox", "nox", "jest", "mocha", "ava", "phpunit", "pest",
    "bats", "ruff", "mypy", "pyright", "flake8", "biome", "tsc", "rubocop", "pre-commit", "ninja", "webpack",
)  # fmt: skip


class Subject(NamedTuple):
    """What a check looks at."""

    kind: Kind
    program: str
    # The files that it was told to run, and the options that choose among them. With neither, it runs all.
    targets: frozenset[str] = frozenset()
    choices: frozenset[str] = frozenset()
    # Empty where the line does not say.
    folder: str = ""
    extras: frozenset[str] = frozenset()

    def inside(self, folder: str) -> "Subject":
        whole = posixpath.normpath(posixpath.join(folder, self.folder))
        return self._replace(folder="" if whole == "." else whole)


class Found(NamedTuple):
    subject: Subject
    # The line's status is 0 only if this succeeded.
    zero_proves: bool
    # Nothing but this can have given the line its status.
    is_last: bool


@lru_cache(maxsize=1024)
def checks_in(line: str, is_stashed: bool = False) -> tuple[Found, ...]:
    commands = list(shell_lines.commands_in(line))
    stops_on_error = any(re.match(r"set -\w*e", " ".join(words)) for words, _ in commands)
    carrying = {"", "&&", *(["|", "|&"] if "pipefail" in line else []), *([";"] if stops_on_error else [])}
    found: list[Found] = []
    folder = ""
    for at, (words, _) in enumerate(commands):
        before, after = commands[at - 1][1] if at else "", {operator for _, operator in commands[at:]}
        proves = after <= carrying and before != "||" and words[:1] not in (["!"], ["if"])
        is_last = proves and (at == len(commands) - 1 or after <= {"", "|", "|&"})
        # An earlier check that failed would have kept this one from starting.
        is_last = is_last and not (found and before == "&&")
        own = [Found(_with_switches(subject, words), True, True)] if (subject := _subject_of(words)) else []
        if words[:1] == ["cd"]:
            folder = posixpath.join(folder, "".join(words[1:2]))
        elif words[:2] == ["git", "stash"]:
            is_stashed = _stashes(words, is_stashed)
        elif not is_stashed:
            inner = shell_lines.inner_line(words)
            found += [
                Found(each.subject.inside(folder), each.zero_proves and proves, each.is_last and is_last)
                for each in (checks_in(inner) if inner else own)
            ]
    return tuple(found)


def leaves_stashed(line: str, is_stashed: bool) -> bool:
    for words, _ in shell_lines.commands_in(line):
        is_stashed = _stashes(words, is_stashed) if words[:2] == ["git", "stash"] else is_stashed
    return is_stashed


def _stashes(words: list[str], is_stashed: bool) -> bool:
    return (
        is_stashed
        if {"list", "show", "drop"}.intersection(words)
        else not {"pop", "apply"}.intersection(words)
    )


def edits_files(line: str, after_checks: bool = False) -> bool:
    """Says whether the line plainly writes to files. With `after_checks`, only after its last check."""
    commands = [words for words, _ in shell_lines.commands_in(line)]
    last = max((at for at, words in enumerate(commands) if after_checks and _subject_of(words)), default=-1)
    return any(map(shell_lines.writes, commands[last + 1 :]))


def _subject_of(words: list[str]) -> Subject | None:
    path, *rest = shell_lines.program_in(words) or [""]
    program = path.rpartition("/")[2]
    if program in _CONTAINERS and {"run", "exec"}.intersection(rest[:4]):
        named = (at for at, word in enumerate(rest[:30]) if word in _KNOWN)
        return next(filter(None, (_subject_of(rest[at:]) for at in named)), None)
    if any(map(_RUNS_NOTHING.fullmatch, rest)) or _MANAGING.intersection(rest[:1]):
        return None
    if kind := next((kind for kind, names in _PROGRAMS.items() if program in names.split()), None):
        return _with_arguments(kind, program, rest)
    if program in _RUNNERS.split():
        return _by_target(program, rest)
    is_script = ([path] != words[:1] or "/" in path) and program != "test" and not _PREPARING.match(program)
    kinds = (kind for kind, target in _TARGETS.items() if is_script and target.search(program))
    return next((_with_arguments(kind, program, rest) for kind in kinds), None)


def _with_switches(subject: Subject, words: list[str]) -> Subject:
    """Adds the variables before a command that switch tests off or on."""
    variables = list(takewhile(lambda each: "=" in each or each == "env", words))
    off = {each for each in variables if re.match(r"\w*(?:SKIP|ONLY)\w*=", each)}
    on = {each for each in variables if re.match(r"\w*(?:RUN_|INTEGRATION|SLOW|E2E)\w*=", each)} - off
    return subject._replace(choices=subject.choices | off, extras=subject.extras | on)


def _by_target(program: str, rest: list[str]) -> Subject | None:
    is_bare_make = program == "make" and all(each.startswith("-") or each.isdigit() for each in rest)
    if (
        is_bare_make
        or (program in ("cargo", "manage.py") and rest[:1] == ["check"])
        or _SKIPS_TESTS.search(" ".join(rest))
    ):
        return Subject("build", program)
    for kind, target in _TARGETS.items():
        for word in rest[:4]:
            if target.search(word) or word in _PROGRAMS[kind].split():
                return _with_arguments(kind, f"{program} {word}", [each for each in rest if each != word])
    return None


def _with_arguments(kind: Kind, program: str, rest: list[str]) -> Subject:
    targets, choices, folder, words = set(), set(), "", iter(rest)
    for word in takewhile(lambda each: not each.startswith("#"), words):
        option, has_value, value = word.partition("=")
        if option in (*_CHOOSING, *_FOLDER_OPTIONS, *_OTHER_OPTIONS):
            value = value if has_value else next(words, "")
            choices |= {f"{option} {value}"} if option in _CHOOSING and not value.startswith("no:") else set()
            folder = value if option in _FOLDER_OPTIONS else folder
        elif option in _NARROWING or (has_value and not (word[:2] == "--" and _HOW_IT_RUNS.search(option))):
            choices.add(word)
        elif not (word.startswith("-") or word.isdigit() or has_value):
            # To Go, a dot is only the package in this folder.
            targets.add("./" if (program, word) == ("go test", ".") else posixpath.normpath(word))
    extras = frozenset(filter(_WIDENING.fullmatch, rest))
    return Subject(kind, program, frozenset(targets - _EVERYTHING), frozenset(choices), folder, extras)


_KNOWN = {*" ".join([*_PROGRAMS.values(), _RUNNERS]).split(), "python", "python3"}
