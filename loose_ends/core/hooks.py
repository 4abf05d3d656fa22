"""For code that Hermes calls during a turn: it never raises."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from .errors import as_known

Fields = Mapping[str, Any]
_OK: Fields = {"ok": True}
_NOTHING: Fields = {}


@contextmanager
def quietly(feature: str) -> Iterator[None]:
    try:
        yield
    except Exception as fault:
        import logging

        logging.getLogger("loose-ends").warning("%s: %s", feature, as_known(fault).detail)


def tool_result(work: Callable[[], Fields], if_done: Fields = _OK, if_failed: Fields = _NOTHING) -> str:
    """Each tool keeps the envelope that its callers know."""
    try:
        result = {**if_done, **work()}
    except Exception as fault:
        result = {**if_failed, "error": as_known(fault).detail}
    return json.dumps(result, ensure_ascii=False)
