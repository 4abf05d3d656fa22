"""Parses and validates the model's reply to a refresh, since none of it can be trusted."""

import json
import re
from collections.abc import Mapping
from itertools import islice
from typing import Any

from ...core.errors import LooseEndsError
from ...core.secrets import excerpt, mask
from ...core.text import clip, plain
from ...hermes.chats.messages import load_json, without_reasoning
from ..models import Card, Cited, NextStep

MAX_LENGTH = 200_000
MAX_CITED = 6
MAX_PROMPT_LENGTH = 1500
_MAX_TRIES = 20
_THREADS = re.compile(r'"threads"\s*:\s*(?=\[)')
_SEPARATOR = re.compile(r"[\s,]*")
_ID = re.compile(r"\b[cpf]\d{1,3}\b")


def parse(answer: str, citable: Mapping[str, Cited], max_cards: int) -> list[Card]:
    """Reads the cards in a reply: none if the model found nothing unfinished. Raises if none is usable."""
    answer = answer[:MAX_LENGTH]
    # Bare JSON has no reasoning, though a card may mention its tags. Some providers drop the opening tag.
    text = answer if load_json(answer) else without_reasoning(answer).rpartition("</think>")[2]
    is_empty = False
    for start in reversed(list(islice(_THREADS.finditer(text), _MAX_TRIES))):
        if cards := _cards(_whole_entries(text, start.end() + 1), citable):
            return cards[:max_cards]
        is_empty = is_empty or load_json(text[start.end() :]) == []
    if is_empty:
        return []
    problem = "was empty" if not text.strip() else "held no usable card"
    detail = f"The model's answer {problem}, so the previous cards stay. Refresh again, or try another model."
    raise LooseEndsError("MODEL_ANSWER_UNUSABLE", detail, 502)


def _whole_entries(text: str, position: int) -> list[Any]:
    """Reads a list entry by entry, so that an answer which was cut off keeps its finished cards."""
    decoder = json.JSONDecoder(strict=False)
    entries = []
    while gap := _SEPARATOR.match(text, position):
        try:
            entry, position = decoder.raw_decode(text, gap.end())
        except (ValueError, RecursionError):
            break
        entries.append(entry)
    return entries


def _cards(entries: list[Any], citable: Mapping[str, Cited]) -> list[Card]:
    by_title: dict[str, Card] = {}
    for entry in entries:
        if isinstance(entry, dict) and (card := _card(entry, citable)):
            by_title.setdefault(card.title.casefold(), card)
    return list(by_title.values())


def _card(entry: dict[str, Any], citable: Mapping[str, Cited]) -> Card | None:
    title, summary = _line(entry.get("title"), 60), _line(entry.get("summary"), 240)
    items = _cited(entry.get("items"), citable)
    if not (title and summary and items):
        return None
    step = entry.get("next")
    label, prompt = (
        (step.get("label"), step.get("prompt")) if isinstance(step, dict) else (step, entry.get("prompt"))
    )
    label = _line(label, 48)
    prompt = clip(mask(plain(prompt)).strip(), MAX_PROMPT_LENGTH) if isinstance(prompt, str) else ""
    # A draft that starts like this would run as a command of Hermes or of the shell.
    is_usable = label and prompt and not re.match(r"!|/[\w:-]+(?:\s|$)", prompt)
    return Card(
        title,
        summary,
        _line(entry.get("stopped"), 160),
        NextStep(label, prompt) if is_usable else None,
        items,
    )


def _cited(value: object, citable: Mapping[str, Cited]) -> list[Cited]:
    entries = value if isinstance(value, list) else [value]
    texts = [entry.get("id") if isinstance(entry, dict) else entry for entry in entries]
    ids = dict.fromkeys(key for text in texts if isinstance(text, str) for key in _ID.findall(text.lower()))
    return [citable[key] for key in ids if key in citable][:MAX_CITED]


def _line(value: object, limit: int) -> str:
    return excerpt(value, limit) if isinstance(value, str) else ""
