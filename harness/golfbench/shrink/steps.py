"""The steps of the search. Each runs in a worker, and sends back what it has learnt."""

import os
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from ..puzzle import Case
from .nearer import nearer
from .rewriter import BYTE, Candidate, Rewriter, Trial
from .screen import Screened, Screener
from .trials import TrialMaker
from .verify import Ruling, Verifier

_BATCH = 300
_SLACK = 6 * BYTE
"""A guess may cost this much, for what it makes possible."""
_CONTEXT = 5
_BAN_CHANCE = 0.7


@dataclass(frozen=True)
class Best:
    """A program that has passed everything."""

    score: int
    code: bytes
    notes: tuple[str, ...] = ()
    agreed: int = 0


@dataclass
class News:
    best: Best | None = None
    rejected: bool = False
    """The program that the step started from is wrong."""
    passed: list[Candidate] = field(default_factory=list)
    seen: set[bytes] = field(default_factory=set)
    modelled: int = 0
    """How many programs the model has run."""
    counterexamples: Sequence[Case] = ()
    trials: Sequence[Trial] = ()
    """The same, for the model."""
    telling: Sequence[str] = ()
    bad_edits: set[tuple[bytes, bytes]] = field(default_factory=set)
    bad_headers: set[tuple[bytes, bytes]] = field(default_factory=set)
    banned: set[str] = field(default_factory=set)
    """See engine/shrink/walk.hpp."""


