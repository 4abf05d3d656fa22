"""Fills a home with every kind of item, and a canary in every field."""

import itertools
import json
from types import SimpleNamespace
from unittest import mock

from loose_ends.activity import hooks
from loose_ends.corkboard import agent
from tests.rig import pins
from tests.rig.cron import Jobs
from tests.rig.kanban import Board
from tests.rig.repos import git
from tests.rig.reviews import Work
from tests.rig.study import Study
from tests.rig.user import FAKE_KEY

EXCLUDED = "zorblax"
PASSWORD = "sunflowermeadow"
_SERIAL = itertools.count()
_NOT_WORDS = {"id", "check_arg", "reply_to"}
# From the tool's schema, so that a new field gets a canary.
PIN_FIELDS = [
    name
    for name, field in agent.SCHEMA["parameters"]["properties"].items()
    if "enum" not in field and name not in _NOT_WORDS
]


class Planter:
    """Each method makes one item. It calls `say(field)` for the text of each of its fields."""

    def __init__(self, user, api, model):
        self.model = model
        self.user, self.api, self.board = user, api, Board(user.root)
        self.chat_id = user.finished_chat("Plain talk")
        self.pins, self.repositories = [], []

    def pin(self, say):
        fields = {name: say(name) for name in PIN_FIELDS}
        choice = fields.pop("choices")
        fields |= {"link": f"https://example.com/{fields['link'].replace(' ', '-')}"}
        placeholder = fields.pop("placeholder")
        fields |= {"kind": "choice", "choices": ["No", choice]} if say.is_for("choices") else {}
        fields |= {} if "kind" in fields else {"kind": "text", "placeholder": placeholder}
        self.pins.append(pins.pin(self.chat_id, fields.pop("title"), **fields)["id"][:8])

    def answered_pin(self, say):
        pin = pins.pin(self.chat_id, say("title"), kind="text")["id"]
        given = {"answer": say("answer"), "note": say("note")}
        self.api.post(f"/corkboard/pins/{pin}/answer", json=given).raise_for_status()
        self.pins.append(pin[:8])

    def card(self, say):
        card = self.board.call(
            "create_task", title=say("title"), body=say("body"), assignee=say.profile, workspace_kind="dir",
            workspace_path=str(say.folder),
        )  # fmt: skip
        self.board.call("add_comment", card, "coder", say("comment"))
        self.board.block(card, say("reason"))

    def review(self, say):
        repo = self._repository(say.folder)
        work = Work(self.board, repo, say("title"), body=say("body"), assignee=say.profile)
        work.commit(say("subject"), {"export.py": f"{say.output('diff')}\n"})
        work.ask(say("summary"))

    def crash(self, say):
        card = self.board.call("create_task", title=say("title"), body=say("body"), assignee=say.profile)
        for _ in range(4):
            self.board.dispatch_dying_workers(f"Error: {say.output('log')}\n")
        self.board.call("block_task", card, reason="It keeps dying")

    def job(self, say):
        jobs = Jobs(self.user.profile(say.profile))
        prints = f"import sys\nprint({say.output('stdout')!r})\n"
        for name, end in (("quiet", "1"), ("loud", repr(say.output("stderr")))):
            script = f"{name}{next(_SERIAL)}"
            jobs.write_script(script, f"{prints}sys.exit({end})\n")
            options = {"name": say("name"), "script": f"{script}.py", "no_agent": True, "deliver": "local"}
            jobs.run(jobs.call("create_job", "", "every 1d", **options)["id"])

    def chat(self, say):
        steps = {"Plan": "completed", say("step"): "in_progress"}
        turns = [{"user": say("request")}, {"todo": steps}, {"assistant": f"{say('reply')} Shall I go on?"}]
        title = f"{say('title')} {next(_SERIAL)}"
        return self.user.chat(*turns, title=title, profile=say.profile, cwd=say.folder)

    def prompt(self, say):
        if say.is_for("request"):
            chat = self.user.chat({"user": say("request")}, title=f"{say('title')} {next(_SERIAL)}")
        else:
            chat = self._chat_around(say)
        hooks.on_request("clarify", f"prompt{next(_SERIAL)}", chat, "cli", f"{say('question')}?")

    def goal(self, say):
        from hermes_cli.goals import GoalManager

        # 0.19.0 looks for the home once, as it is imported.
        with mock.patch("hermes_state.DEFAULT_DB_PATH", self.user.root / "state.db"):
            goal = GoalManager(self._chat_around(say))
            goal.set(say("goal"), max_turns=1)
            self.model.say(json.dumps({"done": False, "verdict": "continue", "reason": say("reason")}))
            goal.evaluate_after_turn("I have mended one.")

    def side_thread(self, say):
        Study(self.api).park(self._chat_around(say), say("topic"), question=say("question"))

    def pending_write(self, say):
        self.user.stage(profile=say.profile, content=say.output("content"))

    def repository(self, say):
        repo = self._repository(say.folder / say("name").replace("/", "")[:60].strip())
        git(repo, "commit", "--allow-empty", "-m", say.mark)
        (repo / "draft.txt").write_text(say.output("diff"))
        self.api.post("/watch-paths", json={"path": str(repo)}).raise_for_status()
        self.repositories.append(repo.name)

    def _chat_around(self, say):
        """The chat itself is not excluded by a word in its prompt, its goal or its side thread."""
        title = say("title") if say.is_for("title") or say.is_for("@folder") else "Plain talk"
        return self.user.finished_chat(f"{title} {next(_SERIAL)}", cwd=say.folder)

    def _repository(self, folder):
        repo = self.user.repo(str(folder / "app") if folder.exists() else str(folder))
        git(repo, "remote", "set-url", "origin", str(repo))
        return repo


