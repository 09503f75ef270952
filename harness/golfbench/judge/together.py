"""Judges under `batch = true`: each case's input is one argument, and one run takes many."""

import random
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace

from ..puzzle import Case
from ..system.limits import Feed, Run
from ..workspace.comparison import difference
from ..workspace.puzzles import Puzzle
from ..workspace.settings import MOST_ARGUMENTS, Settings
from . import repeats
from .cases import Program
from .endings import bad_ending, is_judged_by_output
from .launch import Launch
from .plan import OverBudget, Plan
from .verdict import Failure, Judgement, Verdict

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
    size = puzzle.settings.batch_size
    if is_fixed := size < min(MOST_ARGUMENTS, len(order) + 1):  # A program may count on as many.
        order += order[: -len(order) % size]
    forwards = list(_within_limits(order, puzzle.settings))
    groups = [*forwards, *(group[::-1] for group in forwards)]
    alone = [
        [case] for case in puzzle.cases if (puzzle.only and not is_fixed) or not shares_a_run(case)
    ]
    wanted = set(puzzle.cases)
    return [*alone, *(group for group in groups if wanted.intersection(group))]


def _within_limits(cases: Group, rules: Settings) -> Iterator[Group]:
    group: list[Case] = []
    given = printed = 0
    for case in cases:
        given, printed = given + len(case.input), printed + len(_piece(rules, case)) + 1
        full = given > _MOST_ARGUMENT_BYTES or printed > rules.output_limit
        if group and (full or len(group) == rules.batch_size):
            yield group
            group, given, printed = [], len(case.input), len(_piece(rules, case)) + 1
        group.append(case)
    if group:
        yield group


def _piece(rules: Settings, case: Case) -> bytes:
    """A case's part of the output. One that prints nothing gets no separator either."""
    return case.output and case.output.removesuffix(b"\n") + rules.case_separator.encode()


@dataclass(frozen=True)
class _Examiner:
    puzzle: Puzzle
    launch: Launch

    def feed(self, group: Group) -> Feed:
        return Feed(b"", tuple(word for case in group for word in self.launch.feed(case).args))

    def failure(self, group: Group, run: Run, hasty: bool) -> Failure | None:
        if len(group) == 1:
            return self._alone(group[0], run)
        if not (found := self._first_wrong(group, run)):
            return None
        place, failure = found
        if hasty or len(group) == self.puzzle.settings.batch_size < MOST_ARGUMENTS:
            return failure
        # One case alone is the easiest to read. A wrong case may also spoil the next one's lines.
        for case in group[max(0, place - 1) : place + 1][::-1] if place else group[:1]:
            if alone := self._alone(case, self._run([case])):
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

    def _alone(self, case: Case, run: Run) -> Failure | None:
        puzzle = replace(self.puzzle, settings=self._rules([case]))
        return Program(puzzle, self.launch).failure(case, run)

    def _rules(self, group: Group) -> Settings:
        """A ban on blank output is for a site's own runs: some arguments rightly print nothing."""
        rules = self.puzzle.settings
        if any(case.output.strip() or not shares_a_run(case) for case in group):
            return rules
        others = any(case.output.strip() for case in self.puzzle.all_cases)
        return replace(rules, allow_blank=rules.allow_blank or others)

    def _run(self, group: Group) -> Run:
        (run,) = self.launch.run([group], self.feed)
        return run

    def _first_wrong(self, group: Group, run: Run) -> tuple[int, Failure] | None:
        """Gives each case as many lines as it expects, and the last one all that are left."""
        rules = self._rules(group)
        whole = b"".join(_piece(rules, case) for case in group)
        separator = rules.case_separator.encode()
        whole = whole.removesuffix(separator) + b"\n" if whole else b""
        ended = is_judged_by_output(run, self.launch)
        if ended and rules.compare != "truthy" and not difference(rules, whole, run.stdout):
            return None
        rules = replace(rules, allow_blank=rules.allow_blank or bool(run.stdout.strip()))
        at = 0
        for place, case in enumerate(group):
            last, expected = place == len(group) - 1, _piece(rules, case)
            end = len(run.stdout) if last else _after_lines(run.stdout, at, expected.count(b"\n"))
            got, at = run.stdout[at:end], end
            if difference(rules, expected, got):
                expected = self.puzzle.hooks.nearest(case, got)
            if (message := difference(rules, expected, got)) or (last and not ended):
                found = bad_ending(run, self.launch) or (Verdict.WRONG, message)
                given = self.feed(group[: place + 1]).args
                return place, Failure(
                    *found, case.name, case.input, given, expected, got, run.stderr, run
                )
        if rules.compare == "truthy" or self.puzzle.hooks.has_nearest:
            return None
        message, case = (
            difference(rules, whole, run.stdout),
            group[-1],
        )  # It lies between the cases.
        given = self.feed(group).args
        found = Verdict.WRONG, message
        return len(group) - 1, Failure(
            *found, case.name, case.input, given, whole, run.stdout, run=run
        )


def _after_lines(text: bytes, at: int, count: int) -> int:
    for _ in range(count):
        at = text.find(b"\n", at) + 1 or len(text)
    return at
