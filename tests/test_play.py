"""golf play, on a terminal."""

import termios

import pytest

from support import GOLF, ROOT, assert_problem, c, needs_par_toolchain, run

TIE = (ROOT / "expected/scale/tie.out").read_text()


def drawn(text):
    return TIE in "".join(line.rstrip(" ") + "\n" for line in text.split("\n"))


@pytest.mark.slow
def test_a_program_that_reads_to_the_end_needs_no_ctrl_d(shipped):
    needs_par_toolchain()
    for variant in ("formula", "arguments", "function", "reference"):
        with shipped.terminal("play", f"scale/{variant}") as screen:
            screen.expect("2 lines")
            screen.type("CODE GOLF\ncoding challenges\n")
            assert screen.wait() == 0
            assert screen.seen.count("|") == TIE.count("|")


def test_arguments_and_cases(shipped):
    assert drawn(shipped.golf("play", "scale", "--", "CODE GOLF", "coding challenges").stdout)
    assert drawn(shipped.golf("play", "scale/reference", "--case", "tie").stdout)
    assert shipped.golf("play", "cards/portable", "--case", "win-200").stdout.strip() == "200 true"


def test_single_keys_and_arrows_drive_a_game(shipped):
    needs_par_toolchain()
    with shipped.terminal("play", "nethack/stack-entropy") as screen:
        screen.expect("q quits\n\n")
        screen.expect("\n\n")
        before = "".join(screen.seen.rpartition("quits")[2].split())
        step, key = (-1, "\x1b[D") if before.index("@") % 16 else (1, "\x1b[C")
        screen.type(key)
        screen.expect("q quits\n\n")
        screen.expect("\n\n")
        after = "".join(screen.seen.rpartition("quits")[2].split())
        assert (len(after), after.index("@")) == (80, before.index("@") + step)
        screen.type("q")
        assert screen.wait() == 0
        assert termios.tcgetattr(screen.master)[3] & termios.ECHO


def test_the_end_of_input_does_not_flood(shipped):
    done = shipped.golf("play", "nethack/portable", stdin="")
    assert (done.returncode, done.stdout.count("@")) == (0, 1)


def test_runaway_output_is_stopped(hi):
    hi.write("golfed/hi/v.cpp", c('for(;;)puts("a");'))
    done = hi.golf("play", "hi/v")
    assert done.returncode == 1
    assert "output-limit" in done.stderr
    assert len(done.stdout) < 200_000


@pytest.mark.slow
def test_any_file_is_a_scratch_pad(tmp_path):
    def play(name, source, *words, stdin=""):
        (tmp_path / name).write_text(source)
        return run([*GOLF, "play", name, *words], tmp_path, stdin)

    done = play("a.c", 'main(n){scanf("%d",&n);printf("%d",n*2);}\n', stdin="21")
    assert (done.returncode, done.stdout, done.stderr) == (0, "42", "a.c: 41 bytes\n")
    assert play("f.c", "f(a,b){return a*b;}", "--", "6", "7").stdout == "42\n"
    assert play("g.cc", "[](auto s){return s+s;}", stdin="4\nab\n").stdout == "8\nabab\n"
    assert play("i.c", '#include"f.c"\nmain(){printf("%d",f(2,3));}').stdout == "6"
    failed = play("b.cpp", "int main(){oops;}")
    assert (failed.returncode, "b.cpp:1:12: error" in failed.stdout) == (1, True)
    assert_problem(play("c.py", ""), "ends in .c")
    assert not (tmp_path / "build").exists()


def test_a_puzzle_with_no_cases_shows_its_output(space):
    path = space.write("golfed/p/v.c", 'main(){puts("one");}')
    assert space.golf("play", "p/v").stdout == "one\n"
    assert_problem(space.golf("check"), "no cases")
    with space.terminal("watch", "p/v") as screen:
        screen.expect("20 bytes\none")
        path.write_text('main(){puts("three");}')
        screen.expect("22 bytes\nthree")
        space.write("expected/p/a.out", "three\n")
        screen.expect("pass")
