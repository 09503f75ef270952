"""golf new and golf init."""

import pytest

from support import DOUBLE, assert_problem, c


def stored(space, puzzle="p"):
    return {path.name: path.read_text() for path in (space.root / "expected" / puzzle).iterdir()}


def test_a_new_puzzle_compiles_and_says_what_is_next(space):
    assert "--cases" in space.golf("new", "p").stdout
    assert_problem(space.golf("check"), "no cases")
    assert_problem(space.golf("new", "p"), "exists")
    space.golf("new", "p", "--cases", "-", stdin="same -> same")
    assert space.rows("check")[0]["verdict"] == "pass"


def test_it_shows_what_it_read_and_left_out(space):
    text = "\ufeffSome sums:\r\na b => Output\r\n1 2 => 3  // Easy.\r\n"
    shown = space.golf("new", "p", "--cases", space.write("cases.txt", text)).stdout
    assert stored(space) == {"case-1.in": "1 2\n", "case-1.out": "3\n"}
    assert "Read 1 case:\n  1 2 -> 3\n" in shown
    assert "Left out 2 lines:\n  line 1: Some sums:\n  line 2: a b => Output\n" in shown
    assert "comment after the output on line 3" in shown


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


def test_a_folder_loses_no_input_and_skips_an_unanswered_one(space):
    for name, text in {"a.INP": "1", "a.OUT": "2", "b.in": "3"}.items():
        space.write(f"samples/{name}", text)
    assert "b.in: there is no b.out" in " ".join(
        space.golf("new", "p", "--cases", "samples").stdout.split()
    )
    assert stored(space) == {"a.in": "1\n", "a.out": "2"}


def kattis(space, files):
    """Imports a package with two groups, and returns what was said."""
    for group in ("sample", "secret"):
        space.write(f"pack/data/{group}/1.in", f"{group}\n")
        space.write(f"pack/data/{group}/1.ans", "Yes 100\n")
    for name, text in {"problem.yaml": "", **files}.items():
        space.write(f"pack/{name}", text)
    return space.golf("new", "p", "--cases", "pack")


@pytest.mark.parametrize(
    ("files", "passing"),
    [
        ({}, ["Yes 100", "yes 100", "Yes  100"]),
        ({"problem.yaml": "# validator_flags: case_sensitive"}, ["Yes 100", "yes 100", "Yes  100"]),
        ({"problem.yaml": "validator_flags: case_sensitive"}, ["Yes 100", "Yes  100"]),
        ({"problem.yaml": "validator_flags: space_change_sensitive"}, ["Yes 100", "yes 100"]),
        (
            {"problem.yaml": "validator_flags: 'case_sensitive float_tolerance 1e-2'\r\n"},
            ["Yes 100", "Yes  100", "Yes 100.005", "Yes 100.5"],
        ),
        (
            {"data/test_group.yaml": "output_validator_args:\n- float_absolute_tolerance\n- 0.01"},
            ["Yes 100", "yes 100", "Yes  100", "Yes 100.005"],
        ),
    ],
)
def test_kattis_compares_as_its_default_validator_does(space, files, passing):
    assert "not imported" not in " ".join(kattis(space, files).stdout.split())
    outputs = ["Yes 100", "yes 100", "Yes  100", "Yes 100.005", "Yes 100.5"]
    for number, output in enumerate(outputs):
        space.write(f"golfed/p/{number}.cpp", c(f'puts("{output}");'))
    rows = space.rows("check")
    assert [outputs[int(row["variant"])] for row in rows if row["verdict"] == "pass"] == passing


def test_kattis_names_what_it_does_not_import(space):
    files = {
        "problem.yaml": "validator_flags: strange",
        "data/secret/testdata.yaml": "output_validator_flags: float_tolerance 0.5",
        "data/secret/1.files/x.in": "",
        "data/secret/1.files/x.ans": "",
        "data/valid_output/y.in": "",
        "data/valid_output/y.ans": "",
    }
    said = " ".join(kattis(space, files).stdout.split())
    assert "not imported: strange." in said
    assert "secret/testdata.yaml" in said and "not imported: float_tolerance 0.5." in said
    assert {name.partition(".")[0] for name in stored(space)} == {"sample-1", "secret-1"}
    assert "\ntolerance" not in "\n" + (space.root / "reference/p/puzzle.toml").read_text()


@pytest.mark.parametrize("line", ["type: interactive", "validation: custom interactive"])
def test_an_interactive_kattis_problem_is_refused(space, line):
    assert_problem(kattis(space, {"problem.yaml": line}), "pack", "interactive")
    assert not (space.root / "expected/p").exists()


def test_init_keeps_what_is_there(shipped):
    assert shipped.golf("init", ".").returncode == 0
    shipped.write("golfed/cards/nibbles.cpp", "mine")
    assert_problem(shipped.golf("init", "."), "nibbles.cpp")
    assert (shipped.root / "golfed/cards/nibbles.cpp").read_text() == "mine"
