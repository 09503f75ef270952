"""Reads lists of inputs under headings such as Truthy and Falsy."""

import re
from collections.abc import Sequence

from . import comments, strays
from .text import (
    HIDDEN,
    Line,
    Refusal,
    Row,
    are_literals,
    is_blank,
    is_closing,
    is_rule,
    is_sentence,
    masked,
    most,
)

_FRAME = (
    r"(?i)[#/*\s]*(?:the following (?:are|should be) |these are |some )?(?:%s)"
    r"(?: \w+){,2}?(?: \([^()]*\))?[:*\s]*"
)
_FALSY = re.compile(_FRAME % r"false?y|false|invalid")
_TRUTHY = re.compile(_FRAME % r"truthy|truey|true|valid")


def heading_of(line: Line) -> str:
    """The output that this line announces, or nothing if it is no such heading."""
    return "falsy" if _FALSY.fullmatch(line.text) else "truthy" * bool(_TRUTHY.fullmatch(line.text))


def read(lines: list[Line]) -> list[Row]:
    headings = [line for line in lines if heading_of(line)]
    if {heading_of(line) for line in headings} != {"truthy", "falsy"}:
        return []
    ends = [line.number - 1 for line in headings[1:]] + [len(lines)]
    rows = []
    for heading, end in zip(headings, ends, strict=True):
        groups = _groups(lines[heading.number : end])
        if not groups:
            raise Refusal(heading, "no inputs follow this heading")
        rows += [Row(text, heading_of(heading), own) for text, own in _inputs(groups)]
    if plain := most([row.input for row in rows], are_literals):
        rows = [row for row in rows if are_literals(row.input) or not is_sentence(row.input)]
    for row in rows:
        if re.search(r"\s(->|=>)\s", masked(row.input)):
            raise Refusal(row.line, "an input under this heading has an arrow; quote it")
        if plain and not are_literals(row.input):
            raise Refusal(row.line, "this is unlike the other inputs; quote it if it is one")
    if all(len(row.lines) == 1 for row in rows):
        strays.check(rows, lines, headings)
    return rows


def _groups(lines: Sequence[Line]) -> list[list[Line]]:
    """The runs of lines between blank ones, up to where the challenge goes on."""
    groups: list[list[Line]] = [[]]
    for line in lines:
        if is_closing(line.text):
            break
        if is_blank(line) or (is_rule(line.text) and not groups[0]):
            groups.append([])
        elif not re.match(r"(#|//) \w", line.text):
            groups[-1].append(line)
    groups = [group for group in groups if group]
    while (
        len(groups) > 1 and is_sentence(groups[-1][0].text) and not is_sentence(groups[0][0].text)
    ):
        groups.pop()
    return groups


def _inputs(groups: list[list[Line]]) -> list[tuple[str, tuple[Line, ...]]]:
    """Each line is an input, unless each group is one list or one grid."""
    texts = ["\n".join(line.text.rstrip() for line in group) for group in groups]
    lines = [line for group in groups for line in group]
    items = [comments.without(line.text.strip(), line) for line in lines]
    bracketed = all(
        HIDDEN in masked(item) and not re.search(r"[][(){}]", masked(item)) for item in items
    )
    grids = all(len(group) > 1 and len({len(line.text) for line in group}) == 1 for group in groups)
    one_list = all(not masked(text.strip()).strip(HIDDEN) for text in texts)
    if not bracketed:
        if one_list or (grids and len(groups) > 1):
            return [(text, tuple(group)) for text, group in zip(texts, groups, strict=True)]
        one_grid = grids and len(lines) > 2 and not all(map(str.isdigit, items))
        if one_grid or 1 < len(groups) < len(lines):
            tall = next(group for group in groups if len(group) > 1)
            raise Refusal(
                tall[0], "these lines may be one input or several; use Input: and Output:"
            )
    return [(item, (line,)) for item, line in zip(items, lines, strict=True)]
