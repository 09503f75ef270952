"""golf shrink: searches for a shorter passing program, and writes it as a new variant."""

import random
import time
from argparse import Namespace
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ..compiler import bootstrap, tools
from ..judge import portable
from ..judge.judge import Judge
from ..judge.verdict import Failure, Verdict
from ..report import failure, shrunk, terminal
from ..score import results, targets
from ..score.results import Result
from ..shrink.search import Search, prepare
from ..system import files
from ..system.errors import Problem
from ..workspace import layout, solutions
from ..workspace.solutions import Variant

_FEW_CASES = 50
_LARGEST_INPUT = 16 * 1024


def run(args: Namespace) -> int:
    started = time.monotonic()
    home = layout.find()
    variant = targets.one_variant(home, args.target)
    name = f"{variant.name}-shrunk" if args.name is None else args.name
    path = home.new_variant(variant.puzzle, name, variant.path.suffix)
    judge = results.judges(home, [variant])[variant.puzzle]
    terminal.progress(f"checking {variant}")
    result = _checked(judge, variant, args.jobs)
    terminal.warn_once(result.warning)
    if result.score is None:
        terminal.warn(failure.refusal(result, "shrunk"))
        return 1
    if fragile := failure.fragility(result.judgement):
        terminal.warn(f"{variant} is not shrunk, because it is {fragile}")
        return 1
    if result.size > _LARGEST_INPUT:
        raise Problem(f"{files.shown(variant.path)}: shrink takes programs of up to 16 KiB")
    if result.judgement.cases < _FEW_CASES:
        cases = terminal.plural(result.judgement.cases, "case")
        terminal.warn(
            f"warning: {variant.puzzle} has only {cases}; the result is only as right as they are"
        )
    terminal.progress("building the shrinker")
    checked = time.monotonic()
    tools.shrinker(judge.cache)
    started += time.monotonic() - checked
    terminal.progress("varying the cases")
    with bootstrap.runner(judge.cache).scratch() as folder:
        parts = prepare(judge, result, folder, args.budget, args.jobs, args.oracle)
        search = Search(*parts, random.Random())
        varied = len(parts[0].verifier.judge.puzzle.cases) - len(judge.puzzle.cases)

        def tick(spent: float) -> None:
            terminal.progress(
                f"{spent:.0f} of {args.budget:g} s, {search.tried:,} tried: {result.score} to"
                f" {search.best.score} (Ctrl-C keeps it)"
            )

        try:
            with suppress(KeyboardInterrupt):
                search.run(started, args.budget, args.jobs, tick)
        finally:  # Trouble with the machine does not lose what has passed.
            _report(result, search, varied, path)
    return 0


def _checked(judge: Judge, variant: Variant, jobs: int) -> Result[Variant]:
    result = results.kept(judge, results.judged(judge, variant, jobs))
    if result.passed and variant.portable and (strict := portable.check(judge, variant)).failure:
        broken = Failure(Verdict.INVALID, f"it is marked @portable, but: {failure.reason(strict)}")
        return replace(result, judgement=replace(strict, failure=broken))
    if result.ranks_without_print:
        return results.kept(judge, results.counted(judge, result, jobs))
    return result


def _report(result: Result[Variant], search: Search, varied: int, path: Path) -> None:
    for fault in dict.fromkeys(map(str, search.faults)):
        terminal.warn(f"warning: a step of the search was lost: {fault}")
    best, unit = search.best, result.rank.unit
    tried = terminal.plural(search.tried, "candidate")
    if varied:
        tried += f" and {terminal.plural(varied, 'varied input')}"
    if best.score == result.score:
        terminal.say(*terminal.wrap(f"Found nothing shorter than {best.score} {unit} in {tried}."))
        return
    header = shrunk.header(result.solution, result.chain.declaration, best)
    path = _write(path, solutions.joined(header, best.code + b"\n"))
    terminal.say(
        *terminal.wrap(f"{result.score} to {best.score} {unit}, after {tried}:"),
        terminal.safe(best.code, keep="\n"),
        terminal.safe(f"Wrote {files.shown(path)}."),
    )


def _write(path: Path, text: bytes) -> Path:
    """The name was free when the search began. If it is taken now, the result gets another."""
    chosen, number = path, 1
    while not files.create(chosen, text):
        number += 1
        chosen = path.with_stem(f"{path.stem}-{number}")
    return chosen
