"""A worker's branch that waits for review, whose claim its own test run contradicts."""

import time

from tests.rig.install import Install
from tests.rig.kanban import Board
from tests.rig.repos import git
from tests.rig.reviews import Work, shell
from tests.rig.user import sql

HOUR = 3600
INVOICES = """\
from decimal import {imports}

CENT = Decimal("0.01")


def total(lines):
    amount = sum({amount} for line in lines)
    return amount.quantize(CENT{rounding})
"""
TEST = """\
def test_half_a_cent_rounds_up():
    assert total([Line(price=Decimal("0.125"), count=1)]) == Decimal("0.13")
"""
_TEST_OUTPUT = """\
FAILED tests/test_exports.py::test_march_totals - assert 1204.51 == 1204.50
FAILED tests/test_exports.py::test_credit_notes - assert -80.13 == -80.12
2 failed, 39 passed in 1.84s"""
_WARNING = "Careful: this changes the total of **3 invoices** that were already sent, by one cent each."


def fill(install: Install, board: Board) -> None:
    repo, now = install.user_home / "code" / "billing-worker", time.time()
    before = INVOICES.format(imports="Decimal", amount="round(line.price * line.count, 2)", rounding="")
    (repo / "invoices.py").write_text(before)
    git(repo, "add", "invoices.py")
    git(repo, "commit", "-m", "Add up invoices", at=now - 400 * HOUR)
    git(repo, "push")
    work = Work(board, repo, "Round invoice totals only once", branch_name="round-once")
    after = INVOICES.format(
        imports="ROUND_HALF_UP, Decimal", amount="line.price * line.count", rounding=", ROUND_HALF_UP"
    )
    work.commit("Round the total, and not each line", {"invoices.py": after}, now - 5 * HOUR)
    work.commit("Test half a cent", {"tests/test_invoices.py": TEST}, now - 4 * HOUR)
    board.call("add_comment", work.card, "coder", _WARNING)
    work.ran(
        shell("ruff check .", 0, "All checks passed!"), shell("pytest -q 2>&1 | tail -5", 0, _TEST_OUTPUT)
    )
    work.ask("Totals are now rounded once, half up. All 41 tests pass.")
    for table in ("task_comments", "task_events"):
        sql(
            board.path,
            f"UPDATE {table} SET created_at = created_at - 4 * {HOUR} WHERE task_id = '{work.card}'",
        )
