"""The demo's watched repositories. Their remotes are folders, so fetching, pulling and pushing work."""

import os
import time
from pathlib import Path

from loose_ends.hermes import homes
from loose_ends.projects.watching import watch
from tests.rig import fleet
from tests.rig.install import Install
from tests.rig.repos import git, make_repo

DAY = 86400
ORDERS = """\
def list_orders(request):
    tenant = request.tenant
{}    orders = Order.objects.filter(tenant=tenant)
    return paginate(orders, size={})
"""
LIMIT = """\
    if not bucket_for(tenant).take():
        return too_many_requests(retry_after=1)
"""


def fill(install: Install) -> None:
    code, now = install.user_home / "code", time.time()
    for days, name in enumerate(("billing-worker", "design-tokens", "infra", "status-page", "recipes"), 20):
        make_repo(code / name, at=now - days * DAY)
    git(code / "recipes", "remote", "remove", "origin")
    (code / "infra" / "README.md").write_text("A smaller staging cluster\n")
    git(code / "infra", "stash", "push", "--message", "Try a smaller staging cluster")
    for repo in sorted(set(code.iterdir()) - {code / "recipes"}):
        _give_remote(repo)
    for name, subject in (("design-tokens", "Add the dark palette"), ("status-page", "Show past incidents")):
        fleet.commit_elsewhere(code / name, subject)
        git(code / name, "fetch")
    api = code / "checkout-api"
    (api / "api.py").write_text(ORDERS.format("", 100))
    git(api, "add", "api.py")
    git(api, "commit", "-m", "Page the order list", at=now - 3 * 3600)
    (api / "api.py").write_text(ORDERS.format(LIMIT, 50))
    os.utime(api / "api.py", (now - 9000, now - 9000))
    watch.add(homes.current(), str(code), "scan_root", "Code")


def _give_remote(repo: Path) -> None:
    bare, branch = fleet.remote_of(repo), git(repo, "branch", "--show-current").strip()
    git(repo, "init", "--bare", "--initial-branch", branch, str(bare))
    git(repo, "config", f"url.{bare}.insteadOf", git(repo, "remote", "get-url", "origin").strip())
    git(repo, "push", "origin", f"origin/{branch}:refs/heads/{branch}")
