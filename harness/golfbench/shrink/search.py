"""A best-first search over passing programs, within a budget of time or of steps."""

import math
import random
import select
import time
from collections import Counter
from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass
from enum import Enum, auto

from ..system.errors import Problem
from ..system.workers import Worker
from .rewriter import BYTE, Candidate
from .steps import Best, News, Steps

_VISIT_COST = 2 * BYTE
"""A program seems this much longer for each turn that it has had, so that others get theirs."""
_TICK_SECONDS = 0.1
_WALK_SHARE = 0.035
_LONGEST_WALK = 10
_EDITS_A_STEP = 5000
_EXPLORING_SHARE = 0.35
"""The first part of the budget tries many plans, each from the input."""
_BLIND_SHARE = 0.3
"""A walk that the model cannot test is this much shorter."""
_TURNS_BEFORE_BATCH = 2
"""A program that the model can run then has its neighbours compiled all the same. That is the only
way to a gain that the model refuses."""
_FINISH_SHARE = 0.2
"""Until the end is near, the full tests take no more than this share of one worker's time."""
_LAST_TESTS = 4
_RETRIES = 3


class Task(Enum):
    STRIP = auto()
    EXPLORE = auto()
    WALK = auto()
    EXPAND = auto()
    FINISH = auto()


@dataclass(frozen=True)
class Budget:
    seconds: float = math.inf
    steps: int = 0
    """If it is set, no clock is read, and the steps are taken one at a time."""


@dataclass(eq=False)
class _Entry:
    candidate: Candidate
    parent: "_Entry | None" = None
    walks: int = 0
    expansions: int = 0
    finished: bool = False
    rejected: bool = False

    @property
    def kin(self) -> object:
        """A walk nearly always finds another program of one cost, so those share their turns."""
        return self.candidate.cost if self.candidate.modelled else self


@dataclass(frozen=True)
class _Job:
    entry: _Entry
    task: Task
    started: float
    """As a share of the budget."""


