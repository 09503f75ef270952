"""Builds many candidates as one program and runs them, only ever to discard some."""

import re
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from .. import build, dialogue, files, portable, process
from ..bench import Bench
from ..build import CompileError
from ..errors import HookProblem
from ..judge import run_case
from ..program import Program
from ..subject import Subject
from .rewriter import Candidate, Rewriter

_ATTEMPTS = 6
_CULPRIT = re.compile(rb"^golf_(\d+):[\d:]+ +(?:error|required from here)", re.MULTILINE)
_PICKER = b"""
#line 1 "picker"
int main(int count, char** arguments, char** environment) {
    void (*entry)() = 0;
    switch (atoi(getenv("GOLF_PICK"))) { %s }
    return ((int (*)(int, char**, char**))entry)(count, arguments, environment);
}
"""
_RUN_SECONDS = 1.0
"""How long one batch may spend on runs. The candidates that are left wait for a later one."""


@dataclass(frozen=True)
class Screened:
    passed: list[Candidate]
    failed: list[Candidate]


class Batcher:
    def __init__(self, bench: Bench, program: Program, rewriter: Rewriter, folder: Path) -> None:
        self._bench = bench
        self._program = program
        self._rewriter = rewriter
        self._chain = portable.strict(bench.chain) if program.portable else bench.chain
        # Only errors matter, but -w would also silence the strict flags.
        self._flags = ["-fno-diagnostics-show-caret"] if bench.chain.family == "g++" else []
        self._flags += [] if program.portable else ["-w"]
        self._flags += ["-ferror-limit=0"] if bench.chain.family == "clang++" else []
        self._prelude = folder / "prelude.hpp"
        self._limits = process.Limits()
        self.cases = list(bench.puzzle.cases)
        """The order in which to try the cases: the one that last failed comes first."""

    def prepare(self, output_bound: int) -> None:
        """Compiles the shared headers once, and sets limits just above what the input needs."""
        source = self._bench.source(self._program)
        text = (
            b"#include<cstdio>\n#include<cstdlib>\n" + self._rewriter.ask("prelude", source)[0].code
        )
        self._prelude.write_bytes(text)
        with suppress(CompileError):  # Then no batch will build, and candidates go one by one.
            arguments = ["-x", "c++-header", "-c", str(self._prelude), *self._flags]
            self._prelude.with_suffix(".hpp.gch").write_bytes(build.invoke(self._chain, arguments))
        plain = self._bench.subject(
            build.variant(self._bench.cache, self._bench.chain, source), self._program
        )
        slowest = 0.05 if self._bench.puzzle.hooks.interactive else 0.0
        with files.scratch() as folder:
            for case in () if slowest else self.cases:
                started = time.monotonic()
                run_case(self._bench.puzzle, plain, case, folder)
                slowest = max(slowest, time.monotonic() - started)
        seconds = min(plain.limits.seconds, 0.02 + 4 * slowest)
        self._limits = replace(plain.limits, seconds=seconds, output=output_bound)

    def try_first(self, name: str | None) -> None:
        self.cases.sort(key=lambda case: case.name != name)

    def screen(self, parent: Candidate, candidates: Sequence[Candidate]) -> Screened | None:
        """Judges candidates in order. None if `parent` fails too, so the batch proves nothing."""
        everyone = [parent, *candidates]
        with files.scratch() as folder, files.scratch() as home:
            built = self._build(everyone, home / "a.out")
            subject = replace(
                self._bench.subject(home / "a.out", self._program), limits=self._limits
            )

            def passes(number: int, most: int | None = None) -> bool:
                picked = replace(subject, env={"GOLF_PICK": str(number)})
                with suppress(HookProblem):  # A hook need not expect what a broken program prints.
                    return self._passes(picked, folder, most)
                return False

            if 0 not in built or not passes(0, most=3):
                return None
            result = Screened([], [one for at, one in enumerate(everyone) if at not in built])
            deadline = time.monotonic() + _RUN_SECONDS
            for number in sorted(built)[1:]:
                if time.monotonic() > deadline and result.passed:
                    break
                (result.passed if passes(number) else result.failed).append(everyone[number])
        return result

    def _build(self, candidates: Sequence[Candidate], binary: Path) -> set[int]:
        """Returns the candidates that are in the binary. Each attempt drops those with errors."""
        sources = [self._bench.source(self._program.with_code(one.code)) for one in candidates]
        members = dict(enumerate(self._rewriter.members(sources)))
        for _ in range(_ATTEMPTS):
            picks = b"".join(b"case %d:entry=golf_%d::golf_entry;break;" % (n, n) for n in members)
            unit = b"".join(members.values()) + _PICKER % picks
            try:
                extra = ["-include", str(self._prelude), *self._flags]
                files.replace(
                    binary, build.compile_source(self._chain, unit, extra), executable=True
                )
                return set(members)
            except CompileError as error:
                culprits = set(map(int, _CULPRIT.findall(error.args[1])))
            if not culprits or 0 in culprits:
                break
            members = {number: text for number, text in members.items() if number not in culprits}
        return set()

    def _passes(self, subject: Subject, folder: Path, most: int | None) -> bool:
        puzzle = self._bench.puzzle
        if puzzle.hooks.interactive:
            return not dialogue.judge(
                self._bench.cache, puzzle, subject, hasty=True, most=most or 60
            ).failure
        for case in self.cases[:most]:
            if run_case(puzzle, subject, case, folder)[0]:
                self.try_first(case.name)
                return False
        return True
