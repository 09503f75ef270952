import random

import pytest
from hypothesis import settings

from golfbench.judge.judge import Judge
from golfbench.score import results
from golfbench.shrink.setup import prepare
from golfbench.workspace.layout import Workspace
from support import CACHE, ROOT, Marked, Space, with_cases

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture
def space(tmp_path):
    """An empty workspace."""
    return Space(tmp_path / "space")


@pytest.fixture
def marked():
    return Marked()


@pytest.fixture
def hi(space):
    """A workspace with the puzzle `hi`: print hi."""
    space.write("expected/hi/greets.out", "hi\n")
    return space


@pytest.fixture
def double(space):
    """A workspace with the puzzle `double`, and its variant `good`."""
    for number in (1, 20, 300):
        space.write(f"expected/double/n{number}.in", f"{number}\n")
        space.write(f"expected/double/n{number}.out", f"{2 * number}\n")
    space.write("golfed/double/good.cpp", (ROOT / "tests/data/double.cpp").read_text())
    return space


@pytest.fixture
def shipped(space):
    """A workspace with the three puzzles."""
    assert space.golf("init", ".").returncode == 0
    return space


@pytest.fixture
def prepared(space, tmp_path, monkeypatch):
    """Makes the parts of a search, from a source and its cases."""
    monkeypatch.setenv("GOLF_CACHE", str(CACHE))

    def make(source, cases, use_oracle=True, suffix=".cpp"):
        with_cases(space, cases).write(f"golfed/p/v{suffix}", source)
        home = Workspace(space.root)
        judge = Judge.load(home, "p")
        result = results.judged(judge, home.one_variant("p/v"), 1)
        assert result.passed and not result.judgement.fragile, result
        return prepare(judge, result, tmp_path, use_oracle, random.Random(1))

    return make
