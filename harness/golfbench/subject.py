"""A built program, and all that is needed to launch it as the judge does."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from .errors import Problem
from .process import Limits, Process
from .puzzle import Case

_LONGEST_ARGUMENT = 128 * 1024 - 1

# The same for every user, because a golfed program can read its environment by accident.
_ENVIRONMENT = {
    "PATH": "/usr/local/bin:/usr/bin:/bin",
    "ASAN_OPTIONS": "abort_on_error=1:detect_leaks=0",
    "UBSAN_OPTIONS": "abort_on_error=1",
} | {name: os.environ[name] for name in ["LD_LIBRARY_PATH"] if name in os.environ}


@dataclass(frozen=True)
class Subject:
    binary: Path
    limits: Limits
    keys: str = ""
    takes_args: bool = False
    env: dict[str, str] = field(default_factory=dict)

    def start(self, folder: Path, stdin: bytes | None, args: tuple[str, ...] = ()) -> Process:
        argv = ("./a.out", *args)
        return Process(str(self.binary), argv, self.limits, folder, _ENVIRONMENT | self.env, stdin)

    def feed(self, case: Case) -> tuple[bytes, tuple[str, ...]]:
        """A case's standard input and arguments, as this program takes them."""
        stdin, args = case.input, case.args
        if self.takes_args and stdin:
            args += tuple(map(os.fsdecode, stdin.removesuffix(b"\n").split(b"\n")))
            stdin = b""
        if any("\0" in arg or len(os.fsencode(arg)) > _LONGEST_ARGUMENT for arg in args):
            raise Problem(f"case {case.name}: an argument cannot hold a NUL or 128 KiB")
        return stdin, args
