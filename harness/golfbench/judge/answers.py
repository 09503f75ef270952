"""Gives an output to each case that has only an input, by running the puzzle's reference."""

from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial

from ..puzzle import Case
from ..system.errors import Problem
from ..system.limits import Feed
from ..system.workers import default_jobs
from . import calls
from .endings import bad_ending
from .launch import Launch


def from_reference(launch: Launch, cases: Sequence[Case], where: str) -> list[bytes]:
    function, answered = launch.function, []
    feed: Callable[[Case], Feed] = launch.feed
    if function:
        feed = partial(calls.feed_one, function)
    with closing(launch.run(cases, feed, default_jobs())) as runs:
        for case, run in zip(cases, runs, strict=True):
            fault = bad_ending(run, launch)
            if fault or run.code:
                said = run.stderr.decode(errors="replace").strip().partition("\n")[0]
                why = fault[1] if fault else f"exit status {run.code}" + (said and f", {said}")
                given = (
                    b" ".join([*map(str.encode, case.args), case.input])
                    .strip()[:60]
                    .decode(errors="replace")
                )
                raise Problem(f"{where}: the reference fails on the input {given!r}: {why}")
            output = run.stdout
            if function:
                output = b"".join(a.text for a in calls.answers(output)).removesuffix(b"\n") + b"\n"
            answered.append(output)
    return answered
