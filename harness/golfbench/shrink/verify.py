"""Decides whether a candidate really passes: built plainly, on seeds that it has not met."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from ..compiler import bootstrap, toolchain
from ..judge import portable
from ..judge.judge import Judge
from ..judge.plan import TRIAL, StackCheck
from ..judge.verdict import Failure, Judgement, Verdict
from ..puzzle import Case
from ..score import proof
from ..system.errors import HookProblem, LowLimit
from ..workspace.settings import Rank
from ..workspace.solutions import Variant


def or_rejected(judging: Callable[[], Judgement]) -> Judgement:
    """A broken candidate may print what no hook expects, or crash under a user's low limit."""
    try:
        return judging()
    except (HookProblem, LowLimit) as problem:
        return Judgement(failure=Failure(Verdict.WRONG, str(problem)))


def with_cases(judge: Judge, more: Sequence[Case]) -> Judge:
    cases = (*judge.puzzle.cases, *more)
    return replace(judge, puzzle=replace(judge.puzzle, cases=cases, all_cases=cases))


@dataclass(frozen=True)
class Verifier:
    judge: Judge
    variant: Variant
    others: tuple[Judge, ...] = ()
    """Other compilers that a portable result must satisfy, because its input does."""

    def plain(
        self,
        code: bytes,
        judges: Sequence[Judge] = (),
        stack: StackCheck = StackCheck.SOME,
        first: Sequence[str] = (),
    ) -> Judgement:
        """Builds with the bare command, and asks each judge in turn. A fragile pass fails.

        `stack` is for the first judge.
        """
        variant = self.variant.with_code(code)
        with bootstrap.runner(self.judge.cache).scratch() as folder:
            plan = replace(TRIAL, into=folder, stack=stack, first=tuple(first))
            for judge in judges or [self.judge]:
                found = or_rejected(lambda: judge.check(variant, plan=plan))  # noqa: B023
                if found.fragile:
                    return replace(found, failure=Failure(Verdict.WRONG, found.fragile))
                if found.failure:
                    break
                plan = replace(plan, stack=StackCheck.SOME)
        return found

    def unseen(self, seeds: int) -> list[Judge]:
        """The puzzle under new seeds, if it makes any use of them."""
        if not self.judge.puzzle.hooks.is_seeded:
            return []
        home, name = self.judge.workspace, self.judge.puzzle.name
        drawn = (random.SystemRandom().randrange(2, 1 << 31) for _ in range(seeds))
        return [replace(self.judge, puzzle=Judge.load(home, name, seed).puzzle) for seed in drawn]

    def is_portable(self, code: bytes) -> bool:
        variant = self.variant.with_code(code)
        if not variant.portable:
            return True
        with bootstrap.runner(self.judge.cache).scratch() as folder:
            plan = replace(TRIAL, into=folder)
            return not or_rejected(
                lambda: portable.check(self.judge, variant, plan)
            ).failure and all(
                not or_rejected(lambda: other.check(variant, plan=plan)).failure  # noqa: B023
                for other in self.others
            )

    def score(self, code: bytes, passed: Judgement) -> int:
        rank = self.judge.puzzle.settings.rank
        if rank is not Rank.WITHOUT_PRINT:
            return self.variant.with_code(code).chars if rank is Rank.CHARS else len(code)
        return proof.count(self.judge, self.variant.with_code(code), passed).without_print


def verifier(judge: Judge, variant: Variant) -> Verifier:
    judge = replace(judge, chain=(chain := judge.chain_for(variant)))
    if not variant.portable:
        return Verifier(judge, variant)
    rivals = {
        c.project: c
        for c in toolchain.installed(variant.language)
        if c.project != chain.project and not c.is_minimal
    }
    rules, folder = judge.puzzle.settings, judge.puzzle.folder
    chains = (toolchain.equipped(rival, variant, rules, folder) for rival in rivals.values())
    strict = [replace(judge, chain=portable.strict(each)) for each in chains]
    others = [other for other in strict if not other.check(variant, plan=TRIAL).failure]
    return Verifier(judge, variant, tuple(others))
