"""The one way from a solution to its verdict, for one puzzle under one toolchain."""

from dataclasses import dataclass, replace
from functools import partial

from ..compiler import build, messages, toolchain
from ..compiler.messages import CompileError
from ..compiler.toolchain import Toolchain
from ..puzzle import Case
from ..system import files
from ..system.cache import Cache, digest, harness_digest
from ..system.errors import Problem
from ..system.limits import Limits
from ..workspace import DEFAULT_SEED, puzzles, solutions
from ..workspace.layout import Workspace
from ..workspace.puzzles import Puzzle
from ..workspace.solutions import Reference, Solution, Variant
from . import answers, cases, dialogue, stack
from .arguments import Misfit
from .launch import Launch
from .plan import FULL, Plan, StackCheck
from .sources import Sources
from .verdict import Failure, Judgement, Verdict


@dataclass(frozen=True)
class Judge:
    workspace: Workspace
    puzzle: Puzzle
    chain: Toolchain | None = None
    """Replaces the toolchain, flags included, that each solution would get."""

    @staticmethod
    def load(workspace: Workspace, name: str, seed: int = DEFAULT_SEED) -> "Judge":
        puzzle = puzzles.load(workspace, name, seed, partial(Judge.answer, workspace, name))
        return Judge(workspace, puzzle)

    @staticmethod
    def answer(workspace: Workspace, name: str, unanswered: list[Case]) -> list[Case]:
        """The cases, each with the output of the puzzle's reference."""
        where = files.shown(workspace.reference_folder(name))
        if not (reference := workspace.reference(name)):
            raise Problem(f"{where}: a case with no output needs a reference, NAME.cpp, here")
        numbered = [Case(f"{n}", c.input, args=c.args) for n, c in enumerate(unanswered)]
        built = Judge(workspace, puzzles.of_cases(workspace, name, numbered)).build(reference)
        if isinstance(built, Failure):
            detail = messages.first_error(built.stderr) if built.stderr else built.message
            raise Problem(f"{where}: the reference gives no outputs ({built.verdict}): {detail}")
        outputs = answers.from_reference(built, numbered, where)
        return [
            Case(c.name, c.input, out, c.args) for c, out in zip(unanswered, outputs, strict=True)
        ]

    @property
    def cache(self) -> Cache:
        return self.workspace.cache

    @property
    def sources(self) -> Sources:
        return Sources(self.cache, self.puzzle)

    def check(self, solution: Solution, jobs: int = 1, plan: Plan = FULL) -> Judgement:
        return self.run(solution, self.build(solution, plan), jobs, plan)

    def build(self, solution: Solution, plan: Plan = FULL) -> Launch | Failure:
        """The first half of `check`."""
        if isinstance(solution, Variant) and solution.invalid:
            return Failure(Verdict.INVALID, solution.invalid)
        chain, rules = self.chain_for(solution), self.puzzle.settings
        if isinstance(solution, Reference) and (function := self._as_function(solution)):
            solution, plan = function, replace(plan, flags=(chain.language.standard, *plan.flags))
        # The sanitizers reserve terabytes of address space.
        limits = Limits(rules.time_limit, memory=None if chain.sanitized else Limits.memory)
        launch = partial(Launch, self.cache, limits=limits, allow_crash=rules.allow_crash)
        try:
            if isinstance(solution, Reference):
                return launch(build.reference(self.cache, chain, solution.sources), keys=rules.keys)
            called = self.sources.function(solution)
            source = self.sources.whole(solution, called)
            binary = build.program(self.cache, chain, source, plan.flags, plan.into)
            keys = solution.keys or rules.keys
            return launch(binary, keys=keys, takes_args=solution.takes_args, function=called)
        except Misfit as misfit:
            name, given = (misfit.case.name, misfit.case.input) if misfit.case else (None, None)
            return Failure(Verdict.INVALID, str(misfit), name, given)
        except CompileError as error:
            self._require_working(solution, chain)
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
        puzzle = self.puzzle
        chain = self.chain or toolchain.for_solution(solution, puzzle.settings, puzzle.folder)
        return chain.imitating(solution.toolchain if isinstance(solution, Variant) else "")

    def key(self, kind: str, variant: Variant) -> str:
        """Covers all that can change what is found about a variant."""
        puzzle, chain = self.puzzle, self.chain_for(variant)
        setting = (chain.key, chain.name, puzzle.fingerprint, puzzle.generated, harness_digest())
        return digest(kind, variant.code, variant.declarations, setting)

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

    def _as_function(self, reference: Reference) -> Variant | None:
        """A reference of one file may be a function, which is then built as a variant would be."""
        variant = solutions.load(reference.sources[0])
        alone = len(reference.sources) == 1 and not variant.driver
        return variant if alone and self.sources.is_function(variant) else None

    def _require_working(self, solution: Solution, chain: Toolchain) -> None:
        if fault := build.fault(self.cache, chain):
            where = self.puzzle.folder / "puzzle.toml" if self.puzzle.settings.flags else None
            if isinstance(solution, Variant) and solution.flags:
                bare = replace(
                    chain, flags=tuple(f for f in chain.flags if f not in solution.flags)
                )
                if not build.fault(self.cache, bare):
                    return  # Its own flags may serve only its own code, as -Dmain=... does.
            culprit = files.shown(where) if where else chain.path
            raise Problem(f"{culprit}: {chain.name} builds nothing: {fault}") from None

    def _other_toolchain(self, solution: Solution, failure: Failure) -> str:
        """The toolchain that a variant declares, if that excuses this failure."""
        if isinstance(solution, Reference) or failure.verdict is Verdict.INVALID:
            return ""
        same = self.chain_for(solution).matches(
            solution.toolchain, toolchain.flags_for(solution, self.puzzle.settings)
        )
        return "" if same else solution.toolchain


def _compile_failure(solution: Solution, error: CompileError) -> Failure:
    if isinstance(solution, Reference):
        return Failure(Verdict.COMPILE_ERROR, error.why, stderr=error.message)
    if files.is_utf16(solution.code):
        return Failure(Verdict.COMPILE_ERROR, "saved as UTF-16; save it as UTF-8")
    if not solution.code.strip():
        return Failure(Verdict.COMPILE_ERROR, "there is no program after the header")
    why = error.why + messages.advice(error.message)
    return Failure(Verdict.COMPILE_ERROR, why, stderr=messages.relocated(error.message, solution))
