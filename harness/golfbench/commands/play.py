"""golf play: runs a variant for a person, who types its input or presses its keys."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing

from .. import definition, files, process, results, workspace
from ..bench import Bench
from ..errors import Problem
from ..puzzle import Case
from ..report import failure, rows, terminal
from ..report.player import STDIN, Player
from ..subject import Subject
from ..verdict import Failure, Verdict
from ..workspace import Target, Workspace

_FLOOD = 1 << 16


def run(args: Namespace) -> int:
    home = workspace.find()
    target = _chosen(home, args.target)
    bench = results.benches(home, [target])[target.puzzle]
    case = _case(bench, target, args.case) if args.case else None
    terminal.progress(f"building {target}")
    program, built = results.built(bench, target)
    if isinstance(built, Failure):
        result = results.Result(target, program, bench.chain.name, Verdict(failure=built))
        terminal.say(rows.line(result, rows.name_width([target])), *failure.explain(result, "", 1))
        return 1
    given = tuple(args.arguments)
    if not program and (bench.puzzle.hooks.interactive or (given and not case)):
        terminal.progress("")
        process.hand_over(home.binary(target), given)
    return _play(bench, target, bench.subject(built, program), case, given)


def _play(
    bench: Bench, target: Target, subject: Subject, case: Case | None, given: tuple[str, ...]
) -> int:
    known, interactive = bench.puzzle.cases, bench.puzzle.hooks.interactive
    lines = None if interactive else _lines_per_case(bench)
    if not (case or given) and subject.takes_args:
        _tell(f"{target} takes arguments. Type {_amount(lines)}, one for each.")
        case = Case("typed", b"".join(_typed_lines(lines)), b"")
    elif not (case or given) and any(one.args for one in known):
        _tell(f"This puzzle passes arguments: {terminal.command('play', str(target), '--', 'ARG')}")
    stdin, arguments = subject.feed(case) if case else (None, ())
    if stdin is None and (subject.takes_args or lines == 0):
        stdin = b""
    flood = max([_FLOOD, *(4 * len(one.output) for one in known)])
    with (
        files.scratch() as folder,
        closing(subject.start(folder, stdin, arguments + given)) as child,
    ):
        player = Player(child, flood)
        if stdin is not None:
            player.finish()
        elif subject.keys and os.isatty(STDIN):
            player.press_keys(str(target), subject.keys)
        else:
            ending = "Ctrl-C stops it" if lines else "Ctrl-D ends the input"
            _tell(f"{target} reads standard input. Type {_amount(lines)}; {ending}.")
            player.type_lines(lines, interactive)
        return player.outcome(subject)


def _chosen(home: Workspace, word: str) -> Target:
    targets = home.targets([word])
    references = [target for target in targets if not target.path]
    return references[0] if references else home.one_variant(word)


def _case(bench: Bench, target: Target, name: str) -> Case:
    if bench.puzzle.hooks.interactive:
        replay = terminal.command("check", str(target), "--case", name)
        raise Problem(f"--case {name}: an interactive case is played by the judge: {replay}")
    if not (narrowed := bench.puzzle.narrowed(name)):
        raise definition.no_such_case(name, [case.name for case in bench.puzzle.cases])
    return narrowed.cases[0]


def _lines_per_case(bench: Bench) -> int | None:
    """How many lines of input there are, where several cases all agree."""
    counts = {case.input.count(b"\n") for case in bench.puzzle.cases}
    sure = len(bench.puzzle.cases) > 1 or counts == {0}
    return counts.pop() if len(counts) == 1 and sure else None


def _amount(lines: int | None) -> str:
    return terminal.plural(lines, "line") if lines else "lines"


def _typed_lines(lines: int | None) -> Iterator[bytes]:
    for number, line in enumerate(sys.stdin.buffer, 1):
        yield line
        if number == lines:
            break


def _tell(text: str) -> None:
    terminal.progress("")
    print(*terminal.wrap(text), sep="\n", file=sys.stderr, flush=True)
