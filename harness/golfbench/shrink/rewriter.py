"""Asks the engine's second binary for rewrites, building it on first use."""

import io
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ..compiler import engine, tools
from ..system.cache import Cache

BYTE = 20
"""The cost of one counted byte: see engine/shrink/search.hpp."""


@dataclass(frozen=True)
class Candidate:
    code: bytes
    cost: int
    rewrites: frozenset[str] = frozenset()
    sure: bool = False


@dataclass(frozen=True)
class Rewriter:
    cache: Cache
    portable: bool = False
    without_print: bool = False
    driver: bytes = b""
    implicit_declarations: bool = False

    def ask(self, command: str, code: bytes, *arguments: object) -> list[Candidate]:
        return self._run(command, [code, self.driver], arguments)

    def members(self, sources: Sequence[bytes]) -> list[bytes]:
        return [member.code for member in self._run("members", sources, ())]

    def _run(
        self, command: str, texts: Sequence[bytes], arguments: Iterable[object]
    ) -> list[Candidate]:
        mode = (
            "-" + "p" * self.portable + "w" * self.without_print + "i" * self.implicit_declarations
        )
        request = b"".join(b"%d\n%s" % (len(text), text) for text in texts)
        binary = tools.shrinker(self.cache)
        answer = io.BytesIO(engine.ask(self.cache, binary, request, command, mode, *arguments))
        found = []
        while line := answer.readline().decode():
            cost, sure, size, names = line.removesuffix("\n").split(" ", 3)
            rewrites = frozenset(filter(None, names.split(",")))
            found.append(Candidate(answer.read(int(size)), int(cost), rewrites, sure == "1"))
        return found
