"""Reviews every waiting write under an audit hook, in a process of its own, and prints what that changed."""

import json
import os
import sys
from pathlib import Path

from hermes_cli.config import load_config

from loose_ends.hermes import homes
from loose_ends.hermes.approvals import approval_code
from loose_ends.pending import decisions, review
from loose_ends.pending.review_models import WriteKey

WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
# Each event that changes a file, with how many paths it starts with.
CHANGES = {"os.rename": 2, "os.link": 2, "os.symlink": 2, "shutil.rmtree": 1, "sqlite3.connect": 1}
CHANGES |= {f"os.{name}": 1 for name in ["mkdir", "remove", "rmdir", "chmod", "chown", "utime", "truncate"]}
OTHER_EFFECTS = ("subprocess.Popen", "os.system", "os.fork", "os.putenv", "os.chdir", "socket.connect")
seen = []


def note(event, arguments):
    if event == "sqlite3.connect" and arguments[0] == ":memory:":
        return
    if event in OTHER_EFFECTS:
        seen.append(event)
    paths = arguments[: 1 if event == "open" and arguments[2] & WRITING else CHANGES.get(event, 0)]
    # A descriptor was noted when it was opened, and a bare name is inside a tree that is being removed.
    is_relative = event in ("os.remove", "os.rmdir") and arguments[1] not in (None, -1)
    seen.extend(os.path.realpath(path) for path in paths if not (isinstance(path, int) or is_relative))


def snapshot():
    paths = [Path.home(), *Path.home().rglob("*")]
    return {str(path): (path.lstat().st_ctime_ns, path.is_file() and path.read_bytes()) for path in paths}


def main():
    # Whenever Hermes first reads a profile's config, it makes that profile's standard folders.
    for profile in homes.all_profiles(homes.current()):
        with approval_code.at_home(profile.home):
            load_config()
    review.SEARCH_SECONDS = 60
    umask = os.umask
    os.umask = lambda mask: seen.append("umask") or umask(mask)
    before = snapshot()
    sys.addaudithook(note)
    shown = [review.read(item) for item in review.listing(None, None).items]
    after, reviewing = snapshot(), list(seen)
    decisions.approve(WriteKey(shown[0].profile, shown[0].subsystem, shown[0].id), shown[0].digest)
    found = {
        "states": [each.state for each in shown],
        "changed": [path for path in before | after if before.get(path) != after.get(path)],
        "reviewing": reviewing,
        "approving": seen[len(reviewing) :],
    }
    print(json.dumps(found))


if __name__ == "__main__":
    main()
