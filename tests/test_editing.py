"""@minify, golf fmt, the place of a fault, the watch pane, and a history that follows its file."""

import fcntl
import re
import shutil
import struct
import termios
import time

import pytest

from golfbench.compiler import engine
from golfbench.system.cache import Cache
from golfbench.workspace import solutions
from support import CACHE, DOUBLE, HI, ROOT, assert_problem, c

READABLE = """// Doubles.
// @minify
#include <cstdio>  // For scanf.

int main() {
    int n;
    scanf("%d", &n);  /* Any int. */
    printf("%d", n * 2);
}
"""


def test_the_stripped_text_is_compiled_counted_and_exported(double):
    assert double.judge("double", READABLE, "score")["score"] == 67
    assert double.golf("export", "double/v", "--raw").stdout == DOUBLE[:-1]
    assert DOUBLE in double.golf("export", "double/v").stdout
    assert double.golf("history", "double/v", "--show", "best").stdout == READABLE
    assert double.judge("double", READABLE.replace("n * 2", "n * __LINE__"))["verdict"] == "pass"


def test_an_error_points_at_the_golfers_own_line(double):
    stderr = double.judge("double", READABLE.replace("n * 2", "n * oops"))["failure"]["stderr"]
    assert "golfed/double/v.cpp:8:22: error: 'oops'" in stderr


@pytest.mark.parametrize("path", sorted(ROOT.glob("golfed/*/*")), ids=lambda path: path.name)
def test_unfolding_keeps_a_shipped_variants_text(path):
    variant, cache = solutions.load(path), Cache(CACHE)
    text = engine.unfolded(cache, variant.code)
    assert text.count(b"\n") > variant.code.count(b"\n") + 2
    assert (
        engine.minified(cache, solutions.parse(path, b"// @minify\n" + text)).code == variant.code
    )


def test_fmt_unfolds_in_place(double):
    code = "#include<cstdio>\nint n,a[]={2};int main(){"
    code += 'for(;~scanf("%d",&n);)if(n>-1)printf("%d",n**a);else{n++;}}'
    path = double.write("golfed/double/v.cpp", f"// Doubles.\n{code}\n")
    for _ in range(2):
        assert f"still counts {len(code)} bytes" in double.golf("fmt", "double/v").stdout
        assert path.read_text() == (
            "// Doubles.\n// @minify\n#include<cstdio>\nint n, a[] = {2};\nint main() {\n"
            '    for (; ~scanf("%d", &n);)\n        if (n > -1)\n'
            '            printf("%d", n * *a);\n'
            "        else {\n            n++;\n        }\n}\n"
        )
    assert double.rows("check", "double/v")[0]["bytes"] == len(code)


def test_fmt_keeps_comments_and_says_when_the_count_falls(double):
    path = double.write("golfed/double/v.cpp", READABLE.replace("// @minify\n", ""))
    assert "counts 67 bytes instead of" in " ".join(double.golf("fmt", "double/v").stdout.split())
    assert "// For scanf." in path.read_text() and "; /* Any int. */\n" in path.read_text()
    double.write("golfed/double/v.cpp", DOUBLE.encode("utf-16"))
    assert_problem(double.golf("fmt", "double/v"), "UTF-16")


@pytest.mark.parametrize(
    ("header", "call"),
    [
        ("#define S(x)#x\n", "S(a + b)"),
        ("// @flags -DS(x)=#x\n", "S(a + b)"),
        ("", "__STRING(a + b)"),
        ("\n", '"a + b" + __LINE__ - 5'),
    ],
)
def test_fmt_refuses_to_change_spacing_that_the_program_sees(hi, header, call):
    path = hi.write("golfed/hi/v.cpp", source := header + c(f"puts({call});"))
    assert_problem(hi.golf("fmt", "hi/v"), "left as it was")
    assert path.read_text() == source


@pytest.mark.parametrize(
    "source", ["#define S(x)#x\n" + c("puts(S(hi));"), "#define J(a)a##s\n" + c('J(put) ("#");')]
)
def test_fmt_takes_macros_that_it_cannot_harm(hi, source):
    hi.write("golfed/hi/v.cpp", source)
    assert hi.golf("fmt", "hi/v").returncode == 0


def test_an_excerpt_has_the_files_line_number(hi):
    hi.write("reference/hi/puzzle.toml", 'flags = "-I."')
    hi.write("bad.h", "int a=bad;")
    source = "// Prose.\n" * 9 + '#include"bad.h"\nint main(){oops;}'
    stderr = hi.judge("hi", source)["failure"]["stderr"]
    assert "v.cpp:11:12: error" in stderr and "\n   11 | int main(){oops;}" in stderr
    assert "\n    1 | int a=bad;" in stderr


def test_watch_says_that_its_file_is_gone(double):
    path = double.root / "golfed/double/good.cpp"
    with double.terminal("watch", "double/good", NO_COLOR="1") as screen:
        screen.expect("67 bytes")
        path.rename(backup := path.with_name("good.cpp~"))
        time.sleep(0.05)
        path.write_text(DOUBLE.replace("include", "import"))
        screen.expect("66 bytes")
        assert "gone" not in screen.seen
        path.rename(backup)
        screen.expect("golfed/double/good.cpp is gone")
        assert "pass" not in screen.seen.rpartition("\x1b[H")[2]
        backup.rename(path)
        screen.expect("pass")


def pointed_at(shown):
    rows = shown.splitlines()
    quoted, marks = next(pair for pair in zip(rows, rows[1:], strict=False) if "^" in pair[1])
    assert len(quoted) <= 80
    return quoted[: marks.index("^")], quoted[marks.index("^") :]


