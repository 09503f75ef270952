"""A best-first search over passing programs, within a time budget."""

import random
import select
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from ..judge.judge import Judge
from ..score.results import Result
from ..system.errors import Problem
from ..system.workers import Worker
from ..workspace.solutions import Variant
from . import dialect, oracle, trials, verify
from .batch import Batcher, Screener
from .expand import Best, Expander, Knowledge
from .rewriter import BYTE, Candidate, Rewriter

_VISIT_COST = 1.5 * BYTE
_NOISE = 2 * BYTE
_TICK_SECONDS = 0.1
_ORACLE_SHARE = 0.1
_WALK_SHARE = 0.035
_EXPLORING_SHARE = 0.35
"""The first part of the budget tries many plans, each from the input."""
_OPTIMISM = 0.15
"""A plan that has not been refined counts as this much shorter, and as time goes on, less so."""
_LONGEST_WALK = 10
_BLIND_SHARE = 0.3
"""A walk that the model cannot test is this much shorter."""
_BATCH_CHANCE = 0.05
"""How often a program that the model can run has its neighbours compiled all the same."""
_FUNCTION_BATCH_CHANCE = 0.5
"""More of a function's tricks lie outside the model, such as a result with no return."""
_FINISH_SHARE = 0.15
"""Until the end is near, the full tests take no more than this share of one worker's time."""
_RETRIES = 3
_GRACE = 0.06
"""A full test that is under way may run so far past the budget."""


class Task(Enum):
    STRIP = auto()
    EXPLORE = auto()
    WALK = auto()
    EXPAND = auto()
    FINISH = auto()


@dataclass(eq=False)
class _Entry:
    candidate: Candidate
    parent: "_Entry | None" = None
    walks: int = 0
    expansions: int = 0
    finished: bool = False
    rejected: bool = False


@dataclass(frozen=True)
class _Job:
    entry: _Entry
    task: Task
    started: float


def prepare(
    judge: Judge, result: Result[Variant], folder: Path, budget: float, jobs: int, use_oracle: bool
) -> tuple[Expander, Candidate, Best]:
    """The first three arguments of a Search. It keeps its files in `folder`."""
    variant, rng = result.solution, random.Random(judge.puzzle.seed)
    end = time.monotonic() + budget * _ORACLE_SHARE
    varied = oracle.varied_cases(judge, variant, rng, folder, jobs, end) if use_oracle else []
    verifier = verify.verifier(verify.with_cases(judge, varied), variant)
    rewriter = Rewriter(
        judge.cache,
        dialect.words(verifier.judge, variant),
        judge.sources.driver(variant, None),
        trials.trials(verifier.judge, variant, varied, rng, jobs),
    )
    kind = Batcher if variant.language.is_cpp else Screener
    batcher = kind(verifier.judge, variant, result.judgement, rewriter, folder)
    expander = Expander(rewriter, batcher, verifier, Knowledge())
    return expander, rewriter.ask("same", variant.code)[0], Best(result.score or 0, variant.code)


