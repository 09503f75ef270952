"""The steps of the search, each of which runs in a worker."""

import os
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from ..judge.plan import StackCheck
from ..judge.verdict import Judgement, Verdict
from .batch import Screened, Screener
from .rewriter import BYTE, Candidate, Rewriter
from .verify import Verifier

_BATCH = 160
_PLAIN_TRIES = 16
_SLACK = 6 * BYTE
"""A guess may cost this much, for what it makes possible."""
_CONTEXT = 5
_RETRY_CHANCE = 0.05
_BAN_CHANCE = 0.7
_RECENT_CASES = 8
_NEW_SEEDS = 4


@dataclass(frozen=True)
class Best:
    """A program that has passed everything."""

    score: int
    code: bytes
    notes: tuple[str, ...] = ()

    @property
    def rank(self) -> tuple[int, int]:
        return self.score, len(self.code)


@dataclass
class Knowledge:
    """What the search has learnt. A worker inherits it, and sends back what it adds."""

    seen: set[int] = field(default_factory=set)
    bad_edits: set[int] = field(default_factory=set)
    bad_headers: set[tuple[bytes, bytes]] = field(default_factory=set)
    banned: set[str] = field(default_factory=set)
    """Rewrites that have been wrong for this program, though they were sure."""
    passed: list[Candidate] = field(default_factory=list)
    modelled: int = 0
    """How many programs the model has run."""
    rejected: bool = False
    case_order: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Expander:
    rewriter: Rewriter
    batcher: Screener
    verifier: Verifier
    known: Knowledge

    def strip(self, start: Candidate) -> Iterator[Best]:
        """The program with no spare spaces and with short names, or as near to that as passes."""
        for one in self.rewriter.ask("stripped", start.code):
            if len(one.code) < len(start.code) and (
                best := self._finished(one, self._full_test(one))
            ):
                yield best
                return

    def finish(self, parent: Candidate, has_passed: bool = False) -> Iterator[Best | Knowledge]:
        """Gives a program its shortest headers and macros, and the full test."""
        news = Knowledge(rejected=True)
        choices = self.rewriter.ask("spellings", parent.code)
        for choice in choices:
            if has_passed and choice.cost >= parent.cost:
                continue
            # The first choice stands for the library names in use, which decide what can serve.
            key = _directives(choices[0].code), _directives(choice.code)
            if key in self.known.bad_headers and choice is not choices[-1]:
                continue
            found = self._full_test(choice)
            if best := self._finished(choice.after(parent), found):
                news.rejected = False
                yield best
                break
            if found.verdict is Verdict.COMPILE_ERROR:
                news.bad_headers.add(key)
            elif choice.code == parent.code:
                news.case_order = [found.failure.case or ""] if found.failure else []
                break
        yield news

    def walk(
        self, parent: Candidate, rng: random.Random, steps: int, seconds: float, explores: bool
    ) -> Iterator[Knowledge]:
        """Long chains of edits. What the model has not tested goes through a batch."""
        seed = rng.randrange(1 << 31)
        banned = self.known.banned if rng.random() < _BAN_CHANCE else ()
        tested, walked = self.rewriter.walk(parent.code, seed, steps, seconds, explores, banned)
        fresh = self._unseen(parent, walked)
        news = self._news(parent, Screened([one for one in fresh if one.modelled], []))
        news.modelled = tested
        yield news
        if not any(one.modelled for one in walked):
            yield self._news(parent, self._screen(parent, fresh))

    def expand(self, parent: Candidate, rng: random.Random) -> Iterator[Knowledge]:
        """Single edits, which a compiler tries; and then their gains together."""
        near = self.rewriter.ask("neighbours", parent.code, _SLACK, rng.randrange(1 << 31))
        first = self._screen(parent, self._worth_trying(parent, near, rng))
        news = self._news(parent, first)
        news.bad_edits = {_edit_key(parent.code, one.code) for one in first.failed}
        news.banned = {one.notes[-1] for one in first.failed if one.sure}
        yield news
        gains = [one for one in first.passed if one.cost < parent.cost and one.edit >= 0]
        edits = [one.edit for one in sorted(gains, key=lambda one: one.cost)]
        merged = self.rewriter.ask("merged", parent.code, *edits)[:0:-1]
        yield self._news(parent, self._screen(parent, self._unseen(parent, merged)))

    def _full_test(self, one: Candidate) -> Judgement:
        judges = [self.verifier.judge, *self.verifier.unseen(_NEW_SEEDS)]
        return self.verifier.plain(one.code, judges, StackCheck.ALL, self.batcher.first_cases)

    def _finished(self, one: Candidate, found: Judgement) -> Best | None:
        if found.failure or not self.verifier.is_portable(one.code):
            return None
        return Best(self.verifier.score(one.code, found), one.code, one.notes)

    def _unseen(self, parent: Candidate, candidates: Sequence[Candidate]) -> list[Candidate]:
        fresh: dict[bytes, Candidate] = {}
        for one in candidates:
            if hash(one.code) not in self.known.seen and (one.code != parent.code or one.modelled):
                fresh.setdefault(one.code, one)
        return list(fresh.values())

    def _worth_trying(
        self, parent: Candidate, near: Sequence[Candidate], rng: random.Random
    ) -> list[Candidate]:
        """Sure edits come first, then the rest by their gain, then blind deletions."""

        def is_worth_it(one: Candidate) -> bool:
            if one.sure:
                return one.cost < parent.cost
            failed_before = _edit_key(parent.code, one.code) in self.known.bad_edits
            return not failed_before or rng.random() < _RETRY_CHANCE

        def priority(one: Candidate) -> tuple[bool, bool, float]:
            return one.edit < 0 and not one.sure, not one.sure, one.cost + rng.random() * _SLACK

        return sorted(filter(is_worth_it, self._unseen(parent, near)), key=priority)[:_BATCH]

    def _screen(self, parent: Candidate, candidates: Sequence[Candidate]) -> Screened:
        if not candidates:
            return Screened([], [])
        if screened := self.batcher.screen(parent, candidates):
            return screened
        # The program leans on its own memory layout, so only plain builds can tell.
        screened = Screened([], [])
        for one in candidates[:_PLAIN_TRIES]:
            failure = self.verifier.plain(one.code, first=self.batcher.first_cases).failure
            (screened.failed if failure else screened.passed).append(one)
        return screened

    def _news(self, parent: Candidate, screened: Screened) -> Knowledge:
        return Knowledge(
            seen={hash(one.code) for one in screened.passed + screened.failed},
            passed=[one.after(parent) for one in screened.passed],
            case_order=self.batcher.first_cases[:_RECENT_CASES],
        )


def _directives(code: bytes) -> bytes:
    return b"".join(line for line in code.split(b"\n") if line.startswith(b"#"))


def _edit_key(old: bytes, new: bytes) -> int:
    """Recognises the same edit in another version of the program."""
    begin = len(os.path.commonprefix([old, new]))
    kept = len(os.path.commonprefix([old[begin:][::-1], new[begin:][::-1]]))
    around = old[max(0, begin - _CONTEXT) : len(old) - kept + _CONTEXT]
    return hash((around, new[begin : len(new) - kept]))
