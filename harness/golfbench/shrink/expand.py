"""One step of the search, run in a worker: verifies a program, then finds passing ones near it."""

import os
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from ..judge.plan import StackCheck
from ..judge.verdict import Verdict
from .batch import Screened, Screener
from .rewriter import BYTE, Candidate, Rewriter
from .verify import Verifier

_BATCH = 160
_PLAIN_TRIES = 6
_SLACK = 6 * BYTE
"""A bold rewrite may cost this much, for what it makes possible."""
_CONTEXT = 5
_RETRY_CHANCE = 0.05
_RECENT_CASES = 8


@dataclass(frozen=True)
class Best:
    """A program that has passed everything."""

    score: int
    code: bytes
    rewrites: frozenset[str] = frozenset()

    @property
    def rank(self) -> tuple[int, int]:
        return self.score, len(self.code)


@dataclass
class Knowledge:
    """What the search has learnt. A worker inherits it, and sends back what it adds."""

    seen: set[int] = field(default_factory=set)
    bad_edits: set[int] = field(default_factory=set)
    bad_headers: set[tuple[bytes, bytes]] = field(default_factory=set)
    passed: list[Candidate] = field(default_factory=list)
    rejected: bool = False
    case_order: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Expander:
    rewriter: Rewriter
    batcher: Screener
    verifier: Verifier
    known: Knowledge

    def finish(self, parent: Candidate) -> Iterator[Best | Knowledge]:
        """Gives a program that has had a plain build its shortest headers and the full test."""
        news = Knowledge()
        choices = self.rewriter.ask("headers", parent.code)
        judges = [self.verifier.judge, *self.verifier.unseen(1)]
        for choice in [*choices, parent]:
            # The first choice stands for the library names in use, which decide what can serve.
            key = _headers(choices[0].code), _headers(choice.code)
            if choice is not parent and key in self.known.bad_headers:
                continue
            found = self.verifier.plain(choice.code, judges, StackCheck.ALL)
            if not found.failure and self.verifier.is_portable(choice.code):
                changed = _headers(choice.code) != _headers(parent.code)
                rewrites = parent.rewrites | choice.rewrites if changed else parent.rewrites
                yield Best(self.verifier.score(choice.code, found), choice.code, rewrites)
                break
            if found.verdict is Verdict.COMPILE_ERROR:
                news.bad_headers.add(key)
        else:
            news = Knowledge(rejected=True)
        yield news

    def expand(self, parent: Candidate, rng: random.Random) -> Iterator[Knowledge]:
        """Tries single rewrites; then their gains together, and random chains of rewrites."""
        singles = self._worth_trying(parent, self.rewriter.ask("neighbours", parent.code), rng)
        first = self._screen(parent, singles)
        yield self._news(parent, first, {_edit_key(parent.code, one.code) for one in first.failed})
        banned = {name for one in first.failed if one.sure for name in one.rewrites}
        merged = _merged(parent, first.passed)
        more = merged[::-1]
        for start in [parent, *merged[-1:]]:
            walked = self.rewriter.ask("walk", start.code, rng.randrange(1 << 31), *banned)
            more += [replace(one, rewrites=one.rewrites | start.rewrites) for one in walked]
        fresh = {one.code: one for one in more if hash(one.code) not in self.known.seen}
        fresh.pop(parent.code, None)
        second = self._screen(parent, sorted(fresh.values(), key=lambda one: one.cost))
        yield self._news(parent, second, set())

    def rejection(self, parent: Candidate) -> Knowledge | None:
        """A batch can pass what a plain build fails, so a program has one before it is used."""
        failure = self.verifier.plain(parent.code).failure
        if failure or not self.verifier.is_portable(parent.code):
            return Knowledge(rejected=True, case_order=[failure.case or ""] if failure else [])
        return None

    def _worth_trying(
        self, parent: Candidate, near: Sequence[Candidate], rng: random.Random
    ) -> list[Candidate]:
        """Sure rewrites come first, then the rest by their gain, then blind deletions."""
        fresh: dict[bytes, Candidate] = {}
        for one in near:
            most = parent.cost - 1 if one.sure else parent.cost + _SLACK
            if one.cost > most or one.code == parent.code or hash(one.code) in self.known.seen:
                continue
            failed_before = _edit_key(parent.code, one.code) in self.known.bad_edits
            if one.sure or not failed_before or rng.random() < _RETRY_CHANCE:
                fresh.setdefault(one.code, one)

        def priority(one: Candidate) -> tuple[bool, bool, float]:
            return "deleted tokens" in one.rewrites, not one.sure, one.cost + rng.random() * _SLACK

        return sorted(fresh.values(), key=priority)[:_BATCH]

    def _screen(self, parent: Candidate, candidates: Sequence[Candidate]) -> Screened:
        if not candidates:
            return Screened([], [])
        if screened := self.batcher.screen(parent, candidates):
            return screened
        # The program leans on its own memory layout, so only plain builds can tell.
        screened = Screened([], [])
        for one in candidates[:_PLAIN_TRIES]:
            failure = self.verifier.plain(one.code).failure
            (screened.failed if failure else screened.passed).append(one)
        return screened

    def _news(self, parent: Candidate, screened: Screened, bad_edits: set[int]) -> Knowledge:
        return Knowledge(
            seen={hash(one.code) for one in screened.passed + screened.failed},
            bad_edits=bad_edits,
            passed=[
                replace(one, rewrites=one.rewrites | parent.rewrites) for one in screened.passed
            ],
            case_order=self.batcher.first_cases[:_RECENT_CASES],
        )


def _headers(code: bytes) -> bytes:
    return b"".join(line for line in code.split(b"\n") if line.startswith(b"#i"))


def _edit(old: bytes, new: bytes) -> tuple[int, int, bytes]:
    """The one stretch of `old` that differs, and what replaces it."""
    begin = len(os.path.commonprefix([old, new]))
    kept = len(os.path.commonprefix([old[begin:][::-1], new[begin:][::-1]]))
    return begin, len(old) - kept, new[begin : len(new) - kept]


def _edit_key(old: bytes, new: bytes) -> int:
    """Recognises the same edit in another version of the program."""
    begin, end, text = _edit(old, new)
    return hash((old[max(0, begin - _CONTEXT) : end + _CONTEXT], text))


def _merged(parent: Candidate, passed: Sequence[Candidate]) -> list[Candidate]:
    """Applies more and more of the gains that passed alone, where they do not overlap."""
    chosen: list[tuple[int, int, bytes]] = []
    merged = [replace(parent, rewrites=frozenset())]
    for one in sorted(passed, key=lambda one: one.cost):
        begin, end, _ = edit = _edit(parent.code, one.code)
        if one.cost >= parent.cost or any(begin <= to and at <= end for at, to, _ in chosen):
            continue
        chosen.append(edit)
        code = parent.code
        for at, to, text in sorted(chosen, reverse=True):
            code = code[:at] + text + code[to:]
        cost = merged[-1].cost + one.cost - parent.cost
        merged.append(Candidate(code, cost, merged[-1].rewrites | one.rewrites))
    return merged[1:]
