"""One callback at the start of a turn and one at its end, shared by all features.

Later Hermes starts a thread for every callback of every turn, which costs more than the callbacks' own work.
"""

import threading
from collections.abc import Callable
from typing import Any

from ..core.hooks import quietly
from . import runtime

Begin = Callable[..., dict[str, str] | None]
End = Callable[..., None]


class TurnHooks:
    """The end hook is only for turns to which a feature added text, so it is let go while none runs."""

    def __init__(self, ctx: Any) -> None:
        self._ctx = ctx
        self._features: list[tuple[Begin, End]] = []
        self._carrying_text: set[object] = set()
        self._lock = threading.Lock()
        self._end_handle: Any = None
        self._has_end_hook = False

    def add(self, begin: Begin, end: End) -> None:
        """Both take the hook's keywords. `begin` also gets `used`, the length of the text before its own."""
        if not self._features:
            self._ctx.register_hook("pre_llm_call", self._begin)
            self._hold_end_hook()
        self._features.append((begin, end))

    def _begin(self, **turn: Any) -> dict[str, str] | None:
        texts: list[str] = []
        for begin, _ in self._features:
            if added := begin(**turn, used=sum(map(len, texts))):
                texts.append(added["context"])
        with quietly("Hooks"), self._lock:
            if texts:
                self._carrying_text.add(turn.get("session_id"))
                self._hold_end_hook()
            elif not runtime.is_background_review():
                self._carrying_text.discard(turn.get("session_id"))
                self._release_end_hook()
        return {"context": "\n\n".join(texts)} if texts else None

    def _end(self, **turn: Any) -> None:
        # The hook is not released here, since Hermes is walking its list of these callbacks.
        for _, end in self._features:
            end(**turn)
        if not runtime.is_background_review():
            self._carrying_text.discard(turn.get("session_id"))

    def _hold_end_hook(self) -> None:
        if not self._has_end_hook:
            self._end_handle = self._ctx.register_hook("on_session_end", self._end)
            self._has_end_hook = True

    def _release_end_hook(self) -> None:
        """0.19.0 gives no handle, and starts no thread either."""
        if self._has_end_hook and not self._carrying_text and hasattr(self._end_handle, "dispose"):
            self._has_end_hook = False
            self._end_handle.dispose()
