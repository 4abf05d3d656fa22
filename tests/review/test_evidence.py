"""What a worker really ran stands beside what it says."""

import shlex
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from loose_ends.review.evidence import claims, commands
from loose_ends.wiring.today import for_chat
from tests.rig.reviews import shell
from tests.rig.user import FAKE_KEY

FAILING, PASSING = "2 failed, 6 passed in 0.31s", "8 passed in 0.30s"
IN_BACKGROUND = (
    "terminal",
    {"command": "pytest", "background": True},
    {"session_id": "proc_1", "pid": 7, "exit_code": 0},
)
EDIT = ("patch", {"path": "export.py"}, {"success": True})


@pytest.mark.parametrize(
    ("line", "found"),
    [
        ("cd app && uv run --with x pytest -q tests/test_a.py", [("test", True)]),
        ("CI=1 timeout 60 python3 -m unittest discover 2>&1", [("test", True)]),
        ("make test | tail -1", [("test", False)]),
        ("set -o pipefail; npm run test:unit 2>&1 | tail", [("test", True)]),
        ("go test ./... || true", [("test", False)]),
        ("cargo test; echo done", [("test", False)]),
        ("pytest\ngit status", [("test", False)]),
        ("pytest &", [("test", False)]),
        ("bash -lc 'ruff check . && ./run_tests.sh' | cat", [("lint", False), ("test", False)]),
        ("(cd ui && npm run build)", [("build", True)]),
        ("pip install pytest && pytest --version && which tox && npm install jest", []),
        ("git commit -m 'make test pass' && cat tests/test_a.py && test -f a && echo pytest", []),
        ("cat > notes <<'END'\npytest\nEND", []),
        ("python -c 'import pytest'", []),
        ("docker compose run --rm app pytest -q", [("test", True)]),
        ("./gradlew build -x test && mvn verify -DskipTests", [("build", True), ("build", True)]),
        ("python scripts/make_test_fixtures.py", []),
        ("git stash && pytest -q && git stash pop", []),
    ],
)
def test_a_line_is_read_for_its_checks_and_what_its_status_proves(line, found):
    assert [(each.subject.kind, each.zero_proves) for each in commands.checks_in(line)] == found


@given(
    st.lists(
        st.sampled_from(
            [
                "pytest",
                "make",
                "npm",
                "t",
                "go",
                "vet",
                "./check.sh",
                "x",
                "'",
                "(",
                ")",
                "<<E",
                "\n",
                "&&",
                ";",
                "|",
            ]
        ),
        max_size=8,
    )
)
def test_any_line_can_be_read_and_each_check_has_a_hint(words):
    line = " ".join(words)
    assert not commands.checks_in(line) or any(hint in line for hint in commands.HINTS)
    assert not any(
        each.zero_proves
        for each in commands.checks_in("pytest | " + line.replace("pytest", "x") + " cat")[:1]
    )


@pytest.mark.parametrize(
    ("steps", "on_row", "said"),
    [
        (
            [shell("pytest", 1, FAILING)],
            "its last test run failed",
            "Tests failed (exit status 1) $ pytest\n2 failed",
        ),
        ([shell("pytest | tail -1", 0, FAILING)], "its last test run failed", "by its output"),
        (
            [shell("pytest", 1, FAILING), shell("pytest -k one", 0, "1 passed")],
            "an earlier test run failed",
            "2 failed",
        ),
        ([shell("pytest | grep FAILED", 1)], "its last run proves nothing", "as after a pipe"),
        ([IN_BACKGROUND], "its last run proves nothing", "in the background"),
        (
            [IN_BACKGROUND, ("process", {"session_id": "proc_1"}, {"exit_code": 1})],
            "its last test run failed",
            "status 1",
        ),
        ([shell("ruff check ."), shell("ls")], "no test run seen", "No test run seen"),
        (
            [shell("pytest a.py", 1, FAILING), EDIT, shell("pytest", 0, PASSING)],
            None,
            "passed. No edit was seen",
        ),
        ([shell("pytest", 0, PASSING), EDIT, shell("ruff check .")], None, "Edited afterwards export.py"),
        ([shell("pytest && sed -i s/1/2/ export.py", 0, PASSING)], None, "It edited files afterwards"),
    ],
)
def test_the_row_says_where_the_chat_contradicts_the_claim(work, today, steps, on_row, said):
    work.ran(*steps)
    work.ask("All 8 tests pass.")
    claim = [each for each in today.row()["reasons"] if each.startswith("claims")]
    assert claim == ([f"claims that the tests pass, but {on_row}"] if on_row else [])
    assert (today.detail()["blocks"][0]["heading"], said in today.words()) == ("What the worker ran", True)


