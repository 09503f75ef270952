"""golf watch: checks and counts on every save.

It polls, so that it sees an editor that saves by rename, and a file on a network share, alike.
Three processes share the work. This one looks at the puzzle's own files, a few at a time. A worker
holds the loaded puzzle and looks at the variants, so that a save costs the same however many
fixtures there are. That worker forks another for each check, which the next save cancels.
"""

import os
import select
import time
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from ..compiler import toolchain
from ..judge.judge import Judge
from ..judge.plan import FULL, StackCheck
from ..report import failure, rows, terminal
from ..score import history, proof, results
from ..score.results import Result
from ..system import workers
from ..system.cache import harness_digest
from ..system.errors import Problem
from ..system.workers import Worker
from ..workspace import layout, solutions
from ..workspace.layout import Workspace
from ..workspace.solutions import Variant

_POLL_SECONDS = 0.005
_SWEEP_SECONDS = 0.02
_FILES_A_STEP = 400
_FIRST_EXCHANGES = 12

Stamps = dict[str, tuple[int, ...]]


@dataclass(frozen=True)
class _Update:
    """Lines to keep, a status line that passes, or a warning."""

    lines: tuple[str, ...] = ()
    status: str = ""
    warning: str = ""


@dataclass(frozen=True)
class _Checked:
    path: Path
    failed_case: str | None


def run(args: Namespace) -> int:
    home = layout.find()
    puzzle, only = home.solutions([args.target])[0].puzzle, home.split(args.target)[1]
    folders = [home.expected(puzzle), home.reference_folder(puzzle)]

    def variants() -> list[Path]:
        return [path for path in home.variant_files(puzzle) if only in ("", path.stem)]

    if not variants():
        raise Problem(f"{args.target}: no variant to watch")
    terminal.say(*terminal.wrap(f"Watching {args.target}. Ctrl-C stops."))
    harness_digest()
    while True:
        seen = _stamps(_walk(folders))
        with closing(Worker(lambda: _follow(home, puzzle, variants))) as follower:
            for _ in _sweep(folders, seen):
                if not _relay(follower):
                    break
        time.sleep(_SWEEP_SECONDS)  # A save can take several steps.


def _walk(folders: Iterable[Path | str]) -> Iterator[str]:
    for folder in folders:
        with suppress(OSError), os.scandir(folder) as entries:
            for entry in entries:
                if not entry.name.startswith((".", "__pycache__")):
                    yield from _walk([entry.path]) if entry.is_dir() else [entry.path]


def _stamps(paths: Iterable[Path | str]) -> Stamps:
    stamps: Stamps = {}
    for path in paths:
        with suppress(OSError):
            status = os.stat(path)
            stamps[str(path)] = status.st_ino, status.st_size, status.st_ctime_ns
    return stamps


def _sweep(folders: Sequence[Path], seen: Stamps) -> Iterator[None]:
    """Yields between short steps, until a file in the folders differs from what was seen."""
    while True:
        found = 0
        for number, path in enumerate(_walk(folders), 1):
            stamp = _stamps([path]).get(path)
            if stamp != seen.get(path):
                return
            found += stamp is not None
            if number % _FILES_A_STEP == 0:
                yield
        if found != len(seen):
            return
        yield


def _relay(follower: Worker[_Update]) -> bool:
    """Shows the updates that come before the next step is due, and says whether more may follow."""
    while select.select([follower], [], [], _SWEEP_SECONDS)[0]:
        try:
            update = follower.receive()
        except StopIteration:
            return False
        if update.lines:
            terminal.say(*update.lines)
        if update.warning:
            terminal.warn(update.warning)
        terminal.progress(update.status)
    return True


def _follow(home: Workspace, puzzle: str, variants: Callable[[], list[Path]]) -> Iterator[_Update]:
    """Checks the variants, and then each one again when it is saved."""
    seen = _stamps(due := variants())
    try:
        judge = Judge.load(home, puzzle)
    except (Problem, OSError) as problem:
        yield _Update(warning=str(problem))
        while _stamps(variants()) == seen:  # Ending at the next save has the puzzle loaded again.
            time.sleep(_SWEEP_SECONDS)
        return
    failed: dict[Path, str | None] = {}
    while True:
        with closing(Worker(lambda: _check_each(judge, due, failed))) as checker:  # noqa: B023
            listening = [checker]
            while (now := _stamps(paths := variants())) == seen:
                if select.select(listening, [], [], _POLL_SECONDS)[0]:
                    try:
                        news = checker.receive()
                    except StopIteration:
                        listening = []
                    except (Problem, OSError) as problem:  # The next save may mend it.
                        listening = []
                        yield _Update(warning=str(problem))
                    else:
                        if isinstance(news, _Update):
                            yield news
                        else:
                            due.remove(news.path)
                            failed[news.path] = news.failed_case
        saved = [path for path in paths if now.get(str(path)) != seen.get(str(path))]
        seen, due = now, saved + [path for path in due if path in paths and path not in saved]


def _check_each(
    judge: Judge, paths: list[Path], failed: dict[Path, str | None]
) -> Iterator[_Update | _Checked]:
    judge = replace(judge, chain=toolchain.for_puzzle(judge.puzzle.settings, judge.puzzle.folder))
    jobs = workers.default_jobs()
    for path in filter(Path.exists, paths):
        variant = solutions.load(path)
        yield _Update(status=f"checking {variant}")
        result = _judged(judge, variant, jobs, failed.get(path))
        line = rows.line(result, rows.name_width([variant]), size=False)
        yield _Update(("", f"{line}  {terminal.paint(time.strftime('%H:%M:%S'), 'dim')}"))
        earlier = history.versions(judge.workspace, variant.puzzle, variant.name)[0]
        result, score = results.kept(judge, result), result.size
        if result.ranks_without_print and not variant.invalid:
            score = proof.unproven(judge, variant)
            yield _Update(status=f"  {score} without print if the proof holds; proving")
            result = results.kept(judge, results.counted(judge, result, jobs))
            score = result.score or score
        details = failure.explain(result, judge.puzzle.settings.compare, judge.puzzle.seed)
        details += rows.borrowed_defaults([result])
        yield _Update(
            (_count_line(judge, result, score, earlier), *details), warning=result.warning
        )
        yield _Checked(path, result.judgement.failure.case if result.judgement.failure else None)
    judge.workspace.tidy()


def _judged(judge: Judge, variant: Variant, jobs: int, failed_case: str | None) -> Result[Variant]:
    """The case that failed last time goes first. While it still fails, no other is run."""
    if failed_case:
        most = _FIRST_EXCHANGES if judge.puzzle.hooks.interactive else 1
        again = replace(FULL, hasty=True, first=(failed_case,), most=most, stack=StackCheck.NONE)
        if not (result := results.judged(judge, variant, jobs, again)).passed:
            return result
    return results.judged(judge, variant, jobs)


def _count_line(
    judge: Judge, result: Result[Variant], score: int, earlier: list[history.Version]
) -> str:
    without_print = result.ranks_without_print
    text = terminal.plural(result.size, "byte")
    if without_print:
        text = f"{score} without print{'' if result.passed else ' (not proved)'}, {text}"
    best = history.best(earlier, without_print)
    if not best:
        return f"  {text}"
    record = best.score(without_print) or 0
    older = "" if judge.puzzle.is_unchanged_since(best.puzzle_files) else " on older cases"
    change = f"{score - record:+}" if score != record else "level"
    text = f"  {text}: {change} against the best so far, {record}{older}"
    return terminal.paint(text, "green" if result.passed and score < record else "")
