#!/bin/sh
# Installs gh and Gitea from conda-forge, for the tests of pull requests.
set -eu
conda=$(command -v micromamba || command -v mamba || command -v conda) || {
    echo "The tests of pull requests need gh and Gitea from conda-forge. Install micromamba, and run this again." >&2
    exit 1
}
"$conda" create --quiet --yes --prefix "$PWD/.tools/forges" --override-channels --channel conda-forge \
    gh=2.102.0 gitea=1.25.5 >&2
