"""Runs a few cases again and again, because undefined behaviour may fail only now and then."""

import itertools
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace
from typing import TypeVar

from ..system.limits import Feed, Run
from .launch import Launch
from .plan import Plan
from .verdict import Failure

Item = TypeVar("Item")

TALLY = 20
"""How often a case that has failed is run again, to see whether it always fails."""


def failure_in(
    launch: Launch,
    passed: Sequence[Item],
    feed: Callable[[Item], Feed],
    examine: Callable[[Item, Run], Failure | None],
    jobs: int,
    plan: Plan,
) -> Failure | None:
    """Goes on with items that have each passed once, until the plan's runs are made."""
    places = list(itertools.islice(itertools.cycle(range(len(passed))), len(passed), plan.runs))
    right, made = [1] * len(passed), [1] * len(passed)
    found: tuple[int, Failure] | None = None
    with closing(launch.run([passed[at] for at in places], feed, jobs)) as runs:
        for at, run in zip(places, runs, strict=True):
            failure = examine(passed[at], run)
            right[at], made[at] = right[at] + (failure is None), made[at] + 1
            if failure and not found:
                found = at, failure
            if failure and (plan.hasty or failure.stops):
                break
    return tallied(found[1], right[found[0]], made[found[0]]) if found else None


def tallied(failure: Failure, right: int, made: int) -> Failure:
    if not right:
        return failure
    message = f"right on {right} of {made} runs, and otherwise: {failure.message}"
    return replace(failure, message=message, now_and_then=True)
