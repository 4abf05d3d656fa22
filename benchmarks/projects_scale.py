"""A sweep of 2,000 repositories beside one of 200. The fleets take about 4 GB of disk while it runs."""

import statistics
from collections.abc import Iterator
from pathlib import Path

from .measure import Result
from .projects import COUNT, ROUNDS, SWEEP, correctness, cost, watched_fleet


def run(user_home: Path) -> Iterator[Result]:
    small, _ = watched_fleet(user_home / "small", COUNT)
    large, repos = watched_fleet(user_home / "large", 10 * COUNT)
    rounds = [(cost(small, *SWEEP), cost(large, *SWEEP)) for _ in range(ROUNDS)]
    few, many = (statistics.median(each.cpu_seconds for each in side) for side in zip(*rounds, strict=True))
    peak = max(each.peak_megabytes for _, each in rounds)
    yield Result(
        f"{len(repos):,} repositories take {many / few:.1f} times the CPU of {COUNT} (at most 11)",
        many <= 11 * few,
    )
    yield Result(f"the largest process peaks at {peak:.0f} MB (under 150)", peak < 150)
    yield correctness(large, repos)
