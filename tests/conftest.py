import pytest
from hypothesis import settings

from support import ROOT, Marked, Space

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
