"""Judges an interactive puzzle: its `dialogue` hook launches the program and talks to it."""

import math
import random
import re
from contextlib import closing
from dataclasses import replace
from itertools import islice

from ..puzzle import Exchange, as_bytes
from ..system import files
from ..system.errors import Problem
from ..workspace.comparison import difference
from ..workspace.puzzles import Puzzle, no_such_case
from . import repeats
from .endings import bad_ending, is_judged_by_output
from .launch import Launch
from .plan import OverBudget, Plan
from .verdict import Failure, Judgement, Verdict, shortest

_DATES = (1_700_000_000, 2_000_000_000)
_LONGEST_PAUSE = 100_000
_READS_CLOCK = re.compile(rb"time\0|gettimeofday|timespec_get|system_clock")


class _Session:
    """One launch. With a `clock` seed, it has a date of its own: see runner/helpers/clock.cpp."""

    def __init__(self, launch: Launch, clock: float | None) -> None:
        self.keys = launch.keys
        self.sent = b""
        self._rng = None if clock is None else random.Random(clock)
        self._date = self._rng.randrange(*_DATES) if self._rng else 0
        self.process = launch.start(date=self._later())

    def _later(self) -> int:
        self._date += self._rng.randrange(1, _LONGEST_PAUSE) if self._rng else 0
        return self._date

    def send(self, data: bytes | str) -> None:
        if self._rng:
            self.process.set_clock(self._later())
        self.sent += as_bytes(data)
        self.process.send(as_bytes(data))

    def read(self) -> bytes:
        return self.process.read()

    def close(self) -> None:
        self.process.close()


class _Launcher:
    """Starts sessions, and knows those not yet accounted for."""

    def __init__(self, launch: Launch, seed: int) -> None:
        self.pending: list[_Session] = []
        self.launches = 0
        self.longest_output = 0
        self.longest_seconds = 0.0
        self.seconds = 0.0
        self._rng = random.Random(f"clock {seed}")
        self._has_clock = bool(_READS_CLOCK.search(launch.binary.read_bytes()))
        self._launch = launch.preloading("clock") if self._has_clock else launch

    def launch(self) -> _Session:
        self.launches += 1
        self.pending.append(_Session(self._launch, self._rng.random() if self._has_clock else None))
        return self.pending[-1]

    def settle(self, session: _Session) -> None:
        if session in self.pending:
            run = session.process.close()
            self.pending.remove(session)
            self.longest_output = max(self.longest_output, session.process.printed)
            self.longest_seconds = max(self.longest_seconds, run.seconds)
            self.seconds += run.seconds

    def close(self) -> None:
        for session in self.pending:
            session.process.abandon()


def judge(puzzle: Puzzle, launch: Launch, plan: Plan) -> Judgement:
    """A dialogue with few launches is held again, until the plan's runs are made."""
    found, launches = _held(puzzle, launch, plan)
    rounds = 0 if found.failure or plan.most else math.ceil(plan.runs / max(1, launches))
    for right in range(1, rounds):
        if failure := _held(puzzle, launch, plan)[0].failure:
            return replace(found, failure=repeats.tallied(failure, right, right + 1), failed=1)
    return found


def _held(puzzle: Puzzle, launch: Launch, plan: Plan) -> tuple[Judgement, int]:
    results: dict[str, Failure | None] = {}
    with closing(_Launcher(launch, puzzle.seed)) as launcher:
        with closing(puzzle.hooks.dialogue(launcher.launch, puzzle.cases, puzzle.seed)) as talk:
            for exchange, expected, got in islice(talk, plan.most):
                if isinstance(exchange.session, _Session):
                    launcher.settle(exchange.session)
                if launcher.seconds >= plan.budget:
                    raise OverBudget
                failure = _failure(puzzle, launch, exchange, expected, got)
                results[exchange.name] = shortest(results.get(exchange.name), failure)
                if failure and (plan.hasty or failure.stops):
                    break
        # A launch that died fails the variant even if the hook never mentioned it.
        for session in launcher.pending if not any(results.values()) else ():
            if failure := _failure(puzzle, launch, Exchange("launch", session, "", ""), b"", b""):
                results["launch"] = failure
    if not results:
        raise Problem(f"{files.shown(puzzle.hooks.path)}: dialogue() yielded nothing to judge")
    if puzzle.only and not plan.most:
        results = _narrowed(results, puzzle.only)
    failures = [failure for failure in results.values() if failure]
    sizes = launcher.longest_output, launcher.longest_seconds, launcher.seconds
    return Judgement(len(results), shortest(*failures), len(failures), *sizes), launcher.launches


def _narrowed(results: dict[str, Failure | None], name: str) -> dict[str, Failure | None]:
    """One case's result. If the dialogue was cut short, the failure that stopped it."""
    stopped = any(failure and failure.stops for failure in results.values())
    if name in results and (results[name] or not stopped):
        return {name: results[name]}
    if not any(results.values()):
        raise no_such_case(name, list(results))
    return results


def _failure(
    puzzle: Puzzle, launch: Launch, exchange: Exchange, expected: bytes, got: bytes
) -> Failure | None:
    sent, run, found = None, None, None
    if isinstance(exchange.session, _Session):
        sent, run = exchange.session.sent, exchange.session.process.close()
        if not is_judged_by_output(run, launch) or difference(puzzle.settings, expected, got):
            found = bad_ending(run, launch)
    if found:
        verdict, message = found[0], "; ".join(filter(None, (found[1], exchange.message)))
    elif message := difference(puzzle.settings, expected, got):
        verdict, message = Verdict.WRONG, exchange.message or message
    else:
        return None
    stderr = run.stderr if run else b""
    return Failure(verdict, message, exchange.name, sent, (), expected, got, stderr, run)
