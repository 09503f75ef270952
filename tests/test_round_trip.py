"""Reading a program and printing it keeps its meaning, for every program in the repository."""

import pytest

from golfbench.workspace import solutions
from shrinking import PROGRAMS, Together, engine, inputs_of
from support import needs_par_toolchain


def printed(code, *mode, **more):
    return engine(*mode, **more).ask("printed", code)[0].code


def test_a_byte_that_is_not_utf_8_is_escaped_unless_the_golfer_wrote_it_so():
    code = b'main(){puts("\xc1\0a");}'
    assert printed(code, "c") == b'main(){puts("\\301\\0a");}'
    assert printed(code, "c", "any-bytes") == code


@pytest.mark.slow
def test_the_benchmark_programs(tmp_path):
    paths = sorted(PROGRAMS.glob("*/*/*.cpp"))
    sources = [path.read_bytes() for path in paths]
    built = Together(tmp_path, [*sources, *map(printed, sources)])
    for number, path in enumerate(paths):
        for given in inputs_of(path)[-3:]:
            assert built.lines(len(paths) + number, given) == built.lines(number, given), path


@pytest.mark.slow
def test_the_shipped_variants_and_references(shipped):
    needs_par_toolchain()
    variants = [solutions.load(path) for path in sorted(shipped.root.glob("golfed/*/*.c*"))]
    for variant in variants:
        mode = ["c"] * (not variant.language.is_cpp) + ["function"] * bool(variant.signature)
        drivers = shipped.root.glob(f"reference/{variant.puzzle}/drivers/{variant.driver}.c*")
        code = printed(variant.code, *mode, driver=b"".join(path.read_bytes() for path in drivers))
        variant.path.write_bytes(variant.header + code)
    for folder in shipped.root.glob("reference/*"):
        # What one file of a reference shares with the others is named in their headers.
        shared = b"".join(path.read_bytes() for path in folder.glob("*.hpp"))
        for path in folder.glob("*.cpp"):
            path.write_bytes(printed(path.read_bytes(), driver=shared))
    rows = shipped.rows("check")
    assert len(rows) >= len(variants) > 20
    assert [row["variant"] for row in rows if row["verdict"] != "pass"] == []