@pytest.mark.parametrize(
    ("name", "compiler"), [("v.cpp", "g++"), ("v.cpp", "clang++"), ("v.c", "gcc")]
)
@pytest.mark.parametrize("fault", ["n=7/z", "abort()", "puts(p)"])
@pytest.mark.slow
def test_a_crash_shows_its_place(hi, name, compiler, fault):
    start = "int main(){int n=0,z=0;char*p=0;" + "n++;" * 40
    headers = f"// @cxx {compiler}\n#include<stdio.h>\n#include<stdlib.h>\n"
    hi.write(f"golfed/hi/{name}", f"{headers}{start}{fault};{'n--;' * 40}}}")
    shown = hi.golf("check").stdout
    before, after = pointed_at(shown)
    within = before.rpartition(";")[2]
    assert within + after.partition(";")[0] == fault and after[0] not in ");"
    assert "n++;n++;" in before and "n--;n--;" in after
    assert f"at golfed/hi/{name}:4:{len(start + within) + 1}:" in shown


def test_a_crash_in_a_minified_function_is_on_its_own_line(double):
    failure = double.judge("double", "// @minify\n[](int n) {\n    return 9 / (n - 1);\n}")[
        "failure"
    ]
    assert (failure["line"], failure["column"]) == (3, 16)


@pytest.mark.parametrize(
    ("name", "compiler", "length"),
    [("v.c", "tcc", 60), ("v.cpp", "g++", 3000), ("v.cpp", "clang++", 3000)],
)
@pytest.mark.slow
def test_an_error_gets_a_caret_where_the_compiler_gives_none(hi, name, compiler, length):
    hi.write(
        f"golfed/hi/{name}",
        f"// @cxx {compiler}\nint main(){{{'1;' * length}oops;{'2;' * length}}}",
    )
    before, after = pointed_at(hi.golf("check").stdout)
    assert "1;1;" in before and "2;2;" in after and "oops" in before[-4:] + after[:4]


def test_watch_redraws_a_small_pane(space):
    space.write("expected/p/a.in", "line\n" * 30)
    space.write("expected/p/a.out", "".join(f"{n}\n" for n in range(40)))
    right = c('for(int i=0;i<40;i++)printf("%d\\n",i);')
    path = space.write("golfed/p/v.cpp", right)
    with space.terminal("watch", "p", NO_COLOR="1", LINES="", COLUMNS="") as screen:
        fcntl.ioctl(screen.master, termios.TIOCSWINSZ, struct.pack("4H", 11, 80, 0, 0))
        screen.expect(f"{len(right)} bytes")
        for source, sign in (
            (right.replace('",i', '",i<25?i:0'), "-25\n    -26\n"),
            (right + "x", "error"),
        ):
            path.write_text(source)
            screen.expect("against the best")
            screen.expect("\x1b[?7h")
            drawn = re.sub(r"\x1b\[[?\d]*[a-zA-Z]|\r", "", screen.seen.rpartition("\x1b[H")[2])
            rows = drawn.split("\n")
            assert len(rows) <= 11 and max(map(len, rows)) <= 80
            assert f"{len(source)} bytes: +{len(source) - len(right)}" in rows[1]
            assert all(part in drawn for part in (["-25\n", "+0\n"] if "25" in sign else [sign]))


def test_watch_fills_a_large_pane_with_numbered_lines(space):
    space.write("expected/p/a.out", "".join(f"{n:90}\n" for n in range(99)))
    space.write("golfed/p/v.cpp", c('for(int i=0;i<99;i++)printf("%90d\\n",i<50?i:-i);'))
    with space.terminal("watch", "p", NO_COLOR="1", LINES="28", COLUMNS="100") as screen:
        screen.expect(" bytes")
        screen.expect("\x1b[?7h")
    rows = screen.seen.rpartition("\x1b[H")[2].split("\n")
    numbered = [row for row in rows if re.match(r" +\d+ [-+ ]…?·+-?\d+$", row)]
    assert len(rows) <= 28 and len(numbered) >= 20
    assert [row[-3:] for row in numbered if row.startswith("    51 ")] == ["·50", "-50"]


def test_history_shows_the_best_and_what_changed(double):
    shorter = DOUBLE.replace("include", "import")
    for source in (DOUBLE, shorter, shorter.replace("n*2", "n+n+0")):
        double.judge("double", source)
    assert double.golf("history", "double/v", "--show", "best").stdout == shorter
    assert double.golf("history", "double/v", "--diff", "1").stdout == (
        "Since version 1: 67 to 68 bytes (+1)\n"
        + DOUBLE.replace("include", "[-include-]{+import+}").replace("*2", "[-*2-]{++n+0+}")
    )
    assert "No token has changed" in double.golf("history", "double/v", "--diff", "3").stdout
    assert_problem(double.golf("history", "double/v", "--diff", "4"), "3 versions")
    assert_problem(double.golf("history", "double/v", "--show", "worst"), "--show")


def test_a_renamed_variant_keeps_its_history_and_its_exports(double):
    shutil.copytree(ROOT / "tests/data/format-1", double.root / ".golf")
    folder = double.root / "golfed/double"
    double.write("golfed/double/copy.cpp", DOUBLE)
    assert "No passing version" in double.golf("history", "double/copy").stdout
    (folder / "copy.cpp").rename(folder / "other.cpp").write_text(HI)
    (folder / "good.cpp").rename(folder / "renamed.cpp")
    assert double.golf("history", "double/renamed", "--show", "1").stdout == "// é\n" + DOUBLE
    double.golf("check")
    double.write("golfed/double/renamed.cpp", DOUBLE.replace("include", "import"))
    assert "<s>99</s> 66 bytes" in double.golf("export", "double/renamed").stdout
    assert double.golf("history", "double/renamed", "--show", "1").stdout == "// é\n" + DOUBLE
    assert "No passing version" in double.golf("history", "double/other").stdout
