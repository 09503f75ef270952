"""The harness's speed, as ratios against baselines measured in the same run."""

import itertools
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

from golfbench.judge.judge import Judge
from golfbench.workspace.layout import Workspace

from .common import GOLF, ROOT, call, timed, workspace, write

JOBS = len(os.sched_getaffinity(0))
DOUBLE = (ROOT / "tests/data/double.cpp").read_text().replace('"%d",n', '"%d\\n",n')
LEAST_NETHACK_LAUNCHES = 1000
SMALL_PUZZLE_RUNS = 50
"""A puzzle with few cases repeats them."""


def report(what: str, measured: float, baseline: float, most: float) -> None:
    ratio = measured / baseline
    status = "met" if ratio <= most else "MISSED"
    print(f"{what:<46}{ratio:>6.2f}  at most {most:<5g}{status}")
    print(f"    {measured:.3f} s against {baseline:.3f} s", flush=True)


def small_puzzle(home: Path, cases: int, prefix: str = "small") -> str:
    name = f"{prefix}{cases}"
    write(home / f"golfed/{name}/double.cpp", DOUBLE)
    if not (home / "expected" / name).exists():
        for number in range(cases):
            write(home / f"expected/{name}/{number}.in", f"{number}\n")
            write(home / f"expected/{name}/{number}.out", f"{2 * number}\n")
        os.sync()
    return name


def start_only(home: Path, runs: int) -> None:
    call(["./start_loop", "./double", runs, JOBS], home)


def throughput(home: Path) -> None:
    for cases, most, rounds in ((2000, 1.3, 9), (20000, 1.15, 5)):
        command = [*GOLF, "check", small_puzzle(home, cases)]
        call(command, home)
        check, loop = timed(
            lambda: call(command, home),  # noqa: B023
            lambda: start_only(home, cases),  # noqa: B023
            rounds=rounds,
        )
        report(f"check {cases:,} cases / C loop", check, loop, most)
    print(f"    {peak_memory(home, command) / 1e6:.0f} MB at the peak; at most 100", flush=True)


def sandbox(home: Path) -> None:
    confined, free = small_puzzle(home, 2000), small_puzzle(home, 2000, "free")
    write(home / f"reference/{free}/puzzle.toml", "sandbox = false\n")
    inside, outside = timed(
        lambda: call([*GOLF, "check", confined], home),
        lambda: call([*GOLF, "check", free], home),
        rounds=15,
    )
    report("check 2,000 cases / with no sandbox", inside, outside, 1.05)


def peak_memory(home: Path, command: list[str]) -> int:
    """The sum of the peaks of golf and of each process that it starts itself."""
    peaks = {}
    with subprocess.Popen(command, cwd=home, stdout=subprocess.DEVNULL) as golf:
        while golf.poll() is None:
            with suppress(OSError, IndexError):
                children = Path(f"/proc/{golf.pid}/task/{golf.pid}/children").read_text().split()
                for pid in (str(golf.pid), *children):
                    status = Path(f"/proc/{pid}/status").read_text()
                    peaks[pid] = int(status.split("VmHWM:")[1].split()[0]) * 1024
            time.sleep(0.02)
    return sum(peaks.values())


class Watch:
    """A running golf watch. Each save is a new program, which no cache holds."""

    def __init__(self, lines: Iterator[str], path: Path) -> None:
        self._lines, self._path, self._saves = lines, path, itertools.count(1)
        self.source = path.read_bytes().rstrip(b"\n")

    def wait_for(self, text: str) -> None:
        if not any(text in line for line in self._lines):
            raise SystemExit(f"golf watch ended before it said '{text}'")

    def save(self, verdict: str) -> None:
        self._path.write_bytes(self.source + b" " * next(self._saves))
        line = next(line for line in self._lines if re.search(r"\d:\d\d$", line))
        if not line.startswith(verdict):
            raise SystemExit(f"expected {verdict}: {line}")

    def settle(self) -> None:
        """Waits for the count, so that its proof does not slow the baseline."""
        self.wait_for(" bytes")
        time.sleep(0.1)


@contextmanager
def watching(home: Path, target: str) -> Iterator[Watch]:
    path = home / f"golfed/{target}.cpp"
    original = path.read_bytes()
    with subprocess.Popen([*GOLF, "watch", target], cwd=home, stdout=subprocess.PIPE) as golf:
        try:
            assert golf.stdout
            watch = Watch((line.decode() for line in golf.stdout), path)
            watch.settle()
            yield watch
        finally:
            golf.terminate()
            path.write_bytes(original)


def save_against_compile(home: Path, watch: Watch, verdict: str, runs: int) -> tuple[float, float]:
    def baseline() -> None:
        call(["g++", "plain.cpp"], home)
        if runs:
            start_only(home, runs)

    (home / "plain.cpp").write_bytes(watch.source)
    saved, _, plain = timed(lambda: watch.save(verdict), watch.settle, baseline, rounds=7)
    return saved, plain


