"""Runs a program on thousands of inputs in one process. The other end is runner/helpers/loop.cpp.

What it finds is only a lead, which the judge then confirms.
"""

import os
import signal
import struct
import sys
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from ..judge.launch import Launch
from ..judge.plan import Plan
from ..system.limits import GIB, Ending, Feed, Run

_REQUEST = struct.Struct("6q")
_JOB = struct.Struct("3q")
_REPORT = struct.Struct("4q")
_JOBS_FOR_A_CHILD = 250
"""What a program leaks, such as open files, goes with the child."""
_ENDLESS = 1 << 40
_LIMITS: dict[int, Ending] = {
    signal.SIGPROF: Ending.OUT_OF_TIME,
    signal.SIGALRM: Ending.OUT_OF_TIME,
    signal.SIGXFSZ: Ending.TOO_MUCH_OUTPUT,
}


class Way(Enum):
    """From the quickest to the one that suits every program."""

    IN_PLACE = auto()
    FORKED = auto()
    AFRESH = auto()


class Lap(NamedTuple):
    """One run. Only a build with coverage counts its blocks, or finds anything new."""

    run: Run
    blocks: int
    is_new: bool


@dataclass(frozen=True)
class Loop:
    launch: Launch
    seconds: float
    """Of CPU time for each run."""
    output: int
    fill: int | None = None
    way: Way = Way.IN_PLACE
    most_blocks: int = _ENDLESS

    def laps(
        self, feeds: Sequence[Feed], picks: Sequence[int] = (), most_deaths: int = _ENDLESS
    ) -> list[Lap]:
        """Fewer than the feeds, if it has stopped early."""
        if self.way is Way.AFRESH:
            return self._afresh(feeds, most_deaths)
        name, jobs = self.launch.rules.program_name, []
        for feed, pick in zip(feeds, picks or [0] * len(feeds), strict=True):
            words = os.fsencode("\0".join((name, *feed.args, "")))
            jobs.append(_JOB.pack(pick, len(feed.stdin), len(words)) + feed.stdin + words)
        room = max([self.output, *(len(feed.stdin) for feed in feeds)]) + 1
        for_a_child = 1 if self.way is Way.FORKED else _JOBS_FOR_A_CHILD
        limits = round(self.seconds * 1e6), room, self.most_blocks, most_deaths, for_a_child
        launch = self.launch.under(Plan(fill=self.fill, seconds=_ENDLESS)).preloading("loop")
        launch = replace(
            launch,
            rules=replace(launch.rules, piped_input=False),
            limits=replace(
                launch.limits, output=GIB, memory=None if launch.function else launch.limits.memory
            ),
        )
        with closing(
            launch.run([_REQUEST.pack(len(feeds), *limits) + b"".join(jobs)], Feed)
        ) as runs:
            return _laps(next(runs).stdout, len(feeds))

    def _afresh(self, feeds: Sequence[Feed], most_deaths: int) -> list[Lap]:
        laps = []
        launch = self.launch.under(Plan(fill=self.fill, seconds=self.seconds, output=self.output))
        with closing(launch.run(feeds, lambda feed: feed)) as runs:
            for run in runs:
                laps.append(Lap(run, 0, False))
                if not (most_deaths := most_deaths - (run.ending is not Ending.EXITED)):
                    break
        return laps


def _laps(answer: bytes, most: int) -> list[Lap]:
    count = int.from_bytes(answer[:8], sys.byteorder)
    if count > most or len(answer) < 8 + count * _REPORT.size:
        return []  # The program printed this itself, before the loop began or in its place.
    laps, start, outputs = [], 0, answer[8 + count * _REPORT.size :]
    for status, blocks, is_new, end in _REPORT.iter_unpack(answer[8 : 8 + count * _REPORT.size]):
        ending, code = Ending.EXITED, status >> 8
        if os.WIFSIGNALED(status):
            code = os.WTERMSIG(status)
            ending = _LIMITS.get(code, Ending.SIGNALLED)
        laps.append(
            Lap(Run(ending, code, 0, 0, 0, outputs[start:end], b"", ""), blocks, bool(is_new))
        )
        start = end
    return laps
