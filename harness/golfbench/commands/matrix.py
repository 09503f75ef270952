"""golf matrix: judges each variant under every compiler, at -O0, -O2 and under the sanitizers."""

import itertools
import os
import re
import shlex
from argparse import Namespace
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass, replace

from ..compiler import bootstrap, build, toolchain
from ..compiler.toolchain import Toolchain
from ..judge import portable
from ..judge.judge import Judge
from ..judge.plan import QUICK
from ..judge.verdict import Failure, Judgement, Verdict
from ..report import failure, rows, terminal
from ..score import results, targets
from ..score.results import Result
from ..system import workers
from ..system.errors import Problem
from ..workspace import layout
from ..workspace.languages import CPP, Language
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
    variants = targets.variants(home, args.targets)
    if not variants:
        raise Problem(f"{' '.join(args.targets) or home.root}: no variants to judge")
    judges = results.judges(home, variants, args.seed)
    compilers = {
        language: _compilers(language, args.cxx, judges.values())
        for language in dict.fromkeys(variant.language for variant in variants)
    }
    cells = [
        _Cell(variant, *way)
        for variant in variants
        for way in itertools.product(compilers[variant.language], _SETTINGS)
    ]
    if not cells:
        raise Problem(f"--cxx {' '.join(args.cxx)}: none of these compiles {variants[0]}")

    def judged(cell: _Cell) -> Result[Variant]:
        return _judged(
            judges[cell.variant.puzzle], compilers[cell.variant.language][cell.compiler], cell
        )

    bootstrap.runner(home.cache)  # Or each worker would build its own.
    done: dict[_Cell, Result[Variant]] = {}
    with closing(workers.in_order(judged, cells, args.jobs)) as coming:
        for cell in cells:
            if not args.json:
                terminal.progress(
                    f"{cell.variant}, {cell.compiler} ({len(done) + 1} of {len(cells)})"
                )
            done[cell] = next(coming)
            own = list(compilers[cell.variant.language])
            if not args.json and (cell.compiler, cell.setting) == (own[-1], _SETTINGS[-1]):
                terminal.say(*_report(cell.variant, own, done))
    if args.json:
        listed = [
            rows.as_json(result, compiler=cell.compiler, setting=cell.setting)
            for cell, result in done.items()
        ]
        first = min((cell.variant for cell in cells), key=lambda v: not v.language.is_cpp)
        default = (
            judges[first.puzzle].chain_for(replace(first, compiler="")).name
            if not args.cxx
            else next(iter(compilers[first.language].values())).name
        )
        terminal.say(rows.document(default, args.seed, listed, name_each=True))
    elif borrowed := rows.caveats(list(done.values())):
        terminal.say(*borrowed)
    return int(any(result.failed for result in done.values()))


def _compilers(
    language: Language, named: list[str] | None, judges: Iterable[Judge]
) -> dict[str, Toolchain]:
    """For C, a C++ compiler that --cxx names stands for its sibling: g++-12 for gcc-12."""
    if not named:
        own = [toolchain.for_puzzle(language, j.puzzle.settings, j.puzzle.folder) for j in judges]
        return _labelled(own + toolchain.installed(language))
    commands = dict(language.compilers)
    for project, command in CPP.compilers:
        named = [
            commands[project].join(name.rsplit(command, 1))
            if re.search(rf"(^|/){re.escape(command)}[^/]*$", name)
            else name
            for name in named
        ]
    usable = (name for name in named if toolchain.serves(name, language))
    return _labelled([toolchain.find(name, "--cxx", language) for name in usable])


def _labelled(found: list[Toolchain]) -> dict[str, Toolchain]:
    """Each compiler once, by its short name or, where two share that, by its path."""
    distinct = {(os.path.realpath(chain.path), chain.flags): chain for chain in reversed(found)}
    labelled: dict[str, Toolchain] = {}
    for chain in sorted(
        distinct.values(), key=lambda c: (c.project != "gcc", c.project, c.version)
    ):
        label = " ".join([f"{chain.family}-{chain.release}", *chain.flags])
        labelled[shlex.join([chain.path, *chain.flags]) if label in labelled else label] = chain
    return labelled


def _judged(judge: Judge, compiler: Toolchain, cell: _Cell) -> Result[Variant]:
    plain = toolchain.equipped(compiler, cell.variant, judge.puzzle.settings, judge.puzzle.folder)
    base = replace(judge, chain=plain)
    sanitized = cell.setting == _SANITIZERS
    chain = plain.with_sanitizers() if sanitized else plain.with_flags(cell.setting)
    judge = replace(judge, chain=chain)
    if sanitized and chain.is_minimal:
        found = Judgement(failure=Failure(Verdict.SKIPPED, f"{chain.family} has no sanitizers"))
    elif fault := build.fault(judge.cache, chain):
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
