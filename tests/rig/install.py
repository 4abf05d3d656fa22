"""A throwaway user folder with an offline Hermes in it."""

import compileall
import functools
import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from .host import CHECKOUT, built_dashboard
from .repos import GIT_IDENTITY, git

PACKAGE = CHECKOUT / "loose_ends"
BIN = Path(sys.executable).parent
# Under pytest, later Hermes takes `~/.hermes` for somebody's real home, and refuses to open its chats.
ROOT_NAME = ".hermes-home"


class Install:
    def __init__(self, user_home: Path, model_url: str) -> None:
        self.user_home = user_home
        self.root = user_home / ROOT_NAME
        self.model_url = model_url
        # Built from nothing, so that no key or setting of the person running the tests gets in.
        self.env = {
            "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}",
            "HOME": str(user_home),
            "HERMES_HOME": str(self.root),
            "LANG": "C.UTF-8",
            "DOCKER_HOST": "unix:///nonexistent/docker.sock",
            "HERMES_DISABLE_LAZY_INSTALLS": "1",
            "HERMES_SKIP_NODE_BOOTSTRAP": "1",
            "HERMES_WEB_DIST": str(built_dashboard()),
            "AWS_EC2_METADATA_DISABLED": "true",
            "HTTP_PROXY": model_url,
            "HTTPS_PROXY": model_url,
            "NO_PROXY": "127.0.0.1,localhost",
            # Holds no certificates. Each of Hermes's many HTTP clients would otherwise parse a whole bundle.
            "SSL_CERT_DIR": str(self.root / "cache"),
        }
        self.configure("default")
        identity = "[user]\nname = {}\nemail = {}\n".format(*GIT_IDENTITY)
        (user_home / ".gitconfig").write_text(identity)

    def home(self, profile: str = "default") -> Path:
        return self.root if profile == "default" else self.root / "profiles" / profile

    @property
    def data(self) -> Path:
        return self.root / "plugin-data" / "loose-ends"

    def hermes(self, *args: str, check: bool = True) -> subprocess.CompletedProcess[str]:
        return self.run(str(BIN / "hermes"), *args, check=check)

    def run(self, *command: str, check: bool = True) -> subprocess.CompletedProcess[str]:
        done = subprocess.run(
            command, env=self.env, cwd=self.user_home, stdin=subprocess.DEVNULL,
            capture_output=True, text=True, timeout=240,
        )  # fmt: skip
        if check and done.returncode:
            raise RuntimeError(f"{command} exited {done.returncode}:\n{done.stdout}\n{done.stderr}")
        return done

    def add_profile(self, name: str, model_url: str | None = None) -> None:
        self.hermes("profile", "create", name, "--no-alias", "--no-skills")
        self.configure(name, model_url)

    def install_plugin(self, profile: str = "default") -> None:
        """Leaves what `plugins install --enable` does, which needs the internet on later Hermes."""
        folder = self.home(profile) / "plugins" / "loose-ends"
        _compile_package()
        shutil.copytree(PACKAGE, folder, ignore=_other_pythons_bytecode)
        self.set_config("plugins.enabled", ["loose-ends"], profile)

    def set_config(self, key: str, value: object, profile: str = "default") -> None:
        path = self.home(profile) / "config.yaml"
        config = node = YAML(typ="safe", pure=True).load(path)
        *parents, last = key.split(".")
        for name in parents:
            node = node.setdefault(name, {})
        node[last] = value
        path.write_text(json.dumps(config))

    def plugin_source(self) -> str:
        """Hermes clones committed files, so commit a copy of the working tree and install that."""
        source = self.user_home / ".cache" / "loose-ends-source"
        if not source.exists():
            shutil.copytree(PACKAGE, source / PACKAGE.name, ignore=shutil.ignore_patterns("__pycache__"))
            git(source, "init")
            git(source, "add", ".")
            git(source, "commit", "-m", "Snapshot")
        return f"{source.as_uri()}#loose_ends"

    def configure(self, profile: str, model_url: str | None = None) -> None:
        home = self.home(profile)
        (home / "cache").mkdir(parents=True, exist_ok=True)
        files: dict[str, Any] = {
            "config.yaml": _offline_config(model_url or self.model_url),
            # Fresh caches stop the three fetches that have no switch.
            ".update_check": {"ts": time.time(), "behind": 0, "rev": None, "ver": "0.19.0"},
            "models_dev_cache.json": {"x": {"models": {}}},
            "cache/openrouter_model_metadata.json": {"scripted": {"context_length": 128000}},
        }
        for name, content in files.items():
            (home / name).write_text(json.dumps(content))


@functools.cache
def _compile_package() -> None:
    """Copies keep the files' times, so this bytecode serves each of them."""
    compileall.compile_dir(PACKAGE, quiet=2)


def _other_pythons_bytecode(folder: str, names: list[str]) -> list[str]:
    ending = f".{sys.implementation.cache_tag}.pyc"
    return [name for name in names if not name.endswith(ending)] if folder.endswith("__pycache__") else []


def _offline_config(model_url: str) -> dict[str, Any]:
    return {
        "model": {
            "provider": "custom",
            "default": "scripted",
            "api_key": "placeholder-key",
            "base_url": f"{model_url}/v1",
            "context_length": 128000,
        },
        "model_catalog": {"enabled": False},
        "security": {"tirith_enabled": False, "allow_lazy_installs": False},
        "lsp": {"enabled": False},
        "curator": {"enabled": False},
        "bedrock": {"discovery": {"enabled": False}},
        # Titles and nudges call the model, and would take a test's queued replies.
        "auxiliary": {"title_generation": {"enabled": False}},
        "memory": {"nudge_interval": 0, "write_approval": True},
        "skills": {"creation_nudge_interval": 0, "write_approval": True},
        "approvals": {"mode": "manual"},
        # The probe starts the machine's python and pip, for one line of the system prompt.
        "agent": {"environment_probe": False},
    }
