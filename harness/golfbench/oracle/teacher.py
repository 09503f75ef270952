"""The user's program as the source of right outputs. It answers only where it runs cleanly."""

import signal
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ..compiler import toolchain, tools
from ..functions.fitting import Misfit
from ..judge import stack
from ..judge.judge import Judge
from ..judge.launch import Launch
from ..judge.plan import TRIAL
from ..judge.verdict import Judgement
from ..puzzle import Case
from ..system.errors import Problem
from ..system.limits import Ending, Feed, Run
from ..workspace.solutions import Variant
from .examiner import Examiner
from .loop import Lap, Loop, Way

# The trap needs no library, and so costs nothing at each start.
_CHECKS = ("-fsanitize=undefined", "-fsanitize-undefined-trap-on-error", "-D_GLIBCXX_ASSERTIONS")
_COVERAGE = ("-w", "-fsanitize-coverage=trace-pc,trace-cmp")
_BLOCKS_A_SECOND = 500_000_000
_SPARE_BLOCKS = 2_000_000
_SLOWDOWN = 20
"""An input on which the program works so much longer than on any case is taken for invalid."""
_OFTEN = 20
_FEW_BLOCKS = 10_000
"""Golfed programs never end on many an invalid input. Once that has happened `_OFTEN`, a run gets
only these spare blocks, and the slowdown counts from the longest run that has ended."""
_SPARE_SECONDS = 0.05
_SPARE_OUTPUT = 4096


class Lesson(NamedTuple):
    """An input, and how the user's program ran on it."""

    given: Feed
    feed: Feed
    """The same, as the program takes it."""
    run: Run
    is_new: bool = False
    """It took a branch, or came nearer to a tie, than any input before it."""


class Teacher:
    def __init__(
        self, judge: Judge, variant: Variant, passed: Judgement, launch: Launch, folder: Path
    ) -> None:
        self.examiner = Examiner(judge.puzzle, launch)
        seconds = _SPARE_SECONDS + _SLOWDOWN * passed.longest_seconds
        output = min(8 * passed.output_bound(_SPARE_OUTPUT), launch.limits.output)
        loop = Loop(launch, min(seconds, launch.limits.seconds), output, stack.JUNK)
        self.loop = self.examiner.fitted(loop) or replace(loop, way=Way.AFRESH)
        self._traced = self._traced_loop(judge, variant, folder)
        self.work = round(passed.seconds / passed.cases * _BLOCKS_A_SECOND / 10)
        """Of an ordinary run, in blocks. Only a program that cannot be traced has it estimated."""
        self._endless = self._longest = 0
        if self._traced:
            blocks = [lap.blocks for lap in self._traced.laps(self._own_feeds(judge))] or [0]
            self._longest = max(blocks)
            most = _SPARE_BLOCKS + _SLOWDOWN * self._longest
            self._traced = replace(self._traced, most_blocks=most)
            self.work = sum(blocks) // len(blocks)

    def _own_feeds(self, judge: Judge) -> list[Feed]:
        cases = judge.puzzle.cases
        return [*map(self.examiner.feed, cases[:: 1 + len(cases) // 200])]

    def _traced_loop(self, judge: Judge, variant: Variant, folder: Path) -> Loop | None:
        """A build that reports its branches and, unless it leans on that, what is undefined."""
        chain = judge.chain_for(variant)
        if chain.is_minimal:
            try:
                chain = replace(
                    toolchain.find("gcc", language=chain.language),
                    sandbox=chain.sandbox,
                    on_musl=chain.on_musl,
                )
            except Problem:
                return None
            chain = chain.with_flags(*toolchain.lenient_flags("gcc"), "-lm")
        flags: tuple[str, ...] = (*_COVERAGE, str(tools.library(judge.cache, "loop")))
        flags += ("-fno-sanitize-link-runtime",) if chain.project == "clang" else ()
        for checks in (_CHECKS, ()):
            plan = replace(TRIAL, into=folder, flags=flags + checks)
            if isinstance(built := replace(judge, chain=chain).build(variant, plan), Launch):
                slow = replace(
                    self.loop, launch=built, seconds=_SLOWDOWN * self.loop.seconds, fill=0
                )
                if traced := self.examiner.fitted(slow, (Way.IN_PLACE, Way.FORKED)):
                    return traced
        return None

    def quickly(self, inputs: Iterable[Feed]) -> list[Lesson]:
        """Leaves out the inputs on which it does not end as it should."""
        if self._endless >= _OFTEN:  # Only the traced build can stop those early.
            return self.carefully(inputs)
        return self._taught(self._feeds(inputs))

    def carefully(self, inputs: Iterable[Feed]) -> list[Lesson]:
        """Also those on which it does what is undefined, or reads its stack."""
        feeds = self._feeds(inputs)
        laps = dict(zip(feeds, self._checked([*feeds.values()]), strict=False))
        clean = {given: feeds[given] for given, lap in laps.items() if _is_clean(lap)}
        return [
            lesson._replace(is_new=laps[lesson.given].is_new)
            for lesson in self._taught(clean)
            if lesson.run.stdout == laps[lesson.given].run.stdout
        ]

    def case(self, name: str, lesson: Lesson) -> Case:
        return Case(name, lesson.given.stdin, self.examiner.output(lesson.run), lesson.given.args)

    def _checked(self, feeds: list[Feed]) -> list[Lap]:
        if not (loop := self._traced):
            return replace(self.loop, fill=0).laps(feeds)
        if self._endless >= _OFTEN:
            most = _FEW_BLOCKS + _SLOWDOWN * self._longest
            loop = replace(loop, most_blocks=min(most, loop.most_blocks))
        laps = loop.laps(feeds)
        self._endless += sum(lap.blocks > loop.most_blocks or _was_stopped(lap) for lap in laps)
        self._longest = max([self._longest, *(lap.blocks for lap in laps if _is_clean(lap))])
        return laps

    def _feeds(self, inputs: Iterable[Feed]) -> dict[Feed, Feed]:
        feeds = {}
        for given in inputs:
            with suppress(Misfit):
                feeds[given] = self.examiner.feed(Case("", given.stdin, b"", given.args))
        return feeds

    def _taught(self, feeds: dict[Feed, Feed]) -> list[Lesson]:
        pairs = zip(feeds.items(), self.loop.laps([*feeds.values()]), strict=False)
        return [
            Lesson(*both, lap.run)
            for both, lap in pairs
            if self.examiner.output(lap.run) is not None
        ]


def _was_stopped(lap: Lap) -> bool:
    return lap.run.ending in (Ending.OUT_OF_TIME, Ending.TOO_MUCH_OUTPUT)


def _is_clean(lap: Lap) -> bool:
    """The checks, and the limit on blocks, end a run with one of these signals."""
    trapped = lap.run.signal in (signal.SIGILL, signal.SIGTRAP, signal.SIGABRT)
    return not (trapped or _was_stopped(lap))
