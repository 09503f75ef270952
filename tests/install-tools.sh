#!/bin/sh
# Installs what `make test` (argument: test) or `make lint` (argument: lint) is missing.
# Without the rights to, prints the one command that does and fails.
set -eu
missing=

want() {
    package=$1
    shift
    "$@" >/dev/null 2>&1 || missing="$missing $package"
}
has_gtest() { echo '#include <gtest/gtest.h>' | g++ -x c++ -E -; }
has_wheel() { ls /usr/share/python-wheels/"$1"-*.whl; }
links_sanitizers() { echo 'int main(){}' | clang++ -x c++ -fsanitize=address - -o /dev/null; }

want libgtest-dev has_gtest
if [ "$1" = test ]; then
    want python3-pytest "$PYTHON" -c 'import pytest'
    want python3-pytest-xdist "$PYTHON" -c 'import xdist'
    want python3-hypothesis "$PYTHON" -c 'import hypothesis'
    want python3-yaml "$PYTHON" -c 'import yaml'
    want python3-venv "$PYTHON" -c 'import ensurepip'
    want python3-setuptools-whl has_wheel setuptools
    want python3-wheel-whl has_wheel wheel
    want 'clang libclang-rt-dev' links_sanitizers
    want musl-tools command -v musl-gcc
    for program in cloc git tcc; do want $program command -v $program; done
    want musl-dev test -d "/usr/lib/$(uname -m)-linux-musl"
else
    want python3-typeshed test -d /usr/lib/python3/dist-packages/yaml-stubs
    for program in mypy clang-format clang-tidy; do want $program command -v $program; done
fi

if [ -n "$missing" ]; then
    install="apt-get update -qq && apt-get install -y -qq$missing"
    export DEBIAN_FRONTEND=noninteractive
    if command -v apt-get >/dev/null && [ "$(id -u)" = 0 ]; then
        sh -c "$install"
    elif command -v apt-get >/dev/null && sudo -n true 2>/dev/null; then
        sudo -n DEBIAN_FRONTEND=noninteractive sh -c "$install"
    else
        echo "Some tools are missing. On Debian, this installs them:" >&2
        echo "  sudo sh -c '$install'" >&2
        exit 1
    fi
fi

# Debian has no ruff, so it goes into build/.tools, from conda-forge or from its makers' wheel.
if [ "$1" = lint ] && ! command -v ruff >/dev/null && [ ! -x build/.tools/bin/ruff ]; then
    rm -rf build/.tools
    if command -v micromamba >/dev/null; then
        micromamba create -y -q -p "$PWD/build/.tools" --override-channels -c conda-forge 'ruff=0.16'
    elif ! { "$PYTHON" -m venv build/.tools && build/.tools/bin/pip install -q 'ruff==0.16.*'; }; then
        echo "ruff is missing. This installs it: pipx install ruff" >&2
        exit 1
    fi
fi
