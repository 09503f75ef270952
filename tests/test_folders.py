"""Folders of samples, and Kattis packages."""

import sys

import pytest

from golfbench.sites import folders
from golfbench.system.errors import Problem
from importing import rules, said, stored
from support import DOUBLE, assert_problem, c


def folder(space, files):
    for name, text in files.items():
        space.write(f"samples/{name}", text)
    return folders.read(space.root / "samples")


@pytest.mark.parametrize(
    ("given", "output", "name"),
    [
        ("N.INP", "N.OUT", "N"),
        ("in/N.in", "out/N.out", "N"),
        ("input/N.txt", "output/N.txt", "N"),
        ("In/N", "Expected/N", "N"),
        ("inputs/N.dat", "answers/N.ans", "N"),
        ("input/input0N.txt", "output/output0N.txt", "0N"),
        ("inputN.txt", "outputN.txt", "N"),
        ("big/in/N.in", "big/out/N.out", "big-N"),
        ("in/big/N.in", "out/big/N.out", "big-N"),
        ("in/N.in", "in/N.out", "in-N"),
    ],
)
def test_inputs_pair_with_their_answers(space, given, output, name):
    files = {given.replace("N.", f"{n}.").replace("/N", f"/{n}"): n for n in "12"}
    files |= {output.replace("N.", f"{n}.").replace("/N", f"/{n}"): n + n for n in "12"}
    found = folder(space, files)
    assert [(case.name, case.input, case.output) for case in found.cases] == [
        (name.replace("N", "1"), b"1\n", b"11"),
        (name.replace("N", "2"), b"2\n", b"22"),
    ]
    assert found.notes == []


def test_half_a_case_is_left_out(space):
    found = folder(space, {"a.in": "1", "a.out": "2", "b.in": "3", "c.txt": "4", "c.out": "8"})
    assert [case.name for case in found.cases] == ["a"]
    assert "b.in: there is no b.out" in found.notes[0]
    assert "c.out: no input was found" in found.notes[1]


def test_an_answer_needs_no_input_only_when_it_is_alone(space):
    assert [(c.input, c.output) for c in folder(space, {"hi.out": "hi"}).cases] == [(b"", b"hi")]
    with pytest.raises(Problem, match="hi.out: no input was found"):
        folder(space, {"questions/hi.txt": "1"})


def test_two_inputs_for_one_answer_are_refused(space):
    with pytest.raises(Problem, match="1.txt: .*1.dat is that case's input too"):
        folder(space, {"in/1.txt": "1", "in/1.dat": "2", "out/1.txt": "3"})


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


def package(space, files):
    """A package with two groups."""
    for group in ("sample", "secret"):
        space.write(f"pack/data/{group}/1.in", f"{group}\n")
        space.write(f"pack/data/{group}/1.ans", "Yes 100\n")
    for name, text in {"problem.yaml": "", **files}.items():
        space.write(f"pack/{name}", text)
    return space.root / "pack"


def kattis(space, files):
    package(space, files)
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
@pytest.mark.slow
def test_kattis_compares_as_its_default_validator_does(space, files, passing):
    assert "not imported" not in " ".join(kattis(space, files).stdout.split())
    outputs = ["Yes 100", "yes 100", "Yes  100", "Yes 100.005", "Yes 100.5"]
    for number, output in enumerate(outputs):
        space.write(f"golfed/p/{number}.cpp", c(f'puts("{output}");'))
    rows = space.rows("check")
    assert [outputs[int(row["variant"])] for row in rows if row["verdict"] == "pass"] == passing


@pytest.mark.parametrize(
    "limits",
    [
        "limits: {time_limit: 1.5, memory: 256, output: 2, code: 64}",
        "limits:\r\n  time_limit: 1.5 # s\r\n  memory: '256'\r\n  output: 2\r\n  code: 64\r\n",
    ],
)
def test_the_limits_are_imported(space, limits):
    flags = "{output_validator_args: [case_sensitive, float_tolerance, 1e-3]}"
    done = kattis(space, {"problem.yaml": limits, "data/test_group.yaml": flags})
    assert "imported" not in said(done)
    assert rules(space) == {
        "compare": "tokens",
        "tolerance": 0.001,
        "require_success": True,
        "time_limit": 1.5,
        "memory_limit": 256,
        "stack_limit": 256,
        "output_limit": 2 << 20,
        "source_limit": 64 << 10,
    }