class Search:
    """Walking and expanding find passing programs near one. Finishing gives it the full test."""

    def __init__(self, steps: Steps, best: Best, budget: Budget, rng: random.Random) -> None:
        self.best = best
        self.faults: list[Problem] = []
        """What stopped tasks that the search could do without."""
        self._steps, self._budget, self._rng = steps, budget, rng
        self._root = _Entry(steps.rewriter.ask("same", best.code)[0])
        self._record = self._root.candidate.cost
        self._pool = [self._root]
        self._turns = Counter[object]()
        self._jobs: dict[Worker[News], _Job] = {}
        self._started, self._done = time.monotonic(), 0
        self._next_finish = self._finish_share = 0.0
        self._last_tests, self._has_stripped = _LAST_TESTS, False

    @property
    def tried(self) -> int:
        return len(self._steps.known.seen) + self._steps.known.modelled

    @property
    def is_modelled(self) -> bool:
        return self._steps.known.modelled > 0

    @property
    def progress(self) -> float:
        if self._budget.steps:
            return self._done / self._budget.steps
        return (time.monotonic() - self._started) / self._budget.seconds

    def run(self, jobs: int) -> Generator[None, None, None]:
        """Yields a few times a second. Stripping, and the last full tests, run to their end."""
        try:
            while True:
                if self.progress > 1:
                    self._stop(lambda job: job.task not in (Task.STRIP, Task.FINISH))
                while len(self._jobs) < (1 if self._budget.steps else jobs):
                    if not (job := self._choose(self.progress)):
                        break
                    self._start(job)
                if not self._jobs:
                    return
                for worker in select.select(list(self._jobs), [], [], _TICK_SECONDS)[0]:
                    self._hear(worker)
                yield
        finally:
            self._stop(lambda job: True)

    @property
    def _closing(self) -> float:
        """When the search ends, so that one more full test fits the budget."""
        return 1 - min(self._finish_share, _FINISH_SHARE)

    def _choose(self, now: float) -> _Job | None:
        pool = [entry for entry in self._pool if not entry.rejected]
        late = now >= self._closing - _WALK_SHARE / 10
        tasks = [job.task for job in self._jobs.values()]
        cheapest = min(pool, key=lambda entry: (entry.candidate.cost, not entry.finished))
        if late:
            if {*tasks} - {Task.FINISH}:
                return None
            if cheapest.finished or not self._last_tests:
                return None if tasks or self._has_stripped else _Job(self._root, Task.STRIP, now)
            self._last_tests -= 1
            return _Job(cheapest, Task.FINISH, now)
        due = now >= self._next_finish and Task.FINISH not in tasks
        if due and not cheapest.finished and cheapest is not self._root:
            return _Job(cheapest, Task.FINISH, now)
        root = self._root
        fruitful = root.walks < 2 or any(e.parent is root and e.candidate.modelled for e in pool)
        if now < _EXPLORING_SHARE and fruitful:
            return _Job(root, Task.EXPLORE, now)
        entry = min(pool, key=lambda e: e.candidate.cost + self._turns[e.kin] * _VISIT_COST)
        if entry.candidate.modelled:
            expands = self._turns[entry.kin] == _TURNS_BEFORE_BATCH
        else:
            gained = not entry.parent or entry.candidate.cost < entry.parent.candidate.cost
            expands = entry.expansions < entry.walks + (not gained)
        return _Job(entry, Task.EXPAND if expands else Task.WALK, now)

    def _start(self, job: _Job) -> None:
        entry, rng, steps = job.entry, random.Random(self._rng.random()), self._steps
        share = (
            _WALK_SHARE
            if entry.candidate.modelled or job.task is Task.EXPLORE
            else _WALK_SHARE * _BLIND_SHARE
        )
        seconds = min(share, self._closing - job.started) * self._budget.seconds
        limits = (
            (_EDITS_A_STEP, 0)
            if self._budget.steps
            else (1 << 60, max(0.01, min(seconds, _LONGEST_WALK)))
        )

        def work() -> Iterator[News]:
            match job.task:
                case Task.STRIP:
                    return steps.strip(entry.candidate, rng, self._record)
                case Task.EXPAND:
                    return steps.expand(entry.candidate, rng)
                case Task.FINISH:
                    return steps.finish(entry.candidate, rng, self._record)
            return steps.walk(entry.candidate, rng, *limits, job.task is Task.EXPLORE)

        self._has_stripped |= job.task is Task.STRIP
        entry.finished |= job.task is Task.FINISH
        entry.walks += job.task in (Task.EXPLORE, Task.WALK)
        entry.expansions += job.task is Task.EXPAND
        self._turns[entry.kin] += job.task in (Task.EXPLORE, Task.WALK, Task.EXPAND)
        self._jobs[Worker(work)] = job

    def _hear(self, worker: Worker[News]) -> None:
        job = self._jobs[worker]
        try:
            self._learn(job, worker.receive())
            return
        except StopIteration:
            self._done += 1
        except Problem as problem:
            if job.task is Task.STRIP or len(self.faults) == _RETRIES:
                raise
            self.faults.append(problem)
            job.entry.finished &= job.task is not Task.FINISH
        self._stop(lambda other: other is job)
        if job.task is Task.FINISH and not job.entry.rejected:
            self._finish_share = self.progress - job.started
            self._next_finish = job.started + self._finish_share / _FINISH_SHARE

    def _learn(self, job: _Job, news: News) -> None:
        entry, fresh = (
            job.entry,
            [one for one in news.passed if one.code not in self._steps.known.seen],
        )
        self._steps.learn(news)
        if (best := news.best) and (best.score, len(best.code)) < (
            self.best.score,
            len(self.best.code),
        ):
            self.best, self._record = best, self._steps.rewriter.ask("same", best.code)[0].cost
            self._record = max(self._record, best.score * BYTE)
        if not entry.rejected:
            self._pool += [_Entry(one, entry) for one in fresh]
        if news.rejected:
            self._reject(entry, news)

    def _reject(self, entry: _Entry, news: News) -> None:
        """The search goes on from the programs that the counterexamples leave standing."""
        entry.rejected = entry.parent is not None
        doubted = [e for e in self._pool if e.parent and not (e.rejected or e.finished)]
        codes = [e.candidate.code for e in doubted if e.candidate.modelled]
        codes.append(entry.candidate.code)
        right = self._steps.rewriter.passing(codes, news.trials) if news.trials else None
        if entry.candidate.modelled and (right is None or entry.candidate.code in right):
            self._steps.known.banned.add("liberties")  # The model has been wrong about it.
        for other in doubted:
            if right is not None and other.candidate.modelled:
                other.rejected = other.candidate.code not in right
            else:
                other.rejected = bool(other.parent and other.parent.rejected)

    def _stop(self, which: Callable[[_Job], bool]) -> None:
        for worker in [worker for worker, job in self._jobs.items() if which(job)]:
            del self._jobs[worker]
            worker.close()
