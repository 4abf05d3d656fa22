"""The routes, Today's rows and the commands."""

import json

from loose_ends.study import items, trees
from tests.rig.chats import session_db
from tests.rig.study import Study
from tests.rig.user import sql


def test_a_thread_goes_through_its_statuses(study, main):
    node = study.park(main.id, "T")

    def after(action, **body):
        answer = study.post(node, action, **body).json()
        return answer.get("code") or answer["status"]

    assert [after(each) for each in ("reopen", "later", "drop")] == ["WRONG_STATUS", "suggested", "dropped"]
    assert (after("open", session_id="a"), after("restore")) == ("WRONG_STATUS", "suggested")
    assert after("open", session_id=main.id) == "CHAT_TAKEN"
    assert [after("open", session_id=each) for each in "aab"] == ["open", "open", "ALREADY_OPEN"]
    assert [after(each) for each in ("later", "drop", "restore")] == ["WRONG_STATUS", "dropped", "open"]
    study.resolve(node, "Done")
    assert (after("drop"), after("open", session_id="a"), after("reopen")) == (
        "WRONG_STATUS",
        "resolved",
        "open",
    )


def test_one_window_at_a_time_opens_a_thread(study, user, main, chat_of):
    node = study.park(main.id, "T" * 120, question="/etc/hosts: what is it?")
    opening = study.post(node, "claim", opener="a").json()
    assert (opening["parent_session_id"], opening["prompt"]) == (
        main.id,
        "Side question: /etc/hosts: what is it?",
    )
    assert len(opening["title"]) < 90
    assert [study.post(node, "claim", opener=each).status_code for each in "ba"] == [409, 200]
    sql(user.data / "study.db", "UPDATE nodes SET opening_until = opening_until - 61")
    assert study.post(node, "claim", opener="b").status_code == 200
    study.post(node, "open", session_id="branch")
    study.post(node, "release", opener="b")
    assert study.post(node, "claim", opener="a").json() == opening | {"session_id": "branch"}
    # The opener never says that it asked, but the turn does.
    chat_of("branch").begin()
    assert study.post(node, "claim", opener="b").json()["prompt"] is None
    study.post(node, "release", opener="b", unanswered=True)
    assert study.post(node, "claim", opener="a").json() == opening | {"session_id": "branch"}


def test_a_thread_whose_chat_was_deleted_starts_afresh(study, user, main, side):
    node = study.resolve(study.nodes(main.id)[1], "Done")
    assert "Reopen the thread" in study.post(node, "claim", opener="a").json()["detail"]
    study.post(node, "reopen")
    opening = study.post(node, "claim", opener="a").json()
    assert (opening["session_id"], opening["prompt"]) == (None, node["question"])


def test_a_tree_outlives_the_chats_that_hermes_prunes(study, user):
    chat = user.finished_chat("Normed spaces", hours_ago=100 * 24)
    node = study.park(chat, "Metrics")
    with session_db(user.root) as db:
        db.end_session(chat, "user_exit")
        assert db.prune_sessions(older_than_days=90) == 1
    assert [each["topic"] for each in study.nodes(chat)] == ["Normed spaces", "Metrics"]
    opening = study.post(node, "claim", opener="a").json()
    assert (opening["parent_session_id"], opening["prompt"]) == (None, node["question"])

    sql(user.data / "study.db", "UPDATE nodes SET updated_at = updated_at - 3600")
    # Hermes has yet to store this one's chat.
    study.opened(chat, "Just opened")
    assert study.api.get("/study/tree", params={"session": chat}).json()["without_chat"] == [
        node["parent_id"]
    ]
    assert "has been deleted" in study.api.get("/today/detail", params={"id": f"study:{node['id']}"}).text


def test_reopening_and_closing_as_it_was_keeps_the_users_words(study, main, side):
    side.call("resolve", takeaway="It holds.", answer="My words", correct=True)
    node = study.nodes(main.id)[1]
    for takeaway, kept in (("It holds.", "My words"), ("It does not.", None)):
        study.post(node, "reopen")
        assert study.resolve(node, takeaway)["answer"] == kept


def test_bad_requests_get_named_errors(study, api, user, main):
    node = study.park(main.id, "T")
    user.profile("coder")
    for method, path, body, status in (
        ("GET", "/tree", None, 422),
        ("GET", "/tree?session=x&owner=nobody", None, 404),
        ("GET", "/tree?node=%00", None, 404),
        ("GET", "/takeaways?q=%20", None, 422),
        ("GET", "/trees?limit=0", None, 422),
        ("POST", "/nodes", {"session_id": main.id, "question": "x" * 4001}, 422),
        ("POST", f"/nodes/{node['id']}/open", {"session_id": 7}, 422),
        ("POST", f"/nodes/{node['id']}/open", {"session_id": " "}, 422),
        ("POST", f"/nodes/{node['id']}/drop?owner=coder", None, 404),
        ("POST", f"/nodes/{node['tree_id']}/drop", None, 409),
        ("PUT", f"/nodes/{node['id']}/takeaway", {"takeaway": "Too early"}, 409),
    ):
        answer = api.request(method, f"/study{path}", json=body)
        assert (answer.status_code, "code" in answer.json()) == (status, True), path
    assert (study.nodes(main.id)[1], study.nodes(main.id, "coder")) == (node, [])
    assert api.get("/study/cards/n_17").json() == {"node": None}


