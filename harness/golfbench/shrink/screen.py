"""Rejects candidates with a real compiler, and far more cheaply than by judging each.

A candidate that passes here is built again on its own before it is trusted.
"""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from ..compiler import bootstrap, build
from ..compiler.messages import CompileError
from ..judge import portable, stack
from ..judge.judge import Judge
from ..judge.launch import Launch
from ..judge.plan import TRIAL, Plan
from ..judge.verdict import Judgement
from ..oracle.examiner import Examiner
from ..oracle.loop import Loop, Way
from ..puzzle import Case
from ..system import files
from ..system.limits import Run
from ..workspace.solutions import Variant
from .rewriter import Candidate, Rewriter
from .verify import or_rejected

_ATTEMPTS = 6
_CULPRIT = re.compile(rb"^golf_(\d+):[\d:]+ +(?:error|required from here)", re.MULTILINE)
_UNLINKED = re.compile(rb"in function `[^\n']*golf_(\d+)[^\n]*\n[^\n]*undefined reference")
# The choice is made before main, or by the loop, so that nothing overwrites the junk on the stack.
_PICKER = b"""
#line 1 "picker"
char* golf_picker_getenv(const char*) __asm__("getenv");
static long golf_picked = -1;
__attribute__((constructor)) static void golf_pick(void) {
    char* digit = golf_picker_getenv("GOLF_PICK");
    if (digit) for (golf_picked = 0; *digit; digit++) golf_picked = golf_picked * 10 + *digit - '0';
}
typedef void (*golf_entry_point)(void);
static golf_entry_point golf_entries[] = {%s};
int main(int count, char** words, char** environment) {
    golf_entry_point entry = golf_entries[golf_picked < 0 ? (long)words[-1] : golf_picked];
    return ((int (*)(int, char**, char**))entry)(count, words, environment);
}
"""
_CPP_HEADERS = b"".join(b"#include<c%s>\n" % name for name in b"stdio stdlib string ctype".split())
_STAGES = (1, 4, 20, 80)
"""After so many cases, the candidates that have failed are dropped."""
_SINGLE_BUILDS = 16
_SPARE_SECONDS = 0.002
_SPARE_OUTPUT = 4096
_PARENT_EXCHANGES = 3
_EXCHANGES = 60


@dataclass(frozen=True)
class Screened:
    passed: list[Candidate]
    failed: list[Candidate]
    telling: Sequence[str] = ()
    """The cases that have rejected the most."""


Runs = Callable[[Sequence[tuple[int, Case]]], list[Run]]
"""Runs candidates, by their numbers, on cases."""


