"""Splits a shell line into its commands, and says whether one plainly writes to the project's files."""

import re
import shlex
from collections.abc import Iterator
from itertools import pairwise, takewhile

MAX_LENGTH = 20_000
# These start the program that follows them.
_WRAPPERS = re.compile(
    r"\w+=.*|\d+[smh]?|-.*|time|timeout|env|sudo|nice|nohup|exec|command|xvfb-run|stdbuf|uvx?|run|poetry|pipenv"
    r"|pdm|pipx|npx|bunx|bundle|coverage|then|do|else|if|!|\{|(?:\S*/)?(?:python[\d.]*|bash|sh|zsh|ruby|php)"
)
_TAKE_A_VALUE = ("--with", "--group", "--extra", "--project", "--directory", "--python", "-W")
_HEREDOC = re.compile(r"<<-?\s*(['\"]?)(\w+)\1([^\n]*)\n.*?(?:\n\s*\2[ \t]*(?=\n|$)|\Z)", re.DOTALL)
_COMMENT = re.compile(r"(?m)^[ \t]*#.*$")
_SEPARATOR = re.compile(r"[();&|\n]+")
_WRITERS = {"mv", "cp", "rm", "tee", "patch", "touch", "black", "prettier", "isort", "gofmt", "rustfmt"}
_WRITING = re.compile(
    r"git (?:apply|am|merge|rebase|cherry-pick|revert|restore|pull|rm|mv"
    r"|stash (?:pop|apply)|checkout .*--|reset --hard)(?: |$)"
    r"|(?:ruff format|cargo fmt|go fmt)(?!.*--(?:check|diff))"
    r"|(?:sed|perl) (?:.* )?(?:-[a-z]*i|--in-place)|.* --(?:fix|write)\b"
)
_NO_PART_OF_IT = re.compile(
    r"^/(?:dev|tmp)/|\.(?:log|out)$|(?:^|/)[._]\w*cache\w*(?:/|$)|^(?:build|dist|node_modules)\b"
)


def commands_in(line: str) -> Iterator[tuple[list[str], str]]:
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


def inner_line(words: list[str]) -> str | None:
    """Gives the line that a command hands to another shell."""
    for at, word in enumerate(words[:-2]):
        if word.rpartition("/")[2] in ("bash", "sh", "zsh") and re.fullmatch(r"-\w*c", words[at + 1]):
            return words[at + 2]
    return None


def program_in(words: list[str]) -> list[str]:
    """Gives the program with its arguments, without what only starts it and without redirections."""
    words, at = list(takewhile(lambda word: not word.startswith(("<", ">", "&>")), words)), 0
    while at < len(words) and _WRAPPERS.fullmatch(words[at]):
        if words[at] == "-c" or words[at : at + 2] == ["command", "-v"]:
            return []
        at += 2 if words[at] in _TAKE_A_VALUE else 1
    return words[at:]


def writes(words: list[str]) -> bool:
    targets = [after for word, after in pairwise(words) if word in (">", ">>")]
    program, *rest = program_in(words) or [""]
    if program in _WRITERS and "--check" not in rest:
        targets += rest[-1:]
    return bool(_WRITING.match(" ".join([program, *rest]))) or not all(map(_NO_PART_OF_IT.search, targets))
