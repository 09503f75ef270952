"""golf shrink: searches for a shorter passing program, and writes it as a new variant."""

import random
import re
import textwrap
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from ..compiler import bootstrap
from ..judge import portable
from ..judge.judge import Judge
from ..judge.verdict import Failure, Verdict
from ..report import failure, terminal
from ..score import results, targets
from ..score.results import Result
from ..shrink.expand import Best
from ..shrink.search import Search, prepare
from ..system import files
from ..system.errors import Problem
from ..workspace import layout
from ..workspace.solutions import Variant

_FEW_CASES = 50
_FINAL_SEEDS = 3
_LARGEST_INPUT = 16 * 1024


def run(args: Namespace) -> int:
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
    unit = result.rank.unit
    best, tried = _search(judge, result, args.budget, args.jobs)
    if best.score >= result.score:
        terminal.say(
            *terminal.wrap(f"Found nothing shorter than {result.score} {unit} in {tried}.")
        )
        return 0
    path = _write(path, _header(result, best) + best.code + b"\n")
    terminal.say(
        *terminal.wrap(f"{result.score} to {best.score} {unit}, after {tried}:"),
        terminal.safe(best.code, keep="\n"),
        terminal.safe(f"Wrote {files.shown(path)}."),
    )
    return 0


def _checked(judge: Judge, variant: Variant, jobs: int) -> Result[Variant]:
    result = results.kept(judge, results.judged(judge, variant, jobs))
    if result.passed and variant.portable and (strict := portable.check(judge, variant)).failure:
        broken = Failure(Verdict.INVALID, f"it is marked @portable, but: {failure.reason(strict)}")
        return replace(result, judgement=replace(strict, failure=broken))
    if result.ranks_without_print:
        return results.kept(judge, results.counted(judge, result, jobs))
    return result


def _search(judge: Judge, result: Result[Variant], budget: float, jobs: int) -> tuple[Best, str]:
    terminal.progress("building the shrinker")
    with bootstrap.runner(judge.cache).scratch() as folder:
        expander, start, first = prepare(judge, result, folder)
        search, verifier = Search(expander, start, first, random.Random()), expander.verifier

        def tick(spent: float) -> None:
            terminal.progress(
                f"{spent:.0f} of {budget:g} s, {search.tried:,} tried: {first.score} to"
                f" {search.bests[-1].score} (Ctrl-C keeps it)"
            )

        def holds(best: Best) -> bool:
            return not verifier.plain(best.code, verifier.unseen(_FINAL_SEEDS)).failure

        try:
            search.run(budget, jobs, tick)
            terminal.progress("checking the result on new seeds")
            while len(search.bests) > 1 and not holds(search.bests[-1]):
                search.bests.pop()
        except KeyboardInterrupt:  # Each best has already passed a seed drawn after it was made.
            pass
    return search.bests[-1], terminal.plural(search.tried, "candidate")


def _header(result: Result[Variant], best: Best) -> bytes:
    variant = result.solution
    origin = terminal.safe(variant.path.name).replace("@", "(at)")
    text = f"Made from {origin} by golf shrink. Rewrites: {', '.join(sorted(best.rewrites))}."
    lines = [f"// {line}" for line in textwrap.wrap(text.replace("\\", "/"), terminal.WIDTH - 3)]
    lines += [
        line for line in variant.declarations if not re.match(r"//\s*@(toolchain|minify)", line)
    ]
    if not variant.portable:
        lines.append(f"// @toolchain {result.chain.declaration}")
    return "".join(f"{line}\n" for line in lines).encode()


def _write(path: Path, text: bytes) -> Path:
    """The name was free when the search began. If it is taken now, the result gets another."""
    chosen, number = path, 1
    while not files.create(chosen, text):
        number += 1
        chosen = path.with_stem(f"{path.stem}-{number}")
    return chosen
