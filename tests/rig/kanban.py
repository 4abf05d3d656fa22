"""Kanban boards, changed by Hermes's own code."""

import importlib
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from typing import Any

from .host import IS_OLDEST

_LATER_MODULES = () if IS_OLDEST else ("kanban_db_connect", "kanban_db_graph", "kanban_db_dispatch")


def _find(name: str) -> Any:
    modules = [importlib.import_module(f"hermes_cli.{each}") for each in ("kanban_db", *_LATER_MODULES)]
    return next(getattr(module, name) for module in modules if hasattr(module, name))


class Board:
    def __init__(self, root: Path, name: str = "default") -> None:
        self.name = name
        self.path = (
            root / "kanban.db" if name == "default" else root / "kanban" / "boards" / name / "kanban.db"
        )

    def call(self, function: str, *arguments: Any, **options: Any) -> Any:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with closing(_find("connect")(db_path=self.path)) as connection:
            return _find(function)(connection, *arguments, **options)

    def create(self, title: str = "Paint the shed", assignee: str = "coder") -> str:
        return str(self.call("create_task", title=title, assignee=assignee))

    def block(self, card: str, reason: str = "Which colour?", kind: str = "needs_input") -> str:
        if not self.call("block_task", card, reason=reason, kind=kind):
            raise RuntimeError(f"{card} could not be blocked")
        return card

    def block_twice(self, card: str, reason: str = "Which brush?") -> str:
        """Leaves the card in triage."""
        self.call("unblock_task", self.block(card))
        return self.block(card, reason)

    def dispatch_dying_workers(self, log: str) -> None:
        """Hermes's dispatcher starts a stand-in for each ready card. They leave `log`, and die."""
        workers: list[subprocess.Popen[bytes]] = []

        def start(task: Any, *_: object, **__: object) -> int:
            (folder := self.path.parent / "kanban" / "logs").mkdir(parents=True, exist_ok=True)
            (folder / f"{task.id}.log").write_text(log)
            workers.append(subprocess.Popen([sys.executable, "-S", "-c", "input()"], stdin=subprocess.PIPE))
            return workers[-1].pid

        self.call("dispatch_once", spawn_fn=start)
        for worker in workers:
            worker.communicate(b"\n")

    def status(self, card: str) -> str:
        return str(self.call("get_task", card).status)

    def comments(self, card: str) -> list[str]:
        return [comment.body for comment in self.call("list_comments", card)]
