"""All routes. Each handler is a plain function, which FastAPI runs off the host's event loop."""

from dataclasses import dataclass

from fastapi import Depends, Request

from ..core import VERSION, jobs
from ..core.web import new_router
from ..corkboard import routes as corkboard
from ..hermes import config, homes
from ..hermes.owner import Owner
from ..install import routes as install
from ..pending import routes as pending
from ..pickup import routes as pickup
from ..projects import routes as projects
from ..study import routes as study
from ..today import changes
from ..today import routes as today
from .gates import gate_for
from .sources import FOR_PICKUP, SOURCES

router = new_router()


@dataclass(frozen=True)
class About:
    version: str
    owner: str
    profiles: list[str]
    features: list[str]


@dataclass(frozen=True)
class _Switch:
    feature: str

    def __call__(self, request: Request) -> None:
        config.require_on_for(request.query_params.get("owner"), self.feature)


@router.get("/about")
def about(profile: Owner) -> About:
    """The version, the profiles, and the features that are switched on."""
    features = [source.name for source in SOURCES if config.is_surely_on(profile, source.name)]
    return About(VERSION, profile.name, [each.name for each in homes.all_profiles(profile)], features)


@router.get("/changes")
def changed() -> dict[str, str]:
    """A mark for each feature, which differs once its data does. It goes by file times, to suit a poll."""
    return changes.marks(homes.current(), SOURCES)


@router.get("/jobs/{job_id}")
def job(job_id: str) -> jobs.Job:
    """The progress and outcome of work started with `?background=true`."""
    return jobs.get(homes.current().data_folder, job_id)


router.include_router(install.router)
router.include_router(today.build_router(SOURCES, gate_for))
router.include_router(pickup.build_router(FOR_PICKUP), dependencies=[Depends(_Switch("pickup"))])
router.include_router(projects.router, dependencies=[Depends(_Switch("projects"))])
router.include_router(pending.router, dependencies=[Depends(_Switch("pending"))])
router.include_router(corkboard.router, dependencies=[Depends(_Switch("corkboard"))])
router.include_router(study.router, dependencies=[Depends(_Switch("study"))])
