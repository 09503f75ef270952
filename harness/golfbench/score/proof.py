"""Counts a program without its printing, and proves that the printing it frees changes nothing."""

import math
import re
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from typing import NamedTuple

from ..compiler import engine, tools
from ..compiler.engine import Edit
from ..compiler.messages import first_error
from ..judge.judge import Judge
from ..judge.launch import Launch
from ..judge.plan import TRIAL, OverBudget
from ..judge.verdict import Judgement, Verdict
from ..system.errors import HookProblem, LowLimit, Problem
from ..system.limits import Feed
from ..workspace.solutions import Variant

PATIENCE = 30
"""Seconds of running for a proof whose count the puzzle does not rank by."""
_CONTROL = b"int main(){return 0;}"
_CONTROL_CALL = b"golf_proof_enter()?golf_proof_leave():0;"
_ENDLESS = 1e6
_SPARE_OUTPUT = 256
_FORKED_RUNS = 5
_SILENT_LIMITS = 3
"""A fork for each call is slow, so only silence ends a run: this many time limits of it."""

# The signals by which the proof build stops a program: see runner/helpers/confine.hpp.
_OBJECTIONS: dict[int | None, str] = {
    40: "it reads input, or uses a file or a signal",
    41: "it does not return",
    42: "its print function also runs outside any print call",
}
_TROUBLES: dict[int | None, str] = {
    43: "this system cannot confine a process with seccomp",
    44: "the machine would not let it start or keep a process",
}


class Counted(NamedTuple):
    """A print call that is not free."""

    begin: int
    end: int
    why: str


@dataclass(frozen=True)
class Count:
    without_print: int
    free: list[Edit]
    counted: list[Counted]


def count(
    judge: Judge, variant: Variant, passed: Judgement, jobs: int = 1, budget: float = math.inf
) -> Count:
    """The count of a variant that has `passed`. Raises OverBudget."""
    key = _key("count", judge, variant)
    if stored := judge.cache.load(key):
        free, counted = stored["free"], stored["counted"]
        return Count(
            stored["without_print"], [*map(Edit._make, free)], [*map(Counted._make, counted)]
        )
    found = _Proof(judge, variant, passed.output_bound(_SPARE_OUTPUT), jobs, budget).count()
    judge.cache.store(key, asdict(found))
    return found


def count_if_quick(judge: Judge, variant: Variant, passed: Judgement, jobs: int) -> Count | None:
    """The count, or None where its proof runs for longer than PATIENCE."""
    gave_up = _key("gave up", judge, variant)
    if judge.cache.load(gave_up) and not judge.cache.load(_key("count", judge, variant)):
        return None
    try:
        return count(judge, variant, passed, jobs, PATIENCE)
    except OverBudget:
        judge.cache.store(gave_up, True)
        return None


def _key(kind: str, judge: Judge, variant: Variant) -> str:
    built = judge.build(variant)
    if not isinstance(built, Launch):
        raise Problem(f"{variant}: no longer builds, so a file that it includes has just changed")
    return judge.key(kind, variant, built)


def unproven(judge: Judge, variant: Variant) -> int:
    """The count if every print call were free."""
    cut = engine.printing(judge.cache, variant.code, _driver(judge, variant)).cut
    return len(engine.apply(variant.code, cut))


def _driver(judge: Judge, variant: Variant) -> bytes:
    """Enough of the driver to tell which of the variant's functions it calls."""
    sources = judge.sources
    if sources.is_function(variant) and not variant.driver:
        return b" " + sources.answer(variant).name.encode()
    has_driver = not variant.driver or judge.puzzle.driver(variant).is_file()
    return b" " + sources.surroundings(variant) if has_driver else b""


@dataclass
class _Proof:
    judge: Judge
    variant: Variant
    output_bound: int
    jobs: int
    budget: float

    def count(self) -> Count:
        cache, code, driver = self.judge.cache, self.variant.code, _driver(self.judge, self.variant)
        everything = engine.printing(cache, code, driver)
        objection = everything.calls and self._objection(everything)
        cut, counted = everything.cut, []
        if objection:
            self._require_working()
            cut, freed = [], list[int]()
            for index, call in enumerate(everything.calls):
                trial = engine.printing(cache, code, driver, [*freed, index])
                if why := objection if trial == everything else self._objection(trial):
                    counted.append(Counted(*call, why))
                else:
                    cut, freed = trial.cut, [*freed, index]
        return Count(len(engine.apply(code, cut)), cut, counted)

    def _require_working(self) -> None:
        """A proof that cannot be built, or run, must not pass for one that found a fault."""
        control = self.variant.alone(_CONTROL)
        if not isinstance(self.judge.build(control), Launch):
            return  # Its flags serve only its own code.
        wrapped = control.with_code(_CONTROL.replace(b"0;", _CONTROL_CALL))
        built = self.judge.build(wrapped, replace(TRIAL, flags=self._helper_flags()))
        if isinstance(built, Launch):
            (run,) = built.run([b""], Feed)
            why = "" if run.succeeded else _TROUBLES.get(run.signal, "its helper fails there")
        else:
            why = first_error(built.stderr)
        if why:
            chain = self.judge.chain_for(self.variant)
            raise Problem(f"{self.variant}: the print proof cannot run with {chain.path}: {why}")

    def _objection(self, trial: engine.Printing) -> str:
        """Why these calls cannot all be free; nothing where they can."""
        rest, wrapped = (
            self.variant.with_code(engine.apply(self.variant.code, edits))
            for edits in (trial.cut, trial.proof)
        )
        if not isinstance(self.judge.build(rest), Launch):
            return "what is left without it does not compile"
        plan = replace(
            TRIAL,
            flags=self._helper_flags(),
            seconds=min(self.budget, _ENDLESS),
            silence=_SILENT_LIMITS * self.judge.puzzle.settings.time_limit,
            output=self.output_bound,
            budget=self.budget,
        )
        # The quick way can only confirm. Whatever it fails is decided with a fork for each call.
        with suppress(HookProblem, LowLimit):
            quick = replace(plan, env={"GOLF_IN_PLACE": "1"})
            if not self.judge.check(wrapped, self.jobs, quick).failure:
                return ""
        found = self.judge.check(wrapped, self.jobs, replace(plan, runs=_FORKED_RUNS))
        self.budget -= found.seconds
        if not (failure := found.failure):
            return ""
        if failure.verdict is Verdict.COMPILE_ERROR:
            return "it does not compile when set apart from the rest"
        signal = failure.run.signal if failure.run else None
        if signal in _TROUBLES:
            raise Problem(f"{self.variant}: the print proof cannot run: {_TROUBLES[signal]}")
        return _OBJECTIONS.get(signal, f"its effect or its value is needed (case {failure.case})")

    def _helper_flags(self) -> tuple[str, ...]:
        plain = self.judge.build(self.variant)
        image = plain.binary.read_bytes() if isinstance(plain, Launch) else b""
        streams = ["-DGOLF_IOSTREAM"] if re.search(rb"_ZSt(3cin|4cout)", image) else []
        is_tcc = self.judge.chain_for(self.variant).is_minimal
        plain_state = ["-DGOLF_OUT_OF_REACH="] if is_tcc else []
        helper = tools.proof_helper(self.judge.cache, *streams, *plain_state)
        return "-include", str(tools.HELPERS / "proof.hpp"), str(helper)
