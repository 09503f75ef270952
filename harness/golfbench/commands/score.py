"""golf score: ranks the variants."""

from argparse import Namespace
from collections.abc import Mapping
from contextlib import closing

from ..judge.judge import Judge
from ..report import failure, ranking, rows, terminal
from ..report.ranking import Scored
from ..score import cloc, results, targets
from ..system import files
from ..system.errors import Problem
from ..workspace import layout
from ..workspace.layout import Workspace
from ..workspace.puzzles import Puzzle
from ..workspace.solutions import Variant

_FAIRNESS = (
    "Without print ranks fairly only on an interactive puzzle: elsewhere a print function can"
    " work out the whole answer."
)
_NO_CLOC = "For line counts, install cloc (on Debian: apt install cloc)."


def run(args: Namespace) -> int:
    home = layout.find()
    if not (variants := targets.variants(home, args.targets)):
        raise Problem(f"{files.shown(home.root / 'golfed')}: no variants to score")
    judges = results.judges(home, variants, args.seed)
    variants, missing = results.with_compilers(judges, variants)
    status = _score(home, judges, variants, args) if variants else 0
    for line in missing:
        terminal.warn(line)
    return 2 if missing else status


def _score(
    home: Workspace, judges: Mapping[str, Judge], variants: list[Variant], args: Namespace
) -> int:
    done: list[Scored] = []
    terminal.progress("" if args.json else "building the engine")
    with closing(results.score_all(judges, variants, args.jobs, insist=args.explain)) as coming:
        for variant in variants:
            if not args.json:
                terminal.progress(f"scoring {variant} ({len(done) + 1} of {len(variants)})")
            done.append(next(coming))
            terminal.warn_once(done[-1].warning)
    counts = cloc.code_lines(home.cache, [variant.code for variant in variants])
    lines = dict(zip(variants, counts or [], strict=False))
    names = dict.fromkeys(variant.puzzle for variant in variants)
    by_puzzle = {name: [r for r in done if r.solution.puzzle == name] for name in names}
    if args.json:
        listed = [
            rows.as_json(
                r, without_print=r.without_print, lines=lines.get(r.solution), score=r.score
            )
            for own in by_puzzle.values()
            for r in ranking.ranked(own)
        ]
        terminal.say(rows.document(rows.usual_toolchain(done), args.seed, listed))
    else:
        for name, own in by_puzzle.items():
            terminal.say(*_report(judges[name].puzzle, own, lines, args.explain), "")
        terminal.say(
            *terminal.wrap(f"Judged with {rows.toolchains(done)}."),
            *rows.borrowed_defaults(done),
            *terminal.wrap(_FAIRNESS * args.explain),
            *[_NO_CLOC] * (counts is None),
        )
    return int(any(result.failed for result in done))


def _report(
    puzzle: Puzzle, own: list[Scored], lines: dict[Variant, int], explain: bool
) -> list[str]:
    shown = ranking.score_table(puzzle, own, lines)
    for result in ranking.ranked(own):
        variant = result.solution
        if reason := failure.reason(result.judgement) or failure.fragility(result.judgement):
            shown += terminal.wrap(f"{variant.name}: {reason}", "  ")
            shown += ["    see: " + terminal.command("check", str(variant))] * result.failed
        if result.passed and explain:
            shown += ["", *ranking.explanation(result)]
        elif result.passed:
            shown += ranking.gave_up(result)
            shown += ranking.counted_calls(result) * puzzle.ranks_without_print
    return shown
