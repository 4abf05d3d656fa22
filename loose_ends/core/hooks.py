"""For code that Hermes calls during a turn: it loads late, and never raises."""

import importlib
import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from .errors import as_known


def lazy_callbacks(module: str) -> Callable[[str], Callable[..., Any]]:
    """Makes callbacks by name, whose module loads only when one of them is called."""
    load = cache(lambda: importlib.import_module(module))

    def make(name: str) -> Callable[..., Any]:
        def call(*arguments: Any, **context: Any) -> Any:
            return getattr(load(), name)(*arguments, **context)

        return call

    return make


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
