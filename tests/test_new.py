"""golf new and golf init."""

import pytest

from importing import stored
from support import DOUBLE, assert_problem


def variants(space):
    return sorted(path.name for path in (space.root / "golfed/p").iterdir())


def test_a_new_puzzle_compiles_and_says_what_is_next(space):
    assert "--cases" in space.golf("new", "p").stdout
    assert_problem(space.golf("check"), "no cases")
    assert_problem(space.golf("new", "p"), "exists")
    space.golf("new", "p", "--cases", "-", stdin="same -> same")
    assert space.rows("check")[0]["verdict"] == "pass"


def test_it_shows_what_it_read_and_left_out(space):
    text = "\ufeffTest cases:\r\na b => Output\r\n1 2 => 3  // Easy.\r\n"
    shown = space.golf("new", "p", "--cases", space.write("cases.txt", text)).stdout
    assert stored(space) == {"case-1.in": "1 2\n", "case-1.out": "3\n"}
    assert "Read 1 case:\n  1 2 -> 3\n" in shown
    assert (
        "Left out:\n  line 1: Test cases:\n  line 2: a b => Output\n  line 3: // Easy.\n" in shown
    )


def test_lines_may_end_in_a_bare_carriage_return(space):
    space.golf("new", "p", "--cases", space.write("cases.txt", "1 -> 2\r3 -> 4\r"))
    assert stored(space)["case-2.out"] == "4\n"


def test_truthy_lists_set_the_comparison(space):
    space.golf("new", "p", "--cases", "-", stdin="Truthy\n2\n14\nFalsey\n7")
    assert space.judge("p", "[](int n){return~n%2*5;}")["verdict"] == "pass"
    assert space.judge("p", "[](int n){return n%2;}")["verdict"] == "wrong"


def test_bad_cases_write_nothing(space):
    for text, words in (
        ("1 -> 2\n3", [":2"]),
        ("1 -> 2 -> 3", [":1", "several signs"]),
        ("", ["no lines"]),
    ):
        assert_problem(space.golf("new", "p", "--cases", "-", stdin=text), *words)
    assert_problem(space.golf("new", "p", "--cases", "absent"), "absent")
    space.write("samples/a.in", "1")
    assert_problem(space.golf("new", "p", "--cases", "samples"), "a.in", "a.ans")
    assert_problem(space.golf("new", "../p"), "name")
    assert_problem(space.golf("new"), "PUZZLE")
    assert_problem(space.golf("new", "--cases", "-", stdin="1 -> 2"), "PUZZLE")
    assert not list((space.root / "golfed").iterdir()) + list((space.root / "expected").iterdir())


def test_adding_never_overwrites(space):
    space.golf("new", "p", "--cases", "-", stdin="1 -> 2")
    space.write("golfed/p/first.cpp", DOUBLE)
    space.write("more/case-1.in", "5")
    space.write("more/case-1.out", "10")
    space.golf("new", "p", "--cases", "more")
    assert "1 were there" in space.golf("new", "p", "--cases", "-", stdin="1 -> 2\n3 -> 6").stdout
    outputs = {name: text for name, text in stored(space).items() if name.endswith(".out")}
    assert outputs == {"case-1.out": "2\n", "case-1-2.out": "10", "case-2.out": "6\n"}
    assert space.rows("check")[0]["verdict"] == "pass"
    assert "two outputs" in space.golf("new", "p", "--cases", "-", stdin="1 -> 3").stdout


@pytest.mark.parametrize("written", range(5))
@pytest.mark.slow
def test_an_import_that_was_cut_short_can_be_repeated(space, written):
    space.golf("new", "p", "--cases", "-", stdin="1 -> 2\n3 -> 6")
    whole = stored(space)
    order = ["golfed/p/first.cpp", *(f"expected/p/{name}" for name in sorted(whole))]
    for name in order[written:]:
        (space.root / name).unlink()
    assert space.golf("new", "p", "--cases", "-", stdin="1 -> 2\n3 -> 6").returncode == 0
    assert (stored(space), variants(space)) == (whole, ["first.cpp"])


@pytest.mark.parametrize(("flags", "functions"), [([], True), (["--site", "code.golf"], False)])
def test_a_c_starter_suits_the_puzzle(space, flags, functions):
    space.golf("new", "p", "--lang", "c", *flags, "--cases", "-", stdin="a b -> a b\nc -> c")
    assert variants(space) == ["first.c"]
    starter = (space.root / "golfed/p/first.c").read_text()
    assert ("a function with no main" in starter) == functions
    assert [(row["language"], row["verdict"]) for row in space.rows("check")] == [("c", "pass")]


def test_another_language_replaces_only_a_lone_untouched_starter(space):
    space.golf("new", "p")
    assert "in place of" in space.golf("new", "p", "--lang", "c").stdout
    assert variants(space) == ["first.c"]
    space.write("golfed/p/first.c", "mine")
    for _ in range(2):
        assert "p/first-2" in space.golf("new", "p", "--lang", "c++").stdout
        assert variants(space) == ["first-2.cpp", "first.c"]
    space.golf("new", "p", "--lang", "c")
    assert variants(space) == ["first-2.cpp", "first-3.c", "first.c"]
    assert (space.root / "golfed/p/first.c").read_text() == "mine"


def test_init_keeps_what_is_there(shipped):
    assert shipped.golf("init", ".").returncode == 0
    shipped.write("golfed/cards/nibbles.cpp", "mine")
    assert_problem(shipped.golf("init", "."), "nibbles.cpp")
    assert (shipped.root / "golfed/cards/nibbles.cpp").read_text() == "mine"
