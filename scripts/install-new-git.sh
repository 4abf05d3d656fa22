#!/bin/sh
# Installs conda-forge's newest git. Its link has a folder of its own, so that no other program comes along.
set -eu
conda=$(command -v micromamba || command -v mamba || command -v conda) || {
    echo "The newest git comes from conda-forge. Install micromamba, and run this again." >&2
    exit 1
}
"$conda" create --quiet --yes --prefix "$PWD/.tools/git" --override-channels --channel conda-forge git >&2
mkdir -p .tools/new-git
for name in git-upload-pack git-receive-pack git; do
    ln -sf "../git/bin/$name" .tools/new-git/
done
