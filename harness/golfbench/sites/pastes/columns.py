"""Columns, whether bars divide them or spaces align them, with a heading or without."""

import itertools
import re
from collections import Counter
from collections.abc import Iterator

from . import headings, text
from .text import Line, Reading, Row, is_prose, kind, masked, most

_BAR, _SPACE = r"(?<!\\)[|│]", r"(?<=\S)\s++(?=\S)"
_GAP = r"(?<=\S)(?:\s{2,}+|\t)(?=\S)|(?<=\d) (?=[<=>]$)"

_Table = dict[Line, list[str]]


def by_columns(lines: list[Line]) -> Iterator[Reading]:
    content = [line for line in lines if not (text.is_blank(line.text) or text.is_rule(line.text))]
    for divider in (_BAR, _GAP, _SPACE):
        table = {line: _cells(line.text, divider) for line in text.before(content)}
        data = [line for line, cells in table.items() if cells[1:]]
        if len(data) < 2:
            continue
        count = Counter(len(table[line]) for line in data).most_common(1)[0][0]
        for line in table if divider == _GAP else ():
            cells = _cells(line.text, _SPACE)  # Wide values or names may have filled the gaps.
            plain = text.is_literal(line.text) or headings.output_column(cells)
            if len(table[line]) < len(cells) == count and plain:
                table[line] = cells
        top = next(line for line, cells in table.items() if cells[1:])
        if column := headings.output_column(table[top]):
            reading = headings.sorted_out(_under_heading(top, column, table, divider), lines)
        else:
            reading = headings.sorted_out(_without_heading(table, count, divider), lines)
        plain = all(kind(cell) == "number" for line in data for cell in table[line])
        if not reading.headings and not (plain and divider == _BAR and count == 2):
            reading.guess = "the lines were read as columns, with the output after the input"
        yield reading


def _cells(line: str, divider: str) -> list[str]:
    line = line.strip()
    if divider != _BAR:
        wordy = divider == _SPACE and is_prose(line)
        return [] if wordy else text.cut(line, text.spans(divider, masked(line)))
    line = line[1:].removesuffix(line[0]) if re.match(_BAR, line) else line
    cells = text.cut(line, text.spans(divider, masked(line)))
    if not any(cells) or not re.search(rf"\s{_BAR}|{_BAR}\s|\w\|\w", line):
        return []
    return [re.sub(r"^`([^`]+)`$", r"\1", cell).replace("\\|", "|") for cell in cells]


def _row(line: Line, given: list[str], output: str) -> Row:
    return Row(", ".join([*(cell.rstrip(",") for cell in given[:-1]), given[-1]]), output, [line])


def _under_heading(top: Line, column: int, table: _Table, divider: str) -> list[Row]:
    place, rows = top.text.rfind(table[top][column]), []
    for line, cells in table.items():
        gaps = text.spans(_GAP, masked(line.text))
        if column < len(cells) <= len(table[top]):
            rows.append(_row(line, cells[:column], cells[column]))
            if cells[column + 1 :]:
                rows[-1].guesses.append("the columns after the output are left out")
        elif rows and divider != _BAR and (gaps or not is_prose(line.text)):
            goes_on = line.number == rows[-1].lines[0].number + 1 or not text.words(line.text)
            if spans := gaps or (text.spans(_SPACE, masked(line.text)) if goes_on else []):
                nearest = min(spans, key=lambda span: max(span[0] - place, place - span[1], 0))
                given, output = text.cut(line.text, [nearest])
                rows.append(Row(given, output, [line], ["it is divided where the heading is"]))
    return rows


def _without_heading(table: _Table, count: int, divider: str) -> list[Row]:
    """The output is a verdict at the end of the line, or else the last column that is no remark."""
    split = {line: cells for line, cells in table.items() if cells[1:]}
    verdicts = {line: cells[-1] for line, cells in split.items() if kind(cells[-1]) == "truth"}
    if divider == _SPACE and 2 * len(verdicts) > len(split):
        return [
            Row(n.text.strip()[: -len(word)].strip(), word, [n]) for n, word in verdicts.items()
        ]
    full = {line: cells for line, cells in split.items() if len(cells) >= count}
    if most([*full.values()], lambda cells: headings.REMARK.match(cells[count - 1])):
        count -= 1
    runs = 1 + sum(b.number - a.number > 1 for a, b in itertools.pairwise(split))
    in_blocks = 2 < runs < len(split) - 1 and (count > 2 or len(table) - len(split) > 2)
    regular = sum(len(cells) <= count + 1 for cells in full.values()) >= 0.8 * len(split)
    if count < 2 or in_blocks or not regular or count > (2 if divider == _SPACE else 7):
        return []  # It is a list with remarks, a grid or a drawing.
    return [_row(n, cells[: count - 1], "  ".join(cells[count - 1 :])) for n, cells in full.items()]
