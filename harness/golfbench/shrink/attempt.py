"""One variant's way from its check to the end of its search."""

import random
import time
from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass, replace

from ..compiler import bootstrap, tools
from ..judge import portable
from ..judge.judge import Judge
from ..judge.verdict import Verdict
from ..score import results
from ..score.results import Result
from ..system import files
from ..system.errors import Problem
from ..workspace.solutions import Variant
from .search import Budget, Search
from .setup import Footing, prepare
from .steps import Best

_LARGEST_INPUT = 16 * 1024
_LEAST_SHARE = 0.5
"""Of the budget is left to the search, however long the oracle has taken."""


@dataclass(frozen=True)
class Standing:
    """How an attempt stands."""

    result: Result[Variant]
    best: Best
    footing: Footing
    checked: str
    """The inputs on which the best agrees with the user's program."""
    tried: int
    seconds: float
    is_modelled: bool
    faults: tuple[str, ...]

    @property
    def has_gained(self) -> bool:
        return self.best.code != self.result.solution.code and self.best.score != self.result.score


def checked(judge: Judge, variant: Variant, jobs: int) -> Result[Variant]:
    """The input's own result. It has no score unless it passes and keeps its claims."""
    result = results.kept(judge, results.judged(judge, variant, jobs))
    if result.passed and variant.portable and (broken := portable.check(judge, variant).failure):
        message = f"it is marked @portable, but: {broken.message}"
        failure = replace(broken, verdict=Verdict.INVALID, message=message)
        return replace(result, judgement=replace(result.judgement, failure=failure))
    if result.ranks_without_print:
        return results.kept(judge, results.counted(judge, result, jobs))
    return result


def attempt(
    judge: Judge, result: Result[Variant], budget: Budget, jobs: int, use_oracle: bool, seed: int
) -> Generator[Standing, None, None]:
    """Yields a few times a second, and at the end. Closing it ends the search."""
    if result.size > _LARGEST_INPUT:
        where = files.shown(result.solution.path)
        raise Problem(f"{where}: shrink takes programs of up to 16 KiB")
    tools.shrinker(judge.cache)
    started, rng = time.monotonic(), random.Random(seed)
    result = replace(result, solution=_with_signature(judge, result.solution))
    plain = replace(result, solution=replace(result.solution, swapped=False))
    judge = judge.swapped() if result.solution.swapped else judge
    with bootstrap.runner(judge.cache).scratch() as folder:
        steps, footing, oracle = prepare(judge, plain, folder, use_oracle, rng)
        left = max(budget.seconds - (time.monotonic() - started), _LEAST_SHARE * budget.seconds)
        start = Best(result.score or 0, result.solution.code)
        search, began = Search(steps, start, replace(budget, seconds=left), rng), time.monotonic()
        with closing(search.run(jobs)) as ticks:
            for _ in ticks:
                yield Standing(
                    result,
                    search.best,
                    footing,
                    oracle.checked(search.best.agreed) if oracle else "",
                    search.tried,
                    time.monotonic() - began,
                    search.is_modelled,
                    tuple(dict.fromkeys(map(str, search.faults))),
                )


def _with_signature(judge: Judge, variant: Variant) -> Variant:
    """Declares a signature that was guessed from a definition, since edits change the guess."""
    function = None if variant.signature else judge.sources.function(variant)
    if not (function and function.signature.name):
        return variant
    signature = str(replace(function.signature, name=""))
    header = variant.header + f"// @function {signature}\n".encode()
    return replace(variant, signature=signature, header=header)
