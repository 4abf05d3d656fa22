import json
import os
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from loose_ends.hermes.approvals import write_queues


def overview(api, **filters):
    response = api.get("/pending/overview", params=filters)
    assert response.status_code == 200
    return response.json()


def record(**fields):
    return json.dumps({"id": "abc", "action": "add", "origin": "foreground", "created_at": 1.7e9} | fields)


def test_counts_ages_and_order(user, api):
    user.profile("empty")
    for hours_ago in (0, 1, 6):
        user.stage(hours_ago=hours_ago)
    for hours_ago in (24, 168):
        user.stage("skills", "coder", hours_ago, action="create")
    found = overview(api)
    counts = [
        (row["profile"], row["pending_memory"], row["pending_skills"], row["total"])
        for row in found["profiles"]
    ]
    assert counts == [("default", 3, 0, 3), ("coder", 0, 2, 2), ("empty", 0, 0, 0)]
    assert found["profiles"][2]["oldest_age_seconds"] is None
    assert found["totals"]["oldest_age_seconds"] // 3600 == 168
    assert found["age_buckets"] == [
        {"label": label, "count": 1} for label in ("<1h", "1-6h", "6-24h", "1-7d", "7d+")
    ]
    assert [item["age_seconds"] // 3600 for item in found["items"]] == [168, 24, 6, 1, 0]
    assert set(found["items"][0]) == {
        "profile",
        "subsystem",
        "id",
        "action",
        "origin",
        "created_at",
        "age_seconds",
    }


def test_no_summary_or_payload_gets_out_and_no_file_of_hermes_is_written(user, api, command, caplog):
    caplog.set_level("DEBUG")
    path = user.stage()
    path.with_name("broken.json").write_text(path.read_text()[:-5])
    before = {each: each.stat().st_mtime_ns for each in user.user_home.rglob("*") if each.is_file()}
    shown = [api.get("/pending/overview").text, api.get("/today").text, command("pending").out, command().out]
    assert path.stem in shown[0]
    assert "Private" not in "".join([*shown, caplog.text])
    after = {each: each.stat().st_mtime_ns for each in user.user_home.rglob("*") if each.is_file()}
    assert before.keys() <= after.keys()
    # Today numbers its rows, and stores them.
    written = [each for each in after if after[each] != before.get(each)]
    assert {each.relative_to(user.data).parts[0].partition("-")[0] for each in written} == {
        "rows.db",
        "cache",
    }
    assert not any(b"Private" in each.read_bytes() for each in written)


def test_counts_are_exact_past_the_cap(user, api):
    folder = user.stage(hours_ago=1).parent
    for number in range(1000):
        (folder / f"{number}.json").write_text(record(id=str(number)))
    user.stage("skills", "coder")
    found = overview(api)
    assert (len(found["items"]), found["truncated"], found["totals"]["total"]) == (1000, True, 1002)
    assert [row["total"] for row in found["profiles"]] == [1001, 1]
    assert sum(bucket["count"] for bucket in found["age_buckets"]) == 1002
    assert [item["profile"] for item in overview(api, owner="coder")["items"]] == ["coder"]
    assert len(overview(api, subsystem="skills")["items"]) == 1


def test_links_pipes_and_oversize_files_are_skipped_and_counted(user, api):
    good = user.stage()
    outside = user.user_home / "outside.json"
    outside.write_text(record())
    os.mkfifo(good.with_name("pipe.json"))
    good.with_name("link.json").symlink_to(outside)
    good.with_name("dangling.json").symlink_to("nowhere")
    good.with_name("hard.json").hardlink_to(outside)
    good.with_name("folder.json").mkdir()
    good.with_name("big.json").write_text(record(payload="x" * 2**21))
    good.with_name("half.json.tmp").write_text("{")
    found = overview(api)
    assert (found["totals"]["total"], found["skipped"]) == (1, 6)


def test_a_file_deleted_during_the_scan_is_skipped(user, api, monkeypatch):
    paths = [user.stage(), user.stage()]
    parse = write_queues.parse_record

    def parse_while_the_queue_is_cleared(content):
        for path in paths:
            path.unlink()
        return parse(content)

    monkeypatch.setattr(write_queues, "parse_record", parse_while_the_queue_is_cleared)
    found = overview(api)
    assert (found["totals"]["total"], found["skipped"]) == (1, 1)


@pytest.mark.parametrize("fault", ["QUEUE_UNREADABLE", "QUEUE_LINKED"])
def test_a_queue_that_cannot_be_read_is_named_and_costs_only_itself(user, api, command, fault):
    elsewhere = user.stage(profile="coder").parent
    (user.root / "pending").mkdir()
    queue = user.root / "pending" / "memory"
    queue.symlink_to(elsewhere) if fault == "QUEUE_LINKED" else queue.touch()
    found = overview(api)
    assert [(error["owner"], error["code"]) for error in found["errors"]] == [("default", fault)]
    assert found["totals"]["total"] == 1
    assert "pending/memory" in command("pending").words


def test_a_repeated_scan_parses_only_what_changed(user, api, monkeypatch):
    changed, _ = user.stage(), user.stage()
    overview(api)
    parsed, parse = [], write_queues.parse_record
    monkeypatch.setattr(
        write_queues, "parse_record", lambda content: parsed.append(content) or parse(content)
    )
    changed.write_text(record(id="new"))
    assert overview(api)["items"][0]["id"] == "new"
    assert len(parsed) == 1


@pytest.mark.parametrize(
    "content",
    [
        *("", "[]", "null", "[" * 100_000),
        *(record(id=value) for value in ("", 5, "x" * 257, "a\x1b[2J")),
        *(record(action=None), record(origin=["x"])),
        *(record(created_at=value) for value in (None, True, "soon", 1e30, float("nan"))),
    ],
    ids=lambda content: content[:80],
)
def test_malformed_records_are_refused(content):
    assert write_queues.parse_record(content.encode()) is None


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("created_at", [1700000000, "2023-11-14T22:13:20", "2023-11-14T23:13:20+01:00"])
def test_times_and_encodings(user, api, encoding, created_at):
    user.stage().write_text(json.dumps({"id": "é", "created_at": created_at}), encoding)
    (item,) = overview(api)["items"]
    assert (item["id"], item["action"], item["created_at"]) == ("é", "", "2023-11-14T22:13:20Z")


def test_a_record_from_the_future_has_age_zero(user, api):
    user.stage().write_text(record(created_at=time.time() + 500))
    assert overview(api)["items"][0]["age_seconds"] == 0


VALUES = st.none() | st.text() | st.floats() | st.integers() | st.datetimes().map(str)


@given(st.fixed_dictionaries({}, optional=dict.fromkeys(("id", "action", "origin", "created_at"), VALUES)))
def test_any_record_is_refused_or_printable(fields):
    parsed = write_queues.parse_record(json.dumps(fields).encode())
    assert parsed is None or (parsed.id and f"{parsed.id}{parsed.action}{parsed.origin}".isprintable())
