"""Judges a function answer. Each run calls it on a case, on other cases, and on that case again."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from ..functions import results
from ..functions.fitting import Function
from ..functions.results import Answer, answers
from ..puzzle import Case
from ..system.limits import Feed, Run
from ..workspace import literals
from ..workspace.puzzles import Puzzle
from .endings import bad_ending
from .launch import Launch
from .verdict import Failure, Verdict

_OTHERS_FOR_THE_FIRST = 6
"""The first case's run is longer, for state that takes several calls to go wrong."""
_MOST_CALLS = _OTHERS_FOR_THE_FIRST + 2
_REUSABLE = "a function must be reusable"


def feed(function: Function, cases: Sequence[Case]) -> Feed:
    return Feed(b"".join(function.line(case) for case in cases), ("judged",))


def feed_one(function: Function, case: Case) -> Feed:
    return feed(function, [case])


def _timed_by_call(launch: Launch) -> Launch:
    """The driver prints at every call, so a limit on silence is a time limit for each call."""
    limits = launch.limits
    silence, seconds = limits.silence or limits.seconds, limits.seconds * _MOST_CALLS
    return replace(launch, limits=replace(limits, seconds=seconds, silence=silence))


class Caller:
    def __init__(self, puzzle: Puzzle, launch: Launch, function: Function) -> None:
        self.launch = _timed_by_call(launch)
        self._puzzle = puzzle
        self._function = function
        self._places = {case.name: place for place, case in enumerate(puzzle.all_cases)}
        self._alone: dict[str, Failure | None] = {}

    def feed(self, case: Case) -> Feed:
        return feed(self._function, self._calls(case))

    def failure(self, case: Case, run: Run) -> Failure | None:
        found = self._failure(case, run)
        return found and replace(found, message=found.message + self._function.called)

    def _failure(self, case: Case, run: Run) -> Failure | None:
        calls, given = self._calls(case), answers(run.stdout)
        for number, called in enumerate(calls):
            answer = given[number] if number < len(given) else Answer(b"")
            if not (failure := self._wrong(called, answer, run)):
                continue
            if not number:
                return failure
            if called.name == case.name or not (alone := self._fails_alone(called)):
                return _not_reusable(failure, calls[:number])
            if not answer.returned:  # That case's own run reports it, but would take as long again.
                return alone if alone.stops and not self._puzzle.only else None
        if ending := bad_ending(run, self.launch):
            return Failure(
                ending[0], f"after its calls: {ending[1]}", case.name, case.input, run=run
            )
        return None

    def is_right(self, case: Case, answer: Answer, run: Run) -> bool:
        return self._wrong(case, answer, run) is None

    def _calls(self, case: Case) -> list[Case]:
        everyone, place = self._puzzle.all_cases, self._places[case.name]
        others = min(1 if place else _OTHERS_FOR_THE_FIRST, len(everyone) - 1)
        return [case, *(everyone[(place + 1 + n) % len(everyone)] for n in range(others)), case]

    def _fails_alone(self, case: Case) -> Failure | None:
        if case.name not in self._alone:
            (run,) = self.launch.run([case], partial(feed_one, self._function))
            answer, *_ = *answers(run.stdout), Answer(b"")
            self._alone[case.name] = self._wrong(case, answer, run)
        return self._alone[case.name]

    def _wrong(self, case: Case, answer: Answer, run: Run) -> Failure | None:
        expected, got = case.output, answer.text
        if not answer.returned:
            ended = Verdict.WRONG, f"it ends the program instead of returning, and {_REUSABLE}"
            found = bad_ending(run, self.launch) or ended
        elif self._fault(expected, answer) and (
            message := self._fault(expected := self._puzzle.hooks.nearest(case, got), answer)
        ):
            found = Verdict.WRONG, message
        else:
            return None
        if answer.form == results.STRING:
            expected = literals.as_string(expected.removesuffix(b"\n"))
            if expected.rstrip() == got.rstrip():  # A diff of lines would not show it.
                expected, got = literals.quoted(expected), literals.quoted(got)
        return Failure(*found, case.name, case.input, (), expected, got, run.stderr, run)

    def _fault(self, expected: bytes, answer: Answer) -> str:
        return results.fault(self._puzzle.settings, self._function, expected, answer)


def _not_reusable(failure: Failure, earlier: Sequence[Case]) -> Failure:
    before = f"a call on {earlier[0].name}" if len(earlier) == 1 else f"{len(earlier)} other calls"
    message = f"right on a first call, but not after {before}, and {_REUSABLE}: {failure.message}"
    return replace(failure, verdict=Verdict.WRONG, message=message, slow=failure.stops)
