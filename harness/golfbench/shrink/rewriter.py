"""Asks the engine's second binary for rewrites, building it on first use."""

import io
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from ..compiler import engine, tools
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
    trials: Sequence[Trial] = field(default=(), repr=False)

    @property
    def binary(self) -> Path:
        return tools.shrinker(self.cache)

    def ask(self, command: str, code: bytes, *arguments: object) -> list[Candidate]:
        return self._run(command, [code, self.driver], arguments).candidates

    def walk(
        self,
        code: bytes,
        seed: int,
        steps: int,
        seconds: float = 0,
        explores: bool = False,
        banned: Iterable[str] = (),
    ) -> Answer:
        texts = [code, self.driver]
        for stdin, output, args in self.trials:
            texts += [stdin, output, b"".join(arg + b"\0" for arg in args)]
        return self._run(
            "walk", texts, [seed, steps, seconds, "explore" if explores else "refine", *banned]
        )

    def members(self, sources: Sequence[bytes]) -> list[bytes]:
        return [member.code for member in self._run("members", sources, ()).candidates]

    def _run(self, command: str, texts: Sequence[bytes], arguments: Iterable[object]) -> Answer:
        request = b"".join(b"%d\n%s" % (len(text), text) for text in texts)
        mode = " ".join(self.mode)
        answer = io.BytesIO(engine.ask(self.cache, self.binary, request, command, mode, *arguments))
        tested, *parts = (answer.read(int(size)) for size in iter(answer.readline, b""))
        found = []
        for facts, code, notes in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
            cost, sure, modelled, edit = map(int, facts.split())
            named = tuple(notes.decode().splitlines())
            found.append(Candidate(code, cost, named, bool(sure), bool(modelled), edit))
        return Answer(int(tested), found)