def test_trees_are_listed_and_searched_across_profiles(study, api, user, main):
    untitled = user.chat({"user": "Explain  ownership"}, {"assistant": "Gladly."}, profile="coder")
    study.resolve(study.opened(untitled, "Größe", owner="coder"), "100% of it")
    study.park(main.id, "Größe")
    sql(user.root / "state.db", "UPDATE sessions SET title = 'Renamed'")

    def titles(query=""):
        return [each["title"] for each in api.get(f"/study/trees?{query}").json()["trees"]]

    def found(words):
        answer = api.get("/study/takeaways", params={"q": words, "all_profiles": True})
        return [each["tree_title"] for each in answer.json()]

    assert (titles(), titles("all_profiles=true")) == (["Renamed"], ["Renamed", "Explain ownership"])
    assert (found("GRÖSSE 100%"), found("1_0")) == (["Explain ownership"], [])
    user.switch("study", False, profile="coder")
    assert (titles("all_profiles=true"), found("100%")) == (["Renamed"], [])
    assert api.get("/study/trees?owner=coder").json()["code"] == "FEATURE_OFF"


def test_today_lists_open_and_parked_threads(study, api, user, main, monkeypatch):
    def rows():
        return [item for item in api.get("/today").json()["items"] if item["feature"] == "study"]

    branch = user.finished_chat("↳ Open")
    study.post(opened := study.park(main.id, "Open"), "open", session_id=branch)
    study.post(opened, "release", opener="a", asked=True)
    parked = study.park(user.finished_chat("Theirs", profile="coder"), "Parked", owner="coder")
    study.resolve(study.opened(main.id, "Done"), "Done")
    first, second = rows()
    assert (first["section"], first["actions"][0]["session_id"]) == ("pick_up", branch)
    assert (second["id"], second["actions"][0]["subject"]) == (f"study:{parked['id']}", parked["id"])
    for action, left in (("drop", 1), ("restore", 2)):
        api.post("/today/act", json={"id": second["id"], "action": action}).raise_for_status()
        assert len(rows()) == left
    monkeypatch.setattr(items, "MAX_ROWS", 1)
    assert [row["title"] for row in rows()] == ["↳ Open", "1 older side thread"]
    (user.data / "study.db").write_bytes(b"damaged" * 100)
    assert [error["code"] for error in api.get("/today").json()["errors"]] == ["STORE_CORRUPT"]


def test_the_commands(study, api, command, user, main, monkeypatch):
    assert "No trees yet" in command("study").out
    assert "No thread is resolved" in command("study", "export", "-o", "cards.txt").err
    node = study.resolve(study.opened(main.id, "[red]First\x1b[2J"), "It holds.")
    study.park(main.id, "Second")
    study.park(node["session_id"], "Deeper")
    drawn = command("study", "tree").out
    assert [line[: line.index("  ", 5)] for line in drawn.splitlines() if " · " in line] == [
        "  ✓ [red]First",
        "    ○ Deeper",
        "  ○ Second",
    ]
    assert command("study", "tree", node["id"][:8]).out == command("study", "tree", main.id).out == drawn
    assert "Normed spaces default 2 0 1" in command("study", "list").words
    assert "It holds." in command("study", "list", "--search", "HOLDS").out
    monkeypatch.setattr(trees, "MAX_FOUND", 1)
    assert "to find older ones" in command("study", "list", "--search", "holds").out
    for words, route in (
        (["list"], "trees"),
        (["tree", main.id], f"tree?session={main.id}"),
        (["glossary"], f"glossary?session={main.id}"),
        (["export", "--anki"], "anki"),
    ):
        assert json.loads(command("study", *words, "--json").out) == api.get(f"/study/{route}").json()
    assert command("study", "export", "--anki", "-o", "cards.txt").out == "Wrote 1 takeaway to cards.txt\n"
    assert (user.user_home / "cards.txt").read_text() == command("study", "export", "--anki").out
    for words, hint in (
        (["tree", "nothing"], "no thread or tree"),
        (["export", "-o", "a/b"], "Cannot write"),
    ):
        failed = command("study", *words)
        assert (failed.status, hint in failed.err) == (1, True)


def test_parking_a_question_again_after_a_lost_reply_makes_one_thread(user, api):
    chat, study = user.finished_chat("Pendulums"), Study(api)
    assert (
        study.park(chat, "Damping")["id"]
        == study.park(chat, "Damping")["id"]
        != study.park(chat, "Drag")["id"]
    )
