"""A best-first search over passing programs, within a time budget."""

import random
import select
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from ..workers import Worker
from .expand import Best, Expander, Knowledge
from .rewriter import BYTE, Candidate

_MOST_VISITS = 4
_LAST_EXAMINATIONS = 3
_VISIT_COST = 2 * BYTE
_NOISE = 2 * BYTE
_TICK_SECONDS = 0.25
_CLOSING_SHARE = 0.1
"""The last part of the budget examines the best program at every turn."""
_CROWN_SHARE = 0.25
"""Until then, that takes no more than this share of one worker's time."""


@dataclass(eq=False)
class _Entry:
    candidate: Candidate
    verified: bool = False
    visits: int = 0
    crowned: bool = False


@dataclass(frozen=True)
class _Job:
    entry: _Entry
    crowning: bool
    started: float = field(default_factory=time.monotonic)


class Search:
    def __init__(self, expander: Expander, start: Candidate, best: Best) -> None:
        self.bests = [best]
        """Each program that was the best when it was found. The last is the best so far."""
        self._expander = expander
        self._known = expander.known
        self._pool = [_Entry(start, verified=True)]
        self._jobs: dict[Worker[Best | Knowledge], _Job] = {}
        self._next_crown = 0.0

    @property
    def tried(self) -> int:
        return len(self._known.seen)

    def run(self, budget: float, jobs: int, tick: Callable[[float], None]) -> None:
        started = time.monotonic()
        try:
            while (spent := time.monotonic() - started) < budget:
                tick(spent)
                closing = spent > budget * (1 - _CLOSING_SHARE)
                while len(self._jobs) < jobs and (job := self._choose(closing)):
                    self._start(job)
                if not self._jobs:
                    break
                for worker in select.select(list(self._jobs), [], [], _TICK_SECONDS)[0]:
                    self._hear(worker)
            self._stop(lambda job: not job.crowning)
            self._finish()
        finally:
            self._stop(lambda job: True)

    def _finish(self) -> None:
        """Waits for the examination under way, then gives the best program left its own."""
        for _ in range(_LAST_EXAMINATIONS):
            while self._jobs:
                self._hear(next(iter(self._jobs)))
            if entry := self._contender():
                self._start(_Job(entry, crowning=True))
        while self._jobs:
            self._hear(next(iter(self._jobs)))

    def _contender(self) -> _Entry | None:
        """The cheapest program, unless one as cheap has had its examination."""
        entry = min(self._pool, key=lambda e: (e.candidate.cost, not e.crowned), default=None)
        return entry if entry and not entry.crowned else None

    def _choose(self, closing: bool) -> _Job | None:
        busy = [job.entry for job in self._jobs.values()]
        open_entries = [e for e in self._pool if e.visits < _MOST_VISITS and e not in busy]
        due = closing or time.monotonic() > self._next_crown or not open_entries
        crowning = any(job.crowning for job in self._jobs.values())
        if due and not crowning and (entry := self._contender()):
            return _Job(entry, crowning=True)
        if not open_entries:
            return None
        weights = [
            e.candidate.cost + e.visits * _VISIT_COST + random.random() * _NOISE
            for e in open_entries
        ]
        return _Job(open_entries[weights.index(min(weights))], crowning=False)

    def _start(self, job: _Job) -> None:
        entry, verified = job.entry, job.entry.verified

        def work() -> Iterator[Best | Knowledge]:
            if not verified and (rejection := self._expander.rejection(entry.candidate)):
                yield rejection
            elif job.crowning:
                yield from self._expander.crown(entry.candidate)
            else:
                yield from self._expander.expand(entry.candidate)

        entry.crowned |= job.crowning
        entry.visits += not job.crowning
        self._jobs[Worker(work)] = job

    def _hear(self, worker: Worker[Best | Knowledge]) -> None:
        job = self._jobs[worker]
        try:
            news = worker.receive()
        except StopIteration:
            self._stop(lambda other: other is job)
            if job.crowning:
                now = time.monotonic()
                self._next_crown = now + (now - job.started) * (1 / _CROWN_SHARE - 1)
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
