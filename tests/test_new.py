"""golf new and golf init."""

import pytest

from support import DOUBLE, assert_problem


def stored(space, puzzle="p"):
    return {path.name: path.read_text() for path in (space.root / "expected" / puzzle).iterdir()}


def test_a_new_puzzle_compiles_and_says_what_is_next(space):
    assert "--cases" in space.golf("new", "p").stdout
    assert_problem(space.golf("check"), "no cases")
    assert_problem(space.golf("new", "p"), "exists")
    space.golf("new", "p", "--cases", "-", stdin="same -> same")
    assert space.rows("check")[0]["verdict"] == "pass"


@pytest.mark.parametrize(
    ("text", "given", "output"),
    [
        ("\ufeff1 2   ->  3\r\n\r\n", "1 2\n", "3\n"),
        ("```\n# sums\n-1->-2\n```", "-1\n", "-2\n"),
        ("a->b -> c", "a->b\n", "c\n"),
        ("é → x", "é\n", "x\n"),
        ('" a -> b" => "x\\ny"', " a -> b\n", "x\ny\n"),
        ("1 --> 2", "1\n", "2\n"),
        ("1\u00a0->\u00a02", "1\n", "2\n"),
        ("1 ->", "1\n", "\n"),
    ],
)
def test_lines_as_challenges_print_them(space, text, given, output):
    assert space.golf("new", "p", "--cases", space.write("cases.txt", text)).returncode == 0
    assert stored(space) == {"case-1.in": given, "case-1.out": output}


def test_bad_cases_write_nothing(space):
    for text, words in (
        ("1 -> 2\n3", [":2"]),
        ("1 -> 2 -> 3", [":1", "arrow"]),
        ("", ["no lines"]),
    ):
        assert_problem(space.golf("new", "p", "--cases", "-", stdin=text), *words)
    assert_problem(space.golf("new", "p", "--cases", "absent"), "absent")
    space.write("samples/a.in", "1")
    assert_problem(space.golf("new", "p", "--cases", "samples"), "a.in", "a.ans")
    assert_problem(space.golf("new", "../p"), "name")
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


def test_a_kattis_package(space):
    space.write("pack/problem.yaml", "validation: custom\n")
    for folder, number in (("sample", 1), ("secret/group", 2)):
        space.write(f"pack/data/{folder}/1.in", f"{number}\n")
        space.write(f"pack/data/{folder}/1.ans", f"\n  {2 * number}\n")
    space.write("pack/data/invalid_input/bad.in", "x")
    data = space.root / "pack/data"
    (data / "secret/loop").symlink_to(data)
    (data / "secret/link.in").symlink_to(space.write("elsewhere/three", "3\n"))
    space.write("pack/data/secret/link.ans", "6\n")
    assert "validator is not imported" in space.golf("new", "p", "--cases", "pack").stdout
    assert {name[:-3] for name in stored(space) if name.endswith(".in")} == {
        "sample-1",
        "secret-group-1",
        "secret-link",
    }
    assert space.judge("p", DOUBLE)["verdict"] == "pass"


def test_init_keeps_what_is_there(shipped):
    assert shipped.golf("init", ".").returncode == 0
    shipped.write("golfed/cards/nibbles.cpp", "mine")
    assert_problem(shipped.golf("init", "."), "nibbles.cpp")
    assert (shipped.root / "golfed/cards/nibbles.cpp").read_text() == "mine"