# The fields of each kind. `@profile` and `@folder` are where it belongs.
FIELDS = {
    "pin": PIN_FIELDS,
    "answered_pin": ["title", "answer", "note"],
    "card": ["title", "body", "comment", "reason", "@profile", "@folder"],
    "review": ["title", "body", "summary", "@profile", "@folder"],
    "crash": ["title", "body", "@profile"],
    "job": ["name", "@profile"],
    "chat": ["title", "request", "step", "reply", "@profile", "@folder"],
    "prompt": ["title", "request", "question", "@folder"],
    "goal": ["title", "goal", "reason", "@folder"],
    "side_thread": ["title", "topic", "question", "@folder"],
    "pending_write": ["@profile"],
    "repository": ["name", "@folder"],
}


class Texts:
    """All of one item's fields hold its mark. `extra` says what else a field holds."""

    def __init__(self, user, mark, spoilt, extra):
        self.mark, self.spoilt, self.extra = mark, spoilt, extra
        self.profile = EXCLUDED if spoilt == "@profile" else "coder"
        self.folder = user.user_home / (f"vault/{mark}" if spoilt == "@folder" else f"code/{next(_SERIAL)}")
        self.folder.mkdir(parents=True)

    def __call__(self, field):
        return f"{self.mark} {self.extra(field)}".strip()

    def is_for(self, field):
        return self.spoilt == field

    def output(self, field):
        return f"canary-{field}-of-{self.mark}"


def plant(user, api, model):
    """Every item whose mark starts with `canary` is excluded. The others may show, but not their secrets."""
    for profile in ("coder", EXCLUDED):
        user.profile(profile)
    planter, shown = Planter(user, api, model), []
    named_file = user.user_home.parent / "payroll.csv"
    named_file.write_text("canary-in-the-file")
    for kind, fields in FIELDS.items():
        make = getattr(planter, kind)
        for field in fields:
            mark = f"canary-{kind}-{field.lstrip('@')}".replace("_", "-")
            make(Texts(user, mark, field, lambda name, field=field: EXCLUDED * (name == field)))
        # Corkboard refuses a key, so a pin can only hold what the detector is not sure of.
        secret = "password: sunshine please" if "pin" in kind else f"{FAKE_KEY} and password: {PASSWORD}"
        hazards = "" if kind == "repository" else f"{named_file} MEDIA:{named_file} {secret}"
        shown.append(mark := f"shown-{kind}".replace("_", "-"))
        make(
            Texts(
                user,
                mark,
                None,
                lambda name, hazards=hazards: hazards * (name not in ("link", "choices", "topic")),
            )
        )
    return SimpleNamespace(
        shown=shown,
        pins=planter.pins,
        repositories=planter.repositories,
        secrets=(FAKE_KEY, PASSWORD, "sunshine"),
    )
