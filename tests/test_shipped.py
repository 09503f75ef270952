"""The three puzzles as they ship: their variants, their fixtures, and the README's table."""

import json
import re
import shutil
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from golfbench.compiler import toolchain
from golfbench.judge import portable
from golfbench.judge.judge import Judge
from golfbench.judge.plan import Plan, StackCheck
from golfbench.puzzle import Case
from golfbench.workspace import fixtures, solutions
from golfbench.workspace.hooks import Hooks
from golfbench.workspace.layout import Workspace
from support import CACHE, ROOT, needs_par_toolchain

pytestmark = pytest.mark.slow

PUZZLES = ("cards", "nethack", "scale")
VARIANTS = [solutions.load(path) for name in PUZZLES for path in (ROOT / "golfed" / name).iterdir()]
SCALE = Hooks(ROOT / "reference/scale/rules.py").module
CARDS = Hooks(ROOT / "reference/cards/rules.py").module


def cases(puzzle):
    return {case.name: case for case in fixtures.load(ROOT / "expected" / puzzle)}


@pytest.mark.parametrize("seed", ["1", "2"])
def test_every_variant_and_reference_passes(shipped, seed):
    needs_par_toolchain()
    done = shipped.golf("check", "--json", "--seed", seed)
    report = json.loads(done.stdout)
    assert (done.returncode, report["seed"]) == (0, int(seed))
    assert [row["verdict"] for row in report["variants"]] == ["pass"] * len(VARIANTS)
    assert [row["verdict"] for row in report["references"]] == ["pass"] * 3


def test_the_readme_table_and_the_stated_counts_are_true(shipped):
    needs_par_toolchain()
    assert max(map(len, shipped.golf("score").stdout.splitlines())) <= 80
    rows = {f"{row['puzzle']}/{row['variant']}": row for row in shipped.rows("score")}
    best = {}
    for row in sorted(rows.values(), key=lambda row: row["score"]):
        kind = "machine" if row["variant"].startswith("machine-") else row["language"]
        best.setdefault((row["puzzle"], kind), f"{row['score']} `{row['variant']}`")
    readme = (ROOT / "README.md").read_text()
    for puzzle in ("cards", "nethack", "scale"):
        cells = re.search(rf"(?m)^\| \[{puzzle}\].*", readme)[0].split("|")[3:-1]
        wanted = [best.get((puzzle, kind), "") for kind in ("c++", "c", "machine")]
        assert [cell.strip() for cell in cells] == wanted
    counts = {name: (row["bytes"], row["without_print"]) for name, row in rows.items()}
    assert counts["nethack/stack-entropy"] == (231, 84)
    assert counts["nethack/wasd"] == (240, 89)
    assert counts["cards/nibbles"] == (139, 102)
    assert counts["scale/formula"] == (287, 287)
    for puzzle, most in (("nethack", 120), ("scale", 340), ("cards", 165)):
        assert rows[f"{puzzle}/portable"]["score"] <= most


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_no_variant_is_fragile_on_any_case(monkeypatch, variant):
    monkeypatch.setenv("GOLF_CACHE", str(CACHE))
    found = Judge.load(Workspace(ROOT), variant.puzzle).check(
        variant, plan=Plan(stack=StackCheck.ALL)
    )
    if found.verdict == "skipped":
        needs_par_toolchain()
    assert (found.failure, found.fragile) == (None, "")


@pytest.mark.parametrize("compiler", ["g++", "clang++"])
@pytest.mark.parametrize("variant", [v for v in VARIANTS if v.portable], ids=str)
def test_a_portable_variant_is_portable(monkeypatch, variant, compiler):
    monkeypatch.setenv("GOLF_CACHE", str(CACHE))
    assert shutil.which(compiler)
    loaded = Judge.load(Workspace(ROOT), variant.puzzle)
    verdict = portable.check(replace(loaded, chain=toolchain.find(compiler)), variant)
    assert verdict.failure is None


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_each_puzzle_has_explained_variants_and_fixtures(puzzle):
    own = [variant for variant in VARIANTS if variant.puzzle == puzzle]
    assert len(own) >= 4
    assert {variant.language.name for variant in own} == {"c++", "c"}
    assert all(len(variant.explanation) >= 2 for variant in own)
    assert len(cases(puzzle)) >= 10


