"""golf matrix: judges each variant under every compiler, at -O0, -O2 and under the sanitizers."""

import itertools
import os
import shlex
from argparse import Namespace
from contextlib import closing
from dataclasses import dataclass, replace

from .. import build, portable, program, results, toolchain, workers, workspace
from ..bench import Bench
from ..errors import Problem
from ..report import failure, rows, terminal
from ..results import Result
from ..toolchain import Toolchain
from ..verdict import SKIPPED, Failure, Verdict
from ..workspace import Target

_SANITIZERS = "sanitizers"
_SETTINGS = ("-O0", "-O2", _SANITIZERS)


@dataclass(frozen=True)
class _Cell:
    target: Target
    compiler: str
    setting: str


def run(args: Namespace) -> int:
    home = workspace.find()
    targets = [target for target in home.targets(args.targets) if target.path]
    if not targets:
        raise Problem(f"{' '.join(args.targets) or home.root}: no variants to judge")
    if args.cxx:
        compilers = _labelled([toolchain.find(name, "--cxx") for name in args.cxx])
        benches = results.benches(home, targets, args.seed, chain=next(iter(compilers.values())))
    else:
        benches = results.benches(home, targets, args.seed)
        own = [
            toolchain.for_puzzle(replace(b.puzzle.settings, flags=()), b.puzzle.folder)
            for b in benches.values()
        ]
        compilers = _labelled(own + toolchain.installed())
    cells = [_Cell(*cell) for cell in itertools.product(targets, compilers, _SETTINGS)]

    def judged(cell: _Cell) -> Result:
        return _judged(benches[cell.target.puzzle], compilers[cell.compiler], cell)

    done: dict[_Cell, Result] = {}
    with closing(workers.in_order(judged, cells, args.jobs)) as coming:
        for cell in cells:
            if not args.json:
                terminal.progress(
                    f"{cell.target}, {cell.compiler} ({len(done) + 1} of {len(cells)})"
                )
            done[cell] = next(coming)
            if not args.json and len(done) % (len(compilers) * len(_SETTINGS)) == 0:
                terminal.say(*_report(cell.target, list(compilers), done))
    if args.json:
        listed = [
            rows.as_json(result, compiler=cell.compiler, setting=cell.setting)
            for cell, result in done.items()
        ]
        default = benches[targets[0].puzzle].chain.name
        terminal.say(rows.document(default, args.seed, listed, name_each=True))
    return int(any(result.failed for result in done.values()))


def _labelled(found: list[Toolchain]) -> dict[str, Toolchain]:
    """Each compiler once, by its short name or, where two share that, by its path."""
    distinct = {(os.path.realpath(chain.path), chain.flags): chain for chain in reversed(found)}
    labelled: dict[str, Toolchain] = {}
    for chain in sorted(distinct.values(), key=lambda c: (c.family != "g++", c.version)):
        label = " ".join([f"{chain.family}-{chain.version}", *chain.flags])
        labelled[shlex.join([chain.path, *chain.flags]) if label in labelled else label] = chain
    return labelled


def _judged(bench: Bench, compiler: Toolchain, cell: _Cell) -> Result:
    assert cell.target.path
    source = program.load(cell.target.path)
    base = replace(bench, chain=compiler.with_flags(*bench.puzzle.settings.flags))
    sanitized = cell.setting == _SANITIZERS
    chain = base.chain.with_sanitizers() if sanitized else base.chain.with_flags(cell.setting)
    if fault := build.fault(bench.cache, chain):
        verdict = Verdict(failure=Failure(SKIPPED, f"builds nothing this way: {fault}"))
    elif sanitized and source.portable:
        verdict = portable.check(base, source)
    else:
        verdict = replace(bench, chain=chain).check(source, hasty=True)
    return Result(cell.target, source, chain.name, verdict)


def _report(target: Target, compilers: list[str], done: dict[_Cell, Result]) -> list[str]:
    grid = [[str(target), *_SETTINGS]]
    reasons: dict[str, list[str]] = {}
    for compiler in compilers:
        verdicts = [done[_Cell(target, compiler, setting)].verdict for setting in _SETTINGS]
        grid.append([f"  {compiler}", *(verdict.name.ljust(13) for verdict in verdicts)])
        own: dict[str, list[str]] = {}
        for setting, verdict in zip(_SETTINGS, verdicts, strict=True):
            if verdict.failure:
                own.setdefault(failure.reason(verdict), []).append(setting)
        for reason, settings in own.items():
            partly = settings if len(settings) < len(_SETTINGS) else []
            reasons.setdefault(reason, []).append(" ".join([compiler, *partly]))
    grid[0][0] = grid[0][0].ljust(28)
    header, *table = terminal.table(grid, "<<<<", elastic=0)
    shown = [terminal.paint(terminal.joined(header), "bold")]
    for name, *cells in table:
        painted = (terminal.paint(cell, terminal.verdict_style(cell.strip())) for cell in cells)
        shown.append(terminal.joined([name, *painted]))
    for reason, places in reasons.items():
        shown += terminal.wrap(f"{', '.join(places)}: {reason}", "    ")
    return [*shown, ""]
