"""golf export: prints a passing variant as an answer to post."""

from argparse import Namespace

from ..report import answer, failure, rows, terminal
from ..score import history, results, targets
from ..sites import posting
from ..system import workers
from ..workspace import layout


def run(args: Namespace) -> int:
    home, jobs = layout.find(), workers.default_jobs()
    variant = targets.one_variant(home, args.target)
    judge = results.judges(home, [variant])[variant.puzzle]
    terminal.progress(f"checking {variant}")
    result = results.kept(judge, results.judged(judge, variant, jobs))
    if result.ranks_without_print and not args.raw:
        result = results.kept(judge, results.counted(judge, result, jobs))
    terminal.progress("")
    if not result.passed:
        terminal.warn(failure.refusal(result, "exported"))
        return 1
    terminal.warn_once(result.warning)
    terminal.warn_once(" ".join(rows.borrowed_defaults([result])))
    if fragile := failure.fragility(result.judgement):
        terminal.warn(f"warning: {variant} is {fragile}")
    if args.raw:
        terminal.write_bytes(variant.code)
        return 0
    try:
        terminal.progress("trying the link")
        post = posting.post_of(judge, variant, jobs)
    except posting.Unfit as unfit:
        terminal.warn(
            f"{variant} is not exported, because its link would fail with the compiler and the"
            f" defaults of Attempt This Online ({unfit.judgement.verdict}:"
            f" {failure.reason(unfit.judgement)}); --raw prints the code alone"
        )
        return 1
    for note in posting.differences(post.page, result.chain):
        terminal.warn(f"warning: {note}")
    earlier = history.exported(home, variant, result.rank)
    terminal.say(answer.markdown(result, earlier, post))
    try:
        history.note_export(home, variant, result.rank, result.score or 0)
    except OSError as error:
        terminal.warn_once(history.not_kept(home, error))
    return 0
