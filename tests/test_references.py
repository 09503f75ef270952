"""The references as programs. Their libraries are tested in cpp/."""

import os
import signal
import termios

import pytest

from support import ROOT, Terminal, run

DEAL = "".join(f"{value} {shape}\n" for shape in range(1, 5) for value in range(1, 14))


@pytest.fixture
def reference(shipped):
    def build(puzzle):
        case = {"nethack": "north-wall", "scale": "tie", "cards": "one-pile"}[puzzle]
        assert shipped.golf("check", f"{puzzle}/reference", "--case", case).returncode == 0
        return shipped.root / "build" / puzzle / "reference"

    return build


@pytest.mark.parametrize(
    ("puzzle", "inputs"),
    [
        ("scale", [(["a" * 31, ""], "", "31"), ([], "é\nx\n", "ASCII"), (["a"], "", "usage")]),
        (
            "cards",
            [
                ([], DEAL.replace("2 1\n", "1 1\n", 1) + "1 " * 14, "1 1 is repeated"),
                ([], DEAL + "1 2 3", "run out"),
                ([], DEAL + "5", "draw 5"),
                ([], "14 1\n", "value 14"),
                ([], "1 1\n", "52 cards"),
                (["--simulate", "x"], "", "'x'"),
            ],
        ),
        (
            "nethack",
            [
                (["--player", "16,0"], "", "16,0"),
                (["--player", "1,1", "--amulet", "1,1"], "", "both"),
                (["--amulet", "7"], "", "'7'"),
            ],
        ),
    ],
)
@pytest.mark.slow
def test_bad_input_is_named(reference, puzzle, inputs):
    binary = reference(puzzle)
    for args, stdin, word in inputs:
        done = run([binary, *args], stdin=stdin)
        assert (done.returncode, done.stdout) == (2, "")
        assert word in done.stderr


def test_scale_takes_arguments_crlf_and_no_last_newline(reference):
    binary, tie = reference("scale"), (ROOT / "expected/scale/tie.out").read_text()
    assert run([binary, "CODE GOLF", "coding challenges"]).stdout == tie
    assert run([binary], stdin="CODE GOLF\r\ncoding challenges").stdout == tie


@pytest.mark.slow
def test_cards_plays_deals_and_simulates(reference):
    binary = reference("cards")
    assert run([binary], stdin=DEAL.replace("\n", "\r\n") + "1 " * 13 + "1").stdout == "91 false\n"
    game = run([binary, "--deal", "--seed", "3"]).stdout
    assert game == run([binary, "--deal", "--seed", "3"]).stdout
    *_, last_card, ending, result = game.splitlines()
    assert "is empty" in ending
    assert last_card.split()[-1] == result.split()[0]
    rate, mean = run([binary, "--simulate", "20000", "--seed", "1"]).stdout.splitlines()
    assert float(rate.removeprefix("win rate ")) == pytest.approx(0.0113, abs=0.003)
    assert float(mean.removeprefix("mean sum ")) == pytest.approx(283.2, abs=1.5)


@pytest.mark.slow
def test_nethack_prints_the_worked_example(reference):
    done = run([reference("nethack"), "--player", "10,2", "--amulet", "4,1"], stdin="a\r\na")
    assert done.stdout == (ROOT / "expected/nethack/two-moves-left.out").read_text() + "\n"


@pytest.mark.parametrize("ending", ["\x1b[Ch\x1b[Dh", "q", "\x03", None])
@pytest.mark.slow
def test_nethack_restores_the_terminal(reference, ending):
    command = [reference("nethack"), "--player", "2,0", "--amulet", "0,0"]
    with Terminal(command, ROOT) as screen:
        screen.expect('".@')
        assert not termios.tcgetattr(screen.master)[3] & termios.ECHO
        screen.type(ending) if ending else os.kill(screen.pid, signal.SIGTERM)
        screen.wait()
        assert termios.tcgetattr(screen.master)[3] & termios.ECHO
        assert ("found the amulet" in screen.seen) == (ending == "\x1b[Ch\x1b[Dh")
