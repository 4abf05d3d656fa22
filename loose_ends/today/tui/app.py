"""Runs the screen on prompt_toolkit: its keys, its signals, and handing the terminal to a chat."""

import asyncio
import io
import signal
import sys
import time
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout, suppress
from functools import partial
from typing import Any

from prompt_toolkit.application import Application, run_in_terminal
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.output import create_output
from prompt_toolkit.styles import Style

from ...core.errors import as_known
from ...core.items import Action
from ...core.text import plain
from ...hermes import homes
from ...hermes.homes import Profile
from ...hermes.host import launcher
from ..models import Today
from ..service import Sources
from . import keys, theme, windows
from .actions import Actions
from .controller import Controller
from .feed import Feed
from .held_keys import HeldKeys
from .screen import Screen
from .state import State


class Triage:
    def __init__(self, profile: Profile, sources: Sources) -> None:
        self._state = state = State()
        self._loop = asyncio.new_event_loop()
        self._feed = Feed(
            profile,
            sources,
            self._on_today,
            lambda row, detail: self.post(lambda: self._controller.on_detail(row, detail)),
        )
        self._actions = Actions(state, self._feed, self)
        self._controller = Controller(state, self._actions)
        self._held = HeldKeys(self._loop, lambda: self._app.invalidate())
        self._screen = Screen(state, "")
        self._buffer = Buffer(on_text_changed=self._on_typing)
        layout, self._body = windows.layout(state, self._screen, self._buffer)
        self._app: Application[None] = Application(
            layout,
            Style.from_dict({f"le-{name}": style for name, style in theme.styles().items()}),
            include_default_pygments_style=False,
            key_bindings=self._bindings(),
            full_screen=True,
            output=create_output(sys.stdout),
        )
        # Else Esc waits half a second for the rest of a sequence.
        self._app.ttimeoutlen = self._app.timeoutlen = 0.05
        self._chat_ended_at = float("-inf")

    def run(self) -> None:
        """Runs the screen until it closes.

        What anything else prints meanwhile would tear the screen, so it follows once that has closed.
        """
        self._loop.set_exception_handler(self._on_fault)
        for name in ("SIGTERM", "SIGHUP") if sys.platform != "win32" else ():
            self._loop.add_signal_handler(getattr(signal, name), self._on_signal, getattr(signal, name))
        printed = io.StringIO()
        try:
            with redirect_stdout(printed), redirect_stderr(printed), suppress(EOFError):
                self._loop.run_until_complete(
                    self._app.run_async(self._feed.start, set_exception_handler=False)
                )
        finally:
            self._feed.stop()
            self._loop.close()
            sys.stderr.write(plain(printed.getvalue()))

    def post(self, work: Callable[[], None]) -> None:
        def run() -> None:
            work()
            self._app.invalidate()

        with suppress(RuntimeError):  # The screen has closed.
            self._loop.call_soon_threadsafe(run)

    def edit(self, text: str) -> None:
        self._buffer.reset()
        self._buffer.insert_text(text)
        self._app.layout.focus(self._buffer)

    def resume(self, action: Action) -> None:
        def chat() -> None:
            self._state.notice, self._feed.is_paused = None, True
            try:
                if action.text:
                    print(f"Then type: {plain(action.text)}", file=sys.__stdout__, flush=True)
                if status := launcher.resume(homes.resolve(action.owner), action.session_id or ""):
                    self._state.notice = (
                        f"Hermes ended with status {status}. Its words show once you quit.",
                        "bad",
                    )
            except Exception as fault:
                self._state.notice = as_known(fault).detail, "bad"
            self._feed.is_paused, self._chat_ended_at = False, time.monotonic()
            self._state.listed.unsettle()

        self._state.notice = "Starting Hermes…", "dim"
        run_in_terminal(chat)

    def leave(self) -> None:
        if not self._app.is_done:
            self._app.exit()

    def _on_today(self, today: Today) -> None:
        self._screen.hint = "" if today.items else today.hint
        self.post(lambda: self._controller.on_today(today))

    def _on_signal(self, number: int) -> None:
        if self._app.is_running and not self._app.is_done:
            self._app.exit(exception=SystemExit(128 + number))

    def _on_fault(self, _: object, context: dict[str, Any]) -> None:
        """Ends the screen, so that the terminal is restored before the fault is named."""
        if (fault := context.get("exception")) and self._app.is_running and not self._app.is_done:
            self._app.exit(exception=fault)

    def _on_typing(self, buffer: Buffer) -> None:
        if prompt := self._state.prompt:
            self._state.drafts[prompt.draft], self._state.notice = buffer.text, None
            if prompt.on_change:
                prompt.on_change(buffer.text)

    def _close_prompt(self, is_accepted: bool) -> None:
        prompt = self._state.prompt
        if prompt is None or (is_accepted and not prompt.accept(self._buffer.text)):
            return
        if not is_accepted:
            self._state.notice = None
            if prompt.on_cancel:
                prompt.on_cancel()
        self._state.prompt = None
        self._app.layout.focus(self._body)

    def _on_dialog_key(self, event: KeyPressEvent) -> None:
        state, key = self._state, str(getattr(event.key_sequence[0].key, "value", event.data))
        if (dialog := state.dialog) is None:
            return

        def close(then: Callable[[], None] = lambda: None) -> None:
            if state.dialog is dialog:
                state.dialog = None
                then()

        if word := self._held.word_with(key):
            close(partial(self._controller.stray, word))
        elif self._held.is_held_up(key):
            self._held.release()
        elif key in ("j", "down", "k", "up"):
            state.dialog_scrolled = max(state.dialog_scrolled + (1 if key in ("j", "down") else -1), 0)
        elif chosen := dialog.choices.get(key):
            self._held.run(key, partial(close, chosen[1]))
        elif key in ("escape", "q", "n") or not dialog.choices:
            self._held.run(key if dialog.choices else "", close)
        elif len(key) == 1:
            close(partial(self._controller.stray, key))

    def _on_list_key(self, binding: keys.Binding | None, place: int, event: KeyPressEvent) -> None:
        key, listed = str(getattr(event.key_sequence[0].key, "value", event.data)), self._state.listed
        was_settled = listed.is_settled

        def press(binding: keys.Binding) -> None:
            # The time for which it was held does not count as time to read the row.
            if not was_settled and listed.is_settled:
                listed.unsettle()
            self._controller.press(binding, place)

        if word := self._held.word_with(key):
            self._controller.stray(word)
        elif self._held.is_held_up(key):
            self._held.release()
            # They may have opened a dialog, which this key is for.
            event.app.key_processor.feed(event.key_sequence[0], first=True)
        elif binding:
            # After the note's box, the next key is no part of a word.
            self._held.run("" if binding.command == "note" else key, partial(press, binding))
        elif len(key) == 1 and key.isprintable():
            self._controller.stray(key)

    def _bindings(self) -> KeyBindings:
        state, bound = self._state, KeyBindings()
        is_typing = Condition(lambda: state.prompt is not None)
        has_dialog = Condition(lambda: state.dialog is not None)

        def bind(key: str, when: Any, work: Callable[[], object]) -> None:
            def handle(_: KeyPressEvent) -> None:
                work()

            bound.add(key, filter=when, eager=True)(handle)

        for binding in keys.BINDINGS:
            for place, key in enumerate(binding.keys):
                # The detail can be scrolled while an answer to it is written.
                when = ~has_dialog if key.startswith("page") else ~has_dialog & ~is_typing
                bound.add(key, filter=when, eager=True)(partial(self._on_list_key, binding, place))
        bound.add("<any>", filter=~has_dialog & ~is_typing)(partial(self._on_list_key, None, 0))
        for key in ("<any>", "escape", "enter", "up", "down"):
            bound.add(key, filter=has_dialog, eager=key != "<any>")(self._on_dialog_key)
        bind("enter", is_typing, lambda: self._close_prompt(is_accepted=True))
        # Alt and a letter arrive as Esc and that letter. Closing the box would make commands of the rest.
        bound.add("escape", filter=is_typing)(lambda _: self._close_prompt(is_accepted=False))
        bound.add("escape", "<any>", filter=is_typing)(lambda _: None)
        bound.add("escape", "escape", filter=is_typing)(lambda _: self._close_prompt(is_accepted=False))
        bound.add("escape", "enter", filter=is_typing)(lambda _: self._buffer.insert_text("\n"))
        bind("c-j", is_typing, lambda: self._buffer.insert_text("\n"))
        bind("c-c", is_typing, lambda: self._close_prompt(is_accepted=False))
        bind("c-c", ~is_typing, self._actions.quit)
        # A Ctrl+C that was meant for a resumed chat arrives once that has ended.
        bind("<sigint>", Condition(lambda: time.monotonic() - self._chat_ended_at > 1), self._actions.quit)
        bind("c-z", True, lambda: self._app.suspend_to_background())
        bind("c-l", True, lambda: self._app.renderer.clear())
        return bound
