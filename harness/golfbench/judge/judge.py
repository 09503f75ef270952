"""The one way from a solution to its verdict, for one puzzle under one toolchain."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from ..compiler import build, engine, messages, toolchain
from ..compiler.messages import CompileError
from ..compiler.toolchain import Toolchain
from ..system import files
from ..system.cache import Cache, digest, harness_digest
from ..system.errors import Problem, suggestion
from ..system.limits import Limits
from ..workspace import DEFAULT_SEED, puzzles
from ..workspace.layout import Workspace
from ..workspace.puzzles import Puzzle
from ..workspace.solutions import Reference, Solution, Variant
from . import cases, dialogue, stack
from .launch import Launch
from .plan import FULL, Plan, StackCheck
from .verdict import Failure, Judgement, Verdict


@dataclass(frozen=True)
class Judge:
    workspace: Workspace
    puzzle: Puzzle
    chain: Toolchain

    @staticmethod
    def load(
        workspace: Workspace, name: str, seed: int = DEFAULT_SEED, chain: Toolchain | None = None
    ) -> "Judge":
        puzzle = puzzles.load(workspace, name, seed)
        chain = chain or toolchain.for_puzzle(puzzle.settings, puzzle.folder)
        return Judge(workspace, puzzle, chain)

    @property
    def cache(self) -> Cache:
        return self.workspace.cache

    def check(self, solution: Solution, jobs: int = 1, plan: Plan = FULL) -> Judgement:
        return self.run(solution, self.build(solution, plan), jobs, plan)

    def build(self, solution: Solution, plan: Plan = FULL) -> Launch | Failure:
        """The first half of `check`."""
        if isinstance(solution, Variant) and (why := self._invalid(solution)):
            return Failure(Verdict.INVALID, why)
        chain = self.chain_for(solution)
        # The sanitizers reserve terabytes of address space.
        memory = None if chain.sanitized else Limits.memory
        limits = Limits(self.puzzle.settings.time_limit, memory=memory)
        keys = self.puzzle.settings.keys
        try:
            if isinstance(solution, Reference):
                binary = build.reference(self.cache, chain, solution.sources)
                return Launch(self.cache, binary, limits, keys)
            binary = build.program(self.cache, chain, self.source(solution), plan.flags, plan.into)
            return Launch(self.cache, binary, limits, solution.keys or keys, solution.takes_args)
        except CompileError as error:
            self._require_working(chain)
            return _compile_failure(solution, error)

    def run(
        self, solution: Solution, built: Launch | Failure, jobs: int = 1, plan: Plan = FULL
    ) -> Judgement:
        """The second half of `check`."""
        if isinstance(built, Failure):
            found = Judgement(failure=built)
        else:
            found = self._examine(built, jobs, plan)
        if plan.hints:
            found = self.with_hint(solution, found, jobs)
        failure = found.failure
        if failure and plan.excuses and (other := self._other_toolchain(solution, failure)):
            message = f"its @toolchain is {other}; here: {failure.message}"
            skipped = replace(failure, verdict=Verdict.SKIPPED, message=message)
            return replace(found, failure=skipped)
        return found

    def with_hint(self, solution: Solution, found: Judgement, jobs: int) -> Judgement:
        """Spends more runs on the cause of a failure. `run` does this unless its plan says no."""
        if (
            found.failure
            and found.failure.run
            and isinstance(built := self.build(solution), Launch)
        ):
            rerun = partial(self._runs, built, jobs)
            return replace(found, failure=stack.with_hint(self.puzzle, rerun, found.failure))
        return found

    def chain_for(self, solution: Solution) -> Toolchain:
        return self.chain.imitating(solution.toolchain if isinstance(solution, Variant) else "")

    def key(self, kind: str, variant: Variant) -> str:
        """Covers all that can change what is found about a variant."""
        puzzle, chain = self.puzzle, self.chain_for(variant)
        setting = (chain.key, chain.name, puzzle.fingerprint, puzzle.generated, harness_digest())
        return digest(kind, variant.code, variant.declarations, setting)

    def driver(self, variant: Variant) -> bytes:
        return files.read_text(self.puzzle.driver(variant.driver)) if variant.driver else b""

    def source(self, variant: Variant) -> bytes:
        """What the compiler is given."""
        return engine.with_driver(self.cache, variant.code, self.driver(variant))

    def _examine(self, launch: Launch, jobs: int, plan: Plan) -> Judgement:
        found = self._runs(launch, jobs, plan)
        if found.failure or plan.stack is StackCheck.NONE:
            return found
        rerun = partial(self._runs, launch, jobs)
        return replace(found, fragile=stack.fragility(self.puzzle, rerun, plan))

    def _runs(self, launch: Launch, jobs: int, plan: Plan) -> Judgement:
        if self.puzzle.hooks.interactive:
            return dialogue.judge(self.puzzle, launch.under(plan), plan)
        return cases.judge(self.puzzle, launch.under(plan), jobs, plan)

    def _invalid(self, variant: Variant) -> str:
        path = self.puzzle.driver(variant.driver)
        if variant.invalid or not variant.driver or path.is_file():
            return variant.invalid
        known = [Path(name).stem for name in files.names_in(path.parent)]
        return f"@driver: there is no {files.shown(path)}{suggestion(variant.driver, known)}"

    def _require_working(self, chain: Toolchain) -> None:
        if fault := build.fault(self.cache, chain):
            where = self.puzzle.folder / "puzzle.toml" if self.puzzle.settings.flags else None
            culprit = files.shown(where) if where else chain.path
            raise Problem(f"{culprit}: {chain.name} builds nothing: {fault}") from None

    def _other_toolchain(self, solution: Solution, failure: Failure) -> str:
        """The toolchain that a variant declares, if that excuses this failure."""
        if isinstance(solution, Reference) or failure.verdict is Verdict.INVALID:
            return ""
        same = self.chain.matches(solution.toolchain, self.puzzle.settings.flags)
        return "" if same else solution.toolchain


def _compile_failure(solution: Solution, error: CompileError) -> Failure:
    if isinstance(solution, Reference):
        return Failure(Verdict.COMPILE_ERROR, error.why, stderr=error.message)
    if files.is_utf16(solution.code):
        return Failure(Verdict.COMPILE_ERROR, "saved as UTF-16; save it as UTF-8")
    if not solution.code.strip():
        return Failure(Verdict.COMPILE_ERROR, "there is no program after the header")
    message = messages.relocated(error.message, solution)
    return Failure(Verdict.COMPILE_ERROR, error.why, stderr=message)
