"""`make bench`. It prints each figure beside its target."""

import importlib
import sys

from .measure import sandbox

NAMES = (
    "startup",
    "pending",
    "ranking",
    "guard",
    "corkboard",
    "study",
    "chat_evidence",
    "agent_writes",
    "projects",
    "projects_scale",
    "review",
    "today",
)


def main() -> None:
    wanted = sys.argv[1:] or NAMES
    if unknown := set(wanted) - set(NAMES):
        sys.exit(f"No benchmark is named {unknown.pop()}. Choose from: {', '.join(NAMES)}.")
    missed = 0
    for name in wanted:
        print(name)
        with sandbox() as user_home:
            for result in importlib.import_module(f"benchmarks.{name}").run(user_home):
                missed += result.met is False
                print(
                    f"  {({True: 'met', False: 'MISSED', None: ''})[result.met]:7}{result.text}", flush=True
                )
    print(f"Targets missed: {missed}")


if __name__ == "__main__":
    main()