def watch_saves(home: Path) -> None:
    for target, runs, most, mistake in (
        (f"{small_puzzle(home, 5)}/double", SMALL_PUZZLE_RUNS, 1.3, (b"n*2", b"n*3")),
        ("cards/nibbles", 421, 1.3, (b"-364", b"-363")),
        ("scale/formula", 330, 1.3, (b"n=66", b"n=67")),
        ("nethack/stack-entropy", LEAST_NETHACK_LAUNCHES, 3, (b"m&16|", b"")),
        ("nethack/torus", LEAST_NETHACK_LAUNCHES, 3, (b"?m:0)", b"?m:1)")),
    ):
        with watching(home, target) as watch:
            report(
                f"watch {target}: a pass", *save_against_compile(home, watch, "pass", runs), most
            )
            watch.source = watch.source.replace(*mistake).replace(b"// @toolchain", b"//")
            watch.save("")
            watch.settle()
            report("    the same failure", *save_against_compile(home, watch, "wrong", 0), 1.3)


def noticing(home: Path) -> None:
    """The program does not compile, so the time is that of noticing it, and no case runs."""
    many, few = (f"{small_puzzle(home, cases)}/double" for cases in (20000, 5))
    with watching(home, many) as large, watching(home, few) as small:
        large.source = small.source = b"#error"
        works = lambda: large.save("compile"), large.settle, lambda: small.save("compile")
        slow, _, quick, _ = timed(*works, small.settle, rounds=15)
    report("watch notices: 20,000 fixtures / 5", slow, quick, 2)


def driver_cost(home: Path) -> None:
    """A function with its generated driver, against the least that could call it."""
    for name, case, code, call_it in (
        ("numbers", "1, 2 -> 3", "[](int a,int b){return a+b;}", "f(1,2)"),
        ("list", "[1, 2] -> 2", "#import<vector>\n[](std::vector<int>v){return v[1];}", "f({1,2})"),
    ):
        write(home / "case.txt", case)
        call([*GOLF, "new", name, "--cases", "case.txt"], home)
        write(home / f"golfed/{name}/first.cpp", code)
        variant = Workspace(home).one_variant(f"{name}/first")
        sources = Judge.load(Workspace(home), name).sources
        (home / "driven.cpp").write_bytes(sources.whole(variant, sources.function(variant)))
        named = code.replace("[](", "auto f=[](")
        write(home / "least.cpp", f"{named};int main(){{return {call_it};}}")
        driven, least = timed(
            lambda: call(["g++", "driven.cpp"], home),
            lambda: call(["g++", "least.cpp"], home),
            rounds=9,
        )
        report(f"compile with a driver ({name}) / without", driven, least, 2)


def one_unit(home: Path) -> None:
    """Compiles the shipped C++ programs once, on every core."""
    commands = [
        ["g++", "-w", "-c", "-o", os.devnull, path]
        for path in sorted(ROOT.glob("golfed/*/*.cpp"))
        if path.stem != "function"
    ]
    with ThreadPoolExecutor(JOBS) as pool:
        list(pool.map(lambda command: call(command, home), commands))


@contextmanager
def clone() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as name:
        call(["git", "clone", ROOT, name], ROOT)
        yield Path(name)


def first_runs(home: Path) -> None:
    with clone() as fresh:
        unit, _, check, score = timed(
            lambda: one_unit(home),
            lambda: call(["git", "clean", "-dxf"], fresh),
            lambda: call(["make", "check"], fresh),
            lambda: call(["make", "score"], fresh),
        )
    report("the first make check, in units", check, unit, 6)
    report("the first make score after it, in units", score, unit, 5)


def quick(home: Path) -> None:
    def after_edit(path: Path, comment: str) -> None:
        path.write_text(f"{path.read_text()}{comment} An edit at {time.time():.0f}.\n")
        call(["make", "quick"], fresh)
        call(["git", "checkout", "."], fresh)

    with clone() as fresh:
        call(["make", "quick"], fresh)
        (unit,) = timed(lambda: one_unit(home), rounds=5)
        python, engine = timed(
            lambda: after_edit(fresh / "harness/golfbench/report/rows.py", "\n\n#"),
            lambda: after_edit(fresh / "harness/engine/rewrites/loops.cpp", "//"),
            rounds=1,
        )
    report("make quick after a Python edit, in units", python, unit, 40)
    report("make quick after an engine edit, in units", engine, unit, 40)


def main() -> None:
    """Arguments: the parts to measure (default: all)."""
    with workspace() as home:
        write(home / "double.cpp", DOUBLE)
        call(["g++", "double.cpp", "-o", "double"], home)
        call(["g++", "-O2", Path(__file__).with_name("start_loop.cpp"), "-o", "start_loop"], home)
        for part in (throughput, sandbox, watch_saves, noticing, driver_cost, first_runs, quick):
            if part.__name__ in (sys.argv[1:] or [part.__name__]):
                part(home)


if __name__ == "__main__":
    main()
