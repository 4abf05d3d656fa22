"""The first read of a long review list, and a repeated scan of the approval queues against the first."""

import shutil
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from unittest import mock

from loose_ends.hermes import homes
from loose_ends.hermes.approvals import approval_code, write_queues
from loose_ends.pending import review, service
from loose_ends.pending.review_models import ReviewList
from tests.rig.chats import stage

from .measure import Result

RECORDS = 2000
LISTED = 350
SKILL = "---\nname: {0}\ndescription: How to do {0}.\n---\n" + "".join(
    f"{n}. Do step {n}.\n" for n in range(40)
)


def run(user_home: Path) -> Iterator[Result]:
    home = user_home / ".hermes-home"
    for kinds in (["memory"], ["skills"], ["memory", "skills"]):
        fill(home, kinds)
        yield _first_list(" and ".join(kinds))
        shutil.rmtree(home / "pending")
    for number in range(RECORDS):
        stage(home, "skills", {"action": "create", "name": f"s{number}", "content": "x " * 4000})
    (parsed_first, first), (parsed_again, again) = _scan(), _scan()
    text = f"{RECORDS:,} records: the first scan parses {parsed_first:,}, the second {parsed_again}"
    yield Result(
        f"{text}, in {again / first:.2f} of the time (none)", (parsed_first, parsed_again) == (RECORDS, 0)
    )


def fill(home: Path, kinds: list[str]) -> None:
    """A memory that is two thirds full, 80 skills, and writes to them of which one in ten is stale."""
    entries = [f"Fact {number:02} is that the {kinds} build needs a flag." for number in range(25)]
    files = {f"skills/c{number % 8}/s{number}/SKILL.md": SKILL.format(f"s{number}") for number in range(80)}
    for name, text in (files | {"memories/MEMORY.md": "\n§\n".join(entries)}).items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(text, encoding="utf-8")
    for number in range(LISTED):
        turn, kind = divmod(number, len(kinds))
        new, is_stale = f"Note {number} of {len(kinds)}", turn % 10 == 9
        if kinds[kind] == "memory":
            old = f"Gone {number}" if is_stale else entries[turn % 25]
            change = {"action": "replace", "old_text": old, "matched_entry": old} if turn % 2 else {}
            payload = {"action": "add", "target": "memory", "content": new} | change
        elif turn % 2:
            old = f"Gone {number}" if is_stale else f"Do step {turn % 40}."
            payload = {"action": "patch", "name": f"s{turn % 80}", "old_string": old, "new_string": new}
        else:
            name = f"new-{number}-{len(kinds)}"
            payload = {"action": "create", "name": name, "content": SKILL.format(name)}
        stage(home, kinds[kind], payload)


def _first_list(kinds: str) -> Result:
    """In CPU time, with Hermes's modules loaded, as they are in a server that has been used."""
    for subsystem in write_queues.SUBSYSTEMS:
        approval_code.obstacle(homes.current(), subsystem)
    reads: list[float] = []
    for _ in range(100):
        seconds, listed = _cpu(lambda: review.listing(None, None))
        reads.append(seconds)
        if all(item.state for item in listed.items):
            break
    repeated, _ = _cpu(lambda: review.listing(None, None))
    text = (
        f"{LISTED} writes to {kinds}: the first list takes {reads[0] * 1000:.0f} ms, "
        f"{reads[0] / sum(reads):.2f} of judging all in {len(reads)} reads (at most 0.6); "
        f"a repeated list takes {repeated / sum(reads):.2f}"
    )
    return Result(text, reads[0] <= 0.6 * sum(reads))


def _cpu(work: Callable[[], ReviewList]) -> tuple[float, ReviewList]:
    started = time.process_time()
    listed = work()
    return time.process_time() - started, listed


def _scan() -> tuple[int, float]:
    parsed = []
    parse = write_queues.parse_record
    with mock.patch.object(write_queues, "parse_record", lambda content: parsed.append(1) or parse(content)):
        started = time.perf_counter()
        service.overview()
        return len(parsed), time.perf_counter() - started
