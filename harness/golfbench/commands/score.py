"""golf score: ranks the variants."""

import itertools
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
    listed = []
    terminal.progress("" if args.json else "building the engine")
    with closing(results.score_all(judges, variants, args.jobs, insist=args.explain)) as coming:
        for name, group in itertools.groupby(variants, lambda variant: variant.puzzle):
            own = list(group)
            for variant in own:
                if not args.json:
                    terminal.progress(f"scoring {variant} ({len(done) + 1} of {len(variants)})")
                done.append(next(coming))
                terminal.warn_once(done[-1].warning)
            counts = cloc.code_lines(home.cache, [variant.code for variant in own])
            lines, scored = dict(zip(own, counts or [], strict=False)), done[-len(own) :]
            listed += [_row(result, lines) for result in ranking.ranked(scored)]
            if not args.json:
                terminal.say(*_report(judges[name].puzzle, scored, lines, args.explain), "")
    if args.json:
        terminal.say(rows.document(rows.usual_toolchain(done), args.seed, listed))
    else:
        terminal.say(*terminal.wrap(f"Judged with {rows.toolchains(done)}."))
        notes = [*rows.caveats(done), *terminal.wrap(_FAIRNESS if args.explain else "")]
        for line in notes if counts is not None else [*notes, _NO_CLOC]:
            terminal.say(line)
    return int(any(result.failed for result in done))


def _row(result: Scored, lines: Mapping[Variant, int]) -> dict[str, object]:
    count = lines.get(result.solution)
    return rows.as_json(result, without_print=result.without_print, lines=count, score=result.score)


def _report(
    puzzle: Puzzle, own: list[Scored], lines: dict[Variant, int], explain: bool
) -> list[str]:
    shown = ranking.score_table(puzzle, own, lines) + ranking.records(puzzle, own)
    for result in ranking.ranked(own):
        variant = result.solution
        if reason := failure.reason(result.judgement) or failure.fragility(result.judgement):
            shown += terminal.wrap(f"{variant.name}: {reason}", "  ")
        if result.failed:
            shown.append("    see: " + terminal.command("check", str(variant)))
        if result.passed and explain:
            shown += ["", *ranking.explanation(result)]
        elif result.passed:
            shown += [] if puzzle.settings.site else ranking.gave_up(result)
            shown += ranking.counted_calls(result) if puzzle.ranks_without_print else []
    return shown
