"""Brings over what the replaced plugins stored. One that cannot be read holds up no other."""

from contextlib import nullcontext
from types import ModuleType

from ..core.errors import LooseEndsError
from ..core.jobs import Progress, unwatched
from ..core.text import count
from ..hermes.homes import Profile
from . import replaced, steps, store
from .importers import corkboard, pickup, projects, sources, study
from .models import ImportPart, ImportReport

MAX_LINES = 50
_IMPORTERS = {
    "corkboard": corkboard,
    "project-manager": projects,
    "hermes-pickup": pickup,
    "study-tree": study,
}


def has_old_data(profile: Profile) -> bool:
    return any(importer.places(profile) for importer in _IMPORTERS.values() if importer is not study)


def is_complete(profile: Profile) -> bool:
    """Says whether an import has run, and another would neither add anything nor fail."""
    if "import_ran" not in store.marks(profile):
        return False
    preview = run(profile, dry_run=True)
    return not (preview.added or any(part.failures for part in preview.parts))


def run(profile: Profile, dry_run: bool, progress: Progress = unwatched) -> ImportReport:
    found = {name: importer for name, importer in _IMPORTERS.items() if importer.places(profile)}
    parts = []
    is_writing = bool(found) and not dry_run
    with steps.alone(profile, "import") if is_writing else nullcontext():
        for number, (name, importer) in enumerate(found.items()):
            progress(number, len(found))
            parts.append(_take(profile, name, importer, dry_run))
        if is_writing:
            store.mark(profile, "import_ran")
    return ImportReport(dry_run, sum(sum(part.added.values()) for part in parts), parts)


def _take(profile: Profile, name: str, importer: ModuleType, dry_run: bool) -> ImportPart:
    places = importer.places(profile)
    part = ImportPart(
        replaced.TITLES[name],
        list(map(sources.shown, places)),
        added={},
        known=0,
        summary="",
        notes=[],
        failures=[],
    )
    try:
        with store.imported(profile, name, dry_run) as seen:
            importer.take(sources.Run(profile, dry_run, seen, part), places)
    except LooseEndsError as error:
        part.failures.insert(0, error.detail)
    part.summary = part.summary or _summary(part, dry_run)
    part.notes, part.failures = _shortened(part.notes), _shortened(part.failures)
    return part


def _summary(part: ImportPart, dry_run: bool) -> str:
    added = ", ".join(count(number, noun) for noun, number in sorted(part.added.items()))
    if not added:
        return "Nothing was taken." if part.failures and not part.known else "Nothing new."
    known = f" {count(part.known, 'other')} would add nothing new." if part.known else ""
    return f"{added} {'to import' if dry_run else 'imported'}.{known}"


def _shortened(lines: list[str]) -> list[str]:
    distinct = list(dict.fromkeys(lines))
    rest = len(distinct) - MAX_LINES
    return distinct if rest <= 0 else [*distinct[:MAX_LINES], f"And {rest:,} more."]
