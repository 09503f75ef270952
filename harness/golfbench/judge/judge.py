"""The one way from a solution to its verdict, for one puzzle under one toolchain."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from ..compiler import build, engine, messages, toolchain, tools
from ..compiler.messages import CompileError
from ..compiler.toolchain import Toolchain
from ..functions.fitting import Misfit
from ..puzzle import Case
from ..system import files
from ..system.cache import Cache, digest, harness_digest
from ..system.errors import HookProblem, Problem
from ..system.limits import MIB, Limits
from ..workspace import DEFAULT_SEED, puzzles, solutions
from ..workspace.layout import Workspace
from ..workspace.puzzles import Puzzle
from ..workspace.solutions import Reference, Solution, Variant
from . import answers, cases, dialogue, places, stack, together
from .launch import Launch
from .plan import FULL, QUICK, Plan, StackCheck
from .sources import Sources
from .verdict import Failure, Judgement, Place, Verdict


@dataclass(frozen=True)
class Judge:
    workspace: Workspace
    puzzle: Puzzle
    chain: Toolchain | None = None
    """Replaces the toolchain, flags included, that each solution would get."""

    @staticmethod
    def load(
        workspace: Workspace, name: str, seed: int = DEFAULT_SEED, *, needs_cases: bool = True
    ) -> "Judge":
        puzzle = puzzles.load(workspace, name, seed, partial(Judge.answer, workspace, name))
        if needs_cases and puzzle.is_empty:
            where = files.shown(workspace.expected(name))
            raise Problem(f"{where}: the puzzle has no cases; add NAME.in and NAME.out")
        return Judge(workspace, puzzle)

    @staticmethod
    def answer(workspace: Workspace, name: str, unanswered: list[Case]) -> list[Case]:
        """The cases, each with the output of the puzzle's reference."""
        where = files.shown(workspace.reference_folder(name))
        if not (reference := workspace.reference(name)):
            lone = workspace.expected(name) / f"{unanswered[0].name}.in"
            which = f"{files.shown(lone)} has no {lone.stem}.out, and " if lone.exists() else ""
            raise Problem(
                f"{which}a case with no output needs a reference, NAME.cpp or NAME.c, in {where}"
            )
        numbered = [Case(f"{n}", c.input, args=c.args) for n, c in enumerate(unanswered)]
        judge = Judge(workspace, puzzles.of_cases(workspace, name, numbered))
        if isinstance(built := judge.build(reference), Failure):
            detail = messages.first_error(built.stderr) if built.stderr else built.message
            raise Problem(f"{where}: the reference gives no outputs ({built.verdict}): {detail}")
        outputs = answers.from_reference(built, numbered, where)
        done = [Case(c.name, c.input, o, c.args) for c, o in zip(unanswered, outputs, strict=True)]
        if (variant := judge._as_variant(reference)) and variant.swapped:
            return [*puzzles.of_cases(workspace, name, done).swapped().cases]
        return done

    @property
    def cache(self) -> Cache:
        return self.workspace.cache

    @property
    def sources(self) -> Sources:
        return Sources(self.cache, self.puzzle)

    def swapped(self) -> "Judge":
        """For an answer that gives falsy for true, and truthy for false."""
        return replace(self, puzzle=self.puzzle.swapped())

    def check(self, solution: Solution, jobs: int = 1, plan: Plan = FULL) -> Judgement:
        return self.run(solution, self.build(solution, plan), jobs, plan)

    def build(self, solution: Solution, plan: Plan = FULL) -> Launch | Failure:
        """The first half of `check`."""
        if isinstance(solution, Variant):
            solution = engine.minified(self.cache, solution)
            if why := self._invalid(solution):
                return Failure(Verdict.INVALID, why)
        elif variant := self._as_variant(solution):
            is_plain_cpp = variant.language.is_cpp and not variant.flags
            standard = [variant.language.standard] if is_plain_cpp else []
            return self.build(variant, replace(plan, flags=(*standard, *plan.flags)))
        chain = self.chain_for(solution)
        try:
            if isinstance(solution, Reference):
                return self._launch(build.reference(self.cache, chain, solution.sources), chain)
            called = self.sources.function(solution)
            source = self.sources.whole(solution, called)
            flags = plan.flags
            if chain.on_musl and chain.language.is_cpp:
                flags += (str(tools.musl_helper(self.cache)),)
            launch = self._launch(build.program(self.cache, chain, source, flags, plan.into), chain)
            keys = solution.keys or launch.keys
            return replace(launch, keys=keys, takes_args=solution.takes_args, function=called)
        except Misfit as misfit:
            name, given = (misfit.case.name, misfit.case.input) if misfit.case else (None, None)
            return Failure(Verdict.INVALID, str(misfit), name, given)
        except CompileError as error:
            self._require_working(solution, chain)
            if isinstance(solution, Variant) and solution.written is not None:
                # The same tokens give the same errors, and then they point at the golfer's lines.
                as_written = self.build(solution.with_code(solution.written), plan)
                if isinstance(as_written, Failure) and as_written.stderr:
                    return as_written
            return self._compile_failure(solution, error, chain)

    def run(
        self, solution: Solution, built: Launch | Failure, jobs: int = 1, plan: Plan = FULL
    ) -> Judgement:
        """The second half of `check`."""
        if adapted := self._adapted(solution):
            return adapted[0].run(adapted[1], built, jobs, plan)
        if isinstance(built, Failure):
            found = Judgement(failure=built)
        else:
            found = self._examine(built, jobs, plan)
        if (failure := found.failure) and failure.run and failure.run.denied:
            message = failure.message + failure.run.denial
            found = replace(found, failure=replace(failure, message=message))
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
        if not (failure := found.failure):
            return found
        if adapted := self._adapted(solution):
            return adapted[0].with_hint(adapted[1], found, jobs)
        if isinstance(solution, Variant):
            failure = replace(failure, place=self._place(solution, failure))
        if failure.run and isinstance(built := self.build(solution), Launch):
            failure = stack.with_hint(self.puzzle, partial(self._runs, built, jobs), failure)
        return replace(found, failure=failure)

    def chain_for(self, solution: Solution) -> Toolchain:
        puzzle = self.puzzle
        chain = self.chain or toolchain.for_solution(solution, puzzle.settings, puzzle.folder)
        return chain.imitating(solution.toolchain if isinstance(solution, Variant) else "")

    def key(self, kind: str, variant: Variant, launch: Launch) -> str:
        """Covers all that can change what is found about a variant, which `launch` starts."""
        puzzle, chain = self.puzzle, self.chain_for(variant)
        setting = (chain.name, puzzle.fingerprint, puzzle.generated, harness_digest())
        return digest(kind, variant.code, variant.declarations, launch.binary.name, setting)

    def _adapted(self, solution: Solution) -> "tuple[Judge, Solution] | None":
        """A judge with other outputs, for a solution that changes what is right."""
        own = solution if isinstance(solution, Variant) else solutions.load(solution.sources[0])
        if own.swapped:
            return self.swapped(), replace(own, swapped=False)
        if self.puzzle.settings.compare == "quine":
            code = engine.minified(self.cache, own).code
            return replace(self, puzzle=self.puzzle.expecting(code)), solution
        return None

    def _invalid(self, variant: Variant) -> str:
        rules = self.puzzle.settings
        if variant.invalid:
            return variant.invalid
        if not rules.allow_functions and self.sources.is_function(variant):
            return "this puzzle takes only whole programs, and this is a function"
        if variant.swapped and rules.compare != "truthy":
            return '@swapped needs compare = "truthy" in puzzle.toml'
        if len(variant.code) > rules.source_limit:
            return f"the source is over the puzzle's limit of {rules.source_limit:,} bytes"
        if not rules.allow_nul and 0 in variant.code:
            return "this puzzle allows no NUL byte in the source"
        if not rules.allow_binary and not variant.is_utf8:
            return "this puzzle takes only a source that is valid UTF-8"
        return ""

    def _launch(self, binary: Path, chain: Toolchain) -> Launch:
        rules = self.puzzle.settings
        # The sanitizers reserve terabytes of address space.
        memory = None if chain.sanitized else rules.memory_limit * MIB
        stack_size = rules.stack_limit * MIB
        limits = Limits(
            rules.time_limit, memory=memory, output=rules.output_limit, stack=stack_size
        )
        if rules.c_program_name is not None and not chain.language.is_cpp:
            rules = replace(rules, program_name=rules.c_program_name)
        launch = Launch(self.cache, binary, limits, rules.keys, rules=rules)
        return launch.preloading("unbuffered") if rules.unbuffered else launch

    def _place(self, variant: Variant, failure: Failure) -> Place | None:
        """Where it crashed, or where its first error lies if the compiler has shown no caret."""
        crashed = failure.run and failure.run.signal
        if not (crashed or (not failure.run and places.lacks_caret(failure.stderr))):
            return None
        spread = places.spread(self.cache, variant)
        built = self.build(spread.variant, Plan(flags=("-g",)))
        if isinstance(built, Failure):
            return None if crashed else spread.place_of_error(built.stderr)
        once = replace(QUICK, first=(failure.case or "",), most=stack.first_runs(self.puzzle))
        with suppress(HookProblem):
            again = self._runs(built.preloading("crash_trace"), 1, once).failure
            if again and again.run and again.run.signal == crashed:
                return spread.place_of_crash(self.cache, built.binary, again.stderr)
        return None

    def _examine(self, launch: Launch, jobs: int, plan: Plan) -> Judgement:
        found = self._runs(launch, jobs, plan)
        if found.failure or plan.stack is StackCheck.NONE:
            return found
        rerun = partial(self._runs, launch, jobs)
        return replace(found, fragile=stack.fragility(self.puzzle, rerun, plan))

    def _runs(self, launch: Launch, jobs: int, plan: Plan) -> Judgement:
        if self.puzzle.hooks.interactive:
            return dialogue.judge(self.puzzle, launch.under(plan), plan)
        if self.puzzle.settings.batch and not launch.function:
            return together.judge(self.puzzle, launch.under(plan), jobs, plan)
        return cases.judge(self.puzzle, launch.under(plan), jobs, plan)

    def _as_variant(self, reference: Reference) -> Variant | None:
        """A one-file reference that is a function, or has declarations, is built as a variant."""
        variant = solutions.load(reference.sources[0])
        alone = len(reference.sources) == 1 and not variant.driver
        is_special = alone and (variant.declarations or self.sources.is_function(variant))
        return variant if is_special else None

    def _require_working(self, solution: Solution, chain: Toolchain) -> None:
        if fault := build.fault(self.cache, chain):
            where = (
                self.puzzle.folder / "puzzle.toml"
                if self.puzzle.settings.flags or self.puzzle.settings.c_flags
                else None
            )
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

    def _compile_failure(
        self, solution: Solution, error: CompileError, chain: Toolchain
    ) -> Failure:
        if isinstance(solution, Reference):
            return Failure(Verdict.COMPILE_ERROR, error.why, stderr=error.message)
        if files.is_utf16(solution.code):
            return Failure(Verdict.COMPILE_ERROR, "saved as UTF-16; save it as UTF-8")
        if not solution.code.strip():
            has_cr = b"\r" in solution.header.replace(b"\r\n", b"")
            hint = "; its lines end in a CR alone, so save it with newlines" if has_cr else ""
            return Failure(Verdict.COMPILE_ERROR, f"there is no program after the header{hint}")
        advice = messages.advice(error.message, chain.project)
        why = error.why + (advice or self.sources.advice(error.message, solution))
        return Failure(
            Verdict.COMPILE_ERROR, why, stderr=self.sources.as_written(error.message, solution)
        )
