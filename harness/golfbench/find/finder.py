"""Runs the engine's formula finder, and tests what it finds with the compiler."""

import os
import select
import subprocess
from collections.abc import Generator
from dataclasses import dataclass, replace

from ..compiler import bootstrap, build, toolchain, tools
from ..compiler.messages import CompileError, first_error
from ..system import workers
from ..system.cache import Cache
from ..system.errors import Problem
from .table import Table

_TICK_SECONDS = 0.25
_STRICT_C = ("-std=c99", "-fsanitize=undefined", "-fsanitize-undefined-trap-on-error")


@dataclass(frozen=True)
class Progress:
    best: str = ""
    fallback: bool = False
    """The best is still the engine's first answer, which tests for one input after another."""
    complete: int = 0
    """Every formula up to this length has been tried."""
    exhausted: bool = False
    """The search reached its limits before its time was up."""

    @property
    def covered(self) -> int:
        """Like `complete`, but always below the best, which a large literal can make shorter."""
        return min(self.complete, len(self.best) - 1)


def search(
    cache: Cache, table: Table, seconds: float, jobs: int
) -> Generator[Progress, None, None]:
    """How the search stands, at each change and a few times a second. Closing this ends it."""
    numbers = [number for inputs, output in table.outputs.items() for number in (*inputs, output)]
    question = [table.match.kind, table.match.modulus, *table.names, "--", *numbers]
    threads = min(jobs, workers.default_jobs())
    command = [*map(str, [tools.finder(cache), seconds, threads, *question])]
    pipe = subprocess.PIPE
    # In a session of its own, it does not hear Ctrl-C. It ends when its input is closed.
    with subprocess.Popen(
        command, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
    ) as engine:
        assert engine.stdin and engine.stdout and engine.stderr
        state, unread = Progress(), b""
        try:
            while True:
                if select.select([engine.stdout], [], [], _TICK_SECONDS)[0]:
                    if not (data := os.read(engine.stdout.fileno(), 1 << 20)):
                        break
                    *lines, unread = (unread + data).split(b"\n")
                    for line in lines:
                        state = _after(state, line.decode())
                yield state
        finally:
            engine.stdin.close()
        if engine.wait():
            cause = engine.stderr.read().decode().strip() or f"status {engine.returncode}"
            raise Problem(f"the search for a formula was cut short: {cause}")


def _after(state: Progress, line: str) -> Progress:
    kind, _, text = line.partition(" ")
    if kind == "found":
        return replace(state, best=text, fallback=not state.best)
    if kind == "complete":
        return replace(state, complete=max(state.complete, int(text)))
    return replace(state, exhausted=True)


def confirm(cache: Cache, table: Table, formula: str) -> None:
    """Raises Problem unless, compiled as C, it gives the table with no undefined behaviour."""
    parameters = ",".join(f"int {name}" for name in table.names)
    calls = "".join(f'printf("%lld ",f({",".join(map(str, row))}));' for row in table.outputs)
    source = (
        f"static long long f({parameters}){{return {formula};}}"
        f"int printf(const char*,...);int main(void){{{calls}return 0;}}"
    )
    chain, runner = toolchain.for_tools(), bootstrap.runner(cache)
    flags = [*_STRICT_C, "-fbracket-depth=999"] if chain.project == "clang" else _STRICT_C
    with runner.scratch() as folder:
        try:
            arguments = ["-xc", chain.language.source_name, *flags]
            (folder / "f").write_bytes(build.invoke(cache, chain, arguments, source.encode()))
        except CompileError as error:
            raise Problem(f"{formula}: does not compile: {first_error(error.message)}") from None
        (folder / "f").chmod(0o700)
        run = runner.run_tool([str(folder / "f")])
    values, outputs = [*map(int, run.stdout.split())], [*table.outputs.values()]
    if not run.succeeded or table.match.reduced(values) != table.match.reduced(outputs):
        raise Problem(f"a fault in the harness: compiled, {formula} does not give the table")
