"""The input program answers varied inputs, so that a result cannot lean on a few cases."""

import random
import re

import pytest

from golfbench.judge.judge import Judge
from golfbench.report.shrunk import header
from golfbench.score import results
from golfbench.shrink.search import Search, prepare
from golfbench.workspace.layout import Workspace
from support import CACHE, c

# Each column reaches -1000 or 2,000,000,000 in some case, but no case has them in every place.
LARGEST = c(
    'int n,best=-1001;scanf("%d",&n);'
    'for(int x;n--;){scanf("%d",&x);if(x>best)best=x;}printf("%d",best);'
)
LARGEST_CASES = {"2\n-1000 7\n": "7", "3\n5 1000 3\n": "1000", "1\n-12\n": "-12"}
SUM = c('long long a,b;scanf("%lld%lld",&a,&b);printf("%lld",a+b);')
SUM_CASES = {"2000000000 1\n": "2000000001", "2 2000000000\n": "2000000002"}
NARROW_SUM = SUM.replace("long long", "int").replace("lld", "d")


@pytest.fixture
def prepared(space, tmp_path, monkeypatch):
    monkeypatch.setenv("GOLF_CACHE", str(CACHE))

    def make(source, cases, use_oracle=True):
        write(space, source, cases)
        home = Workspace(space.root)
        judge = Judge.load(home, "p")
        result = results.judged(judge, home.one_variant("p/v"), 1)
        assert result.passed
        return prepare(judge, result, tmp_path, 600, 1, use_oracle)

    return make


def write(space, source, cases):
    for number, (given, wanted) in enumerate(cases.items()):
        space.write(f"expected/p/{number}.in", given)
        space.write(f"expected/p/{number}.out", wanted)
    space.write("golfed/p/v.cpp", source)


@pytest.mark.parametrize("use_oracle", [True, False])
@pytest.mark.parametrize(
    ("source", "cases", "leaning"),
    [(LARGEST, LARGEST_CASES, LARGEST.replace("-1001", "-999")), (SUM, SUM_CASES, NARROW_SUM)],
    ids=["bound", "type"],
)
def test_only_the_oracle_rejects_what_leans_on_the_cases(
    prepared, source, cases, leaning, use_oracle
):
    expander, start, _ = prepared(source, cases, use_oracle)
    assert [*expander.finish(start)][-1].rejected is False
    assert [*expander.finish(type(start)(leaning.encode(), 0))][-1].rejected is use_oracle


def test_a_search_keeps_a_type_that_the_ends_of_the_ranges_need(prepared, space):
    parts = prepared(SUM, SUM_CASES)
    search = Search(*parts, random.Random(1), clock=lambda: search.steps, walk_steps=5000)
    search.run(0, 12, 1, lambda _: None)
    space.write("expected/p/ends.in", "2000000000 2000000000\n")
    space.write("expected/p/ends.out", "4000000000")
    assert search.best.score < len(SUM) - 40
    assert space.judge("p", search.best.code.decode())["verdict"] == "pass"


def test_an_input_on_which_the_program_does_not_run_cleanly_is_left_out(prepared):
    expander, _, _ = prepared(NARROW_SUM, SUM_CASES)
    sums = [sum(map(int, case.input.split())) for case in expander.verifier.judge.puzzle.cases]
    assert len(sums) > 20 and max(sums) < 2**31


def test_the_output_counts_the_varied_inputs_unless_the_oracle_is_off(space):
    write(space, SUM, SUM_CASES)
    assert re.search(r"\d+\s+varied\s+input", space.golf("shrink", "p/v", "--budget", "5").stdout)
    said = space.golf("shrink", "p/v", "--budget", "1", "--no-oracle", "--as", "other").stdout
    assert "Wrote" in said and "varied" not in said


def test_the_header_names_the_types_and_constants_that_changed(prepared):
    source = c(
        'long long n,best=-1001;for(;scanf("%lld",&n)>0;)best=n>best?n:best;printf("%lld",best);'
    )
    parts = prepared(source, {"1 5 2\n": "5", "-7 -9\n": "-7"}, False)
    search = Search(*parts, random.Random(1), clock=lambda: search.steps, walk_steps=5000)
    search.run(0, 12, 1, lambda _: None)
    text = header(parts[0].verifier.variant, "g++", search.best).decode().replace("\n//", "")
    assert re.search(r"Narrowed types: [^.]*long to (int|char)", text)
    assert re.search(r"Changed constants: [^.]*1001 to ", text)


@pytest.mark.parametrize(
    ("source", "cases"),
    [
        ("[](int a,long b){return a<b;}", {"1, 2": "true", "5, -9": "false"}),
        ("[](auto s,char c){return s+c;}", {'"a b", "c"': '"a bc"', '"", "d"': '"d"'}),
        ("[](auto v){return v[0]*v[1];}", {"[2,-3,4]": "-6", "[7,1]": "7"}),
        ('[](int n){for(;n--;)__builtin_puts("x");}', {"2": "x\nx", "1": "x"}),
        (
            "// @function char(char*,int len)\nint f(char*s,int n){return s[n-1];}",
            {'"abc"': '"c"', '"z"': '"z"'},
        ),
        ("// @function int(int*,int len)\nint f(int*a,int n){return*a+n;}", {"[5,1]": "7"}),
    ],
)
def test_the_model_runs_a_function_answer_as_its_driver_does(prepared, source, cases):
    expander, start, _ = prepared(source, cases)
    walked = expander.rewriter.walk(start.code, 1, 500)
    assert walked.tested > 0 and walked.candidates[0].modelled
