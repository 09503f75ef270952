"""golf check: builds, runs every case afresh, and judges the variants and the reference."""

from argparse import Namespace
from collections import Counter
from collections.abc import Mapping
from contextlib import closing

from ..judge.judge import Judge
from ..judge.verdict import Verdict
from ..report import failure, rows, terminal
from ..score import results, targets
from ..score.results import Result
from ..system import files
from ..system.errors import Problem
from ..workspace import layout
from ..workspace.solutions import Reference, Solution

_SKIPPED = (
    "A skipped variant was written for another toolchain. To golf it here, put this one's name in"
    " its @toolchain line."
)


def run(args: Namespace) -> int:
    home = layout.find()
    solutions = targets.solutions(home, args.targets)
    judges = results.judges(home, solutions, args.seed, args.case)
    solutions = [solution for solution in solutions if solution.puzzle in judges]
    solutions, missing = results.with_compilers(judges, solutions)
    status = _check(judges, solutions, args) if solutions else 0
    for line in missing:
        terminal.warn(line)
    return 2 if missing else status


def _check(judges: Mapping[str, Judge], solutions: list[Solution], args: Namespace) -> int:
    room = rows.name_width(solutions)
    done: list[Result[Solution]] = []
    with closing(results.check_all(judges, solutions, args.jobs)) as coming:
        for solution in solutions:
            if not args.json:
                terminal.progress(f"checking {solution} ({len(done) + 1} of {len(solutions)})")
            done.append(result := next(coming))
            terminal.warn_once(result.warning)
            if not args.json:
                rules = judges[solution.puzzle].puzzle.settings
                terminal.say(rows.line(result, room), *failure.explain(result, rules, args.seed))
    if args.json:
        terminal.say(
            rows.document(rows.usual_toolchain(done), args.seed, [*map(rows.as_json, done)])
        )
    else:
        terminal.say(*_summary(done, args.seed))
    failed = [result for result in done if result.failed]
    if failed and all(isinstance(result.solution, Reference) for result in failed):
        where = files.shown(judges[failed[0].solution.puzzle].puzzle.folder)
        raise Problem(f"{where}: the reference does not pass ({failed[0].judgement.verdict})")
    return int(bool(failed))


def _summary(done: list[Result[Solution]], seed: int) -> list[str]:
    tally = Counter("failed" if r.failed else "passed" if r.passed else "skipped" for r in done)
    fragile = sum(bool(result.judgement.fragile) for result in done)
    notes = {"passed": f" ({fragile} fragile)"} if fragile else {}
    totals = ", ".join(f"{number} {word}{notes.get(word, '')}" for word, number in tally.items())
    skipped = any(result.judgement.verdict is Verdict.SKIPPED for result in done)
    return [
        *terminal.wrap(f"{totals} with {rows.toolchains(done)}, seed {seed}"),
        *rows.caveats(done),
        *terminal.wrap(_SKIPPED if skipped else ""),
    ]
