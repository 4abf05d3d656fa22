#!/bin/sh
# Provides .tools/bin/uv: the machine's own uv, else a pinned one from PyPI.
set -eu
wanted=uv==0.13.15

mkdir -p .tools/bin
if found=$(command -v uv); then
    ln -sf "$found" .tools/bin/uv
elif python3 -m pip --version >/dev/null 2>&1; then
    python3 -m pip install --quiet --upgrade --target .tools "$wanted"
elif python3 -m venv .tools >/dev/null 2>&1; then
    .tools/bin/pip install --quiet "$wanted"
else
    echo "Install uv, or Python 3 with pip, and run this again." >&2
    exit 1
fi
