"""Compiles many candidates as one program, to reject failures quickly.

A candidate that passes here is built again on its own before it is trusted.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from ..compiler import bootstrap, build
from ..compiler.messages import CompileError
from ..judge import portable, stack
from ..judge.judge import Judge
from ..judge.launch import Launch
from ..judge.plan import TRIAL, Plan
from ..judge.verdict import Judgement
from ..system import files
from ..workspace.solutions import Variant
from .rewriter import Candidate, Rewriter
from .verify import or_rejected

_ATTEMPTS = 6
_CULPRIT = re.compile(rb"^golf_(\d+):[\d:]+ +(?:error|required from here)", re.MULTILINE)
# The choice is made before main, so that nothing overwrites the junk on the stack.
_PICKER = b"""
#line 1 "picker"
typedef void (*golf_function)();
static golf_function golf_pick() {
    switch (atoi(getenv("GOLF_PICK"))) { %s }
    return 0;
}
static golf_function golf_picked = golf_pick();
int main(int count, char** arguments, char** environment) {
    return ((int (*)(int, char**, char**))golf_picked)(count, arguments, environment);
}
"""
_HEADERS = b"".join(b"#include<%s>\n" % name for name in b"cstdio cstdlib cstring cctype".split())
_RUN_SECONDS = 1.0
"""How long one batch may spend on runs. The candidates that are left wait for a later one."""
_SINGLE_BUILDS = 40
_SPARE_OUTPUT = 4096
_PARENT_CASES = 3
_EXCHANGES = 60
_RECENT_CASES = 32


@dataclass(frozen=True)
class Screened:
    passed: list[Candidate]
    failed: list[Candidate]


class Screener:
    """Builds each candidate alone, which suits C: it compiles quickly, and has no namespaces."""

    def __init__(
        self, judge: Judge, variant: Variant, passed: Judgement, rewriter: Rewriter, folder: Path
    ) -> None:
        """Sets limits just above what `passed`. It may keep files in `folder`."""
        chain = judge.chain_for(variant)
        self._chain = portable.strict(chain) if variant.portable else chain
        self._judge = replace(judge, chain=self._chain)
        self._variant = variant
        self._rewriter = rewriter
        self.first_cases: list[str] = []
        """The cases that have failed lately, the latest first. They are tried first."""
        self._plan = replace(
            TRIAL,
            seconds=min(judge.puzzle.settings.time_limit, 0.02 + 4 * passed.longest_seconds),
            output=max(
                passed.output_bound(_SPARE_OUTPUT),
                2 * max((len(case.output) for case in judge.puzzle.cases), default=0),
            ),
            fill=stack.JUNK,
            most=_EXCHANGES if judge.puzzle.hooks.interactive else None,
            runs=0,
        )
        self._folder = folder

    def try_first(self, name: str) -> None:
        others = [other for other in self.first_cases if other != name]
        self.first_cases = [name, *others][:_RECENT_CASES]

    def screen(self, parent: Candidate, candidates: Sequence[Candidate]) -> Screened | None:
        result = Screened([], [])
        with bootstrap.runner(self._judge.cache).scratch() as folder:
            for number, one in enumerate(candidates):
                if number >= _SINGLE_BUILDS and result.passed:
                    break
                built = self._judge.build(
                    self._variant.with_code(one.code), replace(self._plan, into=folder)
                )
                failed = not isinstance(built, Launch) or self._run(built, 0, self._plan).failure
                (result.failed if failed else result.passed).append(one)
        return result

    def _run(self, launch: Launch, number: int, plan: Plan) -> Judgement:
        plan = replace(plan, env={"GOLF_PICK": str(number)}, first=tuple(self.first_cases))
        found = or_rejected(lambda: self._judge.run(self._variant, launch, plan=plan))
        if found.failure and found.failure.case:
            self.try_first(found.failure.case)
        return found


class Batcher(Screener):
    """Builds C++ candidates together, each in a namespace of its own."""

    def _flags(self) -> tuple[str, ...]:
        """Compiles the input's headers, unless another worker has done so."""
        judge, variant, chain = self._judge, self._variant, self._chain
        # Only errors matter, but -w would also silence the strict flags.
        flags = ["-fno-diagnostics-show-caret" if chain.project == "gcc" else "-ferror-limit=0"]
        flags += [] if variant.portable else ["-w"]
        prelude = self._folder / "prelude.hpp"
        if not prelude.exists() and files.create(prelude, self._prelude()):
            with suppress(CompileError):  # Then no batch will build, and candidates go one by one.
                arguments = ["-x", "c++-header", "-c", str(prelude), *flags]
                compiled = build.invoke(judge.cache, chain, arguments).binary
                files.replace(prelude.with_suffix(".hpp.gch"), compiled)
        return "-include", str(prelude), *flags

    def _prelude(self) -> bytes:
        sources, variant = self._judge.sources, self._variant
        return _HEADERS + self._headers(sources.whole(variant, sources.function(variant)))

    def _headers(self, source: bytes) -> bytes:
        return self._rewriter.ask("prelude", source)[0].code

    def screen(self, parent: Candidate, candidates: Sequence[Candidate]) -> Screened | None:
        """Judges candidates in order. None if `parent` fails too, so the batch proves nothing."""
        everyone = [parent, *candidates]
        with bootstrap.runner(self._judge.cache).scratch() as folder:
            launch, members = self._build(
                everyone, replace(self._plan, into=folder, flags=self._flags())
            )
            if not launch or self._run(launch, 0, replace(self._plan, most=_PARENT_CASES)).failure:
                return None
            result = Screened([], [one for at, one in enumerate(everyone) if at not in members])
            seconds = 0.0
            for number in members[1:]:
                if seconds > _RUN_SECONDS and result.passed:
                    break
                found = self._run(launch, number, self._plan)
                seconds += found.seconds
                (result.failed if found.failure else result.passed).append(everyone[number])
        return result

    def _build(
        self, candidates: Sequence[Candidate], plan: Plan
    ) -> tuple[Launch | None, list[int]]:
        """The batch, and the candidates that are in it. Each attempt drops those with errors."""
        function = self._judge.sources.function(self._variant)
        variants = (self._variant.with_code(one.code) for one in candidates)
        sources = [self._judge.sources.whole(variant, function) for variant in variants]
        members = dict(enumerate(self._rewriter.members(sources)))
        headers = self._headers(b"\n".join(sources))
        for _ in range(_ATTEMPTS):
            picks = b"".join(b"case %d:return golf_%d::golf_entry;" % (n, n) for n in members)
            unit = headers + b"".join(members.values()) + _PICKER % picks
            built = self._judge.build(
                replace(self._variant.with_code(unit), driver="", signature=None), plan
            )
            if isinstance(built, Launch):
                return replace(built, function=function), list(members)
            culprits = set(map(int, _CULPRIT.findall(built.stderr)))
            if not culprits or 0 in culprits:
                break
            members = {number: text for number, text in members.items() if number not in culprits}
        return None, []
