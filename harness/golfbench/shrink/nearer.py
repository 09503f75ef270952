"""Undoes the changes that gained nothing, so that a golfer sees the trick and not the noise."""

import difflib
import itertools
from collections.abc import Iterator

from ..compiler import engine
from .rewriter import Rewriter

_MOST_CHANGES = 16
Change = tuple[int, int, bytes]
"""A stretch of the new program, and what the old one has there."""


def nearer(rewriter: Rewriter, old: bytes, new: bytes) -> bytes:
    """A program that is no longer than the new one, and passes in the model."""
    while 1 < len(changes := _changes(rewriter, old, new)) <= _MOST_CHANGES:
        fewer = [code for code in _undone(new, changes) if len(code) <= len(new)]
        right = rewriter.passing(fewer, rewriter.trials) if fewer else set()
        best = min(sorted(right), key=lambda code: len(_changes(rewriter, old, code)), default=new)
        if len(_changes(rewriter, old, best)) >= len(changes):
            break
        new = best
    return new


def _changes(rewriter: Rewriter, old: bytes, new: bytes) -> list[Change]:
    before, after = (_pieces(rewriter, code) for code in (old, new))
    starts = [0, *itertools.accumulate(map(len, after))]
    matcher = difflib.SequenceMatcher(None, before, after, autojunk=False)
    return [
        (starts[c], starts[d], b"".join(before[a:b]))
        for tag, a, b, c, d in matcher.get_opcodes()
        if tag != "equal"
    ]


def _pieces(rewriter: Rewriter, code: bytes) -> list[bytes]:
    """Each token, with the spaces before it."""
    ends = [end for _, end in engine.tokens(rewriter.cache, code)]
    return [code[begin:end] for begin, end in itertools.pairwise([0, *ends])]


def _undone(code: bytes, changes: list[Change]) -> Iterator[bytes]:
    """Without one change, two, or a run of them, since what has moved shows as several."""
    runs = (changes[a:b] for a in range(len(changes)) for b in range(a + 3, len(changes) + 1))
    for chosen in (*([each] for each in changes), *itertools.combinations(changes, 2), *runs):
        text = code
        for begin, end, original in reversed(chosen):
            text = text[:begin] + original + text[end:]
        yield text
