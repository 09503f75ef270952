"""The folders are layers: each may use only those above it in docs/design.md."""

import ast
import re
import shutil
import sys

import pytest

from support import ROOT, run

PACKAGE = ROOT / "harness/golfbench"
ENGINE = ROOT / "harness/engine"


def layers(top):
    """The entries that the design's tree lists under a folder, in order."""
    tree = re.search(
        rf"(?m)^    {top}/.*\n((?:        .*\n)+)", (ROOT / "docs/design.md").read_text()
    )
    return re.findall(r"(?m)^ {8}(\w+)", tree[1])


def imported(path):
    """The package's top-level entries that a module imports."""
    home = ["golfbench", *path.relative_to(PACKAGE).parts[:-1]]
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import | ast.ImportFrom):
            level = getattr(node, "level", 0)
            base = home[: len(home) - level + 1] if level else []
            base += (getattr(node, "module", None) or "").split(".")
            for alias in node.names:
                parts = [*filter(None, base), *alias.name.split(".")]
                if parts[0] == "golfbench" and parts[1:] != ["__version__"]:
                    yield parts[1]


def test_a_python_folder_imports_only_those_above_it():
    order = layers("harness/golfbench")
    assert set(order) == {path.stem for path in PACKAGE.glob("[a-z]*")}
    uses = {
        (path.relative_to(PACKAGE).parts[0].removesuffix(".py"), used)
        for path in PACKAGE.rglob("*.py")
        for used in imported(path)
    }
    assert ("judge", "compiler") in uses
    assert [(user, used) for user, used in uses if order.index(used) > order.index(user)] == []


def test_an_engine_folder_includes_only_those_above_it():
    order = layers("harness/engine")
    assert set(order) == {path.name for path in ENGINE.iterdir() if path.is_dir()}
    uses = {
        (path.parent.name, used)
        for path in ENGINE.glob("*/*pp")
        for used in re.findall(r'(?m)^#include "(\w+)/', path.read_text())
    }
    assert ("printing", "lex") in uses
    assert [(user, used) for user, used in uses if order.index(used) > order.index(user)] == []


@pytest.mark.parametrize(
    "name",
    ["golfbench/workspace/comparison.py", "engine/lex/lexer.hpp", "runner/helpers/clock.cpp"],
)
def test_the_harness_digest_sees_into_subfolders(tmp_path, name):
    shutil.copytree(ROOT / "harness", tmp_path / "harness")
    script = "from golfbench.system.cache import *;print(harness_digest())"
    before = run([sys.executable, "-c", script], tmp_path / "harness").stdout
    with (tmp_path / "harness" / name).open("a") as file:
        file.write("\n")
    assert len(before) == 33
    assert run([sys.executable, "-c", script], tmp_path / "harness").stdout != before
