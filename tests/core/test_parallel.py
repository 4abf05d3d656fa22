import threading

from loose_ends.core import parallel


def test_work_that_never_returns_is_given_up_and_holds_up_no_other(monkeypatch):
    monkeypatch.setattr(parallel, "SLOW_SECONDS", 0.05)
    never = threading.Event()

    def work(number):
        return never.wait() if number < 3 else 10 // (number - 5)

    ended = list(parallel.side_by_side(range(8), work, width=1, give_up_after=1))
    never.set()
    assert [(number, getattr(result, "code", result)) for number, result in sorted(ended)] == [
        *((number, "NO_ANSWER") for number in range(3)), (3, -5), (4, -10), (5, "INTERNAL"), (6, 10), (7, 5),
    ]  # fmt: skip
    assert {number for number, _ in ended[-3:]} == {0, 1, 2}
