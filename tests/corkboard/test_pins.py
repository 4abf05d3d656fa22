from concurrent.futures import ThreadPoolExecutor

import pytest

from loose_ends.corkboard import slash, validation
from tests.rig.pins import slash_command
from tests.rig.user import sql


def test_closing_reopening_and_the_counts(api, cork):
    first, second, _ = (cork.add(title) for title in "abc")
    done, dismissed = cork.post(first, "done").json(), cork.post(second, "dismiss").json()
    assert (done["done_at"], dismissed["done_at"]) == (done["closed_at"], None)
    assert [cork.titles(status) for status in ("open", "done", "dismissed")] == [["c"], ["a"], ["b"]]
    assert api.get("/corkboard/count").json() == {"open": 1, "done": 1, "dismissed": 1, "errors": []}
    reopened = cork.post(first, "reopen").json()
    assert reopened.pop("row_revision") != first.pop("row_revision")
    # A reopened pin may have been read as another question, so it has to be shown before an answer.
    actions = [
        each | {"must_read": "row"} if each["must_read"] == "nothing" else each for each in first["actions"]
    ]
    assert reopened == {**first, "revision": 1, "actions": actions}
    assert api.get("/corkboard/count").json()["open"] == 2


def test_order_paging_and_search(cork):
    for title in ("Straße 100%", "two", "three"):
        cork.add(title, detail=f"about {title}")
    assert cork.titles() == ["three", "two", "Straße 100%"]
    assert cork.titles(sort="oldest", limit=1, offset=1) == ["two"]
    assert cork.titles(q="ABOUT strasse") == cork.titles(q="%") == ["Straße 100%"]


@pytest.mark.parametrize(
    "query", ["status=closed", "sort=x", "limit=-1", f"offset={10**30}", f"q={'x' * 501}"]
)
def test_a_bad_list_query_is_400(api, query):
    assert api.get(f"/corkboard/pins?{query}").status_code == 400


def test_an_id_may_be_a_unique_prefix(user, api, cork):
    cork.add("one"), cork.add("two")
    sql(user.data / "corkboard.db", "UPDATE pins SET id = 'ab' || serial")
    assert api.get("/corkboard/pins/AB2").json()["title"] == "two"
    codes = [api.post(f"/corkboard/pins/{each}/done").json()["code"] for each in ("ab", "%25", "a_1", "é")]
    assert codes == ["PIN_AMBIGUOUS", *["PIN_NOT_FOUND"] * 3]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"title": " "}, "needs a title"),
        ({"title": 5}, "must be text"),
        ({"title": "x" * 1001}, "limit of 1,000"),
        ({"kind": "poll"}, "kind must be"),
        ({"kind": "choice"}, "needs choices"),
        ({"choices": list("abcde")}, "1 to 4"),
        ({"choices": ["a", "A"]}, "must differ"),
        ({"choices": "a, b"}, "list"),
        ({"status": "done"}, "only these fields"),
        ({"check_kind": "dns_ns"}, "check_arg"),
        ({"check_kind": "dns_ns", "check_arg": "-f/etc/hosts=example.com"}, "two domain names"),
        ({"check_kind": "kanban_unblocked", "check_arg": "../x"}, "card id"),
        ({"check_kind": "command", "check_arg": "true"}, "Only the owner"),
        ({"reply_to": "mailto:me"}, "reply_to"),
    ],
)
def test_a_bad_pin_is_refused_with_its_cause(api, cork, fields, cause):
    response = api.post("/corkboard/pins", json={"title": "A pin", **fields})
    assert response.status_code in (400, 403)
    assert cause in response.json()["detail"]
    assert cork.pins("all") == []


@pytest.mark.parametrize(
    ("fields", "typed", "stored"),
    [
        ({"kind": "yes_no"}, " Y ", "yes"),
        ({"kind": "yes_no"}, "maybe", None),
        ({"choices": ["Blue", "1"]}, "blue", "Blue"),
        ({"choices": ["Blue", "Red"]}, "2", "Red"),
        ({"choices": ["Blue", "1"]}, "1", "1"),
        ({"choices": ["Blue"]}, "Green", None),
        ({"kind": "text"}, "Two\r\nlines", "Two\nlines"),
        ({"kind": "text"}, " ", None),
        ({}, "done", "done"),
        ({}, "ship it", None),
    ],
)
def test_an_answer_must_fit_its_kind(cork, fields, typed, stored):
    response = cork.answer(cork.add(**fields), typed)
    assert (response.status_code, cork.only("all")["answer"]) == (200 if stored else 400, stored)


def test_the_first_answer_wins_a_retry_is_harmless_and_reopening_keeps_it(cork):
    pin = cork.add(kind="yes_no")
    with ThreadPoolExecutor() as pool:
        statuses = sorted(pool.map(lambda word: cork.answer(pin, word).status_code, ["yes", "no"]))
    won = cork.only("done")["answer"]
    assert (statuses, cork.answer(pin, won).status_code) == ([200, 409], 200)
    assert cork.post(pin, "reopen").json()["answer"] == won


def test_the_same_key_revises_a_pin_and_reopens_a_recurring_task(cork):
    first = cork.add("Water the plants", dedupe_key="plants", link="kitchen")
    cork.post(first, "done")
    again = cork.add("Water the plants again", dedupe_key="plants")
    assert (again["id"], again["status"], again["link"], again["done_at"]) == (
        first["id"],
        "open",
        None,
        None,
    )


