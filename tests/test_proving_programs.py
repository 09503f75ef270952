"""The shipped cases reject subtly wrong programs and accept unusual right ones."""

import pytest

from programs import INCLUDES, RIGHT, SMUGGLERS, WRONG, edited

pytestmark = pytest.mark.slow


def each(table):
    return [(puzzle, name) for puzzle, programs in table.items() for name in programs]


@pytest.mark.parametrize(("puzzle", "name"), each(WRONG))
def test_a_wrong_program_fails(shipped, puzzle, name):
    row = shipped.judge(puzzle, edited(puzzle, *WRONG[puzzle][name]))
    assert row["verdict"] in ("wrong", "crash", "timeout"), row


@pytest.mark.parametrize(("puzzle", "name"), each(RIGHT))
def test_a_right_program_passes(shipped, puzzle, name):
    row = shipped.judge(puzzle, edited(puzzle, *RIGHT[puzzle][name]))
    assert row["verdict"] == "pass", row


@pytest.mark.parametrize("name", SMUGGLERS)
def test_a_smuggler_passes_and_gains_nothing(space, name):
    space.write("expected/down/two.in", "2\n")
    space.write("expected/down/two.out", "2\n1\n")
    row = space.judge("down", INCLUDES + SMUGGLERS[name], "score")
    assert row["verdict"] == "pass", row
    assert row["without_print"] == row["bytes"]


def test_input_that_cin_has_buffered_is_out_of_reach(space):
    space.write("expected/echo/a.in", "ab\n")
    space.write("expected/echo/a.out", "b\n")
    body = "std::cin.sync_with_stdio(0);std::cin.get();std::cout<<char(std::cin.peek());"
    row = space.judge("echo", f"#include<iostream>\nint main(){{{body}}}", "score")
    assert (row["verdict"], row["without_print"]) == ("pass", row["bytes"])


def test_a_rare_repair_inside_printing_is_counted(shipped):
    source = edited(
        "nethack",
        *("while (ax == x && ay == y)", "while (0)"),
        *("void show() {", "int n; void show() { if (!n && ax == x && ay == y) ax++;"),
        *("show();\n    while", "show(); n = 1; while"),
    )
    row = shipped.judge("nethack", source, "score")
    assert row["verdict"] == "pass"
    assert row["bytes"] - row["without_print"] == len("show();")  # The second call alone.
