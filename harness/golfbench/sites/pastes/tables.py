"""Reads columns under a heading, whether spaces align them or Markdown's bars divide them."""

import re
from collections.abc import Sequence

from . import headings, strays
from .text import (
    COMMENT_WORD,
    OUTPUT_WORD,
    Line,
    Refusal,
    Row,
    are_literals,
    cut,
    has_letters,
    is_blank,
    is_closing,
    is_rule,
    is_sentence,
    masked,
)

_BARS, _GAPS, _COMMAS, _SPACES = r"(?<!\\)[|│]", r"\s*\t\s*|\s{2,}", r",", r"\s+"
_MARKDOWN_RULE = r"\s*:?-+:?\s*(\|\s*:?-+:?\s*)+"
_LONGEST_NAME = 5


def read(lines: list[Line]) -> list[Row]:
    content = [line for line in lines if not is_blank(line) and not is_rule(line.text)]
    for heading, below in zip(content, content[1:], strict=False):
        for divider in (_BARS, _GAPS, _COMMAS, _SPACES):
            names = _cells(heading.text, divider)
            column = _output_column(names, divider)
            if column and _fields(below.text, divider, len(names), column):
                return _rows(heading, names, column, divider, lines)
        if not (is_sentence(heading.text) or has_letters(heading.text)) or is_closing(heading.text):
            break
    return []


def _cells(text: str, divider: str) -> list[str]:
    text = text.strip()
    if divider == _BARS and text[:1] in ("|", "│"):
        text = re.sub(rf"^.|{_BARS}$", "", text)
    plain = masked(text, brackets=divider in (_COMMAS, _SPACES) or are_literals(text))
    cells = cut(text, re.finditer(divider, plain))
    return [cell.replace("\\|", "|") for cell in cells] if divider == _BARS else cells


def _output_column(names: Sequence[str], divider: str) -> int:
    """Which column holds the output, if these are the names of columns. Otherwise 0."""
    if len(names) < 2 or not all(has_letters(n) and len(n.split()) <= _LONGEST_NAME for n in names):
        return 0
    kept = [name for name in names if not COMMENT_WORD.search(name)]
    if kept != names[: len(kept)] or len(kept) < 2:
        return 0
    named = [bool(OUTPUT_WORD.search(name) or name.endswith("?")) for name in kept]
    if named == [False] * (len(kept) - 1) + [True]:
        return (
            0 if divider in (_COMMAS, _SPACES) and is_sentence(" ".join(names)) else len(kept) - 1
        )
    return int(named == [False, False] and divider in (_BARS, _GAPS))


def _fields(text: str, divider: str, count: int, column: int) -> list[str]:
    """A row's cells up to its output; nothing if the line is no row."""
    for way in (divider, *([_GAPS, _SPACES] if divider in (_GAPS, _SPACES) else [])):
        cells = _cells(text, way)
        remark = next((at for at, cell in enumerate(cells) if re.match(r"(#|//) ?\w", cell)), 0)
        cells = cells[:remark] if remark > column else cells
        loose = way in (_SPACES, _COMMAS) and not are_literals(cells[-1])
        doubtful = loose and (is_sentence(text) or (count > 2 and way != divider))
        if len(cells) == count and not doubtful:
            return cells[: column + 1]
        merged = way == _GAPS and len(cells) > 2 and any(" " in masked(c) for c in cells[1:column])
        if column < len(cells) < count and way != _SPACES and not merged:
            return cells[: column + 1]
    return []


def _rows(
    heading: Line, names: list[str], column: int, divider: str, lines: list[Line]
) -> list[Row]:
    rows, repeats = [], [heading]
    below = lines[heading.number]
    ruled = is_rule(below.text) or bool(re.fullmatch(_MARKDOWN_RULE, below.text))
    for line in lines[heading.number :]:
        if line.text.split() == heading.text.split() or (ruled and line is below):
            repeats.append(line)
        elif not (is_blank(line) or is_rule(line.text) or is_closing(line.text)):
            cells = _fields(line.text, divider, len(names), column) or [""]
            if divider == _BARS:  # In Markdown, any cell may be a code span.
                cells = [re.sub(r"^`([^`]+)`$", r"\1", cell) for cell in cells]
            *given, output = cells
            given[:-1] = [cell.removesuffix(",") for cell in given[:-1]]
            rows += [Row(", ".join(given), output, (line,))] if given else []
    if not rows:
        return []
    rows = strays.until_closing(rows, lines)
    title = Row(", ".join(names[:column]), names[column], (heading,))
    framed = ruled or heading.text.lstrip().startswith("|")
    if not (framed or headings.is_heading(title, rows, lines) or title.output.endswith("?")):
        raise Refusal(heading, "this may be a heading or a case; head the columns Input and Output")
    headings.check(title)
    strays.check(rows, lines, repeats)
    return rows