def test_an_answered_pin_is_never_overwritten(cork):
    asked = {"kind": "yes_no", "dedupe_key": "ship"}
    answered = cork.answer(cork.add("Ship it?", **asked), "yes").json()
    assert cork.add("Ship it?", **asked) == answered
    changed = cork.add("Ship it today?", **asked)
    assert changed["id"] != answered["id"]
    assert (cork.only("done")["answer"], cork.add("Ship it today?", **asked)["id"]) == ("yes", changed["id"])


def test_retention(user, cork, command):
    cork.add("open")
    for title, days in (("old", 31), ("recent", 20)):
        cork.post(cork.add(title), "dismiss")
        sql(
            user.data / "corkboard.db",
            f"UPDATE pins SET closed_at = closed_at - {days} * 86400 WHERE title = '{title}'",
        )
    sql(user.data / "corkboard.db", "UPDATE pins SET created_at = 1")
    assert "would purge 1 pin" in command("corkboard", "purge", "--dry-run").out
    assert sorted(cork.titles("all")) == ["open", "recent"]

    user.switch("retention_days", 0)
    assert "kept for good" in command("corkboard", "purge").out
    user.switch("retention_days", "soon")
    assert "retention_days must be" in command("corkboard", "purge").err
    user.switch("retention_days", "14")
    assert len(cork.titles("all")) == 2, "a listing purges at most once an hour"
    command("corkboard", "purge")
    assert cork.titles("all") == ["open"]


@pytest.mark.every_hermes
def test_today_lists_open_pins_with_their_answers(api, cork, board):
    cork.add("Renew", waiting_on="the bank")
    choice = cork.add("Colour?", choices=["Blue", "Red"], unblocks="the shed")
    cork.post(cork.add("Closed"), "done")
    board.block(board.create("Paint it"))
    items = api.get("/today").json()["items"]
    assert [(item["section"], item["title"], item["reasons"]) for item in items] == [
        ("needs_you", "Blocked: Paint it", ["its worker is stopped"]),
        ("needs_you", "Colour?", ["unblocks the shed"]),
        ("waiting", "Renew", ["waiting on the bank"]),
    ]
    first = items[1]["actions"][0]
    assert (items[1]["id"], first["label"]) == (f"corkboard:{choice['id']}", "★ Blue")
    api.post("/today/act", json={"id": items[1]["id"], "action": first["id"]}).raise_for_status()
    assert api.get(f"/corkboard/pins/{choice['id']}").json()["answer"] == "Blue"


def test_a_question_that_changes_just_before_the_write_is_not_answered(cork, monkeypatch):
    asked = {"kind": "yes_no", "dedupe_key": "k"}
    pin, real = cork.add("Paint it?", **asked), validation.answer
    with monkeypatch.context() as patched:

        def change_once(*given):
            patched.undo()
            cork.add("Burn it?", **asked)
            return real(*given)

        patched.setattr(validation, "answer", change_once)
        assert cork.answer(pin, "yes").json().get("code") == "PIN_CHANGED"
    assert (cork.only()["title"], cork.only()["answer"]) == ("Burn it?", None)


@pytest.mark.parametrize(
    ("change", "status"),
    [({}, 200), ({"detail": "$5,000"}, 409), ({"link": "elsewhere"}, 409), ({"reply_to": "kanban:t_1"}, 409)],
)
def test_an_answer_is_refused_when_what_it_rests_on_has_changed(api, cork, change, status):
    asked = {"kind": "yes_no", "dedupe_key": "k", "detail": "$50"}
    shown = cork.add("Pay?", **asked)
    cork.add("Pay?", **asked | change)
    assert (
        api.post(
            f"/corkboard/pins/{shown['id']}/answer?revision={shown['revision']}", json={"answer": "yes"}
        ).status_code
        == status
    )


def test_a_new_check_does_not_show_the_old_ones_result(cork, command):
    asked = {"dedupe_key": "k", "check_kind": "kanban_unblocked"}
    cork.add(**asked, check_arg="t_1")
    command("corkboard", "check")
    assert "t_1" in cork.add(**asked, check_arg="t_1")["last_check_result"]
    assert cork.add(**asked, check_arg="t_2")["last_check_result"] is None


def test_grouped_puts_questions_first_and_waiting_pins_last(cork):
    cork.add("question", kind="text"), cork.add("old task"), cork.add("task")
    cork.add("waiting", kind="text", waiting_on="the bank")
    assert cork.titles(grouped=True) == ["question", "task", "old task", "waiting"]


def test_hints_name_the_command_that_the_old_plugin_cannot_take(api, cork, monkeypatch):
    cork.add(), cork.add(kind="text")
    monkeypatch.setattr(slash, "MAX_LISTED", 1)
    refused = api.post("/corkboard/pins", json={"title": "x", "check_kind": "command", "check_arg": "true"})
    for text in (api.get("/today").text, slash_command(""), slash_command("add x --check-dns"), refused.text):
        assert ("hermes loose-ends corkboard" in text, "hermes corkboard" in text) == (True, False)


def test_an_answer_holds_for_another_detail_but_not_for_another_question(api):
    asked = {"title": "Pay $50?", "kind": "yes_no", "dedupe_key": "invoice"}
    first = api.post("/corkboard/pins", json=asked | {"detail": "Seen at 10:15"}).json()["id"]
    api.post(f"/corkboard/pins/{first}/answer", json={"answer": "yes"}).raise_for_status()
    again = [{"detail": "Seen at 10:30"}, {"title": "Pay $5,000?"}]
    assert [api.post("/corkboard/pins", json=asked | each).json()["answer"] for each in again] == [
        "yes",
        None,
    ]
