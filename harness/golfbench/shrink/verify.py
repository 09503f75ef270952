"""Decides whether a candidate is right: built plainly, on inputs and seeds that it has not met."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ..compiler import bootstrap, toolchain
from ..judge import portable
from ..judge.judge import Judge
from ..judge.launch import Launch
from ..judge.plan import TRIAL, Plan, StackCheck
from ..judge.verdict import Failure, Judgement, Verdict
from ..oracle.oracle import Oracle
from ..puzzle import Case
from ..score import proof
from ..system.errors import HookProblem, LowLimit
from ..workspace.settings import Rank
from ..workspace.solutions import Variant

_NEW_SEEDS = 4


def or_rejected(judging: Callable[..., Judgement], *arguments: Any) -> Judgement:
    """A broken candidate may print what no hook expects, or crash under a user's low limit."""
    try:
        return judging(*arguments)
    except (HookProblem, LowLimit) as problem:
        return Judgement(failure=Failure(Verdict.WRONG, str(problem)))


@dataclass(frozen=True)
class Ruling:
    score: int | None = None
    """None for a program that is not right."""
    agreed: int = 0
    """On how many of the oracle's inputs."""
    counterexamples: Sequence[Case] = ()
    compiles: bool = True


class Verifier:
    def __init__(self, judge: Judge, variant: Variant, oracle: Oracle | None) -> None:
        self._judge = replace(judge, chain=judge.chain_for(variant))
        self._variant, self._oracle = variant, oracle
        self._others = _other_compilers(self._judge, variant) if variant.portable else []

    def rule(self, code: bytes, more: Sequence[Case], rng: random.Random) -> Ruling:
        """`more` are cases besides the puzzle's own. The hunt goes first, since it fails sooner."""
        variant = self._variant.with_code(code)
        with bootstrap.runner(self._judge.cache).scratch() as folder:
            plan = replace(TRIAL, into=folder, stack=StackCheck.ALL)
            if not isinstance(launch := self._judge.build(variant, plan), Launch):
                return Ruling(compiles=False)
            hunt = self._oracle.hunt(launch, code, rng) if self._oracle else None
            if hunt and not hunt.agreed:
                wrong = [
                    c for c in hunt.leads if not _passed(self._with([c], only=True), variant, plan)
                ]
                return Ruling(counterexamples=wrong)
            passed = _passed(self._with(more), variant, plan)
            if not (passed and self._passes_anew(variant, folder, rng)):
                return Ruling()
        return Ruling(self._score(variant, passed), hunt.agreed if hunt else 0)

    def _with(self, more: Sequence[Case], only: bool = False) -> Judge:
        puzzle = self._judge.puzzle
        everyone = (*puzzle.cases, *more)
        cases = tuple(more) if only else everyone
        return replace(self._judge, puzzle=replace(puzzle, cases=cases, all_cases=everyone))

    def _passes_anew(self, variant: Variant, folder: Path, rng: random.Random) -> bool:
        """Under new seeds and, for a portable one, under the sanitizers and other compilers."""
        judge, plan = self._judge, replace(TRIAL, into=folder)
        for _ in range(_NEW_SEEDS if judge.puzzle.hooks.is_seeded else 0):
            puzzle = Judge.load(
                judge.workspace, judge.puzzle.name, rng.randrange(2, 1 << 31)
            ).puzzle
            puzzle = puzzle.swapped() if judge.puzzle.is_swapped else puzzle
            if not _passed(
                replace(judge, puzzle=puzzle), variant, replace(plan, stack=StackCheck.SOME)
            ):
                return False
        if variant.portable and or_rejected(portable.check, judge, variant, plan).failure:
            return False
        return all(_passed(other, variant, plan) for other in self._others)

    def _score(self, variant: Variant, passed: Judgement) -> int:
        rank = self._judge.puzzle.settings.rank
        if rank is Rank.WITHOUT_PRINT:
            return proof.count(self._judge, variant, passed).without_print
        return variant.chars if rank is Rank.CHARS else len(variant.code)


def _passed(judge: Judge, variant: Variant, plan: Plan) -> Judgement | None:
    """A fragile pass is none."""
    found = or_rejected(judge.check, variant, 1, plan)
    return None if found.failure or found.fragile else found


def _other_compilers(judge: Judge, variant: Variant) -> list[Judge]:
    """Those that a portable result must satisfy, because its input does."""
    own = judge.chain_for(variant).project
    found = toolchain.installed(variant.language)
    rivals = {each.project: each for each in found if each.project != own and not each.is_minimal}
    rules, folder = judge.puzzle.settings, judge.puzzle.folder
    chains = (toolchain.equipped(rival, variant, rules, folder) for rival in rivals.values())
    strict = [replace(judge, chain=portable.strict(each)) for each in chains]
    return [other for other in strict if _passed(other, variant, TRIAL)]
