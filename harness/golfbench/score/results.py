"""Takes solutions all the way to results, in parallel, and keeps what is worth keeping."""

from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from ..compiler import bootstrap, tools
from ..compiler.toolchain import Toolchain
from ..judge.judge import Judge
from ..judge.launch import Launch
from ..judge.plan import FULL, Plan
from ..judge.verdict import Failure, Judgement, Verdict
from ..system import workers
from ..system.errors import Problem
from ..workspace import DEFAULT_SEED, puzzles
from ..workspace.layout import Workspace
from ..workspace.settings import Rank
from ..workspace.solutions import Solution, Variant
from . import history, proof
from .proof import Count

S = TypeVar("S", bound=Solution, covariant=True)
Some = TypeVar("Some", bound=Solution)

_STORED = ("cases", "longest_output", "fragile")


@dataclass(frozen=True)
class Result(Generic[S]):
    solution: S
    chain: Toolchain
    judgement: Judgement
    rank: Rank = Rank.BYTES
    is_function: bool = False
    count: Count | None = None
    warning: str = ""
    """What could not be kept. It changes no verdict."""

    @property
    def passed(self) -> bool:
        return self.judgement.verdict is Verdict.PASS

    @property
    def ranks_without_print(self) -> bool:
        return self.rank is Rank.WITHOUT_PRINT

    @property
    def failed(self) -> bool:
        return self.judgement.verdict not in (Verdict.PASS, Verdict.SKIPPED)

    @property
    def size(self: "Result[Variant]") -> int:
        return len(self.solution.code)

    @property
    def without_print(self) -> int | None:
        return self.count.without_print if self.count else None

    @property
    def score(self: "Result[Variant]") -> int | None:
        """The count that the puzzle ranks by, for a variant that passed."""
        return self.count_in(self.rank) if self.passed else None

    def count_in(self: "Result[Variant]", rank: Rank) -> int | None:
        if rank is Rank.WITHOUT_PRINT:
            return self.without_print
        return self.solution.chars if rank is Rank.CHARS else self.size


def judges(
    workspace: Workspace,
    solutions: Sequence[Solution],
    seed: int = DEFAULT_SEED,
    case: str = "",
) -> dict[str, Judge]:
    """A judge for each solution's puzzle. With `case`, only for the puzzles that have that case."""
    names = dict.fromkeys(solution.puzzle for solution in solutions)
    loaded = {name: Judge.load(workspace, name, seed) for name in names}
    if not case:
        return loaded
    owners = [name for name, judge in loaded.items() if judge.puzzle.cases_named(case)]
    narrowed = {
        name: replace(loaded[name], puzzle=puzzle)
        for name in owners or loaded
        if (puzzle := loaded[name].puzzle.narrowed(case))
    }
    if not narrowed:
        known = [known.name for judge in loaded.values() for known in judge.puzzle.cases]
        raise puzzles.no_such_case(case, known)
    return narrowed


def with_compilers(
    loaded: Mapping[str, Judge], solutions: Sequence[Some]
) -> tuple[list[Some], list[str]]:
    """The solutions whose compiler is here, and a line about each compiler that is not."""
    ready, missing = [], []
    for solution in solutions:
        try:
            loaded[solution.puzzle].chain_for(solution)
            ready.append(solution)
        except Problem as problem:
            missing.append(str(problem))
    return ready, list(dict.fromkeys(missing))


def built(judge: Judge, solution: Solution) -> Launch | Failure:
    """Builds a solution, and leaves build/PUZZLE/NAME current: the new binary, or none."""
    launch = judge.build(solution)
    judge.workspace.publish(solution, launch.binary if isinstance(launch, Launch) else None)
    return launch


def judged(
    judge: Judge, solution: Some, jobs: int, plan: Plan = FULL, *, reuse: bool = False
) -> Result[Some]:
    """Builds and judges one solution. With `reuse`, a stored pass stands in for the runs."""
    launch = built(judge, solution)
    key = ""
    if isinstance(solution, Variant) and isinstance(launch, Launch):
        key = judge.key("verdict", solution, launch)
    stored = judge.cache.load(key) if key and reuse else None
    found = Judgement(**stored) if stored else judge.run(solution, launch, jobs, plan)
    if key and found.failure:
        judge.cache.forget(key)  # Only passes are stored, and one failure undoes them.
    elif key and not (stored or judge.puzzle.only or plan.most):
        judge.cache.store(key, {name: getattr(found, name) for name in _STORED})
    is_function = isinstance(solution, Variant) and judge.sources.is_function(solution)
    return Result(
        solution, judge.chain_for(solution), found, judge.puzzle.settings.rank, is_function
    )


def counted(
    judge: Judge, result: Result[Variant], jobs: int, *, insist: bool = False
) -> Result[Variant]:
    """Adds the count without print to a variant that passed.

    Unless the rank needs it or the caller does `insist`, a long proof is given up, and none is made
    for a site, which has no such count.
    """
    if not result.passed:
        return result
    if insist or result.ranks_without_print:
        return replace(result, count=proof.count(judge, result.solution, result.judgement, jobs))
    if judge.puzzle.settings.site:
        return result
    return replace(
        result, count=proof.count_if_quick(judge, result.solution, result.judgement, jobs)
    )


def kept(judge: Judge, result: Result[Some]) -> Result[Some]:
    """Adds a variant that passed every case to its history."""
    if isinstance(result.solution, Variant) and result.passed and not judge.puzzle.only:
        try:
            history.keep(judge, result.solution, result.without_print)
        except OSError as error:
            return replace(result, warning=history.not_kept(judge.workspace, error))
    return result


def check_all(
    loaded: Mapping[str, Judge], solutions: Sequence[Solution], jobs: int
) -> Generator[Result[Solution], None, None]:
    def check(judge: Judge, solution: Solution, jobs: int) -> Result[Solution]:
        return kept(judge, judged(judge, solution, jobs))

    return _in_parallel(check, loaded, solutions, jobs)


def score_all(
    loaded: Mapping[str, Judge], variants: Sequence[Variant], jobs: int, *, insist: bool
) -> Generator[Result[Variant], None, None]:
    def score(judge: Judge, variant: Variant, jobs: int) -> Result[Variant]:
        result = kept(judge, judged(judge, variant, jobs, reuse=True))
        return kept(judge, counted(judge, result, jobs, insist=insist))

    tools.engine(loaded[variants[0].puzzle].cache)
    return _in_parallel(score, loaded, variants, jobs)


def _in_parallel(
    work: Callable[[Judge, Some, int], Result[Some]],
    loaded: Mapping[str, Judge],
    solutions: Sequence[Some],
    jobs: int,
) -> Generator[Result[Some], None, None]:
    """Results in the solutions' order. Few solutions share the spare jobs among their cases."""

    def one(solution: Some) -> Result[Some]:
        return work(loaded[solution.puzzle], solution, max(1, jobs // len(solutions)))

    if len(solutions) == 1:
        return (one(solution) for solution in solutions)
    for name, judge in loaded.items():  # Or each worker would do this again.
        bootstrap.runner(judge.cache)
        history.left_behind(judge.workspace, name)
    return workers.in_order(one, solutions, jobs)
