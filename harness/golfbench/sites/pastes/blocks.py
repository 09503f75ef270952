"""Layouts with no sign and no label, in which only its place makes a line an input or an output."""

import re
from collections.abc import Iterator

from . import text
from .text import Line, Reading, Row, is_blank, joined

_Pairs = list[tuple[list[Line], list[Line]]]


def by_places(lines: list[Line]) -> Iterator[Reading]:
    body = text.before(lines)
    wordy = text.most([line.text for line in body if not is_blank(line.text)], text.is_sentence)
    groups = text.groups(body, lambda line: is_blank(line) or (text.is_prose(line) and not wordy))
    groups = text.groups(groups[0], text.is_rule) if len(groups) == 1 else groups
    groups = [group for group in groups if not all(text.is_rule(line.text) for line in group)]
    worded = [at for at, group in enumerate(groups) if text.words(joined(group))]
    heading = r"(?is)\W*+in(put)?\b.{,40}\bout(put)?\b"
    if groups and (re.match(heading, joined(groups[0])) or (worded == [0] and groups[2:])):
        groups.pop(0)
    for how, pairs in _pairings(groups):
        yield Reading([Row(joined(a), joined(b), a + b) for a, b in pairs], guess=how)


def _pairings(groups: list[list[Line]]) -> Iterator[tuple[str, _Pairs]]:
    if all(group[1:] for group in groups):
        heads, tails = [(g[:1], g[1:]) for g in groups], [(g[:-1], g[-1:]) for g in groups]
        if all(len(group) == 2 for group in groups) or _stands_out(heads, 0):
            yield "the first line of each group was read as the input of the rest", heads
        elif _stands_out(tails, 1):
            yield "the last line of each group was read as the output of the rest", tails
    parts = [[line] for line in groups[0]] if len(groups) == 1 else groups
    pairs = list(zip(parts[::2], parts[1::2], strict=False))
    if len(parts) % 2 == 0 and (_stands_out(pairs, 0) or _stands_out(pairs, 1)):
        yield "the lines were read as inputs and outputs in turn", pairs


def _shape(line: Line) -> frozenset[str]:
    """The sorts of character in a line, so that `n = 3` and `n = 12` have one shape."""
    plain = re.sub(r"[^\W\d]", "a", re.sub(text.NUMBER, "0", text.masked(line.text.strip())))
    return frozenset(plain + re.sub(r"[^[({\"']", "", line.text.strip()[0]))


def _stands_out(pairs: _Pairs, side: int) -> bool:
    """Whether that side is always one line, of much the same shape, and mostly unlike the other."""
    unlike = sum(_shape(pair[side][0]) not in map(_shape, pair[1 - side]) for pair in pairs)
    regular = len({_shape(pair[side][0]) for pair in pairs}) <= 1 + len(pairs) // 3
    return regular and 3 * unlike >= 2 * len(pairs) and not any(pair[side][1:] for pair in pairs)
