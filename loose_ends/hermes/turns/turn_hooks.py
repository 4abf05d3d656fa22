"""The hooks of a turn, shared by all features, so that a turn which concerns none of them pays for one.

Later Hermes starts a thread for every callback of every turn, which costs more than the callbacks' own work.
So the hooks that end a turn are registered only while some feature follows one.
"""

import inspect
import threading
from collections.abc import Callable
from functools import partial
from typing import Any

from ...core.hooks import quietly
from ..host import runtime

Callback = Callable[..., Any]
END = "on_session_end"


class TurnHooks:
    def __init__(self, ctx: Any) -> None:
        self._ctx = ctx
        self._beginners: list[Callback] = []
        self._enders: dict[str, list[Callback]] = {}
        # By hook, what Hermes gave for its registration. 0.19.0 gives None, and starts no threads either.
        self._handles: dict[str, Any] = {}
        self._followed_chats: set[object] = set()
        self._lock = threading.Lock()

    def add(self, begin: Callback, ending: dict[str, Callback]) -> None:
        """Adds a feature's `pre_llm_call`, and by name its hooks for the end of a turn.

        `begin` also gets `used`, the length of the text before its own. It follows the turn by returning a
        context, even an empty one.
        """
        if not self._beginners:
            self._register("pre_llm_call", self._begin)
        self._beginners.append(begin)
        for hook, callback in ending.items():
            self._enders.setdefault(hook, []).append(callback)
        self._hold()

    def following(self, handler: Callback) -> Callback:
        """Wraps a tool's handler, so that the turn which calls it is followed."""

        def call(gate: object, arguments: object, session_id: str | None) -> Any:
            self._follow(session_id)
            return handler(gate, arguments, session_id)

        return call

    def _begin(self, **turn: Any) -> dict[str, str] | None:
        texts: list[str] = []
        for begin in self._beginners:
            if added := begin(**turn, used=sum(map(len, texts))):
                texts.append(added["context"])
        if texts:
            self._follow(turn.get("session_id"))
        elif self._handles:
            self._forget(turn.get("session_id"))
            self._release_if_idle()
        return {"context": "\n\n".join(filter(None, texts))} if any(texts) else None

    def _end(self, hook: str, **turn: Any) -> Any:
        results = [callback(**turn) for callback in self._enders[hook]]
        # The hooks stay until the next turn begins, since Hermes is now walking its list of them.
        if hook == END:
            self._forget(turn.get("session_id"))
        return next(filter(None, results), None)

    def _follow(self, chat: object) -> None:
        with quietly("Hooks"), self._lock:
            self._followed_chats.add(chat)
            self._hold()

    def _forget(self, chat: object) -> None:
        if not runtime.is_background_review():
            self._followed_chats.discard(chat)

    def _hold(self) -> None:
        for hook in self._enders.keys() - self._handles.keys():
            self._handles[hook] = self._register(hook, partial(self._end, hook))

    def _release_if_idle(self) -> None:
        with quietly("Hooks"), self._lock:
            for hook, handle in list(self._handles.items()):
                if hasattr(handle, "dispose") and not self._followed_chats:
                    self._handles.pop(hook).dispose()

    def _register(self, hook: str, work: Callback) -> Any:
        def loose_ends(**turn: Any) -> Any:
            return work(**turn)

        # Hermes would otherwise work the signature out again on every call.
        loose_ends.__signature__ = inspect.signature(loose_ends)  # type: ignore[attr-defined]
        return self._ctx.register_hook(hook, loose_ends)
