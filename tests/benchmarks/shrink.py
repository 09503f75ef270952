"""How far golf shrink gets, and how fast, on the benchmark's programs or on any workspace."""

import json
import os
import shutil
import sys
from pathlib import Path
from statistics import geometric_mean
from typing import NamedTuple

from golfbench.workspace import settings

from .common import GOLF, ROOT, call, rows, workspace, write

PROGRAMS = ROOT / "tests/benchmarks/programs"
RIVAL = "expert"
"""The variant that the others are measured against. Without one, the puzzle's record serves."""
FAST = 150


class Measure(NamedTuple):
    before: int
    after: int
    rival: int | None
    rate: float


def add_puzzle(home: Path, folder: Path) -> None:
    """Each line of `inputs` is one case, and the readable program gives its output."""
    for source in folder.glob("*.cpp"):
        write(home / f"golfed/{folder.name}/{source.name}", source.read_text())
    call(["g++", folder / "plain.cpp"], home)
    inputs = folder / "inputs"
    for number, line in enumerate(inputs.read_text().splitlines() if inputs.exists() else [""]):
        case = home / f"expected/{folder.name}/{number}.in"
        write(case, line.replace("\\n", "\n") + "\n")
        write(case.with_suffix(".out"), call(["sh", "-c", './a.out <"$0"', case], home))


def added(home: Path, group: str) -> list[str]:
    """The puzzles of a group of programs, or of a workspace, once they are in `home`."""
    if group in os.listdir(PROGRAMS):
        for folder in (PROGRAMS / group).iterdir():
            add_puzzle(home, folder)
        return sorted(folder.name for folder in (PROGRAMS / group).iterdir())
    for part in ("golfed", "expected", "reference"):
        if (Path(group) / part).is_dir():
            shutil.copytree(Path(group) / part, home / part, dirs_exist_ok=True)
    return sorted(folder.name for folder in Path(group).glob("golfed/*/"))


def measured(home: Path, puzzle: str, budget: str) -> list[Measure]:
    variants = {row["variant"]: row for row in rows(home, "check", puzzle)}
    records = settings.load(home / f"reference/{puzzle}/puzzle.toml").records
    found = []
    for name, row in variants.items():
        if name == RIVAL or row["verdict"] != "pass" or "fragile" in row:
            continue
        said = call([*GOLF, "shrink", f"{puzzle}/{name}", "--budget", budget, "--json"], home)
        (shrunk,) = json.loads(said)["variants"]
        if shrunk["file"] and rows(home, "check", shrunk["file"])[0]["verdict"] != "pass":
            raise SystemExit(f"{shrunk['file']} does not pass")
        best = next(
            (record.score for record in records if record.language == row["language"]), None
        )
        rival = variants[RIVAL]["bytes"] if RIVAL in variants else best
        rate = shrunk["candidates"] / shrunk["seconds"]
        found.append(Measure(shrunk["before"], shrunk["after"], rival, rate))
        against = f"{rival:>7}{shrunk['after'] / rival:>7.2f}" if rival else " " * 14
        sizes = f"{shrunk['before']:>6}{shrunk['after']:>7}"
        print(f"{puzzle + '/' + name:<34}{sizes}{against}{rate:>9.0f}")
        lines = (home / shrunk["file"]).read_text().splitlines() if shrunk["file"] else []
        print("".join(f"    {line}\n" for line in lines if line[:2] != "//"), end="", flush=True)
    return found


def summary(found: list[Measure]) -> str:
    gains, fast = sum(m.after < m.before for m in found), sum(m.rate >= FAST for m in found)
    text = f"a gain on {gains} of {len(found)}, and {FAST} candidates a second on {fast}"
    if ratios := [(m.before / m.rival, m.after / m.rival) for m in found if m.rival]:
        before, after = map(geometric_mean, zip(*ratios, strict=True))
        text += f"; against the rival, from {before:.3f} to {after:.3f}"
    return text


def main() -> None:
    """Arguments: the budget in seconds, then groups or workspaces (default: 60 tuned held-out)."""
    budget, *groups = sys.argv[1:] or ["60"]
    print(f"{'variant':<34}before  after  rival  ratio  tried/s")
    with workspace() as home:
        call([*GOLF, "shrink", "cards/portable", "--steps", "1", "--no-oracle"], home)  # Builds it.
        for group in groups or ["tuned", "held-out"]:
            for part in ("golfed", "expected", "reference"):
                shutil.rmtree(home / part)
                (home / part).mkdir()
            found = [m for puzzle in added(home, group) for m in measured(home, puzzle, budget)]
            print(f"{group}: {summary(found)}", flush=True)


if __name__ == "__main__":
    main()