def test_a_worker_that_admits_a_failure_is_not_said_to_claim_otherwise(work, today):
    work.ran(shell("pytest", 1, FAILING))
    work.ask("6 tests pass, and 2 still fail.")
    assert today.row()["reasons"][0] == "its last test run failed"


def test_a_chat_that_is_not_found_is_unknown_and_contradicts_nothing(work, today):
    work.ask("All tests pass.")
    assert ("Unknown: its chat was not found" in today.words(), "claims" in today.row()["why"]) == (
        True,
        False,
    )


def test_commands_and_their_output_are_masked_and_stay_on_the_machine(user, work, today):
    work.ran(shell(f"API_KEY={FAKE_KEY} pytest fennel.py", 1, f"quince {FAKE_KEY}"))
    work.ask("All tests pass.")
    assert ("quince" in today.words(), FAKE_KEY in today.words()) == (True, False)
    sent = for_chat(str(today.row()["number"]))
    assert [each in sent for each in ("last test run failed", "fennel", "quince")] == [True, False, False]
    assert b"quince" not in user.stored_bytes()


@pytest.mark.parametrize(
    ("failing", "passing", "stands"),
    [
        ("(cd backend && make test)", "(cd frontend && make test)", True),
        ("pytest tests/test_export.py", "cd web && npm test", True),
        ("pytest", "npm test", True),
        ("pytest -q", "pytest -q --ignore=tests/test_export.py", True),
        ("cargo test", "cargo test --lib", True),
        ("pytest", "python test_one.py", True),
        ("pytest tests/test_export.py -k rows", "pytest tests/test_export.py -v", False),
        ("pytest tests/test_export.py", "pytest -n auto --cov app", False),
        ("pytest test_a.py", "pytest -q 2>&1 | tail -5", False),
        ("python /tmp/test_repro.py", "pytest", False),
        ("pytest", "cd {folder} && pytest tests/", False),
        ("make test", "make test-unit", True),
        ("make test", "make test TEST=tests/test_export.py", True),
        ("pytest", "python verify_export.py", True),
        ("./gradlew integrationTest", "./gradlew test", True),
        ("go test ./...", "go test .", True),
        ("pytest e2e/", "pytest tests/", True),
        ("pytest tests/unit_db", "pytest tests/unit", True),
        ("cargo test --workspace", "cargo test", True),
        ("go test -race ./...", "go test ./...", True),
        ("go test ./pkg/a", "go test -race ./pkg/...", False),
        ("npm test", "npm test 2>&1 | head -20", True),
        ("RUN_INTEGRATION=1 pytest", "pytest", True),
        ("pytest", "SKIP_DB=1 pytest", True),
        ("pytest", "PYTHONPATH=. pytest", False),
        ("pytest", "pytest -q  # once more", False),
        ("npx jest", "npx jest --testPathPattern=export", True),
        ("npm test --workspace=api", "npm test --workspace=web", True),
        ("pytest", "pytest --color=no --junitxml=out.xml", False),
    ],
)
def test_a_failure_stands_until_the_same_or_a_wider_run_passes(work, today, failing, passing, stands):
    work.ran(
        shell(failing, 1, FAILING), shell(passing.format(folder=shlex.quote(str(work.folder))), 0, PASSING)
    )
    work.ask()
    assert today.row()["reasons"][0] == ("an earlier test run failed" if stands else "app")


