"""Judges a program that takes its input and then prints its answer."""

import itertools
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace

from ..puzzle import Case
from ..system.limits import Ending, Run
from ..workspace.puzzles import Puzzle
from .comparison import difference
from .endings import bad_ending
from .launch import Launch
from .plan import OverBudget, Plan
from .verdict import Failure, Judgement, Verdict, shortest

REPEAT_RUNS = 50
REPEAT_SECONDS = 0.25


def judge(puzzle: Puzzle, launch: Launch, jobs: int, plan: Plan) -> Judgement:
    cases = _in_order(puzzle.cases, plan.first)[: plan.most]
    shown, failed, longest, slowest, seconds = None, 0, 0, 0.0, 0.0
    with closing(launch.run(cases, jobs)) as runs:
        for case, run in zip(cases, runs, strict=True):
            seconds += run.seconds
            if seconds >= plan.budget:
                raise OverBudget
            if failure := _failure(puzzle, launch, case, run):
                shown, failed = shortest(shown, failure), failed + 1
                if plan.hasty or failure.stops:
                    break
            else:
                longest, slowest = max(longest, len(run.stdout)), max(slowest, run.seconds)
    if plan.repeat and not (shown or plan.most):
        shown = _repeat(puzzle, launch, jobs, REPEAT_SECONDS - seconds)
        failed = int(bool(shown))
    return Judgement(len(puzzle.cases), shown, failed, longest, slowest, seconds)


def _in_order(cases: Sequence[Case], first: Sequence[str]) -> Sequence[Case]:
    places = {name: place for place, name in enumerate(first)}
    return sorted(cases, key=lambda case: places.get(case.name, len(first))) if first else cases


def _failure(puzzle: Puzzle, launch: Launch, case: Case, run: Run) -> Failure | None:
    compare, expected = puzzle.settings.compare, case.output
    if run.stdout == expected and run.ending is Ending.EXITED:
        return None
    found = bad_ending(run, launch)
    if not found and difference(compare, expected, run.stdout):
        expected = puzzle.hooks.nearest(case, run.stdout)
        if message := difference(compare, expected, run.stdout):
            found = Verdict.WRONG, message
    if not found:
        return None
    return Failure(*found, case.name, case.input, case.args, expected, run.stdout, run.stderr, run)


def _repeat(puzzle: Puzzle, launch: Launch, jobs: int, seconds: float) -> Failure | None:
    """Runs a few cases again and again, because undefined behaviour may fail only now and then."""
    numbers = range(len(puzzle.cases) + 1, REPEAT_RUNS + 1 if seconds > 0 else 0)
    cases = list(itertools.islice(itertools.cycle(puzzle.cases), len(numbers)))
    with closing(launch.run(cases, jobs)) as runs:
        for number, case, run in zip(numbers, cases, runs, strict=True):
            if failure := _failure(puzzle, launch, case, run):
                message = f"{failure.message} (on run {number}; this case passed before)"
                return replace(failure, message=message)
            if (seconds := seconds - run.seconds) <= 0:
                break
    return None
