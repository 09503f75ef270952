"""Commands that change a user's files lose nothing, and a link's code stays text."""

import os

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from golfbench.compiler import engine
from golfbench.sites import links, opening
from golfbench.system.cache import Cache
from golfbench.workspace import solutions
from golfbench.workspace.languages import CPP
from support import CACHE, DOUBLE, ROOT, assert_problem

PIECES = ["// @cxx ./mark.sh", "//@flags -B.", "\n", "\r", " ", "\t", "\f", "\\", "/", "/**/", "a;"]


@pytest.mark.slow
def test_a_save_while_fmt_runs_is_kept(double):
    """The compiler that builds the engine stands in for the editor."""
    path = double.root / "golfed/double/good.cpp"
    script = f'#!/bin/sh\n[ "$1" = -v ]&&echo saved >{path}\nexec /usr/bin/g++ "$@"'
    double.write("bin/g++", script).chmod(0o755)
    done = double.golf("fmt", "double/good", PATH=f"{double.root}/bin:{os.environ['PATH']}")
    assert_problem(done, "saved again")
    assert path.read_text() == "saved\n"


@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_a_mode_and_a_link_are_kept(double, link):
    toml, source = double.write("kept.toml", "title = 'x'\r\n"), double.write("kept.cpp", DOUBLE)
    (double.root / "reference/double").mkdir(parents=True)
    link(toml, double.root / "reference/double/puzzle.toml")
    link(source, double.root / "golfed/double/linked.cpp")
    (plain := double.root / "golfed/double/good.cpp").chmod(0o400)
    for words in ("fmt double/good", "fmt double/linked", "new double --site anagol"):
        assert double.golf(*words.split()).returncode == 0
    assert (plain.stat().st_mode & 0o777, "@minify" in plain.read_text()) == (0o400, True)
    assert source.read_text() == plain.read_text()
    assert toml.read_bytes() == b"site = \"anagol\"\r\ntitle = 'x'\r\n"


def test_an_import_that_was_killed_can_be_retried(space):
    space.write("expected/p/case-1.in", "the user's own\n")
    space.write("expected/p/case-2.in", "1\n")
    assert space.golf("new", "p", "--cases", "-", stdin="1 -> 2\n3 -> 4").returncode == 0
    stored = {path.name: path.read_text() for path in (space.root / "expected/p").iterdir()}
    assert stored == {
        "case-1.in": "the user's own\n",
        "case-2.in": "1\n",
        "case-2.out": "2\n",
        "case-3.in": "3\n",
        "case-3.out": "4\n",
    }


@given(st.lists(st.sampled_from([*PIECES, "\ufeff", "/ @cxx x"]), max_size=6).map("".join))
@example("// @cxx ./mark.sh")
@example("\r\r\n// @cxx ./mark.sh\nx")
@example(" // @cxx ./mark.sh\nx")
@example("\\\n// @cxx ./mark.sh\nx")
@example("/\\\n/ @cxx ./mark.sh\nx")
def test_nothing_in_a_links_code_becomes_a_declaration(code):
    path, text = ROOT / "v.cpp", opening.opened(links.Page(CPP, "gcc", code.encode()), bool).text
    for _ in range(2):  # As it is opened, and as golf fmt leaves it.
        variant = solutions.parse(path, text)
        assert (variant.declarations, solutions.parse(path, variant.text).declarations) == ([], [])
        text = solutions.joined(variant.header, engine.unfolded(Cache(CACHE), variant.body))


@pytest.mark.slow
def test_open_and_fmt_run_nothing_from_a_link(double):
    double.write("mark.sh", f"#!/bin/sh\ntouch {double.root}/ran").chmod(0o755)
    for number, start in enumerate(["", "\r", "\r\r\n", " ", "\\\n"]):
        code = f"{start}// @cxx ./mark.sh" + f"\n{DOUBLE}" * bool(start)
        double.golf(
            "open", links.write(links.Page(CPP, "gcc", code.encode())), "--as", f"double/{number}"
        )
        double.golf("fmt", f"double/{number}")
    assert [row["verdict"] for row in double.rows("check")].count("pass") == 5
    assert not (double.root / "ran").exists()


@pytest.mark.parametrize(
    "flags",
    [
        "-wrapper ./mark.sh",
        "-MF x",
        "-Wl,-Map,x",
        "-Wp,-MD,x",
        "-B.",
        "-fplugin=x",
        "-specs=x",
        "@file",
        "-D @file",
        "-o x",
        "-fdump-tree-all=x",
        "-Xclang -plugin",
        "-include ../x",
    ],
)
def test_only_harmless_flags_are_declared(double, flags):
    page = links.Page(CPP, "gcc", DOUBLE.encode(), flags=("-O2", *flags.split(), "-D", "T=a b"))
    done = double.golf("open", links.write(page), "--as", "double/v")
    variant = solutions.load(double.root / "golfed/double/v.cpp")
    assert variant.flags == ("-O2", "-D", "T=a b")
    assert f"  | {flags}" in variant.explanation
    assert f"harmless: {flags}" in " ".join(done.stdout.split())


def test_lines_that_end_in_a_cr_alone_are_named(hi):
    row = hi.judge("hi", '// A note.\rmain(){__builtin_puts("hi");}\r')
    assert "CR alone" in row["failure"]["message"]
