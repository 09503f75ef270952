"""Layouts in which a sign stands between the input and the output: `5 -> 120` or `5: 120`."""

import itertools
import re
from collections.abc import Iterable, Iterator

from . import headings, text
from .text import Line, Reading, Row, Spans, is_literal, kind, masked

_SIGNS = "[→⇒↦⟶⟼⟹➔➞➝➜↔⇔⟷]"
_ARROWS = (rf"(?<!\S)(?:<?[-–—=~]++>|{_SIGNS})(?!\S)", rf"<?(?<![-=])[-=]++>|{_SIGNS}")
_IN_WORDS = (
    r"(?i)(?:^|[,;]? )(?:output|result)(?::| =) | (?:should )?(?:return|output|give)s? (?![a-z])"
)
_OTHER_SIGNS = (_IN_WORDS, r" ===? ", r" = ", r": |(?<=[\d\]]):$", r" > ", r" (?:--|[–—]) ", r" - ")
_MANY = ("list", "several literals", "string")


def by_arrows(lines: list[Line]) -> Reading:
    return _by_sign(lines, {line: _arrows(line.text) for line in lines})


def by_others(lines: list[Line]) -> Iterator[Reading]:
    """These signs also occur in data and in prose, so they are sure only between literals."""
    for sign in _OTHER_SIGNS:
        found = _by_sign(lines, {line: text.spans(sign, masked(line.text)) for line in lines})
        literals = all(is_literal(row.input) and is_literal(row.output) for row in found.rows)
        if sign != _IN_WORDS and any(row.lines[1:] for row in found.rows):
            continue  # The sign may as well be part of a drawing.
        if not literals or len(found.rows) < 2:
            found.guess = "the sign on each line was read as an arrow"
        elif not found.headings and any(kind(row.output) in _MANY for row in found.rows):
            found.guess = "the inputs were read on the left, but the outputs may come first"
        elif sign.startswith(":") and [row.input for row in found.rows[:2]] == ["1", "2"]:
            found.guess = "the numbers were read as inputs, but may only count the cases"
        yield found


def _arrows(line: str) -> Spans:
    """Those with spaces round them come first, and those outside brackets."""
    for arrow, plain in itertools.product(_ARROWS, (masked(line), masked(line, brackets=False))):
        if spans := text.spans(arrow, plain):
            comment = re.compile(r"\s(#|//)").search(plain, spans[0][1])
            return [span for span in spans if not comment or span[0] < comment.start()]
    return []


def _by_sign(lines: list[Line], signs: dict[Line, Spans]) -> Reading:
    rows, groups = [], text.groups(lines)
    for group in groups:
        places, free = [at for at, line in enumerate(group) if signs[line]], 0
        for at, end in zip(places, [*places[1:], len(group)], strict=False):
            above, below = _data(reversed(group[free:at]))[::-1], _data(group[at + 1 : end])
            alone = len(places) == 1 and bool(above or groups[1:])
            rows.append(_row(group[at], signs[group[at]], above, below, alone))
            free = at + 1 + rows[-1].lines[-1].number - group[at].number
    return headings.sorted_out(rows, lines)


def _data(lines: Iterable[Line]) -> list[Line]:
    return [*itertools.takewhile(lambda n: not (text.is_prose(n[1]) or text.is_rule(n[1])), lines)]


def _row(line: Line, spans: Spans, above: list[Line], below: list[Line], alone: bool) -> Row:
    """The lines above and below have no sign, and may go on with this line's input or output."""
    given, *outputs = text.cut(line.text, spans)
    row = Row(given, outputs[0] if headings.REMARK.match(outputs[-1]) else outputs[-1], [line])
    if len(outputs) > 1:
        row.guesses.append("it has several signs, and one output is taken")
    start, end, others = spans[0][0], spans[-1][1], [each.text for each in above + below]
    in_a_gap = others and not any(other[start if alone else 0 : end].strip() for other in others)
    if (
        given and row.output.lower() not in ("", "output") and in_a_gap
    ):  # The two sides stand next to each other.
        row.lines = [*above, line, *below]
        row.input = text.block(each.text[:start] for each in row.lines)
        row.output = text.block(each.text[end:] for each in row.lines)
    else:
        if not given or re.search(r"[])}]", masked(given)) or (alone and not row.output):
            row.input = text.block([*(each.text for each in above), line.text[:start]])
            row.lines = above + row.lines
        if not row.output or re.search(r"[([{]", masked(row.output)):
            row.output = "\n".join(filter(None, [row.output, text.joined(below)]))
            row.lines += below
    if row.lines[1:] and not (row.lines[1:] == [line] and not given and is_literal(row.input)):
        row.guesses.append("these lines are read as one case")
    return row