@dataclass
class Steps:
    rewriter: Rewriter
    screener: Screener
    verifier: Verifier
    trial_maker: TrialMaker
    original: bytes
    cases: list[Case]
    """What candidates are screened on, with those that have lately failed others first."""
    joined: list[Case] = field(default_factory=list)
    """The counterexamples, which a result must pass as it does the puzzle's own cases."""
    known: News = field(default_factory=News)

    def learn(self, news: News) -> None:
        """A worker inherits what has been learnt before it starts."""
        known = self.known
        known.modelled += news.modelled
        known.seen |= news.seen
        known.bad_edits |= news.bad_edits
        known.bad_headers |= news.bad_headers
        known.banned |= news.banned
        fresh = [case for case in news.counterexamples if case not in self.joined]
        self.joined += fresh
        self.rewriter.trials[:0] = news.trials
        places = {name: place for place, name in enumerate(news.telling)}
        self.cases = [*fresh, *sorted(self.cases, key=lambda c: places.get(c.name, len(places)))]

    def strip(self, start: Candidate, rng: random.Random, record: int) -> Iterator[News]:
        """The program with no spare spaces and with short names, or as near to that as passes."""
        for one in self.rewriter.ask("stripped", start.code):
            if one.cost < record:
                news = self._news_of(one, self.verifier.rule(one.code, self.joined, rng))
                if news.best:
                    yield news
                    return

    def finish(self, parent: Candidate, rng: random.Random, record: int) -> Iterator[News]:
        """Gives a program its shortest headers and macros, and tests it if it beats `record`."""
        choices = self.rewriter.ask("spellings", parent.code)
        for choice in (choice for choice in choices if choice.cost < record):
            # The first choice stands for the library names in use, which decide what can serve.
            key = _directives(choices[0].code), _directives(choice.code)
            if key in self.known.bad_headers and choice is not choices[-1]:
                continue
            ruling = self.verifier.rule(choice.code, self.joined, rng)
            if not ruling.compiles:
                yield News(bad_headers={key}, rejected=choice is choices[-1])
            elif ruling.score is not None or ruling.counterexamples or choice.code == parent.code:
                yield self._news_of(*self._tidied(choice.after(parent), ruling, rng))
                return

    def walk(
        self, parent: Candidate, rng: random.Random, steps: int, seconds: float, explores: bool
    ) -> Iterator[News]:
        """Long chains of edits. What the model has not tested goes through a batch."""
        banned = sorted(self.known.banned) if rng.random() < _BAN_CHANCE else []
        seed = rng.randrange(1 << 31)
        tested, walked = self.rewriter.walk(parent.code, seed, steps, seconds, explores, banned)
        fresh = self._unseen(parent, walked)
        news = _news(parent, Screened([one for one in fresh if one.modelled], []))
        news.modelled = tested
        yield news
        if not any(one.modelled for one in walked):
            yield _news(parent, self._screen(parent, fresh))

    def expand(self, parent: Candidate, rng: random.Random) -> Iterator[News]:
        """Single edits, which a compiler tries. Those that gain nothing wait until none gains."""
        near = self.rewriter.ask("neighbours", parent.code, _SLACK, rng.randrange(1 << 31))
        near = self._worth_trying(parent, near, rng)
        first = self._screen(parent, [one for one in near if one.cost < parent.cost])
        yield _news_of_edits(parent, first)
        if not (first.passed or parent.modelled):
            rest = [one for one in near if one.cost >= parent.cost]
            yield _news_of_edits(parent, self._screen(parent, rest))
        elif first.passed and self.rewriter.may_guess:
            # Two edits may each keep the meaning, and not together.
            gains = sorted(first.passed, key=lambda one: one.cost)
            edits = [one.edit for one in gains if one.edit >= 0]
            merged = self.rewriter.ask("merged", parent.code, *edits)[:0:-1]
            yield _news(parent, self._screen(parent, self._unseen(parent, merged)))

    def _tidied(
        self, one: Candidate, ruling: Ruling, rng: random.Random
    ) -> tuple[Candidate, Ruling]:
        """A right program, as near to the user's as it can be for its score. That is a guess."""
        if ruling.score is None or not (self.rewriter.trials and self.rewriter.may_guess):
            return one, ruling
        if (code := nearer(self.rewriter, self.original, one.code)) != one.code:
            other = self.verifier.rule(code, self.joined, rng)
            if other.score is not None and other.score <= ruling.score:
                return replace(one, code=code), other
        return one, ruling

    def _news_of(self, one: Candidate, ruling: Ruling) -> News:
        if ruling.score is None:
            found = ruling.counterexamples
            return News(rejected=True, counterexamples=found, trials=self.trial_maker.trials(found))
        # Where the score is higher than the cost, its printing is not free after all.
        best = Best(ruling.score, one.code, one.notes, ruling.agreed)
        return News(best, rejected=ruling.score * BYTE > one.cost)

    def _unseen(self, parent: Candidate, candidates: Sequence[Candidate]) -> list[Candidate]:
        fresh: dict[bytes, Candidate] = {}
        for one in candidates:
            if one.code not in self.known.seen and (one.code != parent.code or one.modelled):
                fresh.setdefault(one.code, one)
        return list(fresh.values())

    def _worth_trying(
        self, parent: Candidate, near: Sequence[Candidate], rng: random.Random
    ) -> list[Candidate]:
        """Sure gains come first, and edits that have failed in another version of it last."""

        def priority(one: Candidate) -> tuple[bool, bool, float]:
            failed_before = _edit_key(parent.code, one.code) in self.known.bad_edits
            sure_gain = one.sure and one.cost < parent.cost
            return failed_before, not sure_gain, one.cost + rng.random() * _SLACK

        return sorted(self._unseen(parent, near), key=priority)[:_BATCH]

    def _screen(self, parent: Candidate, candidates: Sequence[Candidate]) -> Screened:
        return (
            self.screener.screen(parent, candidates, self.cases) if candidates else Screened([], [])
        )


def _news(parent: Candidate, screened: Screened) -> News:
    return News(
        passed=[one.after(parent) for one in screened.passed],
        seen={one.code for one in screened.passed + screened.failed},
        telling=screened.telling,
    )


def _news_of_edits(parent: Candidate, screened: Screened) -> News:
    return replace(
        _news(parent, screened),
        bad_edits={_edit_key(parent.code, one.code) for one in screened.failed},
        banned={one.notes[-1] for one in screened.failed if one.sure},
    )


def _directives(code: bytes) -> bytes:
    return b"".join(line for line in code.split(b"\n") if line.startswith(b"#"))


def _edit_key(old: bytes, new: bytes) -> tuple[bytes, bytes]:
    """Recognises the same edit in another version of the program."""
    begin = len(os.path.commonprefix([old, new]))
    kept = len(os.path.commonprefix([old[begin:][::-1], new[begin:][::-1]]))
    return old[max(0, begin - _CONTEXT) : len(old) - kept + _CONTEXT], new[begin : len(new) - kept]
