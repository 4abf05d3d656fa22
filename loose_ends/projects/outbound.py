"""The list of projects as it may reach a model."""

from dataclasses import replace

from ..core.items import Provenance
from ..outbound.gate import Gate
from . import risks
from .items import provenance
from .models import ProjectList


def released(gate: Gate, whole: ProjectList) -> ProjectList:
    """The counts follow, so that a search tells nothing of a repository that is kept back."""
    if gate.channel == "screen":
        return whole
    passed = gate.each(whole.projects, provenance)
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
