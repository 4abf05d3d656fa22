"""Python runs this first in each process of a test's user."""

import atexit
import gc
import os
import sys

# Hermes's imports make many objects and little garbage.
gc.set_threshold(100_000, 50, 100)
# Python would otherwise spend a tenth of a short command on collecting them as it exits.
atexit.register(gc.freeze)

# Hermes starts a process for the slash commands of each open chat. It loads only once it is sent one.
if "tui_gateway.slash_worker" in sys.orig_argv and not sys.stdin.buffer.peek():
    os._exit(0)
