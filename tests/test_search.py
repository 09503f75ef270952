"""The parts of golf shrink, measured in steps and builds, never in seconds."""

import random

import pytest

from golfbench.compiler import build
from golfbench.shrink.rewriter import Candidate
from golfbench.shrink.search import Budget, Search
from golfbench.shrink.steps import Best, Steps
from golfbench.system.errors import Problem
from support import c

# Each of the six statements that set a spare variable can go, and no two of them overlap.
SPARE = "abcdef"
PADDED = (
    f"#include<cstdio>\nint n,{','.join(SPARE)};int main(){{"
    + "".join(f"{name}=n*{at + 2}+{at + 70};putchar({at + 48});" for at, name in enumerate(SPARE))
    + "}"
)


def searched(parts, source, steps):
    search = Search(parts.steps, Best(len(source), source.encode()), Budget(steps=steps), rng())
    for _ in search.run(1):
        pass
    return search


def rng():
    return random.Random(1)


def expanded(steps, source):
    return steps.expand(steps.rewriter.ask("same", source.encode())[0], rng())


@pytest.mark.slow
def test_the_search_goes_well_past_stripping_and_renaming(prepared):
    source = c('int count = 0; while (count < 3) { printf("%d", count); count = count + 1; }')
    stripped = len('#import<ios>\nint main(){int a=0;while(a<3){printf("%d",a);a=a+1;}}')
    best = searched(prepared(source, {"": "012"}), source, 12).best
    assert best.score == len(best.code) <= stripped - 10
    assert b"while" not in best.code


def test_with_one_step_it_still_strips_and_renames(prepared):
    source = '#include <cstdio>\nint count = 7;\nint main() { printf("%d", count); /* why */ }'
    best = searched(prepared(source, {"": 7}), source, 1).best
    assert best.score <= len('#include<cstdio>\nint c=7;int main(){printf("%d",c);}')


@pytest.mark.slow
def test_a_step_that_fails_is_reported_and_does_not_end_the_search(prepared, monkeypatch, tmp_path):
    walk, failed = Steps.walk, tmp_path / "failed"

    def fails_once(*arguments):
        if not failed.exists():
            failed.touch()
            raise Problem("no room")
        return walk(*arguments)

    monkeypatch.setattr(Steps, "walk", fails_once)
    search = searched(prepared(PADDED, {"": "012345"}), PADDED, 12)
    assert list(map(str, search.faults)) == ["no room"]
    assert b"*" not in search.best.code


@pytest.mark.slow
def test_one_step_screens_many_candidates_in_few_builds(prepared, monkeypatch):
    steps = prepared(PADDED, {"": "012345"}).steps
    builds, invoke = [], build.invoke
    monkeypatch.setattr(build, "invoke", lambda *a, **k: builds.append(1) or invoke(*a, **k))
    singles = next(expanded(steps, PADDED))
    assert len(singles.seen) >= 10 * len(builds) > 0


@pytest.mark.slow
def test_one_step_merges_the_gains_that_passed_alone(prepared):
    singles, merged = expanded(prepared(PADDED, {"": "012345"}).steps, PADDED)
    assert min(one.code.count(b"*") for one in singles.passed) == len(SPARE) - 1
    assert min((one.code.count(b"*") for one in merged.passed), default=len(SPARE)) <= 2


def test_a_candidate_that_passes_by_luck_is_rejected(prepared):
    sound = c('volatile char a[60000];a[9]=0;puts(a[9]?"ho":"hi");')
    steps = prepared(sound, {"": "hi"}).steps
    start, lucky = (Candidate(text.encode(), 0) for text in (sound, sound.replace("a[9]=0;", "")))
    assert steps.screener.screen(start, [lucky], steps.cases).failed == [lucky]
    assert steps.verifier.rule(lucky.code, [], rng()).score is None
