"""Every process that we start gets its own profile's keys, and no other's."""

import ast
import json
import re

from tests.rig.cron import Jobs
from tests.rig.install import PACKAGE

TELLS = "import json, os, sys\njson.dump(dict(os.environ), open({!r}, 'w'))\nsys.exit('It broke')\n"


def test_another_profiles_job_and_a_git_hook_get_none_of_this_profiles_keys(user, api):
    user.install_plugin()
    (user.root / ".env").write_text("MINE=of-default\nexport ALSO_MINE='of-default'\nGH_TOKEN=for-git\n")
    (user.profile("coder") / ".env").write_text("THEIRS=of-coder\n")
    jobs = Jobs(user.home("coder"))
    job = jobs.run(jobs.create(script=TELLS.format(str(seen := user.user_home / "job.json"))))
    seen.unlink()
    repo = user.repo("app", changed=["a"])
    (hook := repo / ".git/hooks/pre-commit").write_text('#!/bin/sh\nenv > "$HOME/hook.txt"\n')
    hook.chmod(0o755)
    api.post("/watch-paths", json={"path": str(repo)}).raise_for_status()

    user.hermes("loose-ends", "today", "--json")
    user.hermes("loose-ends", "today", "do", f"activity:job/coder/{job}", "run")
    user.hermes("loose-ends", "today", "do", "app", "commit", "Keep it")

    of_job, of_hook = json.loads(seen.read_text()), (user.user_home / "hook.txt").read_text()
    assert (of_job["THEIRS"], {"MINE", "ALSO_MINE", "GH_TOKEN"} & set(of_job)) == ("of-coder", set())
    assert ("of-default" in of_hook, "GH_TOKEN=for-git" in of_hook) == (False, True)


def test_every_start_of_a_process_names_its_environment():
    starts = [
        (f"{path.name}:{call.lineno}", {each.arg: ast.unparse(each.value) for each in call.keywords})
        for path in PACKAGE.rglob("*.py")
        for call in ast.walk(ast.parse(path.read_text()))
        if isinstance(call, ast.Call)
        and ast.unparse(call.func).startswith(("subprocess.", "os.system", "os.exec", "os.spawn", "os.popen"))
        and not ast.unparse(call.func).endswith(("TimeoutExpired", "CompletedProcess"))
    ]
    assert len(starts) > 8
    built = re.compile(r"environment(_without_keys)?\(")
    assert [place for place, given in starts if not built.search(given.get("env", ""))] == []
