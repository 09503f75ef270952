"""How far golf shrink gets on readable programs, against stripping and renaming them."""

import sys
from pathlib import Path
from statistics import mean

from .common import GOLF, ROOT, call, rows, workspace, write

sys.path.insert(0, str(ROOT / "harness"))
from golfbench.shrink import rewriter
from golfbench.system.cache import Cache

PROGRAMS = ROOT / "tests/benchmarks/programs"


def add_puzzle(home: Path, source: Path) -> None:
    """Each line of NAME.inputs is one case, and the readable program gives its output."""
    write(home / f"golfed/{source.stem}/readable.cpp", source.read_text())
    call(["g++", source], home)
    inputs = source.with_suffix(".inputs")
    for number, line in enumerate(inputs.read_text().splitlines() if inputs.exists() else [""]):
        case = home / f"expected/{source.stem}/{number}.in"
        write(case, line.replace("\\n", "\n") + "\n")
        write(case.with_suffix(".out"), call(["sh", "-c", './a.out <"$0"', case], home))


def stripped_size(home: Path, source: Path) -> int:
    """With no comments, no spare spaces and one-letter names; checked to pass."""
    engine = rewriter.Rewriter(Cache(home / "build/.cache"))
    for number, candidate in enumerate(engine.ask("names", source.read_bytes())[:2]):
        (home / f"golfed/{source.stem}/stripped{number}.cpp").write_bytes(candidate.code)
    judged = rows(home, "check", *(f"{source.stem}/stripped{number}" for number in (0, 1)))
    return min(int(row["bytes"]) for row in judged if row["verdict"] == "pass")


def measure(home: Path, source: Path, budget: str) -> float:
    add_puzzle(home, source)
    stripped = stripped_size(home, source)
    call([*GOLF, "shrink", f"{source.stem}/readable", "--budget", budget], home)
    (row,) = rows(home, "check", f"{source.stem}/readable-shrunk")
    if row["verdict"] != "pass":
        raise SystemExit(f"{source.stem}: the result does not pass")
    ratio = int(row["bytes"]) / stripped
    readable = len(source.read_bytes()) - 1
    print(f"{source.stem:<10}{readable:>9}{stripped:>9}{row['bytes']:>8}{ratio:>7.2f}")
    code = (home / f"golfed/{source.stem}/readable-shrunk.cpp").read_text().splitlines()
    print(*(f"    {line}" for line in code if not line.startswith("//")), sep="\n", flush=True)
    return ratio


def main() -> None:
    """Arguments: the budget in seconds, then the programs to measure (default: 60, all)."""
    budget, *names = sys.argv[1:] or ["60"]
    print(f"{'program':<10}{'readable':>9}{'stripped':>9}{'shrunk':>8}{'ratio':>7}")
    with workspace() as home:
        for group in (".", "tuned", "fresh"):
            sources = sorted((PROGRAMS / group).glob("*.cpp"))
            ratios = [
                measure(home, one, budget) for one in sources if one.stem in (names or [one.stem])
            ]
            if len(ratios) > 1:
                print(f"mean of the {len(ratios)} {group} programs: {mean(ratios):.3f}", flush=True)


if __name__ == "__main__":
    main()
