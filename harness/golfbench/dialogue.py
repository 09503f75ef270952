"""Judges an interactive puzzle: its `dialogue` hook launches the program and talks to it."""

import os
import random
import re
import time
from contextlib import closing
from dataclasses import replace
from itertools import islice
from pathlib import Path

from . import build, files
from .cache import Cache
from .definition import Puzzle, no_such_case
from .errors import Problem
from .puzzle import Exchange, as_bytes
from .subject import Subject
from .verdict import Failure, Verdict, difference, fate, shortest

_DATES = (1_700_000_000, 2_000_000_000)
_LONGEST_PAUSE = 100_000
_LONG_SCRIPT = 64
_READS_CLOCK = re.compile(rb"time\0|gettimeofday|timespec_get|system_clock")


class _Session:
    """One launch, with a clock of its own: see native/clock.cpp."""

    def __init__(self, subject: Subject, folder: Path, clock: str, seed: float) -> None:
        self.keys = subject.keys
        self.sent = b""
        self._clock = -1
        if clock:
            self._rng = random.Random(seed)
            self._date = self._rng.randrange(*_DATES)
            self._clock = os.memfd_create("clock")
            self._move_clock()
            env = {"LD_PRELOAD": clock, "GOLF_CLOCK": f"/proc/{os.getpid()}/fd/{self._clock}"}
            subject = replace(subject, env=subject.env | env)
        self.process = subject.start(folder, None)

    def _move_clock(self) -> None:
        self._date += self._rng.randrange(1, _LONGEST_PAUSE)
        offset = self._date * 10**9 - time.time_ns()
        os.pwrite(self._clock, offset.to_bytes(8, "little", signed=True), 0)

    def send(self, data: bytes | str) -> None:
        if self._clock >= 0:
            self._move_clock()
        self.sent += as_bytes(data)
        self.process.send(as_bytes(data))
        if len(data) > _LONG_SCRIPT:
            self.process.doze()

    def read(self) -> bytes:
        return self.process.read()

    def close(self) -> None:
        self.process.close()
        if self._clock >= 0:
            os.close(self._clock)
            self._clock = -1


class _Launcher:
    """Starts sessions, each in an empty folder, and knows those not yet accounted for."""

    def __init__(self, cache: Cache, subject: Subject, seed: int, root: Path) -> None:
        self.pending: dict[_Session, Path] = {}
        self._subject = subject
        self._root = root
        self._spare: list[Path] = []
        self._rng = random.Random(f"clock {seed}")
        self._library = -1
        if _READS_CLOCK.search(subject.binary.read_bytes()):
            shim = build.tool(cache, [files.NATIVE / "clock.cpp"], "-O1", "-shared", "-fPIC")
            self._library = os.open(shim, os.O_RDONLY)

    def launch(self) -> _Session:
        if not self._spare:
            self._spare.append(self._root / str(len(self.pending)))
            self._spare[0].mkdir()
        folder = self._spare.pop()
        # By descriptor, because LD_PRELOAD cannot hold a path with a space or a colon.
        clock = f"/proc/{os.getpid()}/fd/{self._library}" if self._library >= 0 else ""
        session = _Session(self._subject, folder, clock, self._rng.random())
        self.pending[session] = folder
        return session

    def settle(self, session: _Session) -> None:
        session.close()
        if folder := self.pending.pop(session, None):
            files.empty(folder)
            self._spare.append(folder)

    def close(self) -> None:
        for session in self.pending:
            session.close()
        if self._library >= 0:
            os.close(self._library)


def judge(
    cache: Cache, puzzle: Puzzle, subject: Subject, *, hasty: bool, most: int | None = None
) -> Verdict:
    """With `most`, judges only that many exchanges: enough to discard, never to pass."""
    results: dict[str, Failure | None] = {}
    longest, complete = 0, True
    with files.scratch() as root, closing(_Launcher(cache, subject, puzzle.seed, root)) as launcher:
        talk = puzzle.hooks.dialogue(launcher.launch, puzzle.cases, puzzle.seed)
        with closing(talk):
            for exchange, expected, got in islice(talk, most):
                if isinstance(exchange.session, _Session):
                    launcher.settle(exchange.session)
                    longest = max(longest, len(exchange.session.process.close().stdout))
                failure = _failure(puzzle, subject, exchange, expected, got)
                results[exchange.name] = shortest(results.get(exchange.name), failure)
                if failure and (hasty or failure.stops):
                    complete = False
                    break
        # A launch that died fails the variant even if the hook never mentioned it.
        for session in launcher.pending if not any(results.values()) else ():
            if failure := _failure(puzzle, subject, Exchange("launch", session, "", ""), b"", b""):
                results["launch"] = failure
    if not results:
        raise Problem(f"{files.shown(puzzle.hooks.path)}: dialogue() yielded nothing to judge")
    if puzzle.only in results and (complete or results[puzzle.only]):
        results = {puzzle.only: results[puzzle.only]}
    elif puzzle.only and not any(results.values()):
        raise no_such_case(puzzle.only, list(results))
    failures = [failure for failure in results.values() if failure]
    return Verdict(len(results), shortest(*failures), len(failures), longest, complete)


def _failure(
    puzzle: Puzzle, subject: Subject, exchange: Exchange, expected: bytes, got: bytes
) -> Failure | None:
    sent, stderr, found = None, b"", None
    if isinstance(exchange.session, _Session):
        run = exchange.session.process.close()
        sent, stderr = exchange.session.sent, run.stderr
        found = fate(run, subject.limits, subject.binary)
    if found:
        verdict, message = found[0], "; ".join(filter(None, (found[1], exchange.message)))
    elif message := difference(puzzle.settings.compare, expected, got):
        verdict, message = "wrong", exchange.message or message
    else:
        return None
    return Failure(verdict, message, exchange.name, sent, (), expected, got, stderr)
