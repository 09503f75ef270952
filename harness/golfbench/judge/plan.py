"""How thoroughly to judge. The print proof and the shrinker differ from `check` only in this."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path


class StackCheck(Enum):
    """How many cases run again with junk on the stack."""

    NONE = auto()
    SOME = auto()
    ALL = auto()


@dataclass(frozen=True)
class Plan:
    flags: tuple[str, ...] = ()
    """More arguments for the compiler."""
    into: Path | None = None
    """A folder for a binary that is not worth caching."""

    seconds: float | None = None
    silence: float | None = None
    output: int | None = None
    stack_size: int | None = None
    """These four replace the puzzle's limits."""
    env: Mapping[str, str] = field(default_factory=dict)
    fill: int | None = None
    """A byte to fill the stack with."""

    hasty: bool = False
    """Stop at the first failure, instead of looking for the shortest."""
    first: tuple[str, ...] = ()
    """The cases to run before the others."""
    most: int | None = None
    """Run only so many cases or exchanges: enough to reject a program, but never to pass it."""
    runs: int = 50
    """Few cases are repeated until there have been so many runs, unless `most` is set."""
    budget: float = math.inf
    """Raise OverBudget once the runs have been charged this many seconds."""
    stack: StackCheck = StackCheck.SOME
    hints: bool = True
    """Spend more runs on finding the cause of a failure."""
    excuses: bool = True
    """Call a failure `skipped` where the variant was written for another toolchain."""


FULL = Plan()
QUICK = Plan(hasty=True, stack=StackCheck.NONE, hints=False)
TRIAL = Plan(hasty=True, stack=StackCheck.NONE, hints=False, excuses=False)
"""For a program that the harness made, where all that matters is whether it passes."""


class OverBudget(Exception):
    pass
