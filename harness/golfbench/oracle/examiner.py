"""Asks a program about cases in the loop, whether it is a whole program or a function."""

from collections.abc import Sequence
from dataclasses import replace

from ..functions import results
from ..judge import calls
from ..judge.cases import Program
from ..judge.endings import is_judged_by_output
from ..judge.launch import Launch
from ..puzzle import Case
from ..system.errors import HookProblem, LowLimit
from ..system.limits import Feed, Run
from ..workspace.puzzles import Puzzle
from .loop import Loop, Way

_SAMPLE = 6


class Examiner:
    """A function is called on each case between two calls on the `anchor`, to test its reuse."""

    def __init__(self, puzzle: Puzzle, launch: Launch) -> None:
        self._launch = launch
        self._program = Program(puzzle, launch)
        self._caller = launch.function and calls.Caller(puzzle, launch, launch.function)
        ordered = sorted(puzzle.cases, key=lambda case: len(case.input))
        self._sample = ordered[:: max(1, len(ordered) // _SAMPLE)]
        self.anchor = ordered[len(ordered) // 2]

    def feed(self, case: Case) -> Feed:
        """Raises Misfit."""
        if function := self._launch.function:
            return calls.feed(function, [self.anchor, case, self.anchor])
        return self._launch.feed(case)

    def output(self, run: Run) -> bytes | None:
        """What a case would expect of this run; None if the run did not end as it should."""
        if not is_judged_by_output(run, self._launch):
            return None
        if not self._caller:
            return run.stdout
        answers = [answer for answer in results.answers(run.stdout) if answer.returned]
        return answers[1].as_expected if len(answers) == 3 else None

    def is_right(self, case: Case, run: Run) -> bool:
        try:
            if not self._caller:
                return self._program.failure(case, run) is None
            answers, called = results.answers(run.stdout), (self.anchor, case, self.anchor)
            return len(answers) == len(called) and all(
                self._caller.is_right(*pair, run) for pair in zip(called, answers, strict=True)
            )
        except (HookProblem, LowLimit):  # A hook need not expect what a broken program prints.
            return False

    def fitted(self, loop: Loop, ways: Sequence[Way] = tuple(Way)) -> Loop | None:
        """The quickest kind of loop in which some of the puzzle's cases pass, if there is one."""
        cases = self._sample * 2
        for way in ways:
            laps = replace(loop, way=way).laps([*map(self.feed, cases)], most_deaths=len(cases))
            runs = [lap.run for lap in laps]
            if len(runs) == len(cases) and all(map(self.is_right, cases, runs)):
                return replace(loop, way=way)
        return None
