"""Reads Today and the selected row's detail in the background, so that no key waits for a source."""

import threading
import time
from collections.abc import Callable
from dataclasses import replace

from ...actions import callers, shown
from ...core import freshness
from ...core.details import TextBlock
from ...core.errors import as_known
from ...core.items import Listing, SourceError
from ...core.parallel import in_background
from ...hermes.homes import Profile
from .. import changes, details, ranking, service
from ..models import Row, Today
from ..replies import RowDetail
from ..service import Sources

POLL_SECONDS = 1


class Feed:
    """Its callbacks are called from its own threads."""

    def __init__(
        self,
        profile: Profile,
        sources: Sources,
        on_today: Callable[[Today], None],
        on_detail: Callable[[Row, RowDetail], None],
    ) -> None:
        self.profile, self.caller = profile, callers.in_triage()
        # While a chat has the terminal.
        self.is_paused = False
        self._sources, self._on_today, self._on_detail = sources, on_today, on_detail
        self._reading = threading.Lock()
        self._wanted: Row | None = None
        self._describing: set[str] = set()
        self._asked = threading.Lock()
        self._stopped = threading.Event()

    @property
    def asker(self) -> tuple[Profile, Sources, callers.Caller]:
        """Gives what an action starts with. The action reads its source afresh."""
        return self.profile, self._sources, self.caller

    def start(self) -> None:
        in_background(self._follow)

    def stop(self) -> None:
        self._stopped.set()

    def read(self) -> None:
        with self._reading:
            try:
                today = service.read_for_screen(self.profile, self._sources, "rows")
            except Exception as fault:
                error = SourceError.of("today", None, as_known(fault))
                today = service.arrange(self.profile, {"today": Listing([], [error])})
            self._on_today(today)
            shown.remember(self.profile, self.caller, ranking.everything_in(today.items + today.snoozed))

    def describe(self, row: Row) -> None:
        """Reads a row's detail in the background.

        Of the rows that a held key passes, only the last is read. One slow detail holds up no other.
        """
        with self._asked:
            self._wanted = row
            if row.id not in self._describing and len(self._describing) < 2:
                self._describing.add(row.id)
                in_background(lambda: self._describe(row))

    def _describe(self, row: Row) -> None:
        try:
            detail = details.show(self.profile, self._sources, self.caller, row)
        except Exception as fault:
            detail = replace(
                details.outline_of(row), blocks=[TextBlock(None, as_known(fault).detail, "warning")]
            )
        self._on_detail(row, detail)
        with self._asked:
            self._describing.discard(row.id)
            wanted = self._wanted
        if wanted is not None and wanted is not row:
            self.describe(wanted)

    def _follow(self) -> None:
        seen, read_at = None, 0.0
        while not self._stopped.is_set():
            now = self._marks()
            if not self.is_paused and (now != seen or time.monotonic() - read_at > freshness.SOON_SECONDS):
                self.read()
                seen, read_at = now, time.monotonic()
            self._stopped.wait(POLL_SECONDS)

    def _marks(self) -> object:
        try:
            return changes.marks(self.profile, self._sources)
        except Exception:
            return None  # The reading that is due in any case names the fault.
