"""Judges a program that takes its input and then prints its answer."""

import os
from collections.abc import Sequence
from contextlib import closing

from ..puzzle import Case
from ..system.limits import Run
from ..workspace.comparison import difference, units
from ..workspace.puzzles import Puzzle
from ..workspace.settings import Settings
from . import repeats
from .calls import Caller
from .endings import bad_ending, is_judged_by_output
from .launch import Launch
from .plan import OverBudget, Plan
from .verdict import Failure, Judgement, Verdict, shortest

_QUOTE = 60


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
        verdict, message = bad_ending(run, self.launch) or (Verdict.WRONG, message)
        if rules.batch and len(case.args) > 1:
            message += _where(rules, case.args, expected, got)
        return Failure(
            verdict, message, case.name, case.input, case.args, expected, got, run.stderr, run
        )


def _where(rules: Settings, args: Sequence[str], expected: bytes, got: bytes) -> str:
    """The first wrong line, and its argument if each has one line, or one block, of the output."""
    wanted, given = (units(rules, text) for text in (expected, got))
    if wanted == given or rules.compare != "lines":
        return ""
    line = len(os.path.commonprefix([wanted, given]))
    places = {len(wanted): line, wanted.count(b"") + 1: wanted[:line].count(b"")}
    if (place := places.get(len(args), len(args))) >= len(args):
        return f", first at line {line + 1:,}"
    return f", first at line {line + 1:,}, for argument {place + 1:,}: {args[place][:_QUOTE]!r}"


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
