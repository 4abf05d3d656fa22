"""Hermes loads the plugin in every process, so commands, tools and hooks load only when they are called."""

import importlib
from collections.abc import Callable
from functools import cache
from typing import Any


def lazy_callbacks(module: str) -> Callable[[str], Callable[..., Any]]:
    """Makes callbacks by name, whose module loads only when one of them is called."""
    load = cache(lambda: importlib.import_module(module))

    def make(name: str) -> Callable[..., Any]:
        def call(*arguments: Any, **context: Any) -> Any:
            return getattr(load(), name)(*arguments, **context)

        return call

    return make


class Deferred:
    """Stands for an object that is made when one of its attributes is first used. `known` need no object."""

    def __init__(self, make: Callable[[], object], **known: object) -> None:
        self._make = cache(make)
        vars(self).update(known)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._make(), name)