def test_a_package_gives_a_deep_stack_and_wants_success(space):
    kattis(space, {"problem.yaml": "limits: {memory: 256}"})
    deep = 'volatile char big[20<<20];big[0]=big[sizeof big-1]=0;puts("Yes 100");'
    assert space.judge("p", c(deep))["verdict"] == "pass"
    assert space.judge("p", c('puts("Yes 100");return 1;'))["verdict"] == "crash"


def test_arguments_come_from_the_case_or_its_group(space):
    files = {
        "data/secret/test_group.yaml": "args: [010, 'a b', no]",
        "data/secret/2.in": "",
        "data/secret/2.ans": "",
        "data/secret/2.yaml": "args: []",
    }
    assert [(case.name, case.args) for case in folders.read(package(space, files)).cases] == [
        ("sample-1", ()),
        ("secret-1", ("010", "a b", "no")),
        ("secret-2", ()),
    ]
    assert folders.read(space.root / "pack/data/secret").cases[0].args == ("010", "a b", "no")


def test_what_is_not_imported_is_named(space):
    files = {
        "problem.yaml": "name: Sum\ntype: scoring\nvalidator_flags: strange\nsandbox: false\n"
        "languages: [java]\nlimits: {time_multiplier: 5, validation_time: 9}",
        "data/secret/testdata.yaml": "output_validator_flags: float_tolerance 0.5\nrange: 0 9",
        "data/secret/2.in": "",
        "data/secret/2.ans": "",
        "data/secret/2.files/x.in": "",
        "data/valid_output/y.in": "",
        "data/valid_output/y.ans": "",
        "include/cpp/main.cpp": "",
    }
    words = said(kattis(space, files))
    for part in (
        "not imported: strange.",
        "problem.yaml: sandbox, languages.",
        "limits.time_multiplier.",
        "the type scoring.",
        "secret/testdata.yaml: float_tolerance 0.5, for only some cases.",
        "secret/testdata.yaml: range.",
        "pack: include.",
        "2.files is part of its input",
    ):
        assert part in words
    assert {name.partition(".")[0] for name in stored(space)} == {"sample-1", "secret-1"}
    assert rules(space).keys() == {"compare", "ignore_case", "require_success", "stack_limit"}


def test_a_value_that_puzzle_toml_cannot_hold_is_not_written(space):
    text = "validator_flags: float_tolerance 1\nlimits: {time_limit: 0, output: 4096}"
    words = said(kattis(space, {"problem.yaml": text}))
    for key in ("tolerance", "time_limit", "output_limit"):
        assert f"Not imported: {key} =" in words
    assert space.judge("p", c('puts("Yes 100");'))["verdict"] == "pass"


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("type: interactive", "pack: this problem is interactive"),
        ("validation: custom interactive", "is interactive"),
        ("type: [scoring, multi-pass]", "is multi-pass"),
        ("type: [submit-answer]", "is submit-answer"),
        ("name: a\nlimits: memory: 3", "problem.yaml:2: not YAML"),
        (b"name: caf\xe9!", "problem.yaml: not YAML"),
        ("- a", "must be a map"),
        ("limits: 3", "limits must be a map"),
        ("limits: {memory: 1 GB}", "limits.memory must be a number"),
        ("validator_flags: [[a]]", "validator_flags must be a string or a list"),
    ],
)
def test_a_package_is_refused_with_the_cause(space, text, why):
    with pytest.raises(Problem, match=why):
        folders.read(package(space, {"problem.yaml": text}))


def test_a_refused_package_writes_nothing(space):
    assert_problem(kattis(space, {"problem.yaml": "type: submit-answer"}), "submit-answer")
    assert sorted(path.name for path in space.root.glob("*/*")) == ["data", "problem.yaml"]


def test_only_a_package_needs_pyyaml(space, monkeypatch):
    monkeypatch.setitem(sys.modules, "yaml", None)
    assert folder(space, {"1.in": "1", "1.ans": "2"}).settings["compare"] == '"tokens"'
    with pytest.raises(Problem, match="apt install python3-yaml.*pip install PyYAML"):
        folders.read(package(space, {}))
