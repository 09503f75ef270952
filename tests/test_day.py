"""golf watch, history and matrix."""

import json
import shutil

import pytest

from support import DOUBLE, HI, ROOT, alive, assert_problem, c, eventually, run

SHORTER = DOUBLE.replace("include", "import")


def test_watch_follows_saves_and_cancels_a_run(double, marked):
    double.write("reference/double/puzzle.toml", "time_limit = 1000")
    path = double.root / "golfed/double/good.cpp"
    with double.terminal("watch", "double/good", NO_COLOR="1") as screen:
        screen.expect("pass")
        screen.expect("67 bytes\n")
        path.write_text(c(marked.statement + "pause();"))
        (stuck,) = eventually(marked.pids)
        double.write("golfed/double/.swap", SHORTER).rename(path)
        screen.expect("pass")
        screen.expect("66 bytes: -1 against the best so far, 67")
        assert not alive(stuck)
        path.write_text(DOUBLE.replace("n*2", "n*3"))
        screen.expect("wrong")
        screen.expect("67 bytes: +1 against the best so far, 66")
        double.write("expected/double/new.in", "0")
        screen.expect("no new.out")
        path.write_text(SHORTER)
        double.write("expected/double/new.out", "0")
        screen.expect("4 cases")
        screen.type("\x03")
        assert screen.wait() == 130
    assert double.golf("history", "double/good", "--show", "2").stdout == SHORTER


def test_watch_ranks_by_the_puzzles_count(hi):
    hi.write("reference/hi/puzzle.toml", 'rank = "without-print"')
    hi.write("golfed/hi/v.cpp", HI)
    with hi.terminal("watch", "hi", NO_COLOR="1") as screen:
        screen.expect("29 without print, 40 bytes")
        hi.write("golfed/hi/added.cpp", HI + " ")
        screen.expect("30 without print, 41 bytes")


@pytest.mark.slow
def test_history_keeps_each_passing_version_once(double):
    odd = b"// \xff\n" + SHORTER.encode()
    for source, command in ((DOUBLE, "check"), (odd, "score"), (HI, "check"), (DOUBLE, "score")):
        double.judge("double", source, command)
    double.write("golfed/double/v.cpp", DOUBLE.replace("n*2", "2"))
    assert double.golf("check", "double/v", "--case", "n1").returncode == 0
    shutil.rmtree(double.root / "build")
    (double.root / "golfed/double/v.cpp").unlink()
    rows = [row.split() for row in double.golf("history", "double/v").stdout.splitlines()[1:]]
    assert [(row[0], row[3], row[4], row[-1] == "best") for row in rows] == [
        ("1", "67", "50", False),
        ("2", "66", "49", True),
    ]
    shown = double.golf("history", "double/v", "--show", "2").stdout
    assert shown.encode(errors="surrogateescape") == odd
    assert_problem(double.golf("history", "double/v", "--show", "3"), "2 versions")


def test_history_survives_damage_and_later_formats(double):
    double.golf("check")
    home = ".golf/history/double/good"
    double.write(f"{home}/.draft-killed", '{"format": 1, "da')
    double.write(f"{home}/damaged.json", '{"format": 1, "da')
    later = double.write(f"{home}/later.json", '{"format": 2}')
    done = double.golf("history", "double/good")
    assert (done.returncode, len(done.stdout.splitlines())) == (0, 2)
    assert "damaged.json" in done.stderr and "later.json" in done.stderr
    assert later.read_text() == '{"format": 2}'


def test_format_1_opens(double):
    shutil.copytree(ROOT / "tests/data/format-1", double.root / ".golf")
    assert double.golf("history", "double/good", "--show", "1").stdout == "// é\n" + DOUBLE
    assert "<s>99</s> 67 bytes" in double.golf("export", "double/good").stdout


def test_a_stored_version_is_marked_until_it_has_passed_todays_puzzle(double):
    shutil.copytree(ROOT / "tests/data/format-1-fingerprint", double.root / ".golf")
    assert double.golf("history", "double/good", "--show", "1").stdout == DOUBLE
    double.golf("check")
    assert "*" not in double.golf("history", "double/good").stdout
    double.write("expected/double/n1.out", "3\n")
    assert "best*" in double.golf("history", "double/good").stdout


@pytest.mark.slow
def test_matrix_gives_each_failures_reason(hi):
    hi.write("golfed/hi/typeless.cpp", HI.replace("int ", ""))
    hi.write("golfed/hi/overflow.cpp", c('volatile int n=1<<30;n=n*2;puts("hi");'))
    done = hi.golf("matrix", "--json", "--cxx", "g++", "clang++")
    cells = {
        (row["variant"], row["compiler"].split("-")[0], row["setting"]): row["verdict"]
        for row in json.loads(done.stdout)["variants"]
    }
    assert (done.returncode, len(cells)) == (1, 12)
    for (variant, compiler, setting), verdict in cells.items():
        if variant == "typeless":
            assert verdict == ("pass" if compiler == "g++" else "compile-error")
        else:
            assert verdict == ("crash" if setting == "sanitizers" else "pass")
    shown = " ".join(hi.golf("matrix").stdout.split())
    assert "signed integer overflow" in shown
    assert "requires a type specifier" in shown


@pytest.mark.parametrize(
    ("source", "verdict", "cause"),
    [
        (HI.replace("cstdio", "string"), "invalid", "puts needs <cstdio>"),
        (HI.replace("int ", ""), "compile-error", "forbids declaration of 'main' with no type"),
        (c('int i=0;i=i++;puts("hi");'), "compile-error", "-Werror=sequence-point"),
        (c('int i;if(i)abort();puts("hi");'), "compile-error", "-Werror=uninitialized"),
        (c('printf("%.0dhi",0L);'), "compile-error", "-Werror=format"),
    ],
    ids=lambda source: source[-30:],
)
@pytest.mark.slow
def test_matrix_tests_a_claim_to_be_portable(hi, source, verdict, cause):
    hi.write("golfed/hi/v.cpp", f"// @portable\n{source}")
    row = hi.rows("matrix", "--cxx", "g++")[2]
    assert (row["setting"], row["verdict"]) == ("sanitizers", verdict)
    assert cause in row["failure"]["message"] + row["failure"].get("stderr", "")


def test_make_clean_keeps_the_history(double):
    double.golf("check")
    assert run(["make", "-f", ROOT / "Makefile", "clean"], double.root).returncode == 0
    assert not (double.root / "build").exists()
    assert "best" in double.golf("history", "double/good").stdout
