"""How far golf shrink gets on readable programs, against a direct golfing of the same task."""

import re
import sys
import time
from pathlib import Path
from statistics import geometric_mean

from .common import GOLF, ROOT, call, rows, workspace, write

PROGRAMS = ROOT / "tests/benchmarks/programs"
COMPILES = 5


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


def builds_a_second(home: Path, source: Path) -> float:
    """The baseline for the speed: one compile for each candidate."""
    started = time.perf_counter()
    for _ in range(COMPILES):
        call(["g++", "-w", source], home)
    return COMPILES / (time.perf_counter() - started)


def measure(home: Path, folder: Path, budget: str) -> float | None:
    """Prints the program's row. Returns its ratio to the direct golfing, if there is one."""
    name = folder.name
    add_puzzle(home, folder)
    call([*GOLF, "check", f"{name}/plain"], home)
    started = time.perf_counter()
    said = call([*GOLF, "shrink", f"{name}/plain", "--budget", budget], home)
    seconds = time.perf_counter() - started
    judged = {row["variant"]: row for row in rows(home, "check", name)}
    if failed := [variant for variant, row in judged.items() if row["verdict"] != "pass"]:
        raise SystemExit(f"{name}: these do not pass: {failed}")
    sizes = {variant: int(row["bytes"]) for variant, row in judged.items()}
    shrunk, result = sizes["plain-shrunk"], home / f"golfed/{name}/plain-shrunk.cpp"
    ratio = shrunk / sizes["expert"] if "expert" in sizes else None
    rate = int(re.findall(r"([\d,]+)\s+candidate", said)[0].replace(",", "")) / seconds
    against = f"{sizes['expert']:>7}{ratio:>7.2f}" if ratio else " " * 14
    speed = f"{rate:>9.0f}{rate / builds_a_second(home, result):>10.0f}"
    print(
        f"{name:<14}{sizes['plain']:>6}{shrunk:>7}{against}{speed}{seconds / float(budget):>8.2f}"
    )
    code = result.read_text().splitlines()
    print(*(f"    {line}" for line in code if not line.startswith("//")), sep="\n", flush=True)
    return ratio


def main() -> None:
    """Arguments: the budget in seconds, then groups or programs (default: 60 tuned held-out)."""
    budget, *names = sys.argv[1:] or ["60"]
    wanted = set(names or ["tuned", "held-out"])
    print(f"{'program':<14} plain shrunk direct  ratio  tried/s  / builds  time/budget")
    with workspace() as home:
        call([*GOLF, "shrink", "cards/portable", "--budget", "1"], home)  # Builds the shrinker.
        for group in sorted(PROGRAMS.iterdir(), reverse=True):
            folders = [one for one in sorted(group.iterdir()) if {group.name, one.name} & wanted]
            ratios = [ratio for one in folders if (ratio := measure(home, one, budget))]
            if len(ratios) > 1:
                print(f"geometric mean, {group.name}: {geometric_mean(ratios):.3f}", flush=True)


if __name__ == "__main__":
    main()
