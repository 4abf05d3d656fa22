import os
import re
import subprocess
import sys
from itertools import islice, takewhile
from pathlib import Path

import httpx

from tests.rig.install import CHECKOUT


def test_the_demo_serves_today_and_leaves_nothing_behind(tmp_path):
    env = {**os.environ, "HOME": str(tmp_path), "HERMES_HOME": str(tmp_path / ".hermes")}
    command = [sys.executable, "-m", "scripts.demo"]
    with subprocess.Popen(command, cwd=CHECKOUT, env=env, stdout=subprocess.PIPE, text=True) as demo:
        try:
            printed = "".join(takewhile(lambda line: "Ctrl+C" not in line, islice(demo.stdout, 500)))
            for words in (
                "2 skill writes",
                "your approval",
                "not running",
                "HTTP 401",
                "disk is full",
                "FINISHED",
                "Review: ",
            ):
                assert words in printed
            with httpx.Client(
                base_url=re.search(r"http://[\d.:]+", printed)[0], trust_env=False, timeout=60
            ) as web:
                token = re.search(r'SESSION_TOKEN__="(\w+)', web.get("/").text)[1]
                web.headers["X-Hermes-Session-Token"] = token
                web.post("/api/plugins/loose-ends/pickup/consent", json={"accepted": True})
                assert len(web.post("/api/plugins/loose-ends/pickup/refresh").json()["cards"]) == 3
        finally:
            demo.terminate()
    assert not Path(re.search(r"HOME=(\S+)", printed)[1]).exists()
    assert list(tmp_path.iterdir()) == []
