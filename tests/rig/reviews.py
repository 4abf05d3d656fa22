"""Cards with a real worktree, made by Hermes's dispatcher. The caller stands in for their workers."""

import json
import time
from pathlib import Path
from typing import Any

from . import chats
from .kanban import Board
from .repos import git

WORKER = ("coder", "coder@example.com")


def shell(command: str, status: int = 0, output: str = "") -> tuple[str, dict[str, Any], dict[str, Any]]:
    return "terminal", {"command": command}, {"output": output, "exit_code": status, "error": None}


class Work:
    def __init__(self, board: Board, repo: Path, title: str = "Add the export", **options: Any) -> None:
        self.board = board
        options = {"assignee": "coder", "workspace_kind": "worktree", "workspace_path": str(repo)} | options
        self.card = str(board.call("create_task", title=title, **options))
        self.start()
        task = board.call("get_task", self.card)
        self.folder, self.branch = Path(task.workspace_path), task.branch_name

    def start(self) -> None:
        self.board.call("dispatch_once", spawn_fn=lambda *_, **__: None)
        if (status := self.board.status(self.card)) != "running":
            raise RuntimeError(f"{self.card} was not dispatched, and is {status}")

    def commit(self, subject: str, files: dict[str, str], at: float | None = None) -> str:
        for name, text in files.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_text(text)
        git(self.folder, "add", "--", *files)
        git(self.folder, "commit", "-m", subject, author=WORKER, at=at)
        return git(self.folder, "rev-parse", "HEAD").strip()

    def ran(self, *steps: tuple[str, dict[str, Any], dict[str, Any]], profile: str = "coder") -> None:
        """Stores the chat of its present run. Each step is a tool, its arguments and its result."""
        turns = [
            turn
            for name, given, result in steps
            for turn in chats.tool_turns(name, given, json.dumps(result))
        ]
        chat = chats.session([{"user": f"work kanban task {self.card}"}, *turns])
        chat["started_at"] = now = time.time()
        for row in chat["messages"]:
            row["timestamp"] = now
        root = self.board.path.parent
        chats.store(root if profile == "default" else root / "profiles" / profile, [chat])

    def ask(self, summary: str = "It is ready.") -> None:
        """As the prompt of Hermes 0.19.0 tells a worker to."""
        self.board.call("block_task", self.card, reason=f"review-required: {summary}")

    def finish(self, summary: str = "It is done.") -> None:
        self.board.call("complete_task", self.card, summary=summary)
