"""Marks that change with anything that an action on a repository would act on."""

import zlib

from . import row_offers
from .models import Project


def of_row(project: Project) -> str:
    parts = [
        *(risk.text for risk in project.risks),
        *(each.checksum for each in row_offers.folders(project)),
        *(tip.hash for tip in project.unpushed_tips),
        *(stash.hash for stash in project.latest_stashes),
    ]
    return f"{project.worked_at} {zlib.crc32(ascii(parts).encode()):x}"
