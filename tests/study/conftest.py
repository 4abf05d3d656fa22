import itertools

import pytest

from loose_ends.study import hooks, turns
from tests.rig import tools
from tests.rig.study import Study


@pytest.fixture
def study(api):
    return Study(api)


class Chat:
    """Calls the tools and hooks as Hermes does during a chat's turns."""

    _turns = itertools.count()

    def __init__(self, session_id):
        self.id = session_id
        self.turn = None

    def call(self, tool, **arguments):
        return tools.call(f"study_{tool}", arguments, self.id)

    def begin(self, message="Go on.", history=()):
        """What the hook adds to the message."""
        self.turn = f"turn-{next(self._turns)}"
        added = hooks.before_turn(
            session_id=self.id, turn_id=self.turn, user_message=message, conversation_history=list(history)
        )
        return added["context"] if added else ""

    def reply(self, text="An answer.", platform="desktop"):
        shown = hooks.before_reply(response_text=text, session_id=self.id, platform=platform)
        hooks.after_turn(session_id=self.id, turn_id=self.turn, completed=True, interrupted=False)
        return shown

    def hear(self):
        added = self.begin()
        self.reply()
        return added


@pytest.fixture
def chat_of(user, monkeypatch):
    monkeypatch.setattr(turns, "_replies", {})
    return Chat


@pytest.fixture
def main(user, chat_of):
    return chat_of(user.finished_chat("Normed spaces"))


@pytest.fixture
def side(study, main, chat_of):
    """An open side thread of `main`."""
    return chat_of(study.opened(main.id, "Cauchy–Schwarz")["session_id"])
