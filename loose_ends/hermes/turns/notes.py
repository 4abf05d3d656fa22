"""Lines that a turn must carry to the model.

They go in through `pre_llm_call`, so that Hermes stores them with the turn. After a failed turn older Hermes
merges two user messages and drops what hooks added to both, so `llm_request` middleware puts them back.
"""

from collections.abc import Iterable
from typing import Any

from . import requests

# Past 10,000 characters Hermes moves a hook's text into a file.
MAX_LENGTH = 9000


class Notes:
    def __init__(self, heading: str) -> None:
        self._heading = heading
        # By running turn. A turn that fails leaves its entry, which is a few bytes.
        self._due: dict[str, list[str]] = {}

    def begin(self, turn: str, lines: list[str], history: Iterable[Any] = ()) -> str | None:
        """Notes a turn's lines, and gives the text for `pre_llm_call`.

        It leaves out lines that were sent before: Hermes may send a failed turn's text again, and ours with
        it.
        """
        self._due[turn] = lines
        sent_before = [str(each.get("api_content")) for each in history if isinstance(each, dict)]
        return self._without(lines, "".join(sent_before))

    def put_back(self, turn: str, request: dict[str, Any]) -> bool:
        """Adds the turn's lines that the request lacks. Returns whether it had to change."""
        lines = self._due.get(turn)
        text = self._without(lines, requests.user_text(request)) if lines else None
        if text:
            requests.add_to_last_user_message(request, text)
        return bool(text)

    def is_due(self, turn: str) -> bool:
        return turn in self._due

    def end(self, turn: str) -> None:
        self._due.pop(turn, None)

    def _without(self, lines: list[str], known: str) -> str | None:
        new = [line for line in lines if line not in known]
        return "\n".join([self._heading, *new]) if new else None


def fitting(lines: Iterable[str], room: int = MAX_LENGTH) -> list[str]:
    """Keeps the first line, and those others that there is room for. The rest can come on the next turn."""
    kept: list[str] = []
    for line in lines:
        if not kept or len(line) <= room:
            kept.append(line)
            room -= len(line)
    return kept
