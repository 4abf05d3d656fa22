"""How a feature declares an agent tool. The wiring registers it, behind the gate for what leaves."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

Fields = Mapping[str, Any]


class Tool(NamedTuple):
    schema: Fields
    toolset: str
    # Takes the gate, the arguments and the calling chat's session. Returns the result's fields, or raises.
    handler: Callable[..., Fields]
    # Each tool keeps the envelope that its callers know.
    if_done: Fields = MappingProxyType({"ok": True})
    if_failed: Fields = MappingProxyType({})
    # More for Hermes's `register_tool`.
    options: Fields = MappingProxyType({})


AddTool = Callable[[Tool], None]
