"""The server's cache of listings, while a source's slow work keeps saving."""

import threading
from types import SimpleNamespace

from loose_ends.core.items import Listing
from loose_ends.hermes import homes
from loose_ends.sources import Source
from loose_ends.today import cache
from tests.rig.waiting import WAIT_SECONDS, wait_until


def test_a_source_is_listed_once_a_second_while_its_slow_work_saves(user, monkeypatch):
    clock = SimpleNamespace(now=0)
    monkeypatch.setattr(cache, "time", SimpleNamespace(time=lambda: 1000, monotonic=lambda: clock.now))
    saved, started, may_end = user.user_home / "saved", threading.Event(), threading.Event()
    saved.write_text("1")

    def refresh(profile):
        started.set()
        may_end.wait(WAIT_SECONDS)

    source = Source(
        "slow",
        lambda profile: Listing([], [], unlisted=(saved.read_text(),)),
        watched_files=lambda own, profiles: [str(saved)],
        refresh=refresh,
    )

    def listed(at, after_saving):
        clock.now = at
        saved.write_text(after_saving)
        return cache.cached(homes.current(), [source])[0].list_items(homes.current()).unlisted[0]

    assert listed(0, "1") == "1"
    assert started.wait(WAIT_SECONDS)
    assert [listed(0.5, "22"), listed(1.2, "333"), listed(1.6, "4444")] == ["22", "22", "4444"]
    assert listed(1.7, "55555") == "4444"
    may_end.set()
    wait_until(lambda: cache.discoveries["slow"], "the end of the slow work")
    assert listed(1.8, "666666") == "666666"
