"""Sorts a branch's commits: its own, those that have landed, and others' that it only builds on."""

from collections.abc import Collection
from typing import NamedTuple

from ...git.merged import Graph, reachable


class Sorted(NamedTuple):
    cut: list[str]
    own: set[str]
    left_out: int
    landed: int
    by_others: set[str]


def sort(
    graph: Graph, tip: str, *, landed: Collection[str], began_at: str, other_bases: Collection[str],
    made_on_it: Collection[str], before_worker: str, not_by_worker: Collection[str], main: Collection[str],
) -> Sorted:  # fmt: skip
    """Sorts those behind `tip` in `graph`, which holds all that the base lacks.

    `made_on_it` stay its own although another base has taken them since.
    """
    everything = reachable(graph, [tip])
    done = reachable(graph, landed) & everything
    surely_own: set[str] = set()
    for commit in filter(everything.__contains__, reversed(graph)):
        if commit in made_on_it or surely_own.intersection(graph[commit]):
            surely_own.add(commit)
    foreign = (reachable(graph, [began_at]) | (reachable(graph, other_bases) - surely_own)) & everything
    own = everything - done - foreign
    line, commit = set(), tip
    while commit in own:
        line.add(commit)
        commit = next(iter(graph[commit]), "")
    # Another base that it merged is the work itself if that is all that it did, or if that is the main one.
    merged_in = reachable(graph, (parent for each in line for parent in graph[each][1:]))
    if any(len(graph[each]) == 1 for each in line):
        merged_in &= reachable(graph, main)
    merged_in -= done | reachable(graph, [commit])
    own, foreign = own | merged_in, foreign - merged_in
    by_others = (own - line) | (own & {*reachable(graph, [before_worker]), *not_by_worker})
    cut = dict.fromkeys(
        parent for each in graph if each in own for parent in graph[each] if parent not in own
    )
    return Sorted(list(cut), own, len(foreign - done), len(done), by_others)
