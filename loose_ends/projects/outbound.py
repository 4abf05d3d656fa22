"""The list of projects as it may reach a model."""

from dataclasses import replace
from typing import TypeVar

from ..core.items import Provenance
from ..outbound.gate import Gate
from .items import provenance
from .models import Project, ProjectList
from .scanning import risks
from .workbench.branches import Branch

Record = TypeVar("Record", Project, Branch)


def without_subject(gate: Gate, record: Record, origin: Provenance) -> Record:
    """Hides a commit's subject that is excluded, so that its repository and its branch still show."""
    is_excluded = gate.objection(record.last_commit_message, origin)
    return replace(record, last_commit_message="(hidden)") if is_excluded else record


def released(gate: Gate, whole: ProjectList) -> ProjectList:
    """Keeps the projects that the gate lets through.

    The counts follow, so that a search tells nothing of a repository that is kept back.
    """
    if gate.channel == "screen":
        return whole
    passed = gate.each((without_subject(gate, each, provenance(each)) for each in whole.projects), provenance)
    counts = {"all": len(passed), "any": sum(bool(each.risks) for each in passed)}
    counts.update(risks.tally(passed).items())
    errors, total = gate.each(whole.watch_errors, lambda _: Provenance()), len(passed)
    return replace(
        whole,
        projects=passed,
        total=total,
        total_filtered=total,
        page_size=total,
        risk_counts=counts,
        watch_errors=errors,
    )
