"""C answers, and a variant's own compiler and flags."""

import json
import re

import pytest

from golfbench.compiler import messages, toolchain
from golfbench.sites import links
from golfbench.workspace import solutions
from golfbench.workspace.languages import C
from support import DOUBLE, GOLF, HI, assert_problem, c, run
from test_posting import run_link

OLD_C = 'n;t(a)int*a;{return*a*2;}main(){scanf("%d",&n);printf("%d",t(&n));}'
LENIENT = "// @flags -std=gnu89\n"
"""Newer compilers take old-style C only when asked to."""


def judged(space, source, command="check"):
    space.write("golfed/double/v.c", source)
    (row,) = space.rows(command, "double/v")
    return row


@pytest.mark.parametrize("compiler", ["gcc", "clang", "tcc"])
@pytest.mark.slow
def test_old_style_c_is_judged_and_counted(double, compiler):
    row = judged(double, f"// @cxx {compiler}\n{LENIENT}{OLD_C}", "score")
    assert (row["verdict"], row["language"], row["bytes"]) == ("pass", "c", len(OLD_C))
    assert row["bytes"] - row["without_print"] == len('printf("%d",t(&n));')
    assert (
        judged(double, f"// @cxx {compiler}\n{LENIENT}{OLD_C.replace('*2', '*3')}")["verdict"]
        == "wrong"
    )


@pytest.mark.parametrize("compiler", ["gcc", "clang", "tcc"])
@pytest.mark.parametrize(
    ("signature", "code"),
    [
        ("int(int)", "g(n){return n;}f(n){return g(n)*2;}"),
        ("int(char*)", "f(s)char*s;{return atoi(s)*2;}"),
        ("void(long,int*out)", "f(n,r)int*r;{*r=n*2;}"),
        ("void(int)", 'f(n){printf("%d",n*2);}'),
        ("double(float)", "double f(float x){return x*2;}"),
    ],
)
@pytest.mark.slow
def test_c_functions(double, compiler, signature, code):
    row = judged(double, f"// @cxx {compiler}\n{LENIENT}// @function {signature}\n{code}")
    assert row["verdict"] == "pass", row


def test_an_old_style_print_function_is_free(double):
    helper = 'p(a)int*a;{printf("%d",*a*2);}'
    row = judged(double, LENIENT + helper + 'n;main(){scanf("%d",&n);p(&n);}', "score")
    assert row["bytes"] - row["without_print"] == len(helper + "p(&n);")


def test_c_has_no_standard_containers(double):
    row = judged(double, "// @function int(std::string)\nf(){}")
    assert (row["verdict"], row["failure"]["message"]) == (
        "invalid",
        "@function: C has no std::string",
    )


@pytest.mark.slow
def test_the_other_commands_take_c(double, tmp_path):
    readable = (
        '#include <stdio.h>\nint main() { int n; scanf("%d", &n); printf("%d", n + n); return 0; }'
    )
    judged(double, readable)
    assert double.golf("play", "golfed/double/v.c", stdin="4\n").stdout == "8"
    answer = double.golf("export", "double/v").stdout
    assert answer.startswith(f"# C (gcc), {len(readable)} bytes\n\n```c\n")
    assert run_link(answer, tmp_path)[1] == "2"
    cells = double.rows("matrix", "double/v", "--cxx", "g++", "tcc")
    assert [(cell["compiler"][:3], cell["verdict"]) for cell in cells] == [
        *[("gcc", "pass")] * 3,
        *[("tcc", "pass")] * 2,
        ("tcc", "skipped"),
    ]
    assert double.golf("shrink", "double/v", "--steps", "6", "--seed", "1").returncode == 0
    (row,) = double.rows("check", "golfed/double/v-shrunk.c")
    assert (row["verdict"], row["bytes"] < len(readable) - 15) == ("pass", True)
    assert "best" in double.golf("history", "double/v").stdout


def test_a_compiler_that_rejects_old_style_c_gets_its_flag_named(double):
    """The wrapper gives any gcc the defaults of GCC 14."""
    script = (
        '#!/bin/sh\ngcc -Werror=implicit-int "$@" 2>err\ns=$?;sed s/-Werror=/-W/ err >&2;exit $s'
    )
    double.write(
        "bin/gcc-14", script.replace("gcc -W", '[ "$1" = -v ]&&exec gcc -v\ngcc -W')
    ).chmod(0o755)
    message = judged(double, f"// @cxx bin/gcc-14\n{OLD_C}")["failure"]["message"]
    assert message.endswith("Add the line // @flags -std=gnu17 -fpermissive")
    assert not messages.advice(b"a.c:1:1: warning: x [-Wimplicit-int]\na.c:1:9: error: y", "gcc")


def test_one_name_cannot_be_both_languages(double):
    double.write("golfed/double/good.c", OLD_C)
    assert_problem(double.golf("check"), "good.cpp", "good.c;")