def test_a_claim_is_read_in_the_summary_and_in_the_last_comment():
    def is_claim(summary, last_word=""):
        return claims.says_tests_pass(SimpleNamespace(summary=summary, last_word=last_word, handover={}))

    said = (
        "Added retry on failure. All 12 tests pass.",
        "Fixed failing export test; all tests pass",
        "8 passed, 0 failed",
    )
    assert [*map(is_claim, said), is_claim("Done.", '{"tests_passed": 14}')] == [True] * 4
    unsaid = (
        "Added tests for password reset",
        "All endpoints now pass the request id",
        "The tests do not pass",
    )
    assert list(map(is_claim, unsaid)) == [False] * 3


@pytest.mark.parametrize(("own", "stashed", "said"), [(1, 0, "its last test run failed"), (0, 1, "app")])
def test_a_run_on_stashed_code_is_no_evidence(work, today, own, stashed, said):
    work.ran(shell("make test", own), shell("git stash"), shell("make test", stashed), shell("git stash pop"))
    work.ask()
    assert today.row()["reasons"][0] == said


@pytest.mark.parametrize(
    "steps",
    [
        [shell("pytest", 1, "convert: command not found\n1 failed"), shell("pytest test_a.py", 0, PASSING)],
        [shell("pytest", 1, "FAILED src/test_a.py::test_a\n1 failed"), shell("pytest tests/", 0, PASSING)],
        [
            shell("git stash", 0, "No local changes to save"),
            shell("pytest", 1, FAILING),
            shell("git stash pop", 1),
            shell("pytest test_a.py", 0, PASSING),
        ],
        [
            shell("pytest", 1, FAILING),
            shell("pytest --cov=a", 4, "usage"),
            shell("pytest test_a.py", 0, PASSING),
        ],
        [shell("pytest -m slow", 1, FAILING), shell("pytest", 0, "3 passed, 2 deselected")],
        [shell("python -m unittest", 1, "FAILED"), shell("python -m unittest", 0, "Ran 0 tests\n\nOK")],
    ],
)
def test_a_failure_stands_where_the_output_shows_that_it_was_not_run_again(work, today, steps):
    work.ran(*steps)
    work.ask()
    assert today.row()["reasons"][0] == "an earlier test run failed"


@pytest.mark.parametrize(
    ("line", "output", "said"),
    [
        ("ruff check . && pytest", "Found 1 error.", "its last run proves nothing"),
        ("ruff check . && pytest", FAILING, "its last test run failed"),
        ("make lint && make test", "make: *** [Makefile:2: lint] Error 1", "its last run proves nothing"),
        ("make lint && make test", "make: *** [Makefile:4: test] Error 1", "its last test run failed"),
    ],
)
def test_a_failure_in_a_chain_goes_to_the_check_that_the_output_names(work, today, line, output, said):
    work.ran(shell(line, 1, output))
    work.ask("All tests pass.")
    assert said in today.row()["reasons"][0]


def test_a_zero_from_a_script_whose_tests_failed_is_no_pass(work, today):
    work.ran(shell("make test", 0, "1 failed, 1 passed in 0.1s\nrm -f test.log"))
    work.ask("All tests pass.")
    assert "its last test run failed" in today.row()["reasons"][0]


def test_a_pass_that_only_speaks_of_failures_is_a_pass(work, today):
    work.ran(
        shell("pytest && git commit -am x", 0, "attempt 1 failed\n1 passed\n[wt 1a] Fix 2 failing tests")
    )
    work.ask("All tests pass.")
    assert today.row()["reasons"][0] == "app"
