"""Runs the GoogleTest suite in tests/cpp/, on the very objects that the product is linked from."""

import os
from dataclasses import replace

import pytest

from golfbench.compiler import tools
from golfbench.system.cache import Cache
from support import CACHE, ROOT, run

SOURCES = sorted(ROOT.glob("tests/cpp/*_test.cpp"))
SANITIZE = ("-fsanitize=address,undefined", "-fno-sanitize-recover=all")
STRICT = ("-O0", "-D_GLIBCXX_ASSERTIONS", "-Wall", "-Wextra", "-Werror", "-Wno-subobject-linkage")
SLOW = ("finder", "fuzz", "shrink")


@pytest.fixture(scope="session")
def suite():
    references = [path for path in ROOT.glob("reference/*/*.cpp") if path.name != "main.cpp"]
    own = ("-c", f"-I{ROOT}/reference")
    # Optimising pays only for code that runs long: the simulation, and the naive enumeration.
    busy = [path for path in SOURCES if path.stem == "finder_test"] + sorted(references)
    rest = [path for path in SOURCES if path not in busy]
    units = [*tools.engine_units(), tools.Unit(rest, own), tools.Unit(busy, (*own, "-O1"))]
    checks = SANITIZE if os.environ.get("GOLF_SANITIZE") else ()
    if checks:
        units = [replace(unit, flags=unit.flags + checks + STRICT) for unit in units]
    return tools.linked(Cache(CACHE), units, *checks, "-lgtest", "-lgtest_main")


def marked(path):
    marks = [pytest.mark.slow] if path.stem.startswith(SLOW) else []
    return pytest.param(path, id=path.stem, marks=marks)


@pytest.mark.parametrize("source", map(marked, SOURCES))
def test_googletest(suite, source):
    lines = source.read_text().splitlines()
    names = [line[5:].partition(")")[0].replace(", ", ".") for line in lines if line[:5] == "TEST("]
    done = run([suite, "--gtest_brief=1", f"--gtest_filter={':'.join(names)}"], ROOT)
    assert done.returncode == 0, done.stdout + done.stderr
    assert f"[  PASSED  ] {len(names)} test" in done.stdout and names
