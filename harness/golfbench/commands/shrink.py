"""golf shrink: searches for shorter passing programs, and writes each as a new variant."""

import json
import random
from argparse import Namespace
from contextlib import closing
from pathlib import Path

from ..compiler import tools
from ..judge.judge import Judge
from ..report import failure, shrunk, terminal
from ..score import results, targets
from ..shrink.attempt import Standing, attempt, checked
from ..shrink.search import Budget
from ..system import files
from ..system.errors import Problem
from ..workspace import languages, layout, solutions
from ..workspace.solutions import Variant

Row = dict[str, object]


def run(args: Namespace) -> int:
    home = layout.find()
    variants = targets.variants(home, args.targets)
    if not variants or (args.name is not None and len(variants) > 1):
        raise Problem(
            f"{' '.join(args.targets)}: name one variant" + (" with --as" if variants else "")
        )
    if len(variants) == 1:
        name = f"{variants[0].name}-shrunk" if args.name is None else args.name
        home.new_variant(variants[0].puzzle, name, variants[0].path.suffix)
    seed = random.randrange(1 << 31) if args.seed is None else args.seed
    rows: list[Row] = []
    try:
        for variant in variants:
            if len(variants) > 1 and not args.json:
                terminal.say(terminal.paint(terminal.safe(str(variant)), "bold"))
            try:
                _shrink(results.judges(home, [variant])[variant.puzzle], variant, seed, args, rows)
            except Problem as problem:  # One target's trouble must not end a night's run.
                if len(variants) == 1:
                    raise
                _refuse(variant, str(problem), rows)
    except KeyboardInterrupt:
        if not rows:
            raise
    if args.json:
        terminal.say(json.dumps({"seed": seed, "variants": rows}, indent=1))
    elif len(variants) > 1:
        terminal.say("", *shrunk.gains(rows))
    return int(any("refused" in row for row in rows))


def _refuse(variant: Variant, why: str, rows: list[Row]) -> None:
    terminal.warn(why)
    rows.append({"puzzle": variant.puzzle, "variant": variant.name, "refused": why})


def _shrink(judge: Judge, variant: Variant, seed: int, args: Namespace, rows: list[Row]) -> None:
    """Adds its row. Ctrl-C, or trouble with the machine, does not lose what has passed."""
    terminal.progress(f"checking {variant}")
    result = checked(judge, variant, args.jobs)
    terminal.warn_once(result.warning)
    if result.score is None:
        return _refuse(variant, failure.refusal(result, "shrunk"), rows)
    if fragile := failure.fragility(result.judgement):
        return _refuse(variant, f"{variant} is not shrunk, because it is {fragile}", rows)
    terminal.progress("building the shrinker")
    tools.shrinker(judge.cache)
    terminal.progress("varying the cases")
    budget, standing = Budget(args.budget, args.steps), None
    try:
        with closing(attempt(judge, result, budget, args.jobs, args.oracle, seed)) as standings:
            for standing in standings:
                terminal.progress(
                    f"{standing.seconds:.0f} s, {standing.tried:,} tried: {result.score} to"
                    f" {standing.best.score} (Ctrl-C keeps it)"
                )
    finally:
        if standing:
            rows.append(_report(judge, standing, args))
    return None


def _report(judge: Judge, standing: Standing, args: Namespace) -> Row:
    for fault in standing.faults:
        terminal.warn(f"warning: a step of the search was lost: {fault}")
    path = files.shown(_write(standing, args.name)) if standing.has_gained else None
    if not args.json:
        wrote = [terminal.safe(f"Wrote {path}.")] if path else []
        terminal.say(*shrunk.outcome(judge.cache, standing), *wrote)
    return shrunk.row(standing, path)


def _write(standing: Standing, name: str | None) -> Path:
    """It keeps the input's own header. If the name is taken, the result gets another."""
    variant = standing.result.solution
    text = solutions.joined(variant.header_without("minify"), standing.best.code + b"\n")
    stem = f"{variant.name}-shrunk" if name is None else languages.stem(name)
    path, number = variant.path.with_stem(stem), 1
    while any(path.with_suffix(s).exists() for s in languages.BY_SUFFIX) or not files.create(
        path, text
    ):
        number += 1
        path = path.with_stem(f"{stem}-{number}")
    return path
