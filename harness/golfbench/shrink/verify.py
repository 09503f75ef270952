"""Decides whether a candidate really passes: built plainly, on seeds that it has not met."""

import random
from dataclasses import dataclass, replace

from .. import build, count, definition, files, portable, toolchain
from ..bench import Bench
from ..build import CompileError
from ..errors import HookProblem
from ..program import Program
from ..verdict import Failure, Verdict


@dataclass(frozen=True)
class Verifier:
    bench: Bench
    program: Program
    """The input, with no @toolchain to excuse a failure."""
    others: tuple[Bench, ...] = ()
    """Other compilers that a portable result must satisfy, because its input does."""

    def plain(self, code: bytes, benches: list[Bench] | None = None) -> Verdict:
        """Builds with the bare command, outside the cache, and judges on each bench in turn."""
        program = self.program.with_code(code)
        with files.scratch() as folder:
            try:
                binary = build.compile_source(self.bench.chain, self.bench.source(program))
            except CompileError:
                return Verdict(failure=Failure("compile-error", ""))
            files.replace(folder / "a.out", binary, executable=True)
            try:
                for bench in benches or [self.bench]:
                    if (verdict := bench.judge(program, folder / "a.out", hasty=True)).failure:
                        break
            except HookProblem as problem:  # A hook need not expect what a broken program prints.
                return Verdict(failure=Failure("wrong", str(problem)))
        return verdict

    def unseen(self, seeds: int) -> list[Bench]:
        """The puzzle under new seeds. Where it generates nothing, these only repeat its cases."""
        home, name = self.bench.workspace, self.bench.puzzle.name
        drawn = (random.SystemRandom().randrange(2, 1 << 31) for _ in range(seeds))
        return [replace(self.bench, puzzle=definition.load(home, name, seed)) for seed in drawn]

    def is_portable(self, code: bytes) -> bool:
        program = self.program.with_code(code)
        return not program.portable or not (
            portable.check(self.bench, program).failure
            or any(other.check(program, hasty=True).failure for other in self.others)
        )

    def score(self, code: bytes, verdict: Verdict) -> int:
        if not self.bench.puzzle.ranks_without_print:
            return len(code)
        return count.count(self.bench, self.program.with_code(code), verdict).without_print


def verifier(bench: Bench, program: Program) -> Verifier:
    program = replace(program, toolchain="")
    if not program.portable:
        return Verifier(bench, program)
    rivals = {c.family: c for c in toolchain.installed() if c.family != bench.chain.family}
    flags = bench.puzzle.settings.flags
    strict = [replace(bench, chain=portable.strict(c.with_flags(*flags))) for c in rivals.values()]
    others = [other for other in strict if not other.check(program).failure]
    return Verifier(bench, program, tuple(others))
