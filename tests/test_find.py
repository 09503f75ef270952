"""golf find, as its users run it. The searches themselves are tested in tests/cpp/."""

import json
import os
import random
import signal
import subprocess
from pathlib import Path

import pytest

from golfbench.find import finder, table
from golfbench.system.cache import Cache
from golfbench.system.errors import Problem
from support import CACHE, GOLF, Terminal, alive, assert_problem, environment, eventually, run

HARD = ["I=1", "V=5", "X=10", "L=50", "C=100", "D=500", "M=1000"]
"""A search on these does not end early."""
AMPLE = "100000"
"""A budget that is never reached, so that no result depends on the machine's speed."""


def find(folder, *words):
    done = run([*GOLF, "find", *words, "--json"], folder)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def values(folder, formula, names, rows):
    calls = "".join(f'__builtin_printf("%ld ",f({",".join(map(str, row))}));' for row in rows)
    parameters = ",".join(f"int {name}" for name in names)
    (folder / "f.cpp").write_text(f"long f({parameters}){{return {formula};}}int main(){{{calls}}}")
    assert run(["g++", "-w", "f.cpp"], folder).returncode == 0
    return [*map(int, run(["./a.out"], folder).stdout.split())]


@pytest.mark.slow
def test_it_needs_no_workspace_and_ends_once_nothing_is_shorter(tmp_path):
    found = find(tmp_path, "w=0", "a=-1", "s=0", "d=1", "--budget", AMPLE)
    lengths = [each["bytes"] for each in found["expressions"]]
    assert (lengths[0], found["complete"]) == (8, 7)
    assert lengths == sorted(len(each["text"]) for each in found["expressions"])
    best = found["expressions"][0]["text"]
    assert values(tmp_path, best, "n", [[key] for key in b"wasd"]) == [0, -1, 0, 1]


@pytest.mark.slow
def test_the_fallback_is_listed_only_if_it_is_the_best(tmp_path):
    squares = find(tmp_path, *(f"{n}={n * n}" for n in range(20)), "--budget", AMPLE)
    assert squares == {"expressions": [{"text": "n*n", "bytes": 3}], "complete": 2}
    done = run([*GOLF, "find", "1=7", "2=7", "--budget", AMPLE], tmp_path)
    assert done.stdout.splitlines() == [
        "   1  7",
        "The best has 1 byte. No formula with literals up to 99 is shorter.",
    ]


@pytest.mark.parametrize(
    ("words", "best"),
    [
        ("-1=1 -2=2 7=-7", "-n"),
        ("2,3=6 4,5=20 7,1=7 --vars a,bc", "a*bc|bc*a"),
        ("1,2,3,4=-3 9,1,1,1=8 7,7,2,5=2 30,0,9,8=22", "x-w"),
        ("0=10 1=16 2=-3 --match mod=5", "n"),
        ("5=-123456", "-123456"),
    ],
)
def test_signs_variables_and_remainders(tmp_path, words, best):
    text = find(tmp_path, *words.split(), "--budget", AMPLE)["expressions"][0]["text"]
    assert text in best.split("|")


def test_a_loose_match_keeps_only_truth_or_equality(tmp_path):
    def best(mode, outputs):
        pairs = [f"{n}={output}" for n, output in enumerate(outputs, 1)]
        text = find(tmp_path, *pairs, "--match", mode, "--budget", AMPLE)["expressions"][0]["text"]
        return len(text), values(tmp_path, text, "n", [[n + 1] for n in range(len(outputs))])

    length, got = best("truthy", [0, 9, 0, -7, 0])
    assert (length, [*map(bool, got)]) == (4, [False, True, False, True, False])
    length, got = best("distinct", [7, 8, 7, 8])
    assert length == 3
    assert got[0] == got[2] != got[1] == got[3]


@pytest.mark.parametrize("outputs", [range(256), range(-(1 << 31), 1 << 31)])
@pytest.mark.slow
def test_the_largest_table_has_an_answer_on_any_budget(tmp_path, outputs):
    rng = random.Random(1)
    wanted = [rng.choice(outputs) for _ in range(256)]
    pairs = [f"{n}={output}" for n, output in enumerate(wanted)]
    best = find(tmp_path, *pairs, "--budget", "1")["expressions"][0]["text"]
    assert values(tmp_path, best, "n", [[n] for n in range(256)]) == wanted


def test_a_side_is_a_number_or_a_character():
    words = ["'0'=0x10", "==,", "' '='\\n'  é=+7, -=-", '"a" = 010']
    assert table.read(words, None, "exact").outputs == {
        (48,): 16, (61,): 44, (32,): 10, (233,): 7, (45,): 45, (97,): 10
    }  # fmt: skip
    assert table.read(["1, ',',a=2"], None, "exact").outputs == {(1, 44, 97): 2}


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("a=1 97=2", "97=2: contradicts a=1"),
        ("1=0 1=2 --match truthy", "contradicts"),
        ("ab=1", "'ab=1' is not a pair"),
        ("\udcff=1", "not UTF-8"),
        ("1=2.5", "is not a pair"),
        ("1=2147483648", "does not fit an int"),
        ("1=2 1,2=3", "another number of inputs"),
        ("1,2,3,4,5=6", "the limit is 4"),
        ("1=2 --vars x,y", "--vars: names 2"),
        ("1=2 --vars int", "'int' is not a name"),
        ("1,2=2 --vars x,x", "twice"),
        ("1=2 --match mod=0", "mod=N"),
        ("1=2 --budget 0", "seconds"),
        (" ".join(f"{n}=1" for n in range(257)), "the limit is 256"),
    ],
)
def test_a_bad_question_is_named(tmp_path, words, cause):
    assert_problem(run([*GOLF, "find", *words.split()], tmp_path), cause)


@pytest.mark.parametrize("formula", ["n+1", "n<<31>>31&0|n", "n+"])
def test_the_compiler_stops_a_wrong_or_undefined_formula(formula):
    question = table.read(["1=1", "3=3"], None, "exact")
    finder.confirm(Cache(CACHE), question, "n")
    with pytest.raises(Problem, match="compile"):
        finder.confirm(Cache(CACHE), question, formula)


def test_ctrl_c_keeps_the_best(tmp_path):
    with Terminal([*GOLF, "find", *HARD, "--budget", AMPLE], tmp_path) as terminal:
        terminal.expect("Ctrl-C keeps the best")
        terminal.type("\3")
        terminal.expect("The best has")
        assert terminal.wait() == 0


@pytest.mark.slow
def test_killing_golf_ends_the_search(tmp_path):
    command = [*GOLF, "find", *HARD, "--budget", AMPLE]
    with subprocess.Popen(command, cwd=tmp_path, env=environment(), stdout=subprocess.PIPE) as golf:
        golf.stdout.readline()
        children = Path(f"/proc/{golf.pid}/task/{golf.pid}/children").read_text().split()
        os.kill(golf.pid, signal.SIGKILL)
    assert children
    eventually(lambda: not any(map(alive, children)))
