"""What a failure looks like, and what reaches a terminal."""

import pytest

from golfbench.report.diff import diff
from golfbench.workspace.settings import Settings
from support import DOUBLE, HI, c


@pytest.mark.parametrize(
    ("printed", "line"),
    [
        ("a", "+a"),
        (" a\\r", "+·a\\r"),
        (" a%c", "+·a\\0"),
        (" \\xff", "+·\\xff"),
        (" a\\33[2J\\xc2\\x9b", "+·a\\x1b[2J\\xc2\\x9b"),
    ],
)
@pytest.mark.slow
def test_the_difference_is_visible(space, printed, line):
    space.write("expected/p/a.out", " a\n")
    space.write("golfed/p/v.cpp", c(f'printf("{printed}",0);fputs("\\33]0;x\\a",stderr);'))
    done = space.golf("check")
    assert done.returncode == 1
    assert f"    -·a\n    {line}\n" in done.stdout
    assert "\\x1b]0;x\\x07" in done.stdout
    assert done.stdout.replace("\n", "").isprintable()


def test_the_shortest_failure_is_shown_with_the_count(double):
    double.write("golfed/double/good.cpp", DOUBLE.replace("n*2", "n+1"))
    shown = double.golf("check").stdout
    assert "case n20 (the shortest of 2 that fail)" in shown
    assert "  input:\n    20\n" in shown
    assert "check double/good --case n20\n" in shown


def test_a_compile_error_points_into_the_file(hi):
    hi.write("golfed/hi/v.cpp", "// One.\n// Two.\nint main(){oops;}")
    assert "golfed/hi/v.cpp:3:12: error: 'oops'" in hi.golf("check").stdout
    assert (
        "no program"
        in hi.judge("hi", f"// Old Mac lines.\r{HI}".replace("\n", "\r"))["failure"]["message"]
    )
    hi.write("golfed/hi/v.cpp", "int f(int);main(){f(1);}")
    assert "undefined reference to `f(int)'" in hi.golf("check").stdout
    assert "UTF-16" in hi.judge("hi", HI.encode("utf-16"))["failure"]["message"]


@pytest.mark.parametrize("compiler", ["g++", "clang++"])
def test_the_caret_is_in_view_on_a_long_line(hi, compiler):
    hi.write("golfed/hi/v.cpp", "int main(){" + "1;" * 60 + "oops;" + "2;" * 60 + "}")
    rows = hi.golf("check", CXX=compiler).stdout.splitlines()
    quoted, marks = next(pair for pair in zip(rows, rows[1:], strict=False) if "^" in pair[1])
    assert quoted[marks.index("^") :].startswith("oops")
    assert len(quoted) <= 80


def test_a_difference_far_into_the_output_is_in_view():
    before = b"same\n" * 5000 + b"x" * 5000
    rows = diff(before + b"A", before + b"B", Settings(), 75, 36)
    assert [row[0] + row[-2:] for row in rows[-2:]] == ["-xA", "+xB"]
    assert len(rows) < 20


@pytest.mark.parametrize("command", ["check", "score", "matrix"])
@pytest.mark.slow
def test_long_names_fit_80_columns(hi, command):
    hi.write(f"golfed/hi/{'long' * 30}.cpp", HI)
    assert max(map(len, hi.golf(command).stdout.splitlines())) <= 80


def test_colour_and_progress_need_a_terminal(double):
    done = double.golf("check")
    assert "\x1b" not in done.stdout and not done.stderr
    for env, coloured in (({}, True), ({"NO_COLOR": "1"}, False)):
        with double.terminal("check", **env) as screen:
            assert screen.wait() == 0
            assert "checking double/good" in screen.seen
            assert ("\x1b[32m" in screen.seen) == coloured
            assert ("\x1b" in screen.seen) == coloured


def test_a_diff_ends_soon_after_its_last_change():
    lines = [b"%d\n" % number for number in range(100)]
    shown = diff(b"".join(lines), b"".join(lines[1:]), Settings(), 80, 36)
    assert [line.strip() for line in shown] == ["-0", *map(str, range(1, 11))]
