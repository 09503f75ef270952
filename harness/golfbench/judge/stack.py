"""Finds programs that read stack memory which they never set, or that run out of stack.

What lies there is left by the dynamic loader and differs from one CPU to the next, so such a
program passes or fails by luck. The verdict always comes from plain runs; these runs only comment.
"""

import signal
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from ..system.errors import HookProblem
from ..system.limits import MIB, Ending
from ..workspace.puzzles import Puzzle
from . import repeats
from .plan import Plan, StackCheck
from .verdict import Failure, Judgement

Rerun = Callable[[Plan], Judgement]

JUNK = 0x5B
_NEGATIVE_JUNK = 0xA4
_ZERO = 0
# As an int, the fills are odd and positive, even and negative, and zero. Each gets so many cases.
_SAMPLES = {JUNK: 16, _NEGATIVE_JUNK: 4, _ZERO: 4}
_LARGER_STACK = 256 * MIB
_CAUSE = "so it probably reads a variable that it never sets"


def fragility(puzzle: Puzzle, rerun: Rerun, plan: Plan) -> str:
    """Why a program that has passed may fail on another machine; nothing if no reason shows."""
    for offset, (fill, size) in enumerate(_SAMPLES.items()):
        trial = replace(plan, fill=fill, hasty=True, runs=0)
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
    """Says so if the case fails only now and then, or for a reason that lies on the stack."""
    run = failure.run
    if not run or (run.ending is Ending.OUT_OF_TIME and run.seconds_asleep > run.seconds / 2):
        return failure  # It is waiting for something, and would only wait again.
    one = Plan(hasty=True, first=(failure.case or "",), most=first_runs(puzzle))
    times = 1 if failure.stops or puzzle.hooks.interactive else repeats.TALLY
    with suppress(HookProblem):
        if times > 1 and not failure.now_and_then:
            right = sum(not rerun(one).failure for _ in range(times))
            failure = repeats.tallied(failure, right, times + 1)
        if hint := _overflow(puzzle, rerun, one, failure) or _unset(rerun, one, times):
            return replace(failure, message=f"{failure.message}; {hint}")
    return failure


def _unset(rerun: Rerun, one: Plan, times: int) -> str:
    """Zeros must help every time, or a program that fails by chance would get this hint."""
    zeroed = replace(one, fill=_ZERO)
    if any(rerun(zeroed).failure for _ in range(times)):
        return ""
    junk = (rerun(replace(one, fill=fill)).failure for fill in (JUNK, _NEGATIVE_JUNK))
    if not any(junk) or rerun(Plan(fill=_ZERO, hasty=True, runs=0)).failure:
        return ""
    return f"it passes on a zeroed stack, {_CAUSE}"


def _overflow(puzzle: Puzzle, rerun: Rerun, one: Plan, failure: Failure) -> str:
    """With a larger stack, such a program ends in another way, or takes more memory first."""
    run, size = failure.run, puzzle.settings.stack_limit
    if not run or run.signal != signal.SIGSEGV or failure.now_and_then:
        return ""
    again = rerun(replace(one, stack_size=size * MIB + _LARGER_STACK)).failure
    same = again and again.run and again.run.signal == signal.SIGSEGV
    if again and again.run and same and again.run.peak_memory < run.peak_memory + MIB:
        return ""
    return f"it overflows the stack of {size} MiB, which stack_limit in puzzle.toml can raise"
