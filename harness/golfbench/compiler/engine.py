"""Asks the C++ engine about source, building the engine on first use."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from ..system.cache import Cache
from ..workspace.solutions import Variant
from . import tools, wire


class Edit(NamedTuple):
    """Replaces the source's bytes from `begin` up to `end` with `text`."""

    begin: int
    end: int
    text: str
    why: str


@dataclass(frozen=True)
class Printing:
    calls: list[tuple[int, int]]
    cut: list[Edit]
    proof: list[Edit]


class Callee(NamedTuple):
    """See engine/lex/callee.hpp."""

    lambda_at: int | None
    captures: bool
    first: bool
    parameters: list[str]
    name: str
    returns: str
    is_old_style: bool
    prints: bool
    macros: list[str]
    last_macro: str

    def binding(self, name: str) -> tuple[bytes, bytes]:
        """The text that goes before and after a bare lambda, to give it a name."""
        if self.lambda_at is None:
            return b"", b""
        before, after = (b"[]{return", b";}();") if self.captures else (b"", b";")
        return b"auto %s=%s" % (name.encode(), before), after

    def bound(self, code: bytes, name: str) -> bytes:
        before, after = self.binding(name)
        return (
            code[: self.lambda_at] + before + code[self.lambda_at :] + b"\n\n" + after
            if before
            else code
        )


def _ask(cache: Cache, *words: object) -> list[wire.Record]:
    return wire.ask(cache, tools.engine(cache), [words])


def _of_kind(kind: bytes, records: Sequence[wire.Record]) -> list[list[str]]:
    found = (rest for first, *rest in records if first == kind)
    return [[text.decode(errors="replace") for text in rest] for rest in found]


def printing(cache: Cache, code: bytes, driver: bytes, freed: Sequence[int] = ()) -> Printing:
    """The print calls, and the edits that free those listed or, with none listed, all."""
    records = _ask(cache, "prints", code, driver, *freed)
    cut, proof = (
        [Edit(int(begin), int(end), *texts) for begin, end, *texts in _of_kind(kind, records)]
        for kind in (b"cut", b"proof")
    )
    return Printing([(int(a), int(b)) for a, b in _of_kind(b"call", records)], cut, proof)


def missing_headers(cache: Cache, code: bytes) -> list[str]:
    return [line.decode() for (line,) in _ask(cache, "headers", code)]


@functools.lru_cache(maxsize=8)
def callee(cache: Cache, code: bytes, name: str = "") -> Callee:
    facts, (_, *parameters), (_, *macros) = (
        [text.decode(errors="replace") for text in record]
        for record in _ask(cache, "callee", code, name)
    )
    at, captures, first, found, returns, old_style, prints, last_macro = facts
    lambda_ = int(at) if at else None, bool(captures), bool(first)
    return Callee(
        *lambda_, parameters, found, returns, bool(old_style), bool(prints), macros, last_macro
    )


def tokens(cache: Cache, code: bytes, split_directives: bool = False) -> list[tuple[int, int]]:
    """Where each token starts and ends. A preprocessor line is one token, unless it is split."""
    ((_, *places),) = _ask(cache, "tokens", code, *(["split"] if split_directives else []))
    return [(int(begin), int(end)) for begin, end in zip(places[::2], places[1::2], strict=True)]


def minified(cache: Cache, variant: Variant) -> Variant:
    """The variant with its counted text, which differs from its body only under @minify."""
    if not variant.minify or variant.written is not None:
        return variant
    mode = ["suffixes"] if variant.language.is_cpp else []
    ((code,),) = _ask(cache, "minify", variant.code, *mode)
    return replace(variant, code=code, written=variant.code)


def unfolded(cache: Cache, code: bytes) -> bytes:
    return _ask(cache, "unfold", code)[0][0]


def apply(code: bytes, edits: Sequence[Edit]) -> bytes:
    parts, at = [], 0
    for edit in edits:
        parts += [code[at : edit.begin], edit.text.encode()]
        at = edit.end
    return b"".join([*parts, code[at:]])