class Screener:
    def __init__(
        self, judge: Judge, variant: Variant, passed: Judgement, rewriter: Rewriter, folder: Path
    ) -> None:
        """Sets limits just above what `passed`. It may keep files in `folder`."""
        chain = judge.chain_for(variant)
        self._chain = portable.strict(chain) if variant.portable else chain
        self._judge = replace(judge, chain=self._chain)
        self._variant, self._rewriter, self._folder = variant, rewriter, folder
        self._seconds = min(
            judge.puzzle.settings.time_limit, _SPARE_SECONDS + 4 * passed.longest_seconds
        )
        self._output = 4 * passed.output_bound(_SPARE_OUTPUT)

    def screen(
        self, parent: Candidate, candidates: Sequence[Candidate], cases: Sequence[Case]
    ) -> Screened:
        """Tries the cases in order. Candidates that it has no time for are in neither list."""
        everyone = [parent, *candidates]
        with bootstrap.runner(self._judge.cache).scratch() as folder:
            way = self._in_memory if self._chain.is_minimal else self._together
            if not (found := way(everyone, cases, folder)):
                # The program leans on its own memory layout, so only plain builds can tell.
                everyone = everyone[: 1 + _SINGLE_BUILDS]
                found = self._apart(everyone, cases, folder)
        passed, telling = found
        failed = [one for number, one in enumerate(everyone) if number and number not in passed]
        return Screened([everyone[number] for number in passed if number], failed, telling)

    @cached_property
    def _launch(self) -> Launch:
        built = self._judge.build(self._variant)
        assert isinstance(built, Launch), "the input has passed"
        return built

    @cached_property
    def _examiner(self) -> Examiner:
        return Examiner(self._judge.puzzle, self._launch)

    def _loop(self, launch: Launch, way: Way = Way.IN_PLACE) -> Loop:
        return Loop(launch, self._seconds, self._output, stack.JUNK, way)

    def _sifted(
        self, numbers: list[int], cases: Sequence[Case], runs: Runs
    ) -> tuple[list[int], list[str]] | None:
        """Those that pass, and the cases that failed others. None if the parent (first) fails."""
        telling: list[str] = []
        for start, end in zip((0, *_STAGES), _STAGES, strict=False):
            jobs = [(number, case) for number in numbers for case in cases[start:end]]
            done = runs(jobs) if jobs else []
            failed = {number: "" for number, _ in jobs[len(done) :]}
            for (number, case), run in zip(jobs, done, strict=False):
                if number not in failed and not self._examiner.is_right(case, run):
                    failed[number] = case.name
            if 0 in failed:
                return None
            numbers = [number for number in numbers if number not in failed]
            telling += failed.values()
        return numbers, sorted(set(telling), key=lambda name: (-telling.count(name), name))

    def _in_memory(
        self, everyone: Sequence[Candidate], cases: Sequence[Case], folder: Path
    ) -> tuple[list[int], list[str]] | None:
        """tcc compiles so quickly that it is itself the program in the loop, with -run."""
        if self._judge.puzzle.hooks.interactive:
            return None
        for number, source in enumerate(self._sources(everyone)):
            files.replace(folder / f"{number}.c", source)
        loop = self._loop(replace(self._launch, binary=Path(self._chain.path)), Way.FORKED)
        loop = replace(loop, seconds=loop.seconds + 5 * _SPARE_SECONDS)
        flags = ("-w", *self._chain.arguments, "-run")

        def runs(jobs: Sequence[tuple[int, Case]]) -> list[Run]:
            feeds = [(number, self._examiner.feed(case)) for number, case in jobs]
            whole = [f._replace(args=(*flags, f"{folder}/{n}.c", *f.args)) for n, f in feeds]
            return [lap.run for lap in loop.laps(whole)]

        return self._sifted([*range(len(everyone))], cases, runs)

    def _together(
        self, everyone: Sequence[Candidate], cases: Sequence[Case], folder: Path
    ) -> tuple[list[int], list[str]] | None:
        """One compile serves them all, with each one's names kept apart."""
        launch, numbers = self._batch(everyone, replace(TRIAL, into=folder, flags=self._flags()))
        if not launch:
            return None
        if self._judge.puzzle.hooks.interactive:
            if not self._talks_well(launch, 0, _PARENT_EXCHANGES):
                return None
            return [number for number in numbers if self._talks_well(launch, number)], []
        if not (loop := self._examiner.fitted(self._loop(launch), (Way.IN_PLACE, Way.FORKED))):
            return None

        def runs(jobs: Sequence[tuple[int, Case]]) -> list[Run]:
            assert loop
            feeds = [self._examiner.feed(case) for _, case in jobs]
            return [lap.run for lap in loop.laps(feeds, [number for number, _ in jobs])]

        return self._sifted(numbers, cases, runs)

    def _apart(
        self, everyone: Sequence[Candidate], cases: Sequence[Case], folder: Path
    ) -> tuple[list[int], list[str]]:
        plan = replace(
            self._plan(_EXCHANGES), into=folder, first=tuple(case.name for case in cases)
        )
        variants = [self._variant.with_code(one.code) for one in everyone]
        return [
            number
            for number, variant in enumerate(variants)
            if number and not or_rejected(self._judge.check, variant, 1, plan).failure
        ], []

    def _plan(self, most: int) -> Plan:
        seconds = self._seconds + 10 * _SPARE_SECONDS
        return replace(TRIAL, seconds=seconds, output=self._output, fill=stack.JUNK, most=most)

    def _talks_well(self, launch: Launch, number: int, most: int = _EXCHANGES) -> bool:
        plan = replace(self._plan(most), env={"GOLF_PICK": str(number)})
        return not or_rejected(self._judge.run, self._variant, launch, 1, plan).failure

    def _sources(self, everyone: Sequence[Candidate]) -> list[bytes]:
        sources, function = self._judge.sources, self._launch.function
        return [sources.whole(self._variant.with_code(one.code), function) for one in everyone]

    def _flags(self) -> tuple[str, ...]:
        """For C++, it compiles the input's headers, unless another worker has done so."""
        # Only errors matter, but -w would also silence the strict flags.
        flags = [
            "-fno-diagnostics-show-caret" if self._chain.project == "gcc" else "-ferror-limit=0"
        ]
        flags += [] if self._variant.portable else ["-w"]
        if not self._variant.language.is_cpp:
            return (*flags,)
        prelude, source = (
            self._folder / "prelude.hpp",
            self._sources([Candidate(self._variant.code, 0)]),
        )
        if not prelude.exists() and files.create(prelude, _CPP_HEADERS + self._headers(source)):
            with suppress(CompileError):  # Then no batch will build, and candidates go one by one.
                arguments = ["-x", "c++-header", "-c", str(prelude), *flags]
                compiled = build.invoke(self._judge.cache, self._chain, arguments).binary
                files.replace(prelude.with_suffix(".hpp.gch"), compiled)
        return "-include", str(prelude), *flags

    def _headers(self, sources: Sequence[bytes]) -> bytes:
        return self._rewriter.ask("prelude", b"\n".join(sources))[0].code

    def _batch(self, everyone: Sequence[Candidate], plan: Plan) -> tuple[Launch | None, list[int]]:
        """The batch, and the candidates that are in it. Each attempt drops those with errors."""
        sources = self._sources(everyone)
        members, headers = dict(enumerate(self._rewriter.members(sources))), self._headers(sources)
        for _ in range(_ATTEMPTS):
            entries = (
                b"(golf_entry_point)golf_%d_entry," % number if number in members else b"0,"
                for number in range(len(everyone))
            )
            unit = headers + b"".join(members.values()) + _PICKER % b"".join(entries)
            whole = self._variant.alone(unit)
            if isinstance(built := self._judge.build(whole, plan), Launch):
                return replace(built, function=self._launch.function), list(members)
            culprits = {*map(int, _CULPRIT.findall(built.stderr) + _UNLINKED.findall(built.stderr))}
            if not culprits or 0 in culprits:
                break
            members = {number: text for number, text in members.items() if number not in culprits}
        return None, []
