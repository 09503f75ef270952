"""golf export: prints a passing variant as an answer to post."""

from argparse import Namespace
from dataclasses import replace

from .. import history, results, workers, workspace
from ..report import answer, failure, terminal


def run(args: Namespace) -> int:
    home = workspace.find()
    target = home.one_variant(args.target)
    bench = replace(results.benches(home, [target])[target.puzzle], jobs=workers.default_jobs())

    def judged() -> results.Result:
        result = results.judged(bench, target)
        wants_count = result.ranks_without_print and not args.raw
        return results.counted(bench, result) if wants_count else result

    terminal.progress(f"checking {target}")
    result = workers.call(judged)
    terminal.progress("")
    if not (result.passed and result.program):
        terminal.warn(failure.refusal(result, "exported"))
        return 1
    if args.raw:
        terminal.write_bytes(result.program.code)
    else:
        earlier = history.note_export(home, target.puzzle, target.name, result.score or 0)
        terminal.say(answer.markdown(result, result.program, bench.chain, earlier))
    return 0
