#!/bin/sh
# The tests use the system's Chromium, dig, nslookup and ssh. Installs them where that needs no password.
set -eu

has_chromium() {
    .venv/bin/python -c 'import sys, tests.rig.browser as b; sys.exit(not b.find_chromium())'
}

has_dns_tools() {
    command -v dig >/dev/null && command -v nslookup >/dev/null
}

has_ssh() {
    command -v ssh >/dev/null && command -v ssh-keygen >/dev/null
}

has_chromium && has_dns_tools && has_ssh && exit 0

as_root=
[ "$(id -u)" -eq 0 ] || as_root="sudo -n"
if command -v apt-get >/dev/null && $as_root true 2>/dev/null; then
    $as_root apt-get update -qq || true
    browser=chromium-headless-shell
    apt-cache show $browser >/dev/null 2>&1 || browser=chromium
    wanted=
    has_chromium || wanted="$browser fonts-liberation"
    has_dns_tools || wanted="$wanted bind9-dnsutils"
    has_ssh || wanted="$wanted openssh-client"
    echo "Installing with apt-get: $wanted"
    # shellcheck disable=SC2086
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $wanted >/dev/null || true
fi
has_chromium || { echo "The browser tests need Chromium or Chrome. Install one, or set CHROMIUM to its path." >&2; exit 1; }
has_dns_tools || { echo "The DNS tests need dig and nslookup. Install BIND's utilities." >&2; exit 1; }
has_ssh || { echo "The tests of remotes need ssh and ssh-keygen. Install OpenSSH's client." >&2; exit 1; }
