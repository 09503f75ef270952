"""Whether golf shrink writes wrong programs when it has few cases and a busy machine."""

import json
import random
import runpy
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from .common import GOLF, ROOT, call, rows, workspace, write

PROGRAMS = ROOT / "tests/benchmarks/programs/slips"
BUSY_LOOPS = 2


@contextmanager
def busy(count: int) -> Iterator[None]:
    loops = [subprocess.Popen([sys.executable, "-c", "while 1: pass"]) for _ in range(count)]
    try:
        yield
    finally:
        for loop in loops:
            loop.kill()
            loop.wait()


def add_puzzle(home: Path, name: str, source: Path, kind: str, inputs: Sequence[Any]) -> None:
    """The program is the puzzle's reference too, and so gives each input its output."""
    made = "Case(str(n), '', args=given)" if kind == "args" else "Case(str(n), given)"
    if kind in ("batch", "function"):
        inputs = [given + "\n" for given in inputs]
    hook = f"def cases(rng):\n    return [{made} for n, given in enumerate({inputs!r})]\n"
    write(home / f"reference/{name}/rules.py", f"from golfbench.puzzle import Case\n{hook}")
    write(
        home / f"reference/{name}/puzzle.toml",
        f'flags = "-lm"\nbatch = {json.dumps(kind == "batch")}',
    )
    write(home / f"reference/{name}/main{source.suffix}", source.read_text())
    write(home / f"golfed/{name}/plain{source.suffix}", source.read_text())


def is_right(home: Path, source: Path, budget: str) -> bool:
    """Shrinks on the few cases, and then judges the result on inputs that were made without it."""
    name, data = source.stem, runpy.run_path(str(source.with_suffix(".py")))
    add_puzzle(home, name, source, data["KIND"], data["CASES"])
    (shrunk,) = rows(home, "shrink", f"{name}/plain", "--budget", budget)
    if not shrunk["file"]:
        print(f"{name:<22}{shrunk['before']:>6}  nothing shorter", flush=True)
        return True
    add_puzzle(home, f"{name}-fresh", source, data["KIND"], data["fresh"](random.Random(1)))
    shutil.copy(home / shrunk["file"], home / f"golfed/{name}-fresh")
    (fresh,) = rows(home, "check", f"{name}-fresh/plain-shrunk")
    said = f"{fresh['verdict']} on {fresh['cases']:,}; checked {shrunk['checked']}"
    print(f"{name:<22}{shrunk['before']:>6}{shrunk['after']:>6}  {said}", flush=True)
    if "failure" in fresh:
        print((home / shrunk["file"]).read_text(), fresh["failure"], flush=True)
    return "failure" not in fresh


def main() -> None:
    """Arguments: the budget in seconds, then the programs (default: 10, and all)."""
    budget, *names = sys.argv[1:] or ["10"]
    sources = [
        path for path in sorted(PROGRAMS.glob("*.c*")) if path.stem in (names or [path.stem])
    ]
    with workspace() as home:
        call([*GOLF, "shrink", "cards/portable", "--steps", "1"], home)  # Builds the shrinker.
        with busy(BUSY_LOOPS):
            wrong = [source.stem for source in sources if not is_right(home, source, budget)]
    print(f"{len(wrong)} of {len(sources)} results are wrong; the target is none.", *wrong)


if __name__ == "__main__":
    main()
