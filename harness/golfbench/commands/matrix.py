"""golf matrix: judges each variant under every compiler, at -O0, -O2 and under the sanitizers."""

import itertools
import os
import shlex
from argparse import Namespace
from contextlib import closing
from dataclasses import dataclass, replace

from ..compiler import bootstrap, build, toolchain
from ..compiler.toolchain import Toolchain
from ..judge import portable
from ..judge.judge import Judge
from ..judge.plan import QUICK
from ..judge.verdict import Failure, Judgement, Verdict
from ..report import failure, rows, terminal
from ..score import results
from ..score.results import Result
from ..system import workers
from ..system.errors import Problem
from ..workspace import layout
from ..workspace.solutions import Variant

_SANITIZERS = "sanitizers"
_SETTINGS = ("-O0", "-O2", _SANITIZERS)


@dataclass(frozen=True)
class _Cell:
    variant: Variant
    compiler: str
    setting: str


def run(args: Namespace) -> int:
    home = layout.find()
    variants = home.variants(args.targets)
    if not variants:
        raise Problem(f"{' '.join(args.targets) or home.root}: no variants to judge")
    if args.cxx:
        compilers = _labelled([toolchain.find(name, "--cxx") for name in args.cxx])
        judges = results.judges(home, variants, args.seed, chain=next(iter(compilers.values())))
    else:
        judges = results.judges(home, variants, args.seed)
        own = [
            toolchain.for_puzzle(replace(judge.puzzle.settings, flags=()), judge.puzzle.folder)
            for judge in judges.values()
        ]
        compilers = _labelled(own + toolchain.installed())
    cells = [_Cell(*cell) for cell in itertools.product(variants, compilers, _SETTINGS)]

    def judged(cell: _Cell) -> Result[Variant]:
        return _judged(judges[cell.variant.puzzle], compilers[cell.compiler], cell)

    bootstrap.runner(home.cache)  # Or each worker would build its own.
    done: dict[_Cell, Result[Variant]] = {}
    with closing(workers.in_order(judged, cells, args.jobs)) as coming:
        for cell in cells:
            if not args.json:
                terminal.progress(
                    f"{cell.variant}, {cell.compiler} ({len(done) + 1} of {len(cells)})"
                )
            done[cell] = next(coming)
            if not args.json and len(done) % (len(compilers) * len(_SETTINGS)) == 0:
                terminal.say(*_report(cell.variant, list(compilers), done))
    if args.json:
        listed = [
            rows.as_json(result, compiler=cell.compiler, setting=cell.setting)
            for cell, result in done.items()
        ]
        default = judges[variants[0].puzzle].chain.name
        terminal.say(rows.document(default, args.seed, listed, name_each=True))
    elif borrowed := rows.borrowed_defaults(list(done.values())):
        terminal.say(*borrowed)
    return int(any(result.failed for result in done.values()))


def _labelled(found: list[Toolchain]) -> dict[str, Toolchain]:
    """Each compiler once, by its short name or, where two share that, by its path."""
    distinct = {(os.path.realpath(chain.path), chain.flags): chain for chain in reversed(found)}
    labelled: dict[str, Toolchain] = {}
    for chain in sorted(distinct.values(), key=lambda c: (c.family != "g++", c.version)):
        label = " ".join([f"{chain.family}-{chain.version}", *chain.flags])
        labelled[shlex.join([chain.path, *chain.flags]) if label in labelled else label] = chain
    return labelled


def _judged(judge: Judge, compiler: Toolchain, cell: _Cell) -> Result[Variant]:
    base = replace(judge, chain=compiler.with_flags(*judge.puzzle.settings.flags))
    sanitized = cell.setting == _SANITIZERS
    chain = base.chain.with_sanitizers() if sanitized else base.chain.with_flags(cell.setting)
    judge = replace(judge, chain=chain)
    if fault := build.fault(judge.cache, chain):
        found = Judgement(failure=Failure(Verdict.SKIPPED, f"builds nothing this way: {fault}"))
    elif sanitized and cell.variant.portable:
        found = portable.check(base, cell.variant)
    else:
        found = judge.check(cell.variant, plan=QUICK)
    return Result(cell.variant, judge.chain_for(cell.variant), found)


def _report(
    variant: Variant, compilers: list[str], done: dict[_Cell, Result[Variant]]
) -> list[str]:
    grid = [[str(variant), *_SETTINGS]]
    styles = []
    reasons: dict[str, list[str]] = {}
    for compiler in compilers:
        found = [done[_Cell(variant, compiler, setting)].judgement for setting in _SETTINGS]
        grid.append([f"  {compiler}", *(each.verdict.ljust(13) for each in found)])
        styles.append([terminal.verdict_style(each.verdict) for each in found])
        own: dict[str, list[str]] = {}
        for setting, each in zip(_SETTINGS, found, strict=True):
            if each.failure:
                own.setdefault(failure.reason(each), []).append(setting)
        for reason, settings in own.items():
            partly = settings if len(settings) < len(_SETTINGS) else []
            reasons.setdefault(reason, []).append(" ".join([compiler, *partly]))
    grid[0][0] = grid[0][0].ljust(28)
    header, *table = terminal.table(grid, "<<<<", elastic=0)
    shown = [terminal.paint(terminal.joined(header), "bold")]
    for (name, *cells), own_styles in zip(table, styles, strict=True):
        shown.append(terminal.joined([name, *map(terminal.paint, cells, own_styles)]))
    for reason, places in reasons.items():
        shown += terminal.wrap(f"{', '.join(places)}: {reason}", "    ")
    return [*shown, ""]
