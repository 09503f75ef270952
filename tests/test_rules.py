"""The rules that challenges have: tolerances, truthy outputs, any order, and allowed crashes."""

import pytest

from golfbench.functions.results import value_difference
from golfbench.workspace import settings
from golfbench.workspace.comparison import difference
from support import c


@pytest.fixture
def rules(tmp_path):
    def load(text):
        (tmp_path / "puzzle.toml").write_text(text)
        return settings.load(tmp_path / "puzzle.toml")

    return load


@pytest.mark.parametrize(
    ("toml", "expected", "right", "wrong"),
    [
        (
            "tolerance = 1e-3",
            "0.5",
            ["0.5009", ".5", "5e-1 "],
            ["0.502", "nan", "inf", "0.5 0", ""],
        ),
        ("tolerance = 1e-3", "2000", ["2001.9"], ["2002.1", "-2000", "1e999"]),
        ("tolerance = 1e-3", "x=[1, 2]", ["x=[1.0001, 2.]"], ["y=[1, 2]", "x=[1, nan]"]),
        ("tolerance = 1e-3", "nan", ["nan"], ["0"]),
        ("tolerance = 1e-3", "nan 1", ["nan 1.0001"], ["nan nan"]),
        ("tolerance = {absolute = 0.1}", "0.3", ["0.2", "0.4"], ["0.19999", "0.40001"]),
        ("tolerance = {relative = 0.1}", "3", ["2.7", "3.3"], ["2.6999", "3.3001"]),
        ("tolerance = {absolute = 0.1}", "100", ["100.09"], ["101"]),
        ("tolerance = {relative = 0.1}", "0.01", ["0.0109"], ["0.02"]),
        ('tolerance = 0.1\ncompare = "tokens"', "1 a1", ["1.01\na1"], ["1 a1.01"]),
        ('compare = "truthy"', "true", ["1", "-3", "yes", "0.1", "0 0"], ["0", "", " \n", "False"]),
        ('compare = "truthy"', "false", ["0", "0.0", "-0", "\n", "FALSE"], ["1", "no"]),
        ('compare = "any-order"', "a\nb\nb", ["b\na \nb\n"], ["a\nb", "a\na\nb", "b a b"]),
        ('compare = "any-order"\ntolerance = 0.01', "10\n9.5", ["9.5\n9.9999"], ["9.5\n9.5"]),
        ("ignore_case = true", "Yes", ["yES"], ["Ye s"]),
    ],
)
def test_outputs(rules, toml, expected, right, wrong):
    loaded = rules(toml)
    accepted = [t for t in right + wrong if not difference(loaded, expected.encode(), t.encode())]
    assert accepted == right


@pytest.mark.parametrize(
    ("toml", "expected", "right", "wrong"),
    [
        ("tolerance = 1e-3", "[1, [2]]", ["[1.0001, [2]]"], ["[1, [2.1]]", "[1, 2]", "[nan, [2]]"]),
        ("tolerance = {absolute = 0.1}", "[0.3]", ["[0.2]", "[0.4]"], ["[0.41]"]),
        ("tolerance = 1e-3", "[nan, 1]", ["[nan, 1.0001]"], ["[nan, 2]"]),
        ('compare = "truthy"', "true", ["7", "[0]", "true"], ["0", "[]", "false"]),
        ('compare = "any-order"', "[[1,2],[3]]", ["[[3], [1, 2]]"], ["[[2, 1], [3]]", "[[3]]"]),
        ('compare = "any-order"', "b\na", ['["a", "b"]'], ['["a", "a"]']),
    ],
)
def test_results(rules, toml, expected, right, wrong):
    loaded, wanted = rules(toml), expected.encode()
    assert [
        t for t in right + wrong if not value_difference(loaded, wanted, t.encode(), False)
    ] == right


def test_a_near_miss_suggests_a_tolerance(rules):
    assert "tolerance" in difference(rules(""), b"0.3333", b"0.333333")
    assert "tolerance" not in difference(rules(""), b"0.3", b"0.4")


@pytest.mark.parametrize(
    ("body", "verdict"),
    [
        ('puts("hi");fflush(0);abort();', "pass"),
        ('puts("hi");abort();', "crash"),
        ('puts("ho");fflush(0);abort();', "crash"),
        ('puts("hi");fflush(0);for(;;);', "timeout"),
    ],
)
@pytest.mark.slow
def test_a_crash_after_the_right_output_can_be_allowed(hi, body, verdict):
    hi.write("reference/hi/puzzle.toml", "allow_crash = true\ntime_limit = 0.3")
    assert hi.judge("hi", c(body))["verdict"] == verdict


def test_an_allowed_crash_does_not_free_printing_that_ends_the_program(hi):
    hi.write("reference/hi/puzzle.toml", "allow_crash = true")
    source = c("p();for(;;);").replace("int main", 'void p(){puts("hi");exit(0);}int main')
    row = hi.judge("hi", source, "score")
    assert (row["verdict"], row["without_print"]) == ("pass", row["bytes"])


def test_a_new_rule_undoes_a_stored_pass(hi):
    hi.write("reference/hi/puzzle.toml", "ignore_case = true")
    assert hi.judge("hi", c('puts("HI");'), "score")["verdict"] == "pass"
    hi.write("reference/hi/puzzle.toml", "")
    assert hi.rows("score")[0]["verdict"] == "wrong"


def test_the_diff_leaves_out_lines_that_are_within_the_tolerance(space):
    space.write("expected/p/a.out", "1\n2\n")
    space.write("reference/p/puzzle.toml", "tolerance = 0.01")
    space.write("golfed/p/v.cpp", c('puts("1.001\\n3");'))
    assert "     1\n    -2\n    +3\n" in space.golf("check").stdout


@pytest.mark.parametrize("batch", ["true", "false"])
@pytest.mark.slow
def test_a_puzzle_can_require_an_exit_status_of_zero(hi, batch):
    source = c('puts("hi");return 3;')
    assert hi.judge("hi", source)["verdict"] == "pass"
    hi.write("reference/hi/puzzle.toml", f"require_success = true\nbatch = {batch}")
    row = hi.judge("hi", source)
    assert (row["verdict"], "exit status 3" in row["failure"]["message"]) == ("crash", True)
    assert hi.judge("hi", c('puts("hi");'), "score")["verdict"] == "pass"


@pytest.mark.parametrize(
    ("got", "hint"), [(b"1.8333334", "1e-4"), (b"1.8333000000001", "1e-12"), (b"1.9", "")]
)
def test_a_near_miss_names_the_tolerance_that_would_do(got, hint):
    message = difference(settings.Settings(), b"1.8333", got)
    assert message.partition("tolerance = ")[2].partition("`")[0] == hint
