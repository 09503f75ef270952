"""golf shrink: searches for a shorter passing program, and writes it as a new variant."""

import textwrap
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from .. import files, portable, results, workers, workspace
from ..bench import Bench
from ..errors import Problem
from ..program import Program
from ..report import failure, terminal
from ..shrink import rewriter, verify
from ..shrink.batch import Batcher
from ..shrink.expand import Best, Expander, Knowledge
from ..shrink.search import Search
from ..verdict import Failure
from ..workspace import REFERENCE, Target

_FEW_CASES = 50
_FINAL_SEEDS = 3
_LARGEST_INPUT = 16 * 1024


def run(args: Namespace) -> int:
    home = workspace.find()
    target = home.one_variant(args.target)
    name = (f"{target.name}-shrunk" if args.name is None else args.name).removesuffix(".cpp")
    if name in ("", REFERENCE) or "/" in name or name.startswith("."):
        raise Problem(f"--as '{name}': not a name that a variant can have")
    path = home.golfed(target.puzzle) / f"{name}.cpp"
    if path.is_symlink() or path.exists():
        raise Problem(f"{files.shown(path)}: exists already; choose another name with --as")
    bench = results.benches(home, [target])[target.puzzle]
    terminal.progress(f"checking {target}")
    result = workers.call(lambda: _examined(replace(bench, jobs=args.jobs), target))
    program = result.program
    if not program or result.score is None:
        terminal.warn(failure.refusal(result, "shrunk"))
        return 1
    if result.size > _LARGEST_INPUT:
        raise Problem(f"{files.shown(program.path)}: shrink takes programs of up to 16 KiB")
    if result.verdict.cases < _FEW_CASES:
        cases = terminal.plural(result.verdict.cases, "case")
        terminal.warn(
            f"warning: {target.puzzle} has only {cases}; the result is only as right as they are"
        )
    unit = "bytes without print" if result.ranks_without_print else "bytes"
    start = Best(result.score, program.code)
    best, tried = _search(args, bench, program, start, result.verdict.output_bound)
    if best.score >= start.score:
        terminal.say(*terminal.wrap(f"Found nothing shorter than {start.score} {unit} in {tried}."))
        return 0
    path = _write(path, _header(program, bench, best) + best.code + b"\n")
    terminal.say(
        *terminal.wrap(f"{start.score} to {best.score} {unit}, after {tried}:"),
        terminal.safe(best.code, keep="\n"),
        terminal.safe(f"Wrote {files.shown(path)}."),
    )
    return 0


def _examined(bench: Bench, target: Target) -> results.Result:
    result = results.judged(bench, target)
    claim = result.program if result.passed and result.program else None
    if claim and claim.portable and (verdict := portable.check(bench, claim)).failure:
        message = f"it is marked @portable, but: {failure.reason(verdict)}"
        return replace(result, verdict=replace(verdict, failure=Failure("invalid", message)))
    return results.counted(bench, result) if result.ranks_without_print else result


def _search(
    args: Namespace, bench: Bench, program: Program, start: Best, output_bound: int
) -> tuple[Best, str]:
    terminal.progress("building the shrinker")
    engine = rewriter.Rewriter(
        rewriter.binary(bench.cache),
        program.portable,
        bench.puzzle.ranks_without_print,
        bench.driver(program),
    )
    verifier = verify.verifier(bench, program)
    with files.scratch() as folder:
        batcher = Batcher(bench, verifier.program, engine, folder)
        batcher.prepare(output_bound)
        expander = Expander(engine, batcher, verifier, Knowledge())
        search = Search(expander, engine.ask("same", program.code)[0], start)

        def tick(spent: float) -> None:
            terminal.progress(
                f"{spent:.0f} of {args.budget:g} s, {search.tried:,} tried: {start.score} to"
                f" {search.bests[-1].score} (Ctrl-C keeps it)"
            )

        def holds(best: Best) -> bool:
            return not verifier.plain(best.code, verifier.unseen(_FINAL_SEEDS)).failure

        try:
            search.run(args.budget, args.jobs, tick)
            terminal.progress("checking the result on new seeds")
            while len(search.bests) > 1 and not workers.call(lambda: holds(search.bests[-1])):
                search.bests.pop()
        except KeyboardInterrupt:  # Each best has already passed a seed drawn after it was made.
            pass
    return search.bests[-1], terminal.plural(search.tried, "candidate")


def _header(program: Program, bench: Bench, best: Best) -> bytes:
    origin = terminal.safe(program.path.name).replace("@", "(at)")
    text = f"Made from {origin} by golf shrink. Rewrites: {', '.join(sorted(best.rewrites))}."
    lines = [f"// {line}" for line in textwrap.wrap(text.replace("\\", "/"), terminal.WIDTH - 3)]
    lines += [line for line in program.declarations if "@toolchain" not in line]
    if not program.portable:
        lines.append(f"// @toolchain {bench.chain.name}")
    return "".join(f"{line}\n" for line in lines).encode()


def _write(path: Path, text: bytes) -> Path:
    """The name was free when the search began. If it is taken now, the result gets another."""
    chosen, number = path, 1
    while not files.create(chosen, text):
        number += 1
        chosen = path.with_stem(f"{path.stem}-{number}")
    return chosen
