"""A repeated scan of the approval queues, against the first."""

import time
from collections.abc import Iterator
from pathlib import Path
from unittest import mock

from loose_ends.hermes import approvals
from loose_ends.pending import service
from tests.rig.chats import stage

from .measure import Result

RECORDS = 2000


def run(user_home: Path) -> Iterator[Result]:
    for number in range(RECORDS):
        stage(
            user_home / ".hermes-home",
            "skills",
            {"action": "create", "name": f"s{number}", "content": "x " * 4000},
        )
    (parsed_first, first), (parsed_again, again) = _scan(), _scan()
    text = f"{RECORDS:,} records: the first scan parses {parsed_first:,}, the second {parsed_again}"
    yield Result(
        f"{text}, in {again / first:.2f} of the time (none)", (parsed_first, parsed_again) == (RECORDS, 0)
    )


def _scan() -> tuple[int, float]:
    parsed = []
    parse = approvals.parse_record
    with mock.patch.object(approvals, "parse_record", lambda content: parsed.append(1) or parse(content)):
        started = time.perf_counter()
        service.overview()
        return len(parsed), time.perf_counter() - started
