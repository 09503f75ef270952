"""Judges a program that takes its input and then prints its answer."""

from collections.abc import Sequence
from contextlib import closing

from ..puzzle import Case
from ..system.limits import Run
from ..workspace.comparison import difference
from ..workspace.puzzles import Puzzle
from . import repeats
from .calls import Caller
from .endings import bad_ending, is_judged_by_output
from .launch import Launch
from .plan import OverBudget, Plan
from .verdict import Failure, Judgement, Verdict, shortest


class Program:
    """Judges a whole program, which gets one run for each case."""

    def __init__(self, puzzle: Puzzle, launch: Launch) -> None:
        self.launch = launch
        self.feed = launch.feed
        self._puzzle = puzzle
        self._same_is_right = puzzle.settings.allow_blank

    def failure(self, case: Case, run: Run) -> Failure | None:
        rules, expected, got = self._puzzle.settings, case.output, run.stdout
        if got == expected and run.succeeded and self._same_is_right:
            return None
        message = ""
        if is_judged_by_output(run, self.launch):
            if difference(rules, expected, got):
                expected = self._puzzle.hooks.nearest(case, got)
            if not (message := difference(rules, expected, got)):
                return None
        found = bad_ending(run, self.launch) or (Verdict.WRONG, message)
        return Failure(*found, case.name, case.input, case.args, expected, got, run.stderr, run)


def judge(puzzle: Puzzle, launch: Launch, jobs: int, plan: Plan) -> Judgement:
    cases = _in_order(puzzle.cases, plan.first)[: plan.most]
    subject: Program | Caller = Program(puzzle, launch)
    if launch.function:
        subject = Caller(puzzle, launch, launch.function)
    shown, failed, longest, slowest, seconds = None, 0, 0, 0.0, 0.0
    with closing(subject.launch.run(cases, subject.feed, jobs)) as runs:
        for case, run in zip(cases, runs, strict=True):
            seconds += run.seconds
            if seconds >= plan.budget:
                raise OverBudget
            if failure := subject.failure(case, run):
                shown, failed = shortest(shown, failure), failed + 1
                if plan.hasty or failure.stops:
                    break
            else:
                longest, slowest = max(longest, len(run.stdout)), max(slowest, run.seconds)
    if not (shown or plan.most):
        shown = repeats.failure_in(subject.launch, cases, subject.feed, subject.failure, jobs, plan)
        failed = int(bool(shown))
    return Judgement(len(puzzle.cases), shown, failed, longest, slowest, seconds)


def _in_order(cases: Sequence[Case], first: Sequence[str]) -> Sequence[Case]:
    places = {name: place for place, name in enumerate(first)}
    return sorted(cases, key=lambda case: places.get(case.name, len(first))) if first else cases
