"""For code that Hermes calls during a turn: it never raises."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from .errors import as_known


@contextmanager
def quietly(feature: str) -> Iterator[None]:
    try:
        yield
    except Exception as fault:
        import logging

        logging.getLogger("loose-ends").warning("%s: %s", feature, as_known(fault).detail)


def tool_result(work: Callable[[], dict[str, Any]]) -> str:
    try:
        result = {"ok": True, **work()}
    except Exception as fault:
        result = {"error": as_known(fault).detail}
    return json.dumps(result, ensure_ascii=False)
