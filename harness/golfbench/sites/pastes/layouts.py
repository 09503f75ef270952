"""Chooses the layout that explains most of a paste."""

import re
from collections.abc import Iterator

from . import blocks, columns, labels, signs, text, verdicts
from .text import Line, Reading

_NEARLY_ALL, _HALF = 0.85, 0.5
_REPEATS = re.compile(
    r"(?i)\bsame (test ?)?(cases|examples)|\b(other|better|alternate\w*|different) formats?\b"
    r"|\bconvenien\w+|\bcopy.?(and.)?past|\bto copy\b|^worked example|\bas (lists|arrays):"
    r"|^[^>=]{,30}\b(one|1|zero|0).(indexed|based)\W*$"
)


def best(lines: list[Line]) -> Reading | None:
    """A layout that is itself a guess must explain nearly all of the data, and any other half."""
    lines = text.before(lines, _REPEATS.search)
    chosen, its_share = None, 0.0
    for reading in _readings(lines):
        inputs = [row.input for row in reading.rows if not row.left_out]
        repeats = len(set(inputs)) <= max(1, 0.7 * len(inputs))
        if not inputs or (reading.guess and (repeats or chosen)):
            continue
        if (share := _share(reading, lines)) >= _NEARLY_ALL:
            return reading
        if share >= _HALF and share > its_share and not reading.guess:
            chosen, its_share = reading, share
    return chosen


def _readings(lines: list[Line]) -> Iterator[Reading]:
    yield labels.by_labels(lines)
    yield signs.by_arrows(lines)
    yield verdicts.by_verdicts(lines)
    yield from signs.by_others(lines)
    yield from columns.by_columns(lines)
    yield from blocks.by_places(lines)


def _share(reading: Reading, lines: list[Line]) -> float:
    """Of the lines that look like data. Words just above the cases may be their heading."""
    used = {line.number for row in reading.rows if not row.left_out for line in row.lines}
    known = {line for row in reading.rows for line in row.lines} | reading.headings
    above = [line for line in lines[: min(used) - 1] if not text.is_blank(line.text)]
    known.update(line for line in above[-1:] if text.words(line.text))
    prose_below = (line.number for line in lines[max(used) :] if text.is_prose(line.text))
    end = next(prose_below, len(lines)) if len(reading.rows) > 2 else len(lines)
    others = (line.text for line in text.before(lines)[:end] if line not in known)
    unread = sum(
        bool(re.search(r"[^-=_─|+.…`\s]", each)) and not text.is_prose(each) for each in others
    )
    return len(used) / (len(used) + unread)
