"""Reads lines of the form `input -> output`."""

import re
from collections.abc import Sequence

from . import headings, strays
from .text import (
    OUTPUT_WORD,
    Line,
    Refusal,
    Row,
    are_literals,
    cut,
    has_letters,
    is_blank,
    is_closing,
    is_prose,
    is_sentence,
    masked,
    most,
)

_SIGNS = "[→⇒↦⟶⟼⟹➔➞➝➜↔⇔⟷]"
# One with spaces round it wins over one without.
_ARROWS = (rf"(?<!\S)(?:<?(?:[-–—]+|=+)>|{_SIGNS})(?!\S)", rf"<?(?:-+|=+)>|{_SIGNS}")
_WEAK_ARROWS = (r"\s==\s", r"\s=\s", r"\s*:\s", r"\s>\s", r"\s(?:--|[–—])\s", r"\s-\s", r"\s\|\s")
_COMMENT = re.compile(r"\s(#|//)")
_REMARK = re.compile(r"(?i)\W*(note|edit|hint|n\.?b\.?)")


def split(text: str) -> list[str]:
    """Splits at the arrows that lie outside quotes, brackets and a comment."""
    for plain in (masked(text), masked(text, brackets=False), text):
        for arrow in _ARROWS:
            if len(sides := _split_at(arrow, text, plain)) > 1:
                return sides
    return [text]


def _split_at(arrow: str, text: str, plain: str) -> list[str]:
    arrows = list(re.finditer(arrow, plain))
    comment = _COMMENT.search(plain, arrows[0].end()) if arrows else None
    return cut(text, (each for each in arrows if not comment or each.start() < comment.start()))


def read(lines: list[Line]) -> list[Row]:
    parts = {line: sides for line in lines if len(sides := split(line.text)) > 1}
    try:
        return _rows(parts, lines) if parts else []
    except Refusal as refusal:
        refusal.sure = _is_common(parts, lines)
        raise


def read_weak(lines: list[Line]) -> list[Row]:
    """A sign such as : or = serves as an arrow if it splits every case, and one side is plain."""
    refusals = []
    for arrow in _WEAK_ARROWS:
        parts = {line: _split_at(arrow, line.text, masked(line.text)) for line in lines}
        parts = {line: sides for line, sides in parts.items() if _may_be_a_case(sides)}
        try:
            if len(parts) > 1 and _are_cases(rows := _rows(parts, lines)):
                return rows
        except Refusal as refusal:
            refusals += [refusal] * _is_common(parts, lines)
    if refusals:
        raise refusals[0]
    return []


def _is_common(parts: dict[Line, list[str]], lines: list[Line]) -> bool:
    return 3 * len(parts) > sum(not is_blank(line) for line in lines)


def _may_be_a_case(sides: list[str]) -> bool:
    remark = is_closing(" ".join(sides)) or _REMARK.fullmatch(sides[0])
    return len(sides) > 1 and all(sides) and not remark


def _are_cases(rows: Sequence[Row]) -> bool:
    """The same signs also number cases, and give values to names."""
    inputs = [re.sub(r"^\w+(?=\()", "", row.input) for row in rows]
    counted = inputs == [str(number) for number in range(1, len(rows) + 1)]
    if len(rows) < 2 or (counted and any(re.search("[=:]", row.output) for row in rows)):
        return False
    if len(set(inputs)) <= 0.8 * len(rows) or any(map(OUTPUT_WORD.fullmatch, inputs)):
        return False
    return all(map(are_literals, inputs)) or all(
        are_literals(r.output.split("  ")[0]) for r in rows
    )


def _row(line: Line, parts: dict[Line, list[str]], lines: list[Line]) -> Row:
    """An arrow that starts a line may have its input on the line above, if that stands alone."""
    given, output = parts[line][0], parts[line][-1]
    higher, above = (
        lines[at] if at >= 0 else Line(0, "") for at in (line.number - 3, line.number - 2)
    )
    alone = is_blank(higher) or higher in parts
    if given or above in parts or is_blank(above) or not alone or above.text.endswith(":"):
        return Row(given, output, (line,))
    if (
        is_prose(above.text)
        and len(parts) > 1
        and all(parts[other][0] for other in parts if other != line)
    ):
        raise Refusal(above, 'this may be the input of the next line; write "" for an empty input')
    return Row(above.text.strip(), output, (line, above))


def _rows(parts: dict[Line, list[str]], lines: list[Line]) -> list[Row]:
    rows = [_row(line, parts, lines) for line in parts]
    plain = most([row.input for row in rows], lambda side: not has_letters(side))
    if plain:  # Then a sentence that holds an arrow is prose.
        rows[1:] = [r for r in rows[1:] if not (has_letters(r.input) and is_sentence(r.line.text))]
    rows, found = strays.until_closing(rows, lines), []
    while rows and headings.is_heading(rows[0], rows[1:], lines):
        found.append(rows.pop(0))
    titles = {(row.input, row.output) for row in found}
    found += [row for row in rows if (row.input, row.output) in titles]
    if not (rows := [row for row in rows if (row.input, row.output) not in titles]):
        raise Refusal(found[0].line, "this is a heading, and no cases follow it")
    for heading in found:
        headings.check(heading)
    for row in rows:
        if len(parts[row.line]) > 2:
            raise Refusal(row.line, "more than one arrow; quote the side that holds one")
        if plain and re.match(r"\s*(#|//) +[A-Za-z]", row.line.text):
            raise Refusal(row.line, "this may be a comment or a case; delete it or quote its input")
        if headings.names_the_output(row):
            raise Refusal(row.line, "this may be a second heading; paste each kind of case alone")
    strays.check(rows, lines, [line for row in found for line in row.lines])
    return rows
