"""Before a result is written, the oracle hunts for an input on which it differs from the user's."""

import random

import pytest

from golfbench.oracle.loop import Loop
from golfbench.shrink.setup import Footing
from golfbench.system.limits import Ending
from support import c, with_cases

SUM = c('long long a,b;scanf("%lld%lld",&a,&b);printf("%lld",a+b);')
SUM_CASES = {"2000000000 1\n": 2000000001, "2 2000000000\n": 2000000002}
NARROW_SUM = SUM.replace("long long", "int").replace("lld", "d")
FEE = c('int a;scanf("%d",&a);printf("%d",a>=10000?0:a>=2500?15:40);')
FEE_CASES = {"0\n": 40, "2499\n": 40, "2500\n": 15, "10000\n": 0, "20000\n": 0}
BRACKETS = "[](auto s){int d=0;for(char c:s)if((d+=c==40?1:-1)<0)return 0;return+!d;}"

# A program, its cases, and an edit that those cases let through.
SLIPS = {
    "the end of a range": (
        c(
            'int n,best=-1001;scanf("%d",&n);'
            'for(int x;n--;){scanf("%d",&x);if(x>best)best=x;}printf("%d",best);'
        ),
        {"2\n-1000 7\n": 7, "3\n5 1000 3\n": 1000, "1\n-12\n": -12},
        ("-1001", "-999"),
    ),
    "a type": (SUM, SUM_CASES, (SUM, NARROW_SUM)),
    "one number in 20,000": (FEE, FEE_CASES, ("a>=10000", "a/9999")),
    "a constant in a vast range": (FEE, FEE_CASES | {"2000000000\n": 0}, ("a>=10000", "a/9999")),
    "arguments": (
        "#include<cstdio>\n#include<cstdlib>\nint main(int,char**v){int y=atoi(v[1]);"
        'printf("%d",365+(y%4<1&&(y%100||y%400<1)));}',
        {("1601",): 365, ("2000",): 366, ("2024",): 366, ("2399",): 365},
        ("&&(y%100||y%400<1)", ""),
    ),
    "a function of strings": (
        BRACKETS,
        {'"(()"': 0, '"()"': 1, '"(())()"': 1, '"())"': 0},
        ("if((d+=c==40?1:-1)<0)return 0", "d+=c==40?1:-1"),
    ),
    "decimals": (
        c('double d;scanf("%lf",&d);d*=2;if(d>9.0&&d<10.0)d=10.0;printf("%.1f",d);'),
        {"0.5\n": "1.0", "12.25\n": "24.5", "480.0\n": "960.0"},
        ("if(d>9.0&&d<10.0)d=10.0;", ""),
    ),
    "data sets, and then a 0": (
        c(
            'for(int n,x,m;scanf("%d",&n),n;printf("%d\\n",m))for(m=0;n--;m=x>m?x:m)scanf("%d",&x);'
        ).replace("int n,x,m;", "int n,x,m=0;"),
        {
            "1\n1\n2\n5 40\n0\n": "1\n40",
            "3\n7 90 2\n0\n": 90,
            "1\n3\n2\n9 8\n1\n60\n0\n": "3\n9\n60",
        },
        ("for(m=0;n", "for(;n"),
    ),
}


def ruling(parts, source):
    return parts.steps.verifier.rule(source.encode(), [], random.Random(1))


@pytest.mark.parametrize("kind", SLIPS)
@pytest.mark.slow
def test_a_slip_that_the_cases_allow_meets_a_counterexample(prepared, space, kind):
    source, cases, edit = SLIPS[kind]
    parts, slipped = prepared(source, cases), source.replace(*edit)
    assert parts.footing is Footing.ORACLE
    assert ruling(parts, source).agreed > 100
    found = ruling(parts, slipped)
    assert found.score is None and found.counterexamples
    assert space.judge("p", slipped)["verdict"] == "pass"


def test_without_the_oracle_the_cases_decide(prepared):
    assert ruling(prepared(SUM, SUM_CASES, use_oracle=False), NARROW_SUM).score == len(NARROW_SUM)


@pytest.mark.slow
def test_an_input_on_which_the_program_does_not_run_cleanly_is_left_out(prepared):
    sums = [sum(map(int, c.input.split())) for c in prepared(NARROW_SUM, SUM_CASES).oracle.cases]
    assert len(sums) > 20 and max(sums) < 2**31


@pytest.mark.slow
def test_inputs_on_which_the_program_never_ends_cost_little(prepared, monkeypatch):
    source = c('unsigned a,b;scanf("%u%u",&a,&b);for(;a-b;)a+=a<b;printf("%u",a%7);')
    parts = prepared(source, {"1 1\n": 1, "2 900\n": 4, "900 900\n": 4})
    laps, real = [], Loop.laps
    monkeypatch.setattr(Loop, "laps", lambda *a, **k: laps.append(real(*a, **k)) or laps[-1])
    assert ruling(parts, source).agreed > 1000
    assert not any(lap.run.ending is Ending.OUT_OF_TIME for own in laps for lap in own)
    assert 0 < max(lap.blocks for own in laps for lap in own) < 200_000
    assert ruling(parts, source.replace("a%7", "a%7*(a!=450)")).counterexamples


@pytest.mark.slow
def test_the_output_says_what_was_checked(space):
    with_cases(space, FEE_CASES).write("golfed/p/v.cpp", FEE)
    said = space.golf("shrink", "p/v", "--steps", "10", "--seed", "1").stdout
    assert "agrees with your program on all 20,001 inputs from 0 to 20000" in " ".join(said.split())
    space.write("expected/p/edge.in", "9999")
    space.write("expected/p/edge.out", "15")
    assert space.rows("check", "p/v-shrunk")[0]["verdict"] == "pass"
    said = space.golf("shrink", "p/v", "--steps", "1", "--no-oracle", "--as", "other").stdout
    assert "Wrote" in said and "agrees" not in said and "oracle is off" in said


@pytest.mark.slow
@pytest.mark.parametrize("seed", "123")
def test_with_too_few_inputs_only_sure_edits_are_made(space, seed):
    with_cases(space, {"3000\n": 15}).write("golfed/p/v.cpp", FEE)
    said = space.golf("shrink", "p/v", "--steps", "10", "--seed", seed).stdout
    assert "only edits that keep the meaning" in " ".join(said.split())
    with_cases(space, FEE_CASES | {"9999\n": 15})
    assert space.rows("check", "p/v-shrunk")[0]["verdict"] == "pass"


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
@pytest.mark.slow
def test_the_model_runs_a_function_answer_as_its_driver_does(prepared, source, cases):
    walked = prepared(source, cases).steps.rewriter.walk(source.split("\n")[-1].encode(), 1, 5000)
    assert walked.tested > 0 and walked.candidates[0].modelled