class Search:
    """Walking and expanding find passing programs near one. Finishing gives it the full test."""

    def __init__(
        self,
        expander: Expander,
        start: Candidate,
        best: Best,
        rng: random.Random,
        clock: Callable[[], float] = time.monotonic,
        walk_steps: int = 0,
    ) -> None:
        """With `walk_steps`, a walk takes that many steps, and not a share of the time."""
        self.steps = 0
        """How many tasks are done."""
        self.best = best
        self.faults: list[Problem] = []
        """What stopped tasks that the search could do without."""
        self._rng = rng
        self._clock = clock
        self._walk_steps = walk_steps
        self._expander = expander
        self._known = expander.known
        self._is_function = "function" in expander.rewriter.mode
        self._pool = [_Entry(start)]
        self._jobs: dict[Worker[Best | Knowledge], _Job] = {}
        self._next_finish = self._finish_seconds = self._walk_seconds = self._closing = 0.0

    @property
    def tried(self) -> int:
        return len(self._known.seen) + self._known.modelled

    def run(self, started: float, budget: float, jobs: int, tick: Callable[[float], None]) -> None:
        """Stripping and renaming is always finished, however long that takes."""
        self._walk_seconds = min(_LONGEST_WALK, budget * _WALK_SHARE)
        self._closing = started + budget
        try:
            self._start(_Job(self._pool[0], Task.STRIP, self._clock()))
            while (spent := self._clock() - started) < budget * (1 + _GRACE) or self._is_on(
                Task.STRIP
            ):
                tick(spent)
                self._closing = started + budget - self._finish_seconds
                if self._clock() > self._closing + self._finish_seconds / 2:
                    self._stop(lambda job: job.task not in (Task.STRIP, Task.FINISH))
                while len(self._jobs) < jobs and (job := self._choose(spent / budget)):
                    self._start(job)
                if not self._jobs:
                    break
                for worker in select.select(list(self._jobs), [], [], _TICK_SECONDS)[0]:
                    self._hear(worker)
        finally:
            self._stop(lambda job: True)

    def _is_on(self, task: Task) -> bool:
        return any(job.task is task for job in self._jobs.values())

    def _choose(self, progress: float) -> _Job | None:
        now, pool = self._clock(), [entry for entry in self._pool if not entry.rejected]
        late = now > self._closing - self._walk_seconds / 10
        cheapest = min(pool, key=lambda e: (e.candidate.cost, not e.finished))
        unfinished = not cheapest.finished and (late or cheapest is not self._pool[0])
        if unfinished and (late or (now > self._next_finish and not self._is_on(Task.FINISH))):
            return _Job(cheapest, Task.FINISH, now)
        if late:
            return None
        root = self._pool[0]
        fruitful = root.walks < 2 or any(e.parent is root and e.candidate.modelled for e in pool)
        if progress < _EXPLORING_SHARE and fruitful:
            return _Job(root, Task.EXPLORE, now)
        hope = 1 - _OPTIMISM * max(0, 2 - progress / _EXPLORING_SHARE)
        entry = min(
            pool,
            key=lambda e: (
                e.candidate.cost * (hope if e.parent is root and not e.walks else 1)
                + (e.walks + e.expansions) * _VISIT_COST
                + self._rng.random() * _NOISE
            ),
        )
        if entry.candidate.modelled:
            chance = _FUNCTION_BATCH_CHANCE if self._is_function else _BATCH_CHANCE
            expands = not entry.expansions and entry.walks and self._rng.random() < chance
        else:
            gained = not entry.parent or entry.candidate.cost < entry.parent.candidate.cost
            expands = entry.expansions < entry.walks + (not gained)
        return _Job(entry, Task.EXPAND if expands else Task.WALK, now)

    def _start(self, job: _Job) -> None:
        entry, rng, expander = job.entry, random.Random(self._rng.random()), self._expander
        share = 1 if entry.candidate.modelled or job.task is Task.EXPLORE else _BLIND_SHARE
        seconds = max(0.01, min(self._walk_seconds * share, self._closing - job.started))
        limits = (self._walk_steps, 0) if self._walk_steps else (1 << 60, seconds)

        def work() -> Iterator[Best | Knowledge]:
            match job.task:
                case Task.STRIP:
                    yield from expander.strip(entry.candidate)
                case Task.EXPLORE | Task.WALK:
                    yield from expander.walk(
                        entry.candidate, rng, *limits, job.task is Task.EXPLORE
                    )
                case Task.EXPAND:
                    yield from expander.expand(entry.candidate, rng)
                case Task.FINISH:
                    yield from expander.finish(entry.candidate, entry.parent is None)

        entry.finished |= job.task is Task.FINISH
        entry.walks += job.task in (Task.EXPLORE, Task.WALK)
        entry.expansions += job.task is Task.EXPAND
        self._jobs[Worker(work)] = job

    def _hear(self, worker: Worker[Best | Knowledge]) -> None:
        job = self._jobs[worker]
        try:
            news = worker.receive()
        except StopIteration:
            self._stop(lambda other: other is job)
            self.steps += 1
            if job.task in (Task.STRIP, Task.FINISH) and not job.entry.rejected:
                self._finish_seconds = self._clock() - job.started
                self._next_finish = job.started + self._finish_seconds / _FINISH_SHARE
            return
        except Problem as problem:
            if job.task is Task.STRIP or len(self.faults) == _RETRIES:
                raise
            self.faults.append(problem)
            job.entry.finished &= job.task is not Task.FINISH
            self._stop(lambda other: other is job)
            return
        if isinstance(news, Knowledge):
            self._learn(job.entry, news)
            return
        self.best = min(self.best, news, key=lambda best: best.rank)
        if job.task is Task.STRIP:
            stripped = self._expander.rewriter.ask("same", news.code)[0]
            self._pool.append(
                _Entry(Candidate(news.code, stripped.cost, news.notes), finished=True)
            )
        elif news.score * BYTE > job.entry.candidate.cost:
            job.entry.rejected = job.entry.parent is not None  # Its printing is not free after all.

    def _learn(self, entry: _Entry, news: Knowledge) -> None:
        known = self._known
        if news.rejected:
            self._reject(entry)
        if not entry.rejected:
            self._pool += [
                _Entry(one, entry) for one in news.passed if hash(one.code) not in known.seen
            ]
        known.seen |= news.seen
        known.bad_edits |= news.bad_edits
        known.bad_headers |= news.bad_headers
        known.banned |= news.banned
        known.modelled += news.modelled
        for name in reversed(news.case_order):
            self._expander.batcher.try_first(name)

    def _reject(self, entry: _Entry) -> None:
        """What was made from it goes too. What it was made from is in doubt, so a test is due."""
        entry.rejected = entry.parent is not None
        for other in self._pool:
            other.rejected |= bool(other.parent and other.parent.rejected and not other.finished)
        self._next_finish = 0

    def _stop(self, which: Callable[[_Job], bool]) -> None:
        for worker in [worker for worker, job in self._jobs.items() if which(job)]:
            del self._jobs[worker]
            worker.close()