def test_the_scale_drawings_are_the_statements():
    for name, (left, right) in {"left-heavier": "a ", "level": "  ", "right-heavier": " a"}.items():
        drawing = (ROOT / f"tests/data/drawings/{name}.txt").read_bytes()
        assert SCALE.draw(left, right).replace(b"a", b" ") == drawing


def test_the_scale_fixtures_agree_with_the_python_model():
    for case in cases("scale").values():
        assert SCALE.draw(*case.input.decode().split("\n")[:2]) == case.output
    texts = ["CODE GOLF", "coding challenges", "$", "there's_always_a_relevant_xkcd"]
    assert [*map(SCALE.weigh, texts)] == [32, 32, 3, 65]


def test_the_cards_fixtures_agree_with_the_python_model():
    for case in cases("cards").values():
        numbers = [*map(int, case.input.split())]
        deal = list(zip(numbers[:104:2], numbers[1:104:2], strict=True))
        assert CARDS.play(deal, numbers[104:]).encode() == case.output
    assert cases("cards")["win-200"].output == b"200 true\n"


def test_the_nethack_fixtures_show_each_move():
    """Reads each frame back into squares, without drawing one."""
    steps = {"up": -16, "down": 16, "left": -1, "right": 1}
    for case in cases("nethack").values():
        x, y, amulet_x, amulet_y = map(int, re.findall(rb"\d+", case.input))
        frames = [frame.replace(b"\n", b"") for frame in case.output.split(b"\n\n")]
        places = [16 * y + x]
        for move in case.input.decode().split("moves")[1].split():
            at, to = places[-1], places[-1] + steps[move]
            in_line = at // 16 == to // 16 or at % 16 == to % 16
            places.append(to if 0 <= to < 80 and in_line else at)
        assert [frame.index(b"@") for frame in frames] == places
        for frame in frames:
            assert len(frame) == 80
            assert frame[16 * amulet_y + amulet_x] in b'"@'
            assert frame.count(b".") == 78 + (b'"' not in frame)


def test_generated_cases_follow_the_seed():
    for rules in (SCALE, CARDS):
        first, again, other = (list(rules.cases(Random(seed))) for seed in (1, 1, 2))
        assert first == again != other


TEXT = st.text("/\\_*-|. aZ%", max_size=30)


@given(TEXT, TEXT, st.integers().map(Random))
def test_any_valid_arrangement_is_accepted(left, right, rng):
    grid, pans = SCALE._empty_scale(left, right)
    for text, cells in zip((left, right), pans, strict=True):
        load = rng.sample(text.replace(" ", ""), len(text.replace(" ", "")))
        full = len(load) // 6 * 6
        places = [*range(full), *rng.sample(range(full, full + 6), len(load) - full)]
        for char, place in zip(load, places, strict=True):
            grid[cells[place][0]][cells[place][1]] = char
    output = SCALE._text(grid)
    assert SCALE.nearest(Case("", f"{left}\n{right}\n", SCALE.draw(left, right)), output) == output


def test_a_spoilt_fixture_is_not_hidden_by_restacking(shipped):
    path = shipped.root / "expected/scale/tie.out"
    path.write_text(path.read_text().replace("CODE", "CODA"))
    (row,) = shipped.rows("check", "scale/portable")
    assert (row["verdict"], row["failure"]["case"]) == ("wrong", "tie")


def test_nethack_is_diffed_against_its_fixtures(shipped):
    path = shipped.root / "expected/nethack/north-wall.out"
    path.write_text(path.read_text().replace("@.", ".@", 1))
    (row,) = shipped.rows("check", "nethack/portable")
    assert (row["verdict"], row["failure"]["case"]) == ("wrong", "north-wall")
    assert shipped.golf("check", "nethack/portable", "--case", "north-wall").returncode == 1
    assert shipped.golf("check", "nethack/portable", "--case", "south-wall").returncode == 0
