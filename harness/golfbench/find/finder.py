"""Runs the engine's formula finder, and tests what it finds with the compiler."""

import functools
from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass, replace

from ..compiler import bootstrap, build, toolchain, tools, wire
from ..compiler.messages import CompileError, first_error
from ..system import files, workers
from ..system.cache import Cache
from ..system.errors import Problem
from ..system.limits import TOOL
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
    threads = min(jobs, workers.default_jobs())
    question = [seconds, threads, table.match.kind, table.match.modulus, *table.names]
    pairs = [(*inputs, output) for inputs, output in table.outputs.items()]
    state, program = Progress(), tools.finder(cache)
    with closing(wire.stream(cache, program, [question, *pairs], _TICK_SECONDS, TOOL)) as coming:
        for records in coming:
            yield (state := functools.reduce(_after, records, state))


def _after(state: Progress, record: wire.Record) -> Progress:
    if record[0] == b"found":
        return replace(state, best=record[1].decode(), fallback=not state.best)
    if record[0] == b"complete":
        return replace(state, complete=max(state.complete, int(record[1])))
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
            made = build.invoke(cache, chain, arguments, source.encode())
        except CompileError as error:
            raise Problem(f"{formula}: does not compile: {first_error(error.message)}") from None
        files.replace(folder / "f", made.binary, executable=True)
        run = runner.run_tool([str(folder / "f")])
    values, outputs = [*map(int, run.stdout.split())], [*table.outputs.values()]
    if not run.succeeded or table.match.reduced(values) != table.match.reduced(outputs):
        raise Problem(f"a fault in the harness: compiled, {formula} does not give the table")
