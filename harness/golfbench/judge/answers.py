"""Gives an output to each case that has only an input, by running the puzzle's reference."""

from collections.abc import Generator, Sequence
from contextlib import closing
from functools import partial

from ..functions import results
from ..puzzle import Case
from ..system.errors import Problem
from ..system.limits import Run
from ..system.workers import default_jobs
from . import calls
from .endings import bad_ending, is_judged_by_output
from .launch import Launch


def from_reference(launch: Launch, cases: Sequence[Case], where: str) -> list[bytes]:
    answered = []
    with closing(runs(launch, cases, default_jobs())) as done:
        for case, run in zip(cases, done, strict=True):
            fault = bad_ending(run, launch)
            if not (launch.rules.allow_crash and is_judged_by_output(run, launch)) and (
                fault or run.code
            ):
                said = run.stderr.decode(errors="replace").strip().partition("\n")[0]
                why = fault[1] if fault else f"exit status {run.code}" + (said and f", {said}")
                given = (
                    b" ".join([*map(str.encode, case.args), case.input])
                    .strip()[:60]
                    .decode(errors="replace")
                )
                raise Problem(
                    f"{where}: the reference fails on the input {given!r}: {why}{run.denial}"
                )
            answered.append(output_of(launch, run))
    return answered


def runs(launch: Launch, cases: Sequence[Case], jobs: int) -> Generator[Run, None, None]:
    """One run of a program, or one call of a function, for each case."""
    if launch.function:
        return launch.run(cases, partial(calls.feed_one, launch.function), jobs)
    return launch.run(cases, launch.feed, jobs)


def output_of(launch: Launch, run: Run) -> bytes:
    if not launch.function:
        return run.stdout
    return b"".join(answer.as_expected for answer in results.answers(run.stdout))
