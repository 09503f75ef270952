"""golf play: runs a variant for a person, who types its input or presses its keys."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from functools import partial

from ..compiler import bootstrap
from ..judge import arguments, calls
from ..judge.arguments import Function, Misfit
from ..judge.endings import bad_ending
from ..judge.launch import Launch
from ..judge.plan import Plan
from ..judge.verdict import Failure, Judgement
from ..puzzle import Case
from ..report import failure, rows, terminal
from ..report.player import STDIN, Player
from ..score import results, targets
from ..system.errors import Problem
from ..workspace import layout, puzzles
from ..workspace.layout import Workspace
from ..workspace.puzzles import Puzzle
from ..workspace.solutions import Reference, Solution

_FLOOD = 1 << 16
_ENDLESS = 1e6


def run(args: Namespace) -> int:
    home = layout.find()
    solution = _chosen(home, args.target)
    judge = results.judges(home, [solution])[solution.puzzle]
    case = _case(judge.puzzle, solution, args.case) if args.case else None
    terminal.progress(f"building {solution}")
    built = results.built(judge, solution)
    terminal.progress("")
    if isinstance(built, Failure):
        result = results.Result(solution, judge.chain_for(solution), Judgement(failure=built))
        room = rows.name_width([solution])
        terminal.say(
            rows.line(result, room),
            *failure.explain(result, judge.puzzle.settings, judge.puzzle.seed),
        )
        return 1
    given = tuple(args.arguments)
    if built.function:
        return _call(str(solution), built, built.function, case, given)
    if isinstance(solution, Reference) and judge.puzzle.hooks.interactive:
        bootstrap.runner(home.cache).hand_over(built.guard, [str(built.binary), *given])
    if isinstance(solution, Reference) and given and not case:  # It may have options of its own.
        built = built.under(Plan(seconds=_ENDLESS))
    return _play(judge.puzzle, str(solution), built, case, given)


def _play(
    puzzle: Puzzle, name: str, launch: Launch, case: Case | None, given: tuple[str, ...]
) -> int:
    lines = None if puzzle.hooks.interactive else _lines_per_case(puzzle)
    if not (case or given) and launch.rules.batch and lines != 0:
        _tell(f"{name} takes arguments. Type a line for each; Ctrl-D ends them.")
        given = tuple(os.fsdecode(line.removesuffix(b"\n")) for line in sys.stdin.buffer)
    elif not (case or given) and launch.takes_args:
        _tell(f"{name} takes arguments. Type {_amount(lines)}, one for each.")
        case = Case("typed", b"".join(_typed_lines(lines)), b"")
    elif not (case or given) and any(one.args for one in puzzle.cases):
        _tell(f"This puzzle passes arguments: {terminal.command('play', name, '--', 'ARG')}")
    stdin, words = launch.feed(case) if case else (None, ())
    if stdin is None and (launch.takes_args or launch.rules.batch or lines == 0):
        stdin = b""
    flood = max([_FLOOD, *(4 * len(one.output) for one in puzzle.cases)])
    player = Player(launch.start(stdin, words + given), flood)
    if stdin is not None:
        player.finish()
    elif launch.keys and os.isatty(STDIN):
        player.press_keys(name, launch.keys)
    else:
        ending = "Ctrl-C stops it" if lines else "Ctrl-D ends the input"
        if not given:
            _tell(f"{name} reads standard input. Type {_amount(lines)}; {ending}.")
        player.type_lines(lines, puzzle.hooks.interactive)
    return player.outcome(launch)


def _call(
    name: str, launch: Launch, function: Function, case: Case | None, given: tuple[str, ...]
) -> int:
    """Calls a function on the case, on the words after --, or on each line that is typed."""
    typed: Iterable[bytes] = [case.input if case else os.fsencode(", ".join(given))]
    if not (case or given):
        parameters = str(function.signature).partition("(")[2].removesuffix(")")
        example = next(iter(function.lines.values())).partition(b";")[0].decode(errors="replace")
        _tell(
            f"{name} is a function of ({parameters}). Type the arguments of each call on a line,"
            f" such as {terminal.clip(example.strip(), 40)}; Ctrl-D ends."
        )
        typed = sys.stdin.buffer
    status = 0
    for text in typed:
        call = Case("typed", text, case.output) if case else Case("typed", text)
        try:
            own = arguments.fit(function.signature, [call])
        except Misfit as misfit:
            terminal.warn(str(misfit))
            status = 1
            continue
        (run,) = launch.run([call], partial(calls.feed_one, own))
        result = b"".join(answer.text for answer in calls.answers(run.stdout))
        terminal.say(terminal.safe(result, keep="\n\t").removesuffix("\n"))
        if ending := bad_ending(run, launch):
            terminal.warn(": ".join(ending) + run.denial)
            status = 1
    return status


def _chosen(home: Workspace, word: str) -> Solution:
    references = [each for each in home.solutions([word]) if isinstance(each, Reference)]
    return references[0] if references else targets.one_variant(home, word)


def _case(puzzle: Puzzle, solution: Solution, name: str) -> Case:
    if puzzle.hooks.interactive:
        replay = terminal.command("check", str(solution), "--case", name)
        raise Problem(f"--case {name}: an interactive case is played by the judge: {replay}")
    if not (cases := puzzle.cases_named(name)):
        raise puzzles.no_such_case(name, [case.name for case in puzzle.cases])
    return next((case for case in cases if case.name == name), cases[0])


def _lines_per_case(puzzle: Puzzle) -> int | None:
    """How many lines of input there are, where several cases all agree."""
    counts = {case.input.count(b"\n") for case in puzzle.cases}
    sure = len(puzzle.cases) > 1 or counts == {0}
    return counts.pop() if len(counts) == 1 and sure else None


def _amount(lines: int | None) -> str:
    return terminal.plural(lines, "line") if lines else "lines"


def _typed_lines(lines: int | None) -> Iterator[bytes]:
    for number, line in enumerate(sys.stdin.buffer, 1):
        yield line
        if number == lines:
            break


def _tell(text: str) -> None:
    print(*terminal.wrap(text), sep="\n", file=sys.stderr, flush=True)
