"""golf watch --shrink: searches from the last passing save, on the cores that are idle."""

import os
import random
from collections.abc import Iterator
from contextlib import closing
from functools import partial

from ..judge.judge import Judge
from ..report import shrunk, terminal
from ..score.results import Result
from ..shrink.attempt import attempt
from ..shrink.search import Budget
from ..system import workers
from ..system.errors import Problem
from ..system.workers import Worker
from ..workspace.layout import Workspace
from ..workspace.solutions import Variant

_LOWEST_PRIORITY = 19
_FIRST_SECONDS = 10
_MOST_SECONDS = 600


class IdleSearch:
    """It gives lines for the pane, each set in place of the last."""

    def __init__(self, home: Workspace) -> None:
        self._home = home
        self._result: Result[Variant] | None = None
        self._stopped: list[Worker[list[str]]] = []
        self.worker: Worker[list[str]] | None = None

    def hear(self, passed: Result[Variant] | None, is_idle: bool) -> None:
        """Any news of a check ends the search, and the end of the checks starts another."""
        self._stop()
        self._result = result = passed or self._result
        if is_idle and result:
            self._stopped = [worker for worker in self._stopped if not worker.has_ended()]
            self.worker = Worker(partial(_search, self._home, result))

    def _stop(self) -> None:
        """It does not wait, since a verdict may be on its way."""
        if self.worker:
            self.worker.stop()
            self._stopped.append(self.worker)
            self.worker = None

    def receive(self) -> list[str] | None:
        assert self.worker
        try:
            return self.worker.receive()
        except StopIteration:
            self._stop()
            return None
        except (Problem, OSError) as problem:
            self._stop()
            return terminal.wrap(f"The search has stopped: {problem}")


def _search(home: Workspace, result: Result[Variant]) -> Iterator[list[str]]:
    """Short searches come first, so that an easy gain shows soon."""
    os.nice(_LOWEST_PRIORITY)
    judge, jobs = Judge.load(home, result.solution.puzzle), workers.default_jobs()
    if result.judgement.fragile or result.score is None:
        yield ["A fragile program is not shrunk."]
        return
    least, seconds = result.score, _FIRST_SECONDS
    yield [terminal.paint(f"Searching from the last passing save, of {least}.", "dim")]
    while True:
        seed = random.randrange(1 << 31)
        with closing(attempt(judge, result, Budget(seconds), jobs, True, seed)) as standings:
            for standing in standings:
                if standing.best.score < least:
                    least = standing.best.score
                    yield shrunk.offer(judge.cache, standing)
        seconds = min(3 * seconds, _MOST_SECONDS)
