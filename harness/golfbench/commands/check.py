"""golf check: builds, runs every case afresh, and judges the variants and the reference."""

from argparse import Namespace
from collections import Counter
from contextlib import closing

from .. import files, results, workspace
from ..errors import Problem
from ..report import failure, rows, terminal

_SKIPPED = (
    "A skipped variant was written for another toolchain. To golf it here, put this one's name in"
    " its @toolchain line."
)


def run(args: Namespace) -> int:
    home = workspace.find()
    targets = home.targets(args.targets)
    benches = results.benches(home, targets, args.seed, args.case)
    targets = [target for target in targets if target.puzzle in benches]
    room = rows.name_width(targets)
    done: list[results.Result] = []
    with closing(results.gather(benches, targets, args.jobs)) as coming:
        for target in targets:
            if not args.json:
                terminal.progress(f"checking {target} ({len(done) + 1} of {len(targets)})")
            done.append(result := next(coming))
            if not args.json:
                compare = benches[target.puzzle].puzzle.settings.compare
                terminal.say(rows.line(result, room), *failure.explain(result, compare, args.seed))
    if args.json:
        terminal.say(rows.document(done[0].toolchain, args.seed, [*map(rows.as_json, done)]))
    else:
        tally = Counter("failed" if r.failed else "passed" if r.passed else "skipped" for r in done)
        totals = ", ".join(f"{number} {word}" for word, number in tally.items())
        chains = "; ".join(dict.fromkeys(result.toolchain for result in done))
        terminal.say(*terminal.wrap(f"{totals} with {chains}, seed {args.seed}"))
        if tally["skipped"]:
            terminal.say(*terminal.wrap(_SKIPPED))
    failed = [result for result in done if result.failed]
    if failed and not any(result.program for result in failed):
        where = files.shown(home.reference(failed[0].target.puzzle))
        raise Problem(f"{where}: the reference does not pass ({failed[0].verdict.name})")
    return int(bool(failed))
