"""Counts a program without its printing, and proves that the printing it frees changes nothing."""

import re
from dataclasses import asdict, dataclass, replace
from typing import NamedTuple

from . import build, engine, files, workers
from .bench import Bench
from .build import CompileError
from .engine import Edit
from .judge import judge
from .program import Program
from .verdict import Verdict

PATIENCE = 30
"""Seconds for a proof whose count the puzzle does not rank by."""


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


def count(bench: Bench, program: Program, verdict: Verdict) -> Count:
    """The count of a program that has passed, with that `verdict`."""
    key = bench.key("count", program)
    if stored := bench.cache.load(key):
        free, counted = stored["free"], stored["counted"]
        return Count(
            stored["without_print"], [*map(Edit._make, free)], [*map(Counted._make, counted)]
        )
    found = _prove(bench, program, verdict)
    bench.cache.store(key, asdict(found))
    return found


def count_if_quick(bench: Bench, program: Program, verdict: Verdict) -> Count | None:
    """The count, or None where its proof has once taken longer than PATIENCE."""
    gave_up = bench.key("gave up", program)
    if bench.cache.load(gave_up) and not bench.cache.load(bench.key("count", program)):
        return None
    try:
        return workers.call(lambda: count(bench, program, verdict), PATIENCE)
    except TimeoutError:
        bench.cache.store(gave_up, True)
        return None


def unproven(bench: Bench, program: Program) -> int:
    """The count if every print call were free."""
    cut = engine.printing(bench.cache, program.code, bench.driver(program)).cut
    return len(engine.apply(program.code, cut))


def _prove(bench: Bench, program: Program, verdict: Verdict) -> Count:
    code, driver = program.code, bench.driver(program)
    everything = engine.printing(bench.cache, code, driver)
    objection = everything.calls and _objection(bench, program, verdict, everything)
    cut, counted = everything.cut, []
    if objection:
        cut, freed = [], list[int]()
        for index, call in enumerate(everything.calls):
            trial = engine.printing(bench.cache, code, driver, [*freed, index])
            why = objection if trial == everything else _objection(bench, program, verdict, trial)
            if why:
                counted.append(Counted(*call, why))
            else:
                cut, freed = trial.cut, [*freed, index]
    return Count(len(engine.apply(code, cut)), cut, counted)


def _objection(bench: Bench, program: Program, verdict: Verdict, trial: engine.Printing) -> str:
    """Why these calls cannot all be free; nothing where they can."""
    cache, chain = bench.cache, bench.chain
    rest, wrapped = (
        bench.source(program.with_code(engine.apply(program.code, edits)))
        for edits in (trial.cut, trial.proof)
    )
    try:
        build.variant(cache, chain, rest)
    except CompileError:
        return "what is left without it does not compile"
    plain = build.variant(cache, chain, bench.source(program)).read_bytes()
    streams = ["-DGOLF_IOSTREAM"] if re.search(rb"_ZSt(3cin|4cout)", plain) else []
    helper = build.tool(cache, [files.NATIVE / "proof.cpp"], "-O1", "-fPIC", "-c", *streams)
    try:
        extra = ["-include", str(files.NATIVE / "proof.hpp"), str(helper)]
        subject = bench.subject(build.variant(cache, chain, wrapped, extra), program)
    except CompileError:
        return "it does not compile when set apart from the rest"
    # A fork for each call is slow, so only silence counts as time. The output bounds the whole.
    limits = replace(subject.limits, patient=True, output=verdict.output_bound)
    subject = replace(subject, limits=limits)
    failure = judge(cache, bench.puzzle, subject, bench.jobs, hasty=True).failure
    if not failure:
        return ""
    if cause := re.search(rb"golf proof: (.*)", failure.stderr):
        return cause[1].decode(errors="replace")
    return f"its effect or its value is needed (case {failure.case})"
