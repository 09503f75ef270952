"""Finds the shape of texts of many lines: heads, lists, data sets and sentinels."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from . import inference
from .inference import Found, Reader, Texts

_MOST_FIXED_LINES = 4
_LONGEST_SET = 30
_SENTINEL = re.compile(r"(0|-1)( 0| -1)*|[.#*=]|END|end")
Lists = Sequence[Texts]


@dataclass(frozen=True)
class Lines:
    """Reads texts in which each line has `end` after it. Arguments are such lines too."""

    end: str
    read_line: Reader

    def __call__(self, texts: Texts) -> Found:
        lists = [text.split(self.end)[:-1] for text in texts]
        heights = {*map(len, lists)}
        if heights == {0}:
            return inference.fixed(texts)
        if heights == {1}:
            bare = [own[0] for own in lists]
            return inference.row([bare, [self.end] * len(texts)], [self.read_line, inference.fixed])
        if len(heights) == 1 and min(heights) <= _MOST_FIXED_LINES and len(texts) > 1:
            return self._cut(lists, 1)
        lasts = {own[-1] if own else "" for own in lists}
        if len(lasts) == 1 and _SENTINEL.fullmatch(min(lasts)):
            return self._cut(lists, -1)
        if (sets := _data_sets(lists)) and max(map(len, sets)) > 1:
            return inference.many([[*map(self._joined, own)] for own in sets], "", self)
        if min(heights) > 0 and (_has_count(lists) or _stands_out(lists, 0)):
            return self._cut(lists, 1)
        if min(heights) > 1 and _stands_out(lists, -1):
            return self._cut(lists, -1)
        return inference.many([[line + self.end for line in own] for own in lists], "", self)

    def _cut(self, lists: Lists, at: int) -> Found:
        before, after = zip(*((own[:at], own[at:]) for own in lists), strict=True)
        halves = [[*map(self._joined, half)] for half in (before, after)]
        return inference.row(halves, [self, self])

    def _joined(self, lines: Texts) -> str:
        return "".join(line + self.end for line in lines)


def _data_sets(lists: Lists) -> list[list[Texts]] | None:
    """The lines in groups. A group's first line counts the others, or all groups have one size."""
    for field, more in _ways_to_count():
        sets = [_counted_sets(own, field, more) for own in lists]
        if all(each is not None for each in sets):
            return [each or [] for each in sets]
    for size in range(2, _LONGEST_SET + 1):
        if any(len(own) % size for own in lists):
            continue
        groups = [[own[at : at + size] for at in range(0, len(own), size)] for own in lists]
        flat = [group for own in groups for group in own]
        counted = size < 4 and all(_counts(group[0], len(group[1].split())) for group in flat)
        if counted or _stands_out(flat, 0):
            return groups
    return None


def _ways_to_count() -> Iterator[tuple[int, int]]:
    """Which field of a line is the count, and how many more lines than that follow."""
    return ((field, more) for more in (0, 1, -1) for field in (0, 1, 2))


def _counted_sets(lines: Texts, field: int, more: int) -> list[Texts] | None:
    sets, at = [], 0
    while at < len(lines):
        count = inference.whole("".join(lines[at].split()[field : field + 1]))
        if count < 0 or count + more < 0 or at + count + more >= len(lines):
            return None
        sets.append(lines[at : at + count + more + 1])
        at += len(sets[-1])
    return sets


def _counts(line: str, amount: int) -> bool:
    return str(amount) in line.split()


def _has_count(lists: Lists) -> bool:
    """Whether the first line always says how many lines, or how many data sets, follow."""
    if any(all(_counts(own[0], len(own) - 1 - more) for own in lists) for more in (0, 1, -1)):
        return True
    sets = _data_sets([own[1:] for own in lists])
    pairs = zip(lists, sets or (), strict=False)
    return bool(sets) and all(_counts(own[0], len(groups)) for own, groups in pairs)


def _stands_out(lists: Lists, place: int) -> bool:
    """Whether the line at this end looks unlike the others, and either it or they never vary."""

    def look(line: str) -> str:
        return re.sub(r"[^\s\d]+", "a", re.sub(r"-?[\d.]*\d", "0", line))

    ends = [look(own[place]) for own in lists]
    others = [look(line) for own in lists for line in (own[1:] if place == 0 else own[:-1])]
    return any(
        len({*steady}) == 1 and 3 * rest.count(steady[0]) < len(rest)
        for steady, rest in ((ends, others), (others, ends))
    )
