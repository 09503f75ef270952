"""golf play: runs a variant for a person, who types its input or presses its keys."""

import os
import re
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from ..compiler import bootstrap, engine
from ..functions import results as function_results
from ..functions.fitting import Misfit
from ..judge import answers
from ..judge.endings import bad_ending
from ..judge.judge import Judge
from ..judge.launch import Launch
from ..judge.plan import Plan
from ..judge.verdict import Judgement
from ..puzzle import Case
from ..report import failure, rows, terminal
from ..report.player import STDIN, Player
from ..score import results, targets
from ..system.errors import Problem
from ..workspace import languages, layout, puzzles, solutions
from ..workspace.layout import Workspace
from ..workspace.puzzles import Puzzle
from ..workspace.scratch import Scratch
from ..workspace.solutions import Reference, Solution, Variant

_FLOOD = 1 << 16
_ENDLESS = 1e6


def run(args: Namespace) -> int:
    judge, solution, name = _subject(args.target)
    case = _case(judge.puzzle, solution, args.case) if args.case else None
    given = tuple(args.arguments)
    if isinstance(solution, Variant) and judge.puzzle.is_empty:
        _tell(f"{name}: {rows.size_of(solution)}")
        if not solution.driver and judge.sources.is_function(solution):
            return _call(judge, solution, name, None, _calls(judge, solution, name, given))
    if not (built := _built(judge, solution, name)):
        return 1
    if built.function:
        typed = [case.input] if case else _calls(judge, solution, name, given, built)
        return _call(judge, solution, name, built, typed)
    if isinstance(solution, Reference) and judge.puzzle.hooks.interactive:
        bootstrap.runner(judge.cache).hand_over(built.guard, [str(built.binary), *given])
    if isinstance(solution, Reference) and given and not case:  # It may have options of its own.
        built = built.under(Plan(seconds=_ENDLESS))
    if judge.puzzle.is_empty:  # With nothing to go by, it is run as a shell would run it.
        player = Player(built.preloading("unbuffered").start(None, given), built.limits.output)
        player.type_lines(None, interactive=False)
        return player.outcome(built)
    return _play(judge.puzzle, name, built, case, given)


def _subject(word: str) -> tuple[Judge, Solution, str]:
    """A solution of the workspace, or else any file, and its name for messages."""
    home, path = layout.enclosing(), Path(word)
    is_known = home and home.split(word)[0] in home.puzzles()
    if not is_known and (path.is_file() or path.suffix in languages.ALL_SUFFIXES):
        if path.suffix not in languages.ALL_SUFFIXES:
            raise Problem(f"{word}: a C or C++ file's name ends in .c, .cpp, .cc or .cxx")
        scratch = Scratch(path.absolute().parent)
        variant = engine.minified(scratch.cache, solutions.load(path.absolute()))
        if re.search(rb'#\s*(include|import)\s*"', variant.code):
            variant = replace(variant, flags=(*variant.flags, f"-I{scratch.root}"))
        return Judge(scratch, puzzles.of_cases(scratch, path.name, [])), variant, word
    solution = _chosen(home := layout.find(), word)
    return Judge.load(home, solution.puzzle, needs_cases=False), solution, str(solution)


def _built(judge: Judge, solution: Solution, name: str) -> Launch | None:
    """Where it does not build, this says why."""
    terminal.progress(f"building {name}")
    built = results.built(judge, solution)
    terminal.progress("")
    if isinstance(built, Launch):
        return built
    result = results.Result(solution, judge.chain_for(solution), Judgement(failure=built))
    *details, replay = failure.explain(result, judge.puzzle.settings, judge.puzzle.seed)
    if judge.puzzle.only or judge.puzzle.is_empty:
        terminal.say(terminal.safe(f"{built.verdict}: {name}"), *details)
    else:
        terminal.say(rows.line(result, rows.name_width([solution])), *details, replay)
    return None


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


def _calls(
    judge: Judge, solution: Solution, name: str, given: tuple[str, ...], built: Launch | None = None
) -> Iterable[bytes]:
    """The arguments of each call: the words after --, or else each line that is typed."""
    if built and built.function:
        takes = bool(built.function.signature.given)
        example = next(iter(built.function.lines.values()), b"").decode(errors="replace").strip()
        parameters = str(built.function.signature).partition("(")[2].removesuffix(")")
    else:
        assert isinstance(solution, Variant)
        spelt = judge.sources.answer(solution).callee.parameters
        takes, example, parameters = bool(spelt or solution.signature), "", ", ".join(spelt)
    if given or not takes:
        return [os.fsencode(", ".join(given))]
    such = f", such as {terminal.clip(example, 40)}" if example else ""
    _tell(
        f"{name} is a function of ({parameters}). Type the arguments of each call on a line{such};"
        " Ctrl-D ends."
    )
    return sys.stdin.buffer


def _call(
    judge: Judge, solution: Solution, name: str, built: Launch | None, typed: Iterable[bytes]
) -> int:
    """Where no cases have settled a function's types, it is built for each call."""
    status = 0
    for text in typed:
        call = Case("", text)
        alone = replace(judge.puzzle, cases=(call,), all_cases=(call,), only="typed")
        if not (launch := built or _built(replace(judge, puzzle=alone), solution, name)):
            status = 1
            continue
        try:
            (run,) = answers.runs(launch, [call], 1)
        except Misfit as misfit:
            terminal.warn(str(misfit))
            status = 1
            continue
        result = b"".join(answer.text for answer in function_results.answers(run.stdout))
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
