import pytest

from tests.pending.staging import Agent


@pytest.fixture
def agent(user):
    """An agent in `coder`, which is not the profile that serves the routes. Review is on."""
    user.switch("pending_review", True)
    return Agent(user)
