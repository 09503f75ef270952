"""Takes targets all the way to results, in parallel, and keeps what is worth keeping."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from . import bench, count, definition, engine, files, history, program, workers
from .bench import Bench
from .count import Count
from .definition import DEFAULT_SEED
from .program import Program
from .toolchain import Toolchain
from .verdict import PASS, SKIPPED, Failure, Verdict
from .workspace import Target, Workspace


@dataclass(frozen=True)
class Result:
    target: Target
    program: Program | None
    """None for the reference."""
    toolchain: str
    verdict: Verdict
    ranks_without_print: bool = False
    count: Count | None = None

    @property
    def passed(self) -> bool:
        return self.verdict.name == PASS

    @property
    def failed(self) -> bool:
        return self.verdict.name not in (PASS, SKIPPED)

    @property
    def size(self) -> int:
        return len(self.program.code) if self.program else 0

    @property
    def without_print(self) -> int | None:
        return self.count.without_print if self.count else None

    @property
    def score(self) -> int | None:
        """The count that the puzzle ranks by, for a variant that passed."""
        if not self.passed:
            return None
        return self.without_print if self.ranks_without_print else self.size


def benches(
    workspace: Workspace,
    targets: Sequence[Target],
    seed: int = DEFAULT_SEED,
    case: str = "",
    chain: Toolchain | None = None,
) -> dict[str, Bench]:
    """Each target's puzzle, loaded once. With `case`, only the puzzles that have that case."""
    names = dict.fromkeys(target.puzzle for target in targets)
    loaded = {name: bench.load(workspace, name, seed, chain) for name in names}
    if not case:
        return loaded
    known = [known.name for each in loaded.values() for known in each.puzzle.cases]
    narrowed = {
        name: replace(each, puzzle=puzzle)
        for name, each in loaded.items()
        if (puzzle := each.puzzle.narrowed(case))
        and (case not in known or any(other.name == case for other in puzzle.cases))
    }
    if not narrowed:
        raise definition.no_such_case(case, known)
    return narrowed


def built(bench: Bench, target: Target) -> tuple[Program | None, Path | Failure]:
    """Builds a target, and leaves build/PUZZLE/NAME current: the new binary, or none."""
    source = program.load(target.path) if target.path else None
    binary = bench.build(source)
    if isinstance(binary, Failure):
        bench.workspace.binary(target).unlink(missing_ok=True)
    else:
        files.replace(bench.workspace.binary(target), binary.read_bytes(), executable=True)
    return source, binary


def judged(bench: Bench, target: Target, *, reuse: bool = False) -> Result:
    """Builds and judges one target. With `reuse`, a stored pass stands in for the runs."""
    source, binary = built(bench, target)
    key = bench.key("verdict", source) if source and not isinstance(binary, Failure) else ""
    stored = bench.cache.load(key) if key and reuse else None
    verdict = Verdict(**stored) if stored else bench.judge(source, binary)
    result = Result(target, source, bench.chain.name, verdict, bench.puzzle.ranks_without_print)
    if key and verdict.failure:
        bench.cache.forget(key)  # Only passes are stored, and one failure undoes them.
    elif source and key and not bench.puzzle.only:
        bench.cache.store(key, {"cases": verdict.cases, "longest_output": verdict.longest_output})
        history.keep(bench, source, None)
    return result


def counted(bench: Bench, result: Result, *, insist: bool = False) -> Result:
    """Adds the count without print to a variant that passed.

    A long proof is given up, unless the rank needs it or the caller does `insist`.
    """
    if not (result.passed and result.program):
        return result
    prove = count.count if insist or result.ranks_without_print else count.count_if_quick
    if found := prove(bench, result.program, result.verdict):
        history.keep(bench, result.program, found.without_print)
    return replace(result, count=found)


def gather(
    loaded: dict[str, Bench],
    targets: Sequence[Target],
    jobs: int,
    *,
    scoring: bool = False,
    insist: bool = False,
) -> Generator[Result, None, None]:
    """Results in the targets' order. Few targets share the spare workers among their cases."""
    if scoring and targets:
        engine.binary(loaded[targets[0].puzzle].cache)

    def work(target: Target) -> Result:
        own = replace(loaded[target.puzzle], jobs=max(1, jobs // len(targets)))
        result = judged(own, target, reuse=scoring)
        return counted(own, result, insist=insist) if scoring else result

    return workers.in_order(work, targets, jobs)
