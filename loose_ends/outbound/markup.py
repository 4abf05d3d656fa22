"""Keeps text from being read as markup, a mention or an order to upload a file."""

import re

from ..core.text import one_line, plain

# Look-alikes for what chat apps would turn into links, mentions, code or embedded directives.
_DEFUSED = str.maketrans({"[": "⟦", "]": "⟧", "<": "‹", ">": "›", "`": "'", "@": "＠", "*": "∗"})
# What Hermes's gateway would take for a file to upload, whatever endings a later version knows.
_FILE_PATH = re.compile(r"(?<![/:\w.])(?:~/|/|[A-Za-z]:[/\\])[\w./\\-]*\.\w")
_MEDIA_TAG = re.compile(r"(?i)(?<=MEDIA):")


def without_media_tags(text: str) -> str:
    """The gateway uploads the file that such a tag names, in a reply or in a tool's result."""
    return _MEDIA_TAG.sub("∶", text)


def inert(text: str) -> str:
    """One line that is safe to post in a chat."""
    return without_media_tags(one_line(text).translate(_DEFUSED).replace("::", "∷"))


def as_chat_message(text: str) -> str:
    """A whole message that stays text in a chat.

    Hermes's gateway cuts the path of an existing file out of a reply and uploads the file, unless the path
    is in a code span. So this is the last step, after which nothing may be cut or joined.
    """
    lines = (" " * (len(line) - len(line.lstrip(" "))) + inert(line) for line in plain(text).split("\n"))
    return re.sub(r"\S+", _as_code_if_path, "\n".join(lines))


def _as_code_if_path(word: re.Match[str]) -> str:
    return f"`{word[0]}`" if _FILE_PATH.search(word[0]) else word[0]
