"""Uses the input program to answer more inputs, so that no candidate leans on a few cases."""

import random
import time
from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

from ..judge import answers, stack
from ..judge.arguments import Misfit
from ..judge.judge import Judge
from ..judge.launch import Launch
from ..judge.plan import TRIAL, Plan
from ..puzzle import Case
from ..system.limits import Ending
from ..workspace.solutions import Variant
from .variation import Shapes
from .verify import or_rejected, with_cases

_VARIED = 200
_SAMPLE = 300
_LONGEST_INPUT = 20_000
JOINED = 12
_DOUBTS = 4
# The trap needs no library, and so costs nothing at each start.
_CHECKS = ("-fsanitize=undefined", "-fsanitize-undefined-trap-on-error", "-D_GLIBCXX_ASSERTIONS")


def varied_cases(
    judge: Judge, variant: Variant, rng: random.Random, folder: Path, jobs: int, end: float
) -> list[Case]:
    """New cases on which the variant runs cleanly. It stops answering at the time `end`."""
    if judge.puzzle.hooks.interactive or not (made := _inputs(judge, variant, rng)):
        return []
    known = sample(judge.puzzle.cases, rng)[:JOINED]
    asking, plan = with_cases(judge, made), replace(TRIAL, into=folder, fill=stack.JUNK)
    checked = asking.build(variant, replace(plan, flags=_CHECKS))
    if not isinstance(checked, Launch) or None in _outputs(checked.under(plan), known, jobs):
        checked = asking.build(variant, plan)  # It is golfed, and leans on what is undefined.
    if not isinstance(checked, Launch):
        return []
    found = []
    with closing(_outputs(checked.under(plan), made, jobs)) as outputs:
        for case, output in zip(made, outputs, strict=True):
            if output is not None:
                found.append(Case(case.name, case.input, output, case.args))
            if time.monotonic() > end:
                break
    return _confirmed(judge, variant, found, plan, jobs)


def sample(cases: Sequence[Case], rng: random.Random) -> list[Case]:
    """With the shortest and the longest inputs among them."""
    ordered = sorted(cases, key=lambda case: len(case.input))
    if len(ordered) <= _SAMPLE:
        return ordered
    return (
        ordered[:JOINED]
        + rng.sample(ordered[JOINED:-JOINED], _SAMPLE - 2 * JOINED)
        + ordered[-JOINED:]
    )


def _inputs(judge: Judge, variant: Variant, rng: random.Random) -> list[Case]:
    shown = [case for case in sample(judge.puzzle.cases, rng) if len(case.input) <= _LONGEST_INPUT]
    if not any(case.input for case in shown):
        return []
    is_function = judge.sources.function(variant) is not None
    varied = Shapes([case.input for case in shown], is_function).varied(rng, _VARIED)
    known = {case.input for case in judge.puzzle.cases}
    made = [
        Case(f"varied {number}", given, args=shown[origin].args)
        for number, (origin, given) in enumerate(varied)
        if given not in known
    ]
    return [case for case in made if _fits(judge, variant, case)] if is_function else made


def _fits(judge: Judge, variant: Variant, case: Case) -> bool:
    try:
        judge.sources.function(variant, [*judge.puzzle.cases[:JOINED], case])
    except Misfit:
        return False
    return True


def _outputs(
    launch: Launch, cases: Sequence[Case], jobs: int
) -> Generator[bytes | None, None, None]:
    """None for a run that is not clean."""
    with closing(answers.runs(launch, cases, jobs)) as runs:
        for run in runs:
            clean = run.ending is Ending.EXITED and run.seconds < launch.limits.seconds / 10
            yield answers.output_of(launch, run) if clean else None


def _confirmed(
    judge: Judge, variant: Variant, cases: list[Case], plan: Plan, jobs: int
) -> list[Case]:
    """Without those that the plain build answers in another way when its stack is all zeros."""
    for _ in range(_DOUBTS):
        asked = with_cases(judge, cases)
        zeroed = replace(plan, fill=0, runs=0, first=tuple(case.name for case in cases))
        failure = or_rejected(partial(asked.check, variant, jobs, zeroed)).failure
        if not failure:
            return cases
        cases = [case for case in cases if case.name != failure.case]
    return []
