"""What the benchmarks share: a scratch workspace, and timing."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
GOLF = [sys.executable, str(ROOT / "harness/golf")]


def call(command: Sequence[object], folder: Path, statuses: tuple[int, ...] = (0,)) -> str:
    done = subprocess.run([*map(str, command)], cwd=folder, capture_output=True, check=False)
    if done.returncode not in statuses:
        raise SystemExit(f"{command} failed:\n{(done.stdout + done.stderr).decode()}")
    return done.stdout.decode()


def rows(folder: Path, *words: object) -> list[dict[str, Any]]:
    said = call([*GOLF, *words, "--json"], folder, statuses=(0, 1))
    return list(json.loads(said)["variants"])


@contextmanager
def workspace() -> Iterator[Path]:
    """A new workspace with the shipped puzzles."""
    for setting in ("GOLF_CACHE", "PYTHONDONTWRITEBYTECODE"):
        os.environ.pop(setting, None)
    with tempfile.TemporaryDirectory() as name:
        call([*GOLF, "init", name], ROOT)
        yield Path(name)


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def timed(*works: Callable[[], object], rounds: int = 3) -> list[float]:
    """Each work's median time. They take turns, so that a busy spell slows them alike."""
    times: list[list[float]] = [[] for _ in works]
    for _ in range(rounds):
        for work, own in zip(works, times, strict=True):
            started = time.perf_counter()
            work()
            own.append(time.perf_counter() - started)
    return [median(own) for own in times]
