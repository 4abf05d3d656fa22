"""Checks the work that runs unattended: cron jobs, boards and the gateway. No chat bears on these rows."""

from ..core.errors import LooseEndsError
from ..core.text import count, one_line
from ..hermes.homes import Profile
from ..hermes.kanban import card_survey
from . import cards, gateway, jobs
from .findings import Report


def check(profile: Profile, profiles: list[Profile], report: Report) -> str:
    """Adds its findings to the report, and says what it looked at."""
    job_count, unserved = jobs.check(profiles, report)
    survey = card_survey.read(profile)
    for error in survey.errors:
        report.add_error(None, error)
    for board, status in survey.unknown_statuses:
        which = f"The cards in “{one_line(status, 40)}” on the board “{board}”"
        detail = f"{which} were not checked: Loose Ends does not know that status."
        report.add_error(None, LooseEndsError("STATUS_UNKNOWN", detail))
    if down := gateway.finding(profile, profiles, unserved, cards.check(profile, profiles, survey, report)):
        report.findings.append(down)
    return f"{count(job_count, 'cron job')}, {count(survey.board_count, 'board')} and the gateway"
