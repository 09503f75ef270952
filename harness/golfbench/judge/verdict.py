"""What judging yields."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from ..system.limits import Run


class Verdict(StrEnum):
    PASS = "pass"
    WRONG = "wrong"
    CRASH = "crash"
    TIMEOUT = "timeout"
    OUTPUT_LIMIT = "output-limit"
    COMPILE_ERROR = "compile-error"
    INVALID = "invalid"
    SKIPPED = "skipped"


class Place(NamedTuple):
    """A spot in a variant's file. Both numbers count from 1, and the column is in bytes."""

    line: int
    column: int
    text: bytes


@dataclass(frozen=True)
class Failure:
    verdict: Verdict
    message: str
    case: str | None = None
    input: bytes | None = None
    args: tuple[str, ...] = ()
    expected: bytes | None = None
    got: bytes | None = None
    stderr: bytes = b""
    run: Run | None = None
    """The run that failed, where the failure is that of one run."""
    place: Place | None = None
    slow: bool = False
    """Whether it ran into a limit, though its verdict does not say so."""
    now_and_then: bool = False
    """Whether the same case has also passed."""

    @property
    def size(self) -> tuple[int, int, str]:
        """Orders failures, so that the easiest to read is the one shown."""
        given = len(self.input or b"") + sum(map(len, self.args))
        return given, len(self.expected or b""), self.case or ""

    @property
    def stops(self) -> bool:
        """Whether more of the same would take too long."""
        return self.slow or self.verdict in (Verdict.TIMEOUT, Verdict.OUTPUT_LIMIT)


@dataclass(frozen=True)
class Judgement:
    """A verdict, with what was learnt on the way to it."""

    cases: int = 0
    failure: Failure | None = None
    failed: int = 0
    longest_output: int = 0
    longest_seconds: float = 0
    seconds: float = 0
    """The time that all the runs were charged."""
    fragile: str = ""
    """Why a pass may be luck: see stack.py."""

    @property
    def verdict(self) -> Verdict:
        return self.failure.verdict if self.failure else Verdict.PASS

    def output_bound(self, spare: int) -> int:
        """More output than a rewrite of the same program has any reason to print in one run."""
        return 2 * self.longest_output + spare


def shortest(*failures: Failure | None) -> Failure | None:
    found = [failure for failure in failures if failure]
    return min(found, key=lambda failure: failure.size) if found else None