def test_each_language_compiler_and_set_of_flags_is_ranked_apart(double):
    double.write("golfed/double/c.c", f"// @cxx tcc\n{OLD_C}")
    double.write("golfed/double/flagged.cpp", "// @flags -DT=2\n" + DOUBLE.replace("n*2", "n*T"))
    double.write("golfed/double/longer.cpp", DOUBLE + " ")
    table = [line.split()[:2] for line in double.golf("score").stdout.splitlines()[2:9]]
    assert [" ".join(row) for row in table] == [
        *("C++ programs", "1 good", "2 longer"),
        *("C++ programs", "1 flagged"),
        *("C programs", "1 c"),
    ]


def test_a_variants_compiler_and_flags_are_its_own(hi, tmp_path):
    source = "// @cxx clang++\n// @flags '-DW=\"hi\"' -O1\n" + c("puts(W+__clang__-1);")
    hi.write("golfed/hi/own.cpp", source)
    hi.write("golfed/hi/other.cpp", c("puts(W);"))
    assert [row["verdict"] for row in hi.rows("check")] == ["compile-error", "pass"]
    heading = hi.golf("export", "hi/own").stdout.partition(",")[0]
    assert heading == "# C++ (clang) `'-DW=\"hi\"' -O1`"
    hi.write("golfed/hi/own.cpp", "// @flags -fno-such\n" + HI)
    assert "-fno-such" in hi.rows("check", "hi/own")[0]["failure"]["stderr"]


@pytest.mark.parametrize(
    "flags", ["-Iinc -include word.h", "-I inc -include word.h", "-include inc/word.h"]
)
@pytest.mark.slow
def test_a_relative_path_starts_from_the_workspace(hi, flags):
    hi.write("inc/word.h", '#define W "hi"')
    hi.write("golfed/hi/v.cpp", f"// @flags {flags}\n" + c("puts(W);"))
    for folder in (hi.root / "golfed/hi", hi.root):
        assert json.loads(run([*GOLF, "score", "--json"], folder).stdout)["variants"][0]["score"]
    hi.write("inc/word.h", '#define W "ho"')
    assert hi.rows("score")[0]["verdict"] == "wrong"


@pytest.mark.slow
def test_a_users_flags_reach_no_helper(hi, tmp_path):
    """Each of these macros would break the runner, the engine or the proof."""
    hi.write("reference/hi/puzzle.toml", 'flags = "-Dstd=+ -Dsize_t=+ -std=c++98"')
    source = 'extern"C"int puts(const char*);int main(){puts("hi");}'
    row = hi.judge("hi", f"// @flags -Derrno=+\n{source}", "score", GOLF_CACHE=str(tmp_path / "c"))
    assert row["bytes"] - row["without_print"] == len('puts("hi");')


def test_a_puzzles_standard_applies_to_its_own_language(double):
    double.write("reference/double/puzzle.toml", 'flags = "-std=c++20 -DT=2"')
    assert (
        judged(double, "// @cxx clang\n" + LENIENT + OLD_C.replace("*2", "*T"))["verdict"] == "pass"
    )


@pytest.mark.parametrize("compiler", ["gcc", "clang", "tcc"])
@pytest.mark.slow
def test_a_link_asks_newer_compilers_for_old_style_c(double, tmp_path, compiler):
    if not toolchain.find(compiler, language=C).takes_old_c:
        pytest.skip("this compiler needs the flags here too")
    double.write("golfed/double/v.c", f"// @cxx {compiler}\n// @flags -DT=2\n{OLD_C}")
    done = double.golf("export", "double/v")
    assert done.stdout.startswith(f"# C ({compiler}) `-DT=2`, ") and "a flag" not in done.stderr
    page, output = run_link(done.stdout, tmp_path)
    second = "-Wno-implicit-int" if compiler == "clang" else "-fpermissive"
    assert (page.flags[:2], page.flags[-1], output) == (("-std=gnu17", second), "-DT=2", "2")
    double.golf("open", links.write(page), "--as", "double/again")
    assert solutions.load(double.root / "golfed/double/again.c").flags == ("-DT=2",)
    double.write("golfed/double/v.c", LENIENT + OLD_C)
    assert run_link(double.golf("export", "double/v").stdout, tmp_path)[0].flags == ("-std=gnu89",)


def test_open_keeps_the_flags_that_a_newer_compiler_needs(double):
    newer = double.write("gcc-14", "#!/bin/sh\necho gcc version 14.2.0")
    newer.chmod(0o755)
    page = links.Page(C, "gcc", OLD_C.encode(), flags=("-std=gnu17", "-fpermissive"))
    double.golf("open", links.write(page), "--as", "double/v", CC=str(newer))
    assert solutions.load(double.root / "golfed/double/v.c").flags == page.flags


@pytest.mark.parametrize("command", ["check", "score"])
def test_a_missing_compiler_stops_no_other_variant(double, command):
    double.write("golfed/double/a.cpp", "// @cxx gcc-99\n" + DOUBLE)
    done = double.golf(command)
    assert_problem(done, "a.cpp: @cxx: compiler 'gcc-99' not found")
    assert re.search(r"good +67", done.stdout)
    rows = json.loads(double.golf(command, "--json").stdout)["variants"]
    assert [(row["variant"], row["verdict"]) for row in rows] == [("good", "pass")]
    double.write("golfed/double/a.cpp", "// @cxx clang+\n" + DOUBLE)
    assert_problem(double.golf(command, "double/a"), "name another there; the nearest is 'clang++'")
