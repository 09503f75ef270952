"""The parts of golf shrink, measured in steps and builds, never in seconds."""

import random

import pytest

from golfbench.compiler import build
from golfbench.judge.judge import Judge
from golfbench.score import results
from golfbench.shrink.expand import Expander
from golfbench.shrink.search import Search, prepare
from golfbench.system.errors import Problem
from golfbench.workspace.layout import Workspace
from support import CACHE, c

# Each of the six statements that set a spare variable can go, and no two of them overlap.
SPARE = "abcdef"
PADDED = (
    f"#include<cstdio>\nint n,{','.join(SPARE)};int main(){{"
    + "".join(f"{name}=n*{at + 2}+{at + 70};putchar({at + 48});" for at, name in enumerate(SPARE))
    + "}"
)


@pytest.fixture
def prepared(space, tmp_path, monkeypatch):
    """Makes the first arguments of a Search, from a source and its output."""
    monkeypatch.setenv("GOLF_CACHE", str(CACHE))

    def make(source, output):
        space.write("expected/p/a.out", output)
        space.write("golfed/p/v.cpp", source)
        home = Workspace(space.root)
        judge = Judge.load(home, "p")
        result = results.judged(judge, home.one_variant("p/v"), 1)
        assert result.passed and not result.judgement.fragile
        return prepare(judge, result, tmp_path, 600, 1, True)

    return make


def searched(arguments, steps):
    search = Search(*arguments, random.Random(1), clock=lambda: search.steps, walk_steps=5000)
    search.run(0, steps, 1, lambda _: None)
    return search


def test_the_search_goes_well_past_stripping_and_renaming(prepared):
    source = c('int count = 0; while (count < 3) { printf("%d", count); count = count + 1; }')
    arguments = prepared(source, "012")
    stripped = len('#import<ios>\nint main(){int a=0;while(a<3){printf("%d",a);a=a+1;}}')
    best = searched(arguments, 12).best
    assert best.score == len(best.code) <= stripped - 10
    assert b"while" not in best.code


def test_with_no_time_at_all_it_still_strips_and_renames(prepared):
    source = '#include <cstdio>\nint count = 7;\nint main() { printf("%d", count); /* why */ }'
    best = searched(prepared(source, "7"), 1e-9).best
    assert best.score <= len('#include<cstdio>\nint c=7;int main(){printf("%d",c);}')


def test_a_step_that_fails_is_reported_and_does_not_end_the_search(prepared, monkeypatch, tmp_path):
    walk, failed = Expander.walk, tmp_path / "failed"

    def fails_once(*arguments):
        if not failed.exists():
            failed.touch()
            raise Problem("no room")
        return walk(*arguments)

    monkeypatch.setattr(Expander, "walk", fails_once)
    search = searched(prepared(PADDED, "012345"), 12)
    assert list(map(str, search.faults)) == ["no room"]
    assert b"*" not in search.best.code


def test_one_step_screens_many_candidates_in_few_builds(prepared, monkeypatch):
    expander, start, _ = prepared(PADDED, "012345")
    builds, invoke = [], build.invoke
    monkeypatch.setattr(build, "invoke", lambda *a, **k: builds.append(1) or invoke(*a, **k))
    singles = next(expander.expand(start, random.Random(1)))
    assert len(singles.seen) >= 10 * len(builds) > 0


def test_one_step_merges_the_gains_that_passed_alone(prepared):
    expander, start, _ = prepared(PADDED, "012345")
    singles, merged = expander.expand(start, random.Random(1))
    assert min(one.code.count(b"*") for one in singles.passed) == len(SPARE) - 1
    assert min((one.code.count(b"*") for one in merged.passed), default=len(SPARE)) <= 2


def test_a_candidate_that_passes_by_luck_is_rejected(prepared):
    sound = c('volatile char a[60000];a[9]=0;puts(a[9]?"ho":"hi");')
    expander, start, _ = prepared(sound, "hi")
    lucky = type(start)(sound.replace("a[9]=0;", "").encode(), 0)
    assert expander.batcher.screen(start, [lucky]).failed == [lucky]
    assert [news.rejected for news in expander.finish(lucky)] == [True]
