"""Hermes's own gateway runner and base adapter, in a process of their own, with a Telegram that only records.

As a script, it reads one JSON line for each message, and prints what the adapter was asked to send.
"""

import asyncio
import json
import subprocess
import sys
import time
from contextlib import contextmanager
from types import SimpleNamespace

HOME_CHANNEL = "-100"


@contextmanager
def telegram_of(user, **extra):
    """Yields `send(text, user, chat)`. A chat whose id is negative is a group. Users 1 and 2 are allowed."""
    env = user.env | {"TELEGRAM_ALLOWED_USERS": "1,2", "TELEGRAM_HOME_CHANNEL": HOME_CHANNEL}
    with (user.user_home / "runner.log").open("w+") as log:
        process = subprocess.Popen(
            [sys.executable, "-P", __file__, json.dumps(extra)], env=env, cwd=user.user_home, text=True,
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=log,
        )  # fmt: skip

        def send(text, user="1", chat=None):
            print(json.dumps([text, user, chat or user]), file=process.stdin, flush=True)
            line = process.stdout.readline()
            assert line, (log.seek(0), log.read())
            return SimpleNamespace(**json.loads(line))

        try:
            yield send
        finally:
            process.kill()
            process.communicate()


async def _serve(extra, out):
    from gateway.config import GatewayConfig, HomeChannel, Platform, PlatformConfig
    from gateway.platforms.base import BasePlatformAdapter, MessageEvent, SendResult
    from gateway.run import GatewayRunner
    from hermes_cli.plugins import discover_plugins

    texts, files = [], []

    class Recorder(BasePlatformAdapter):
        async def connect(self, **_):
            return True

        async def disconnect(self):
            pass

        async def get_chat_info(self, chat_id):
            return {"name": "chat", "type": "dm"}

        async def send(self, chat_id, content, reply_to=None, metadata=None):
            texts.append(content)
            return SendResult(success=True, message_id=str(time.time_ns()))

        async def attach(self, *arguments, **options):
            files.append(repr((arguments, options)))
            return SendResult(success=True, message_id="file")

        send_document = send_image = send_image_file = send_multiple_images = attach
        send_voice = send_video = send_animation = attach

    discover_plugins()
    home = HomeChannel(Platform.TELEGRAM, HOME_CHANNEL, "Home")
    settings = PlatformConfig(enabled=True, home_channel=home, extra=extra)
    runner = GatewayRunner(GatewayConfig(platforms={Platform.TELEGRAM: settings}))
    adapter = runner.adapters[Platform.TELEGRAM] = Recorder(settings, Platform.TELEGRAM)
    adapter.set_message_handler(runner._handle_message)
    adapter.set_session_store(runner.session_store)
    while line := await asyncio.to_thread(sys.stdin.readline):
        text, user, chat = json.loads(line)
        source = adapter.build_source(
            chat_id=chat, chat_type="group" if chat[0] == "-" else "dm", user_id=user
        )
        await adapter.handle_message(MessageEvent(text=text, source=source, message_id=str(time.time_ns())))
        await asyncio.sleep(0.01)
        while adapter._active_sessions:
            await asyncio.sleep(0.01)
        print(json.dumps({"text": "\n".join(texts), "files": files}), file=out, flush=True)
        texts.clear()
        files.clear()


if __name__ == "__main__":
    replies, sys.stdout = sys.stdout, sys.stderr
    asyncio.run(_serve(json.loads(sys.argv[1]), replies))
