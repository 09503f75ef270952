"""A best-first search over passing programs, within a time budget."""

import random
import select
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from ..judge.judge import Judge
from ..score.results import Result
from ..system.workers import Worker
from ..workspace.solutions import Variant
from . import verify
from .batch import Batcher, Screener
from .expand import Best, Expander, Knowledge
from .rewriter import BYTE, Candidate, Rewriter

_MOST_VISITS = 4
_LAST_FINISHES = 3
_VISIT_COST = 2 * BYTE
_NOISE = 2 * BYTE
_TICK_SECONDS = 0.25
_CLOSING_SHARE = 0.1
"""The last part of the budget finishes the best program at every turn."""
_FINISH_SHARE = 0.25
"""Until then, that takes no more than this share of one worker's time."""


@dataclass(eq=False)
class _Entry:
    candidate: Candidate
    verified: bool = False
    visits: int = 0
    finished: bool = False


@dataclass(frozen=True)
class _Job:
    entry: _Entry
    finishing: bool
    started: float


def prepare(
    judge: Judge, result: Result[Variant], folder: Path
) -> tuple[Expander, Candidate, Best]:
    """The first three arguments of a Search. It keeps its files in `folder`."""
    variant = result.solution
    verifier = verify.verifier(judge, variant)
    rewriter = Rewriter(
        judge.cache,
        variant.portable,
        result.ranks_without_print,
        judge.sources.driver(variant, None),
        not variant.language.is_cpp,
    )
    kind = Batcher if variant.language.is_cpp else Screener
    batcher = kind(verifier.judge, variant, result.judgement, rewriter, folder)
    expander = Expander(rewriter, batcher, verifier, Knowledge())
    return expander, rewriter.ask("same", variant.code)[0], Best(result.score or 0, variant.code)


class Search:
    """Expanding a program finds passing ones near it. Finishing one gives it the full test."""

    def __init__(
        self,
        expander: Expander,
        start: Candidate,
        best: Best,
        rng: random.Random,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.steps = 0
        """How many programs have been expanded or finished."""
        self._rng = rng
        self._clock = clock
        self.bests = [best]
        """Each program that was the best when it was found. The last is the best so far."""
        self._expander = expander
        self._known = expander.known
        self._pool = [_Entry(start, verified=True)]
        self._jobs: dict[Worker[Best | Knowledge], _Job] = {}
        self._next_finish = 0.0

    @property
    def tried(self) -> int:
        return len(self._known.seen)

    def run(self, budget: float, jobs: int, tick: Callable[[float], None]) -> None:
        started = self._clock()
        try:
            while (spent := self._clock() - started) < budget:
                tick(spent)
                closing = spent > budget * (1 - _CLOSING_SHARE)
                while len(self._jobs) < jobs and (job := self._choose(closing)):
                    self._start(job)
                if not self._jobs:
                    break
                for worker in select.select(list(self._jobs), [], [], _TICK_SECONDS)[0]:
                    self._hear(worker)
            self._stop(lambda job: not job.finishing)
            self._wind_up()
        finally:
            self._stop(lambda job: True)

    def _wind_up(self) -> None:
        """Waits for the program that is being finished, then finishes the best one left."""
        for _ in range(_LAST_FINISHES):
            while self._jobs:
                self._hear(next(iter(self._jobs)))
            if entry := self._cheapest_unfinished():
                self._start(_Job(entry, finishing=True, started=self._clock()))
        while self._jobs:
            self._hear(next(iter(self._jobs)))

    def _cheapest_unfinished(self) -> _Entry | None:
        """The cheapest program, unless one as cheap is finished already."""
        entry = min(self._pool, key=lambda e: (e.candidate.cost, not e.finished), default=None)
        return entry if entry and not entry.finished else None

    def _choose(self, closing: bool) -> _Job | None:
        busy = [job.entry for job in self._jobs.values()]
        open_entries = [e for e in self._pool if e.visits < _MOST_VISITS and e not in busy]
        due = closing or self._clock() > self._next_finish or not open_entries
        finishing = any(job.finishing for job in self._jobs.values())
        if due and not finishing and (entry := self._cheapest_unfinished()):
            return _Job(entry, finishing=True, started=self._clock())
        if not open_entries:
            return None
        weights = [
            e.candidate.cost + e.visits * _VISIT_COST + self._rng.random() * _NOISE
            for e in open_entries
        ]
        return _Job(
            open_entries[weights.index(min(weights))], finishing=False, started=self._clock()
        )

    def _start(self, job: _Job) -> None:
        entry, verified, rng = job.entry, job.entry.verified, random.Random(self._rng.random())

        def work() -> Iterator[Best | Knowledge]:
            if not verified and (rejection := self._expander.rejection(entry.candidate)):
                yield rejection
            elif job.finishing:
                yield from self._expander.finish(entry.candidate)
            else:
                yield from self._expander.expand(entry.candidate, rng)

        entry.finished |= job.finishing
        entry.visits += not job.finishing
        self._jobs[Worker(work)] = job

    def _hear(self, worker: Worker[Best | Knowledge]) -> None:
        job = self._jobs[worker]
        try:
            news = worker.receive()
        except StopIteration:
            self._stop(lambda other: other is job)
            self.steps += 1
            if job.finishing:
                now = self._clock()
                self._next_finish = now + (now - job.started) * (1 / _FINISH_SHARE - 1)
            return
        if isinstance(news, Best):
            if news.rank < self.bests[-1].rank:
                self.bests.append(news)
            if news.score * BYTE > job.entry.candidate.cost:
                self._drop(job.entry)  # The proof found that its printing is not free.
            return
        if news.rejected:
            self._drop(job.entry)
        job.entry.verified = not news.rejected
        known = self._known
        self._pool += [_Entry(one) for one in news.passed if hash(one.code) not in known.seen]
        known.seen |= news.seen
        known.bad_edits |= news.bad_edits
        known.bad_headers |= news.bad_headers
        for name in reversed(news.case_order):
            self._expander.batcher.try_first(name)

    def _drop(self, entry: _Entry) -> None:
        self._pool = [other for other in self._pool if other is not entry]

    def _stop(self, which: Callable[[_Job], bool]) -> None:
        for worker in [worker for worker, job in self._jobs.items() if which(job)]:
            del self._jobs[worker]
            worker.close()
