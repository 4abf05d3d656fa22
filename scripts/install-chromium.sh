#!/bin/sh
# The browser tests use the system's Chromium. Installs it where that needs no password.
set -eu

present() {
    .venv/bin/python -c 'import sys, tests.rig.browser as b; sys.exit(not b.find_chromium())'
}

present && exit 0
as_root=
[ "$(id -u)" -eq 0 ] || as_root="sudo -n"
if command -v apt-get >/dev/null && $as_root true 2>/dev/null; then
    echo "Installing Chromium with apt-get"
    $as_root apt-get update -qq || true
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        chromium fonts-liberation >/dev/null || true
fi
present && exit 0
echo "The browser tests need Chromium or Chrome. Install one, or set CHROMIUM to its path." >&2
exit 1
