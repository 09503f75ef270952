"""Judges under `batch = true`: each case's input is one argument, and one run takes many."""

import random
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace

from ..puzzle import Case
from ..system.limits import Feed, Run
from ..workspace.comparison import difference
from ..workspace.puzzles import Puzzle
from . import repeats
from .cases import Program
from .endings import bad_ending, is_judged_by_output
from .launch import Launch
from .plan import OverBudget, Plan
from .verdict import Failure, Judgement, Verdict

_MOST_ARGUMENTS = 2000
_MOST_ARGUMENT_BYTES = 1 << 20

Group = Sequence[Case]


def judge(puzzle: Puzzle, launch: Launch, jobs: int, plan: Plan) -> Judgement:
    examiner = _Examiner(puzzle, launch)
    groups = _groups(puzzle)
    failure, longest, slowest, seconds = None, 0, 0.0, 0.0

    def examine(group: Group, run: Run, hasty: bool = True) -> Failure | None:
        found = examiner.failure(group, run, hasty)
        asked_for = found and any(case.name == found.case for case in puzzle.cases)
        return found if asked_for else None

    with closing(launch.run(groups, examiner.feed, jobs)) as runs:
        for group, run in zip(groups, runs, strict=True):
            if (seconds := seconds + run.seconds) >= plan.budget:
                raise OverBudget
            longest, slowest = max(longest, len(run.stdout)), max(slowest, run.seconds)
            if failure := examine(group, run, plan.hasty):
                break
    if not (failure or plan.most):
        failure = repeats.failure_in(launch, groups, examiner.feed, examine, jobs, plan)
    return Judgement(len(puzzle.cases), failure, int(bool(failure)), longest, slowest, seconds)


def shares_a_run(case: Case) -> bool:
    """A case with no input, or with arguments of its own, is a whole run."""
    return bool(case.input) and not case.args


def _groups(puzzle: Puzzle) -> list[Group]:
    """The cases in a seeded order, and then backwards, so that each comes after each other one."""
    order = [case for case in puzzle.all_cases if shares_a_run(case)]
    random.Random(puzzle.seed).shuffle(order)
    forwards = list(_within_limits(order, puzzle.settings.output_limit))
    groups = [*forwards, *(group[::-1] for group in forwards)]
    alone = [[case] for case in puzzle.cases if puzzle.only or not shares_a_run(case)]
    wanted = set(puzzle.cases)
    return [*alone, *(group for group in groups if wanted.intersection(group))]


def _within_limits(cases: Group, output_limit: int) -> Iterator[Group]:
    group: list[Case] = []
    given = printed = 0
    for case in cases:
        given, printed = given + len(case.input), printed + len(case.output) + 1
        full = given > _MOST_ARGUMENT_BYTES or printed > output_limit
        if group and (full or len(group) == _MOST_ARGUMENTS):
            yield group
            group, given, printed = [], len(case.input), len(case.output) + 1
        group.append(case)
    if group:
        yield group


def _whole_lines(case: Case) -> bytes:
    return case.output and case.output.removesuffix(b"\n") + b"\n"


@dataclass(frozen=True)
class _Examiner:
    puzzle: Puzzle
    launch: Launch

    def feed(self, group: Group) -> Feed:
        return Feed(b"", tuple(word for case in group for word in self.launch.feed(case).args))

    def failure(self, group: Group, run: Run, hasty: bool) -> Failure | None:
        program = Program(self.puzzle, self.launch)
        if len(group) == 1:
            return program.failure(group[0], run)
        if not (found := self._first_wrong(group, run)):
            return None
        place, failure = found
        if hasty:
            return failure
        # One case alone is the easiest to read. A wrong case may also spoil the next one's lines.
        for case in group[max(0, place - 1) : place + 1][::-1] if place else group[:1]:
            if alone := program.failure(case, self._run([case])):
                return alone
        if not place:
            return replace(
                failure, message=f"{failure.message}, but only when more arguments follow"
            )
        pair = group[place - 1 : place + 1]
        if (short := self._first_wrong(pair, self._run(pair))) and short[0]:
            place, failure = short
        earlier = "the argument" if place == 1 else f"the {place:,} arguments"
        why = f"it is right alone, but not after {earlier} before it: {failure.message}"
        return replace(failure, message=why)

    def _run(self, group: Group) -> Run:
        (run,) = self.launch.run([group], self.feed)
        return run

    def _first_wrong(self, group: Group, run: Run) -> tuple[int, Failure] | None:
        """Gives each case as many lines as it expects, and the last one all that are left."""
        rules, whole = self.puzzle.settings, b"".join(map(_whole_lines, group))
        ended = is_judged_by_output(run, self.launch)
        if ended and rules.compare != "truthy" and not difference(rules, whole, run.stdout):
            return None
        rules = replace(rules, allow_blank=rules.allow_blank or bool(run.stdout.strip()))
        lines, at = run.stdout.split(b"\n"), 0
        for place, case in enumerate(group):
            last, end = place == len(group) - 1, at + _whole_lines(case).count(b"\n")
            got = b"\n".join(lines[at:] if last else lines[at:end]) + b"\n" * (
                not last and at < end < len(lines)
            )
            expected, at = _whole_lines(case), end
            if difference(rules, expected, got):
                expected = self.puzzle.hooks.nearest(case, got)
            if (message := difference(rules, expected, got)) or (last and not ended):
                found = bad_ending(run, self.launch) or (Verdict.WRONG, message)
                given = self.feed(group[: place + 1]).args
                return place, Failure(
                    *found, case.name, case.input, given, expected, got, run.stderr, run
                )
        return None
