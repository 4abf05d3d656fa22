"""`pending_review`, without which no payload is read."""

from dataclasses import dataclass

from ..core.errors import LooseEndsError
from ..hermes import config
from ..hermes.homes import Profile

KEY = "pending_review"


@dataclass(frozen=True)
class ReviewSetting:
    enabled: bool
    # Why the config cannot say, in which case review is off.
    problem: str | None


def read(profile: Profile) -> ReviewSetting:
    try:
        return ReviewSetting(config.is_shared_on(profile, KEY), None)
    except LooseEndsError as error:
        return ReviewSetting(False, error.detail)


def change(profile: Profile, enabled: bool) -> ReviewSetting:
    if read(profile) != ReviewSetting(enabled, None):
        config.save_shared(profile, KEY, enabled)
    return read(profile)


def require_on(profile: Profile) -> None:
    found = read(profile)
    if not found.enabled:
        fix = found.problem or f"Switch it on in the Pending tab, or set {config.setting_name(KEY)} to true."
        raise LooseEndsError("REVIEW_OFF", f"Review is off. {fix}", 403)
