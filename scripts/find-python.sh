#!/bin/sh
# Prints the path of a Python of the given version: one that uv finds or can fetch, else conda-forge's.
set -eu
version=$1
uv=.tools/bin/uv
from_conda=$PWD/.tools/python-$version

if [ ! -x "$from_conda/bin/python" ]; then
    $uv python find --system "$version" 2>/dev/null && exit
    $uv python install --quiet --no-bin "$version" 2>/dev/null && exec $uv python find --system "$version"
    conda=$(command -v micromamba || command -v mamba || command -v conda) || {
        echo "uv could not fetch Python $version. Install it, or micromamba, and run this again." >&2
        exit 1
    }
    "$conda" create --quiet --yes --prefix "$from_conda" --override-channels --channel conda-forge "python=$version" >&2
fi
echo "$from_conda/bin/python"
