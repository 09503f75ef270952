"""Asks the engine's third program, the shrinker, for rewrites. It is built on first use."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ..compiler import tools, wire
from ..system.cache import Cache

BYTE = 20
"""The cost of one counted byte: see engine/shrink/candidate.hpp."""


@dataclass(frozen=True)
class Candidate:
    """See engine/shrink/candidate.hpp."""

    code: bytes
    cost: int
    notes: tuple[str, ...] = ()
    sure: bool = False
    modelled: bool = False
    edit: int = -1

    def after(self, parent: "Candidate") -> "Candidate":
        """With the notes of the program that it was made from before its own."""
        return replace(self, notes=tuple(dict.fromkeys(parent.notes + self.notes)))


class Trial(NamedTuple):
    """One run for the engine's model of C, with what the input program printed."""

    stdin: bytes
    output: bytes
    args: Sequence[bytes] = ()


class Answer(NamedTuple):
    tested: int
    """How many programs the model ran."""
    candidates: list[Candidate]


@dataclass(frozen=True)
class Rewriter:
    cache: Cache
    mode: tuple[str, ...] = ()
    """The words that engine/shrink/main.cpp takes."""
    driver: bytes = b""
    signature: Sequence[str] = ()
    trials: list[Trial] = field(default_factory=list, repr=False)

    @property
    def may_guess(self) -> bool:
        return "sure-only" not in self.mode

    def ask(self, command: str, code: bytes, *arguments: object) -> list[Candidate]:
        return self._run([command, *arguments], [code]).candidates

    def walk(
        self,
        code: bytes,
        seed: int,
        steps: int,
        seconds: float = 0,
        explores: bool = False,
        banned: Iterable[str] = (),
    ) -> Answer:
        words = ["walk", seed, steps, seconds, "explore" if explores else "refine", *banned]
        return self._run(words, [code], self.trials)

    def passing(self, codes: Sequence[bytes], trials: Sequence[Trial]) -> set[bytes]:
        """Those that pass these trials in the model."""
        return {one.code for one in self._run(["passing"], codes, trials).candidates}

    def members(self, sources: Sequence[bytes]) -> list[bytes]:
        return [member.code for member in self._run(["members"], sources).candidates]

    def _run(
        self, words: Sequence[object], sources: Sequence[bytes], trials: Sequence[Trial] = ()
    ) -> Answer:
        request = [
            words,
            ["mode", *self.mode],
            ["driver", self.driver],
            ["signature", *self.signature],
            ["sources", *sources],
            *([trial.stdin, trial.output, *trial.args] for trial in trials),
        ]
        (tested,), *records = wire.ask(self.cache, tools.shrinker(self.cache), request)
        found = [
            Candidate(
                code, int(cost), (*map(bytes.decode, notes),), bool(sure), bool(ran), int(edit)
            )
            for code, cost, sure, ran, edit, *notes in records
        ]
        return Answer(int(tested), found)
