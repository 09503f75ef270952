"""A built program, and all that is needed to start it as the judge does."""

import os
from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeVar

from ..compiler import bootstrap, tools
from ..functions.fitting import Function
from ..puzzle import Case
from ..system.cache import Cache
from ..system.errors import Problem
from ..system.limits import Command, Feed, Guard, Limits, Run
from ..system.runner import Process
from ..workspace.settings import Settings
from .plan import Plan

Item = TypeVar("Item")

_LONGEST_ARGUMENT = 128 * 1024 - 1

# The same for every user, because a golfed program can read its environment by accident.
_ENVIRONMENT = {
    "PATH": "/usr/local/bin:/usr/bin:/bin",
    "ASAN_OPTIONS": "abort_on_error=1:detect_leaks=0",
    "UBSAN_OPTIONS": "abort_on_error=1",
} | {name: os.environ[name] for name in ["LD_LIBRARY_PATH"] if name in os.environ}


@dataclass(frozen=True)
class Launch:
    cache: Cache
    binary: Path
    limits: Limits
    keys: str = ""
    takes_args: bool = False
    function: Function | None = None
    """Set where the binary is a generated driver."""
    rules: Settings = Settings()
    env: Mapping[str, str] = field(default_factory=dict)
    preload: tuple[Path, ...] = ()

    @property
    def guard(self) -> Guard:
        return Guard.PROGRAMS if self.rules.sandbox else Guard.NONE

    def under(self, plan: Plan) -> "Launch":
        """This launch with the plan's limits, environment and stack."""
        limits = replace(
            self.limits,
            seconds=plan.seconds or self.limits.seconds,
            silence=plan.silence,
            stack=plan.stack_size or self.limits.stack,
            output=min(plan.output or self.limits.output, self.limits.output),
        )
        if plan.fill is None:
            return replace(self, limits=limits, env=plan.env)
        # Lazy binding would overwrite the junk with the CPU's registers.
        env = {**plan.env, "GOLF_STACK_FILL": str(plan.fill), "LD_BIND_NOW": "1"}
        return replace(self, limits=limits, env=env).preloading("junk_stack")

    def preloading(self, helper: str) -> "Launch":
        return replace(self, preload=(*self.preload, tools.library(self.cache, helper)))

    def run(
        self, items: Sequence[Item], feed: Callable[[Item], Feed], jobs: int = 1
    ) -> Generator[Run, None, None]:
        return bootstrap.runner(self.cache).run_all(self._command(), items, feed, jobs)

    def start(
        self, stdin: bytes | None = None, args: Sequence[str] = (), date: int | None = None
    ) -> Process:
        return Process(bootstrap.runner(self.cache), self._command(*args), stdin, date)

    def feed(self, case: Case) -> Feed:
        """A case's standard input and arguments, as this program takes them."""
        stdin, args = case.input, case.args
        if self.rules.batch and stdin:
            stdin, args = b"", (*args, os.fsdecode(stdin.removesuffix(b"\n")))
        elif self.takes_args and stdin:
            args += tuple(map(os.fsdecode, stdin.removesuffix(b"\n").split(b"\n")))
            stdin = b""
        for arg in args:
            if "\0" in arg or len(os.fsencode(arg)) > _LONGEST_ARGUMENT:
                raise Problem(f"case {case.name}: an argument cannot hold a NUL or 128 KiB")
        return Feed(stdin, args)

    def _command(self, *args: str) -> Command:
        env = {**_ENVIRONMENT, **self.env}
        argv = (self.rules.program_name, *args)
        return Command(
            self.binary,
            argv,
            env,
            self.limits,
            self.guard,
            None,
            self.preload,
            self.rules.piped_input,
        )
