"""Routes of the first run and the import. Setup changes the code that Hermes runs, so it has none."""

from ..core.jobs import JobStarted
from ..core.web import MAY_RUN_BEHIND, Jobs, new_router
from ..hermes.owner import Owner
from . import first_run, importing
from .models import FirstRun, ImportReport

router = new_router()


@router.get("/first-run")
def read_first_run(profile: Owner) -> FirstRun:
    """The steps that a new user has left, and the replaced plugins that this profile still runs."""
    return first_run.read(profile)


@router.post("/first-run/finish")
def finish_first_run(profile: Owner) -> FirstRun:
    """Put the first-run panel away, in every profile."""
    return first_run.finish(profile)


@router.post("/first-run/restore")
def restore_first_run(profile: Owner) -> FirstRun:
    """Bring the first-run panel back."""
    return first_run.finish(profile, False)


# Desktop's loader would take a path that ends in “import” for a statement.
@router.get("/imports/preview")
def preview_import(profile: Owner) -> ImportReport:
    """What an import would take from the replaced plugins. Changes nothing."""
    return importing.run(profile, dry_run=True)


@router.post("/imports", responses=MAY_RUN_BEHIND)
def run_import(profile: Owner, jobs: Jobs) -> ImportReport | JobStarted:
    """Import from the replaced plugins, whose files are only read. A repeat adds only what is new."""
    return jobs.run(
        profile.data_folder, "import", lambda progress: importing.run(profile, False, progress=progress)
    )
