"""Shows the evidence. Whatever comes from the chat is in a log, and no log leaves the machine."""

from dataclasses import replace

from ...core.details import Block, LogBlock, TextBlock
from ...core.secrets import excerpt, mask_quotes
from ...core.text import both_ends, one_line, plain
from ...hermes import logs
from ..models import Review
from . import claims
from .reading import Evidence, Ran

MAX_SHOWN, MAX_EDITS_NAMED = 4, 10
# Of the output: more for a failure, whose cause is wanted.
_LINES = {"failed": 20, "unproven": 8, "passed": 3}
_MAX_MASKED = 12_000
HEADING = "What the worker ran"
_KINDS = {"test": "Tests", "lint": "Lint", "build": "Build"}
_DOUBTS = {
    "empty": "it found no test",
    "hidden": "the status is another command's, as after a pipe",
    "background": "it ran in the background, and its end was not seen",
    "unfinished": "it did not finish",
}
_TESTED = {
    "passed": "Its last test run passed.",
    "failed": "Its last test run failed.",
    "failed_earlier": "An earlier test run failed, and no later one is seen to cover it.",
    "seems_passed": "Its last test run reads like a pass, but its exit status proves nothing.",
    "unproven": "Its last test run proves nothing.",
    "none": "No test run seen.",
}


def of(review: Review, evidence: Evidence | None) -> list[Block]:
    if evidence is None:
        return [TextBlock(HEADING, "Unknown: its chat was not found, so there is no test run seen.")]
    tested, has_claim = evidence.tested, claims.says_tests_pass(review.card)
    said = _TESTED[tested]
    if has_claim and tested != "passed":
        said += " The worker claims that the tests pass."
    if evidence.runs:
        said += " It edited files afterwards." if evidence.edited else " No edit was seen afterwards."
    is_warning = bool(claims.on_row(replace(review, tested=tested)) or evidence.edited)
    order = list(_KINDS)
    runs = sorted(evidence.runs, key=lambda each: (each.result != "failed", order.index(each.subject.kind)))
    blocks: list[Block] = [TextBlock(HEADING, said, "warning" if is_warning else "plain")]
    for line in list(dict.fromkeys(each.line for each in runs))[:MAX_SHOWN]:
        blocks.append(_log(next(each for each in runs if each.line == line), review))
    if evidence.edited:
        named = [excerpt(each, 200) for each in evidence.edited[:MAX_EDITS_NAMED]]
        blocks.append(
            LogBlock("Edited afterwards", "\n".join(named + ["…"] * (len(evidence.edited) > len(named))))
        )
    return blocks


def _log(ran: Ran, review: Review) -> LogBlock:
    verdict = {"passed": "passed", "failed": "failed", "unproven": "not proven"}[ran.result]
    facts = [] if ran.status is None else [f"exit status {ran.status}"]
    if ran.doubt:
        facts.append("by its output" if ran.result == "failed" else _DOUBTS[ran.doubt])
    by = f", run by {one_line(ran.profile, 64)}" if ran.profile != review.card.worker else ""
    heading = f"{_KINDS[ran.subject.kind]} {verdict}{by} ({'; '.join(facts)})"
    # Half a line could hold the end of a credential that is no longer recognised.
    end = ran.output[-_MAX_MASKED:].partition("\n")[2] if len(ran.output) > _MAX_MASKED else ran.output
    line, output = mask_quotes([plain(ran.line), plain(end)])
    return LogBlock(
        heading, f"$ {both_ends(line, 1000)}\n{logs.last_lines(output.strip(), _LINES[ran.result])}".strip()
    )
