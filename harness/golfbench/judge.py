"""Runs a built program on a puzzle's cases, and gives the verdict."""

import itertools
import time
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from . import dialogue, files, workers
from .cache import Cache
from .definition import Puzzle
from .puzzle import Case
from .subject import Subject
from .verdict import Failure, Verdict, difference, fate, shortest

REPEAT_RUNS = 50
REPEAT_SECONDS = 0.25
_CASES_WORTH_A_WORKER = 25


def judge(
    cache: Cache, puzzle: Puzzle, subject: Subject, jobs: int = 1, *, hasty: bool = False
) -> Verdict:
    """With `hasty`, stops at the first failure instead of looking for the shortest."""
    if puzzle.hooks.interactive:
        return dialogue.judge(cache, puzzle, subject, hasty=hasty)
    started = time.monotonic()
    verdict = _share(puzzle, subject, jobs, hasty)
    if verdict.failure or len(puzzle.cases) >= REPEAT_RUNS:
        return verdict
    failure = _repeat(puzzle, subject, started + REPEAT_SECONDS)
    return replace(verdict, failure=failure, failed=int(bool(failure)), complete=not failure)


def run_case(
    puzzle: Puzzle, subject: Subject, case: Case, folder: Path
) -> tuple[Failure | None, int]:
    """One run's failure, if any, and the size of its output."""
    run = subject.start(folder, *subject.feed(case)).finish()
    files.empty(folder)
    compare, expected = puzzle.settings.compare, case.output
    found = fate(run, subject.limits, subject.binary)
    if not found and difference(compare, expected, run.stdout):
        expected = puzzle.hooks.nearest(case, run.stdout)
        if message := difference(compare, expected, run.stdout):
            found = "wrong", message
    if not found:
        return None, len(run.stdout)
    return Failure(*found, case.name, case.input, case.args, expected, run.stdout, run.stderr), 0


def _share(puzzle: Puzzle, subject: Subject, jobs: int, hasty: bool) -> Verdict:
    cases = puzzle.cases
    jobs = min(jobs, len(cases) // _CASES_WORTH_A_WORKER)
    if jobs <= 1:
        return _run_all(puzzle, subject, cases, hasty)
    total = Verdict(len(cases))
    shares = [cases[first::jobs] for first in range(jobs)]
    parts = workers.as_completed(lambda some: _run_all(puzzle, subject, some, hasty), shares, jobs)
    with closing(parts):
        for _, part in parts:
            total = Verdict(
                len(cases),
                shortest(total.failure, part.failure),
                total.failed + part.failed,
                max(total.longest_output, part.longest_output),
                part.complete,
            )
            if not part.complete:
                break
    return total


def _run_all(puzzle: Puzzle, subject: Subject, cases: Sequence[Case], hasty: bool) -> Verdict:
    shown, failed, longest = None, 0, 0
    with files.scratch() as folder:
        for case in cases:
            failure, size = run_case(puzzle, subject, case, folder)
            longest = max(longest, size)
            if failure:
                shown, failed = shortest(shown, failure), failed + 1
                if hasty or failure.stops:
                    return Verdict(len(cases), shown, failed, longest, complete=len(cases) == 1)
    return Verdict(len(cases), shown, failed, longest)


def _repeat(puzzle: Puzzle, subject: Subject, deadline: float) -> Failure | None:
    """Runs a few cases again and again, because undefined behaviour may fail only now and then."""
    with files.scratch() as folder:
        runs = range(len(puzzle.cases) + 1, REPEAT_RUNS + 1)
        for number, case in zip(runs, itertools.cycle(puzzle.cases)):
            if time.monotonic() > deadline:
                break
            if failure := run_case(puzzle, subject, case, folder)[0]:
                message = f"{failure.message} (on run {number}; this case passed before)"
                return replace(failure, message=message)
    return None
