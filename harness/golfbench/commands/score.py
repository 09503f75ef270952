"""golf score: ranks the variants."""

from argparse import Namespace
from contextlib import closing

from .. import cloc, files, results, workspace
from ..bench import Bench
from ..errors import Problem
from ..report import failure, ranking, rows, terminal
from ..results import Result
from ..workspace import Target, Workspace

_FAIRNESS = (
    "Without print ranks fairly only on an interactive puzzle: elsewhere a print function can"
    " work out the whole answer."
)
_NO_CLOC = "For line counts, install cloc (on Debian: apt install cloc)."


def run(args: Namespace) -> int:
    home = workspace.find()
    targets = [target for target in home.targets(args.targets) if target.path]
    if not targets:
        raise Problem(f"{files.shown(home.root / 'golfed')}: no variants to score")
    benches = results.benches(home, targets, args.seed)
    done: list[Result] = []
    terminal.progress("" if args.json else "building the engine")
    coming = results.gather(benches, targets, args.jobs, scoring=True, insist=args.explain)
    with closing(coming):
        for target in targets:
            if not args.json:
                terminal.progress(f"scoring {target} ({len(done) + 1} of {len(targets)})")
            done.append(next(coming))
    counts = cloc.code_lines(home.cache, [r.program.code for r in done if r.program])
    lines = dict(zip(targets, counts or [], strict=False))
    by_puzzle = {name: [r for r in done if r.target.puzzle == name] for name in benches}
    if args.json:
        listed = [
            rows.as_json(r, without_print=r.without_print, lines=lines.get(r.target), score=r.score)
            for own in by_puzzle.values()
            for r in ranking.ranked(own)
        ]
        terminal.say(rows.document(done[0].toolchain, args.seed, listed))
    else:
        for name, own in by_puzzle.items():
            terminal.say(*_report(benches[name], own, lines, args.explain), "")
        chains = "; ".join(dict.fromkeys(result.toolchain for result in done))
        terminal.say(*terminal.wrap(f"Judged with {chains}."), *terminal.wrap(_FAIRNESS))
        if counts is None:
            terminal.say(_NO_CLOC)
    return int(any(result.failed for result in done))


def _report(bench: Bench, own: list[Result], lines: dict[Target, int], explain: bool) -> list[str]:
    puzzle = bench.puzzle
    shown = ranking.score_table(puzzle, own, lines, _reference_size(bench.workspace, puzzle.name))
    for result in ranking.ranked(own):
        if reason := failure.reason(result.verdict):
            shown += terminal.wrap(f"{result.target.name}: {reason}", "  ")
            shown += ["    see: " + terminal.command("check", str(result.target))] * result.failed
        else:
            shown += ["", *ranking.explanation(result)] if explain else ranking.notes(result)
    return shown


def _reference_size(home: Workspace, puzzle: str) -> int:
    folder = home.reference(puzzle)
    names = [name for name in files.names_in(folder) if name.endswith((".cpp", ".hpp", ".h"))]
    return sum(len(files.unix(files.read(folder / name))) for name in names)
