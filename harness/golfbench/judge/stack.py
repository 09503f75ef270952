"""Finds programs that read stack memory which they never set.

What lies there is left by the dynamic loader and differs from one CPU to the next, so such a
program passes or fails by luck. The verdict always comes from plain runs; these runs only comment.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from ..system.errors import HookProblem
from ..system.limits import Ending
from ..workspace.puzzles import Puzzle
from .plan import Plan, StackCheck
from .verdict import Failure, Judgement

Rerun = Callable[[Plan], Judgement]

JUNK = 0x5B
_NEGATIVE_JUNK = 0xA4
_ZERO = 0
# As an int, the fills are odd and positive, even and negative, and zero. Each gets so many cases.
_SAMPLES = {JUNK: 16, _NEGATIVE_JUNK: 4, _ZERO: 4}
_CAUSE = "so it probably reads a variable that it never sets"


def fragility(puzzle: Puzzle, rerun: Rerun, plan: Plan) -> str:
    """Why a program that has passed may fail on another machine; nothing if no reason shows."""
    for offset, (fill, size) in enumerate(_SAMPLES.items()):
        trial = replace(plan, fill=fill, hasty=True, repeat=False)
        if plan.stack is StackCheck.SOME:
            step = max(1, len(puzzle.cases) // size)
            spread = tuple(case.name for case in puzzle.cases[offset % step :: step])
            most = size // 2 if puzzle.hooks.interactive else size  # An exchange is a long run.
            trial = replace(trial, first=spread, most=most)
        stack = f"with {'junk' if fill else 'zeros'} on the stack"
        try:
            if failure := rerun(trial).failure:
                return f"{stack}, case {failure.case} fails ({failure.verdict}), {_CAUSE}"
        except HookProblem:  # A hook need not expect what a broken program prints.
            return f"{stack}, rules.py cannot judge its output, {_CAUSE}"
    return ""


def first_runs(puzzle: Puzzle) -> int:
    """How many runs it takes to meet a failure again. A dialogue cannot start with a given case."""
    return _SAMPLES[JUNK] if puzzle.hooks.interactive else 1


def with_hint(puzzle: Puzzle, rerun: Rerun, failure: Failure) -> Failure:
    """Adds a hint to a failure that a zeroed stack would have hidden."""
    run = failure.run
    if not run or (run.ending is Ending.OUT_OF_TIME and run.seconds_asleep > run.seconds / 2):
        return failure  # It is waiting for something, and would only wait again.
    whole = Plan(fill=_ZERO, hasty=True, repeat=False)
    one = replace(whole, first=(failure.case or "",), most=first_runs(puzzle))
    with suppress(HookProblem):
        # Junk must make it fail, or a program that fails only now and then would get the hint.
        junk = (rerun(replace(one, fill=fill)).failure for fill in (JUNK, _NEGATIVE_JUNK))
        if not rerun(one).failure and any(junk) and not rerun(whole).failure:
            hint = f"it passes on a zeroed stack, {_CAUSE}"
            return replace(failure, message=f"{failure.message}; {hint}")
    return failure
