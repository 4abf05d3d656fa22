"""Keeps text from being read as markup, a mention or an order to upload a file."""

import re

from ..core.text import one_line, plain

# Discord's limit is the lowest of the usual services, at 2,000.
MAX_REPLY = 1900
# Look-alikes for what chat apps would turn into links, mentions, code or embedded directives.
_DEFUSED = str.maketrans({"[": "⟦", "]": "⟧", "<": "‹", ">": "›", "`": "'", "@": "＠", "*": "∗"})
# What Hermes's gateway would take for a file to upload, whatever endings a later version knows.
_FILE_PATH = re.compile(r"(?<![/:\w.])(?:~/|/|[A-Za-z]:[/\\])[\w./\\-]*\.\w")
_LINK_PATH = re.compile(r"(https?://[\w.:-]{1,260}/)([^\s()<>]*)")
_MEDIA_TAG = re.compile(r"(?i)(?<=MEDIA):")


def without_media_tags(text: str) -> str:
    """Defuses each `MEDIA:` tag.

    The gateway uploads the file that such a tag names, in a reply or in a tool's result.
    """
    return _MEDIA_TAG.sub("∶", text)


def as_safe_line(text: str) -> str:
    """Makes the text one line that is safe to post in a chat."""
    line = _LINK_PATH.sub(_still_a_link, one_line(text))
    return without_media_tags(line.translate(_DEFUSED).replace("::", "∷"))


def _still_a_link(link: re.Match[str]) -> str:
    """Percent-encodes `@` and brackets in a link's path. A look-alike would lead elsewhere."""
    return link[1] + re.sub(r"\[(\d*)\]", r"%5B\1%5D", link[2].replace("@", "%40"))


def as_chat_message(text: str) -> str:
    """Makes a whole message stay text in a chat.

    Hermes's gateway cuts the path of an existing file out of a reply and uploads the file, unless the path is
    in a code span. So this is the last step, after which nothing may be cut or joined.
    """
    lines = (
        " " * (len(line) - len(line.lstrip(" "))) + as_safe_line(line) for line in plain(text).split("\n")
    )
    return re.sub(r"\S+", _as_code_if_path, "\n".join(lines))


def size(text: str) -> int:
    """Measures the text as a chat message.

    Some services count characters, and others allow twice as many bytes.
    """
    sent = as_chat_message(text)
    return max(len(sent), len(sent.encode()) // 2)


def _as_code_if_path(word: re.Match[str]) -> str:
    return f"`{word[0]}`" if _FILE_PATH.search(word[0]) else word[0]
