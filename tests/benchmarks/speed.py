"""The harness's speed, as ratios against baselines measured in the same run."""

import itertools
import os
import subprocess
from pathlib import Path

from .common import GOLF, ROOT, call, rows, timed, workspace, write

CASES = 2000
DOUBLE = ROOT / "tests/data/double.cpp"
SHELL_LOOP = 'for x in expected/small/*.in; do ./a.out <"$x" | diff - "${x%.in}.out" || exit; done'
LEAST_NETHACK_LAUNCHES = 1000


def report(what: str, figure: float, target: str, met: bool | None, detail: str) -> None:
    status = {True: "met", False: "MISSED", None: ""}[met]
    print(
        f"{what:<38}{figure:>7.2f}  {target:<13}{status}".rstrip() + f"\n    {detail}", flush=True
    )


def small_puzzle(home: Path, name: str, cases: int) -> None:
    write(home / f"golfed/{name}/double.cpp", DOUBLE.read_text().replace('"%d",n', '"%d\\n",n'))
    for number in range(cases):
        write(home / f"expected/{name}/{number}.in", f"{number}\n")
        write(home / f"expected/{name}/{number}.out", f"{2 * number}\n")
    call([*GOLF, "check", name], home)


def start_processes(binary: Path, count: int) -> None:
    """Starts the binary `count` times on all cores, with no input, output, limits or judging."""
    jobs = len(os.sched_getaffinity(0))
    quiet = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_RDWR, 0) for stream in (0, 1)]
    workers = []
    for _ in range(jobs):
        if not (pid := os.fork()):
            for _ in range(count // jobs):
                os.waitpid(
                    os.posix_spawn(binary, ["a.out"], dict[str, str](), file_actions=quiet), 0
                )
            os._exit(0)
        workers.append(pid)
    for pid in workers:
        os.waitpid(pid, 0)


def throughput(home: Path) -> None:
    small_puzzle(home, "small", CASES)
    small_puzzle(home, "large", 10 * CASES)
    call(["g++", "golfed/small/double.cpp"], home)
    check, loop, bare, large = timed(
        lambda: call([*GOLF, "check", "small"], home),
        lambda: call(["bash", "-c", SHELL_LOOP], home),
        lambda: start_processes(home / "a.out", CASES),
        lambda: call([*GOLF, "check", "large"], home),
    )
    detail = f"{CASES / check:,.0f} cases a second against {CASES / loop:,.0f}"
    report("shell loop / golf check", loop / check, "at least 3", loop / check >= 3, detail)
    detail = f"{check:.2f} s against {bare:.2f} s"
    report("golf check / process starts alone", check / bare, "aim for 1", None, detail)
    detail = f"{large:.2f} s against {check:.2f} s"
    report("ten times the cases", large / check, "at most 11", large / check <= 11, detail)
    megabytes = peak_memory(home, "large") / 1e6
    report(
        "its memory in MB", megabytes, "under 200", megabytes < 200, "the peak, over all processes"
    )


def peak_memory(home: Path, puzzle: str) -> int:
    """An upper bound: the largest process's peak, for the harness and for each of its workers."""
    with subprocess.Popen([*GOLF, "check", puzzle], cwd=home, stdout=subprocess.DEVNULL) as child:
        _, child.returncode, usage = os.wait4(child.pid, 0)
    return int(usage.ru_maxrss) * 1024 * (2 + len(os.sched_getaffinity(0)))


def edit_to_verdict(home: Path, target: str, most: int) -> None:
    path, edits = home / f"golfed/{target}.cpp", itertools.count(1)
    original = path.read_bytes()

    def edit_and_check() -> None:
        path.write_bytes(original + b" " * next(edits))
        call([*GOLF, "check", target], home)

    check, plain = timed(edit_and_check, lambda: call(["g++", path], home), rounds=5)
    path.write_bytes(original)
    detail = f"{check:.2f} s against {plain:.2f} s"
    report(
        f"edit {target} / compile", check / plain, f"at most {most}", check / plain <= most, detail
    )


def unchanged(home: Path) -> None:
    variants = sorted(home.glob("golfed/*/*.cpp"))
    launches = sum(
        LEAST_NETHACK_LAUNCHES if row["puzzle"] == "nethack" else row["cases"]
        for row in rows(home, "check")
    )
    write(home / "empty.cpp", "int main(){}")
    call(["g++", "empty.cpp", "-o", "empty"], home)
    (home / "harness").symlink_to(ROOT / "harness")
    check, plain, bare = timed(
        lambda: call(["make", "-f", ROOT / "Makefile", "check"], home),
        lambda: [call(["g++", path], home, check=False) for path in variants],
        lambda: start_processes(home / "empty", launches),
    )
    detail = f"{check:.2f} s against {plain:.2f} s for {len(variants)} variants"
    report(
        "make check / compile every variant", check / plain, "under 2", check / plain < 2, detail
    )
    detail = f"{launches:,} bare starts of an empty program take {bare:.2f} s"
    report("its starts alone / the same compiles", bare / plain, "", None, detail)


def main() -> None:
    with workspace() as home:
        unchanged(home)
        for target in ("cards/nibbles", "scale/formula"):
            edit_to_verdict(home, target, 4)
        edit_to_verdict(home, "nethack/stack-entropy", 10)
        edit_to_verdict(home, "cards/portable", 4)
        edit_to_verdict(home, "nethack/portable", 10)
        throughput(home)


if __name__ == "__main__":
    main()
