"""golf export: prints a passing variant as an answer to post."""

from argparse import Namespace

from ..judge.judge import Judge
from ..report import answer, failure, rows, terminal
from ..score import history, results, targets
from ..sites import posting
from ..sites.posting import Post
from ..system import workers
from ..workspace import layout
from ..workspace.solutions import Variant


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
    terminal.warn_once(" ".join(rows.caveats([result])))
    if fragile := failure.fragility(result.judgement):
        terminal.warn(f"warning: {variant} is {fragile}")
    if args.raw:
        terminal.write_bytes(variant.code)
        return 0
    terminal.progress("trying the link")
    if not (post := _post(judge, variant, jobs)):
        return 1
    earlier = history.exported(home, variant, result.rank)
    terminal.say(answer.markdown(result, earlier, post))
    try:
        history.note_export(home, variant, result.rank, result.score or 0)
    except OSError as error:
        terminal.warn_once(history.not_kept(home, error))
    return 0


def _post(judge: Judge, variant: Variant, jobs: int) -> Post | None:
    """An answer for a compiler that the service lacks is still worth posting, but with no link."""
    chain = judge.chain_for(variant)
    try:
        post = posting.post_of(judge, variant, jobs)
    except posting.Unfit as unfit:
        why = f"({unfit.judgement.verdict}: {failure.reason(unfit.judgement)})"
        if not posting.has_compiler(chain):
            terminal.warn(
                f"warning: there is no link, because Attempt This Online lacks {chain.family},"
                f" and with gcc the answer fails {why}"
            )
            return Post(None, (), judge.sources.function(variant))
        terminal.warn(
            f"{variant} is not exported, because its link would fail with the defaults of Attempt"
            f" This Online {why}; --raw prints the code alone"
        )
        return None
    for note in posting.differences(chain):
        terminal.warn(f"warning: {note}")
    return post
