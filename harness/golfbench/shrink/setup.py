"""Puts the parts of a search together."""

import random
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from ..judge.judge import Judge
from ..judge.launch import Launch
from ..oracle.oracle import Oracle
from ..oracle.teacher import Teacher
from ..score.results import Result
from ..workspace.solutions import Variant
from . import dialect, trials
from .rewriter import Rewriter
from .screen import Screener
from .steps import Steps
from .verify import Verifier

_MOST_OWN_CASES = 300
_LONG_INPUT = 500


class Footing(Enum):
    """What a result rests on, besides the puzzle's cases."""

    ORACLE = auto()
    NO_INPUT = auto()
    TURNED_OFF = auto()
    TOO_FEW_INPUTS = auto()
    INTERACTIVE = auto()

    @property
    def allows_guesses(self) -> bool:
        return self in (Footing.ORACLE, Footing.NO_INPUT, Footing.TURNED_OFF)


class Parts(NamedTuple):
    steps: Steps
    footing: Footing
    oracle: Oracle | None


def prepare(
    judge: Judge, result: Result[Variant], folder: Path, use_oracle: bool, rng: random.Random
) -> Parts:
    """For a variant that has passed. The parts keep their files in `folder`."""
    variant, puzzle, oracle = result.solution, judge.puzzle, None
    launch = judge.build(variant)
    assert isinstance(launch, Launch), "only a variant that has passed is shrunk"
    if not use_oracle:
        footing = Footing.TURNED_OFF
    elif puzzle.hooks.interactive:
        footing = Footing.INTERACTIVE
    elif not any(case.input.strip() or case.args for case in puzzle.cases):
        footing = Footing.NO_INPUT
    else:
        teacher = Teacher(judge, variant, result.judgement, launch, folder)
        oracle = Oracle(judge, variant, teacher, folder, rng)
        footing = Footing.ORACLE if oracle.has_enough else Footing.TOO_FEW_INPUTS
    own = sorted(puzzle.cases, key=lambda case: len(case.input))
    cases = [*own[:: 1 + len(own) // _MOST_OWN_CASES], *(oracle.cases if oracle else ())]
    cases.sort(key=lambda case: len(case.input) > _LONG_INPUT)  # The model may not get to them all.
    maker = trials.TrialMaker(puzzle, variant, launch)
    mode = dialect.words(judge, variant) + (() if footing.allows_guesses else ("sure-only",))
    driver = judge.sources.surroundings(variant)
    if launch.function:  # A function that @function names must keep that name.
        driver += b" " + launch.function.signature.name.encode()
    driver = driver.strip()
    rewriter = Rewriter(judge.cache, mode, driver, maker.signature, maker.trials(cases))
    screener = Screener(judge, variant, result.judgement, rewriter, folder)
    rng.shuffle(cases)
    steps = Steps(rewriter, screener, Verifier(judge, variant, oracle), maker, variant.code, cases)
    return Parts(steps, footing, oracle)
