"""What the runner is asked to start, and what it says about the run."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from pathlib import Path
from typing import NamedTuple

MIB = 1 << 20
GIB = 1 << 30


@dataclass(frozen=True)
class Limits:
    seconds: float = 2
    """Of CPU time and of sleep. Waiting for a core does not count."""
    silence: float | None = None
    """The same, but counted from the last output."""
    memory: int | None = GIB
    output: int = 8 * MIB
    file_size: int = 8 * MIB
    stack: int = 8 * MIB
    stderr: int = 1 << 16
    """How much of standard error is kept. More is no fault."""


COMPILE = Limits(seconds=30, memory=2 * GIB, file_size=GIB, stderr=8 * MIB)
TOOL = Limits(seconds=300, memory=None, output=GIB, file_size=GIB, stack=256 * MIB)
ENGINE = replace(TOOL, memory=2 * GIB)


class Guard(IntEnum):
    """Whom a runner confines. The numbers are those of runner/sandbox.hpp."""

    NONE = 0
    PROGRAMS = 1
    COMPILERS = 2


@dataclass(frozen=True)
class Command:
    path: Path | str
    argv: Sequence[str]
    env: Mapping[str, str]
    limits: Limits
    guard: Guard
    folder: Path | None = None
    """Without one, each run gets an empty folder."""
    preload: Sequence[Path] = ()
    piped_input: bool = False
    """Otherwise, an input that is given whole is a file that can be rewound."""


class Feed(NamedTuple):
    """What one run of a command is given."""

    stdin: bytes
    args: tuple[str, ...] = ()


class Ending(IntEnum):
    """The numbers are those of runner/program.hpp."""

    EXITED = 0
    SIGNALLED = 1
    STOPPED = 2
    """The harness had seen enough."""
    OUT_OF_TIME = 3
    SILENT = 4
    TOO_MUCH_OUTPUT = 5


class Run(NamedTuple):
    ending: Ending
    code: int
    """The exit status, or the signal."""
    peak_memory: int
    seconds: float
    seconds_asleep: float
    stdout: bytes
    stderr: bytes
    denied: str
    """The first thing that the sandbox did not let it do, where that is known."""

    @property
    def succeeded(self) -> bool:
        return self.ending is Ending.EXITED and not self.code

    @property
    def denial(self) -> str:
        """The end of a failure's message."""
        if not self.denied:
            return ""
        return f"; the sandbox did not let it {self.denied} (see sandbox = false in puzzle.toml)"

    @property
    def signal(self) -> int | None:
        return self.code if self.ending is Ending.SIGNALLED else None
