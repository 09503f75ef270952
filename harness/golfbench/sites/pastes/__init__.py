"""Reads the test cases of a challenge as they are pasted from its page.

A layout cuts the lines into rows. `strict` alone may call those rows certain. Any others go through
`bold`, whose guesses make only a draft.
"""

from ...puzzle import as_bytes
from ...system.errors import Problem
from ...workspace import literals
from .. import drafts
from ..drafts import Draft, Entry
from ..imported import Imported
from . import bold, layouts, strict, text
from .text import Line, Reading, Row


def read(data: bytes, name: str) -> Imported | Draft:
    pasted = data.decode(errors="surrogateescape").split("\n")
    lines = [Line(n, line.replace("\N{NO-BREAK SPACE}", " ")) for n, line in enumerate(pasted, 1)]
    if not (reading := layouts.best(lines)):
        raise Problem(f"{name}: no lines of the form 'input -> output', and no other known layout")
    for row in reading.rows:
        spaced = len(row.lines) > 1 or " " in row.input + row.output
        if spaced and any(line.text != pasted[line.number - 1] for line in row.lines):
            row.guesses.append("no-break spaces are read as spaces")
        if not all(map(drafts.is_storable, _sides(row))):
            row.guesses.append("it holds a carriage return or a byte-order mark")
    used = {line.number for row in reading.rows for line in row.lines}
    unused = [
        line
        for line, original in zip(lines, pasted, strict=True)
        if line.number not in used and not (text.is_blank(line.text) and line.text == original)
    ]
    if doubts := strict.doubts(reading, unused):
        return _draft(reading, unused, doubts, name)
    return _certain(reading.rows, unused)


def _certain(rows: list[Row], unused: list[Line]) -> Imported:
    comments = []
    for row in rows:
        if (output := strict.output_of(row)) != row.output:
            comments.append(Line(row.lines[-1].number, row.output.removeprefix(output)))
            row.output = output
    truthy = _settle_truth(rows)
    found = drafts.imported([_sides(row) for row in rows], truthy)
    found.left_out = sorted([*unused, *comments])
    return found


def _draft(reading: Reading, unused: list[Line], doubts: dict[Line, str], name: str) -> Draft:
    bold.tidy([row for row in reading.rows if not row.left_out])
    for row in reading.rows:
        if not all(map(drafts.is_storable, _sides(row))):
            row.left_out = drafts.UNSTORABLE
    if not (kept := [row for row in reading.rows if not row.left_out]):
        last = reading.rows[-1]
        raise Problem(f"{name}:{last.lines[0].number}: {last.left_out}, and no case is left")
    truthy = _settle_truth(kept)
    entries = [Entry([line], _why_unused(line, reading)) for line in unused]
    dropped = [row for row in reading.rows if row.left_out]
    entries += [Entry(row.lines, row.left_out) for row in dropped]
    remaining = strict.doubts(Reading(kept, reading.headings | {r.lines[0] for r in dropped}), [])
    entries += [Entry(row.lines, remaining.get(row.lines[0], ""), _sides(row)) for row in kept]
    entries.sort(key=lambda entry: entry.lines[0])
    line, why = min(doubts.items())
    return Draft(entries, truthy, reading.guess, f"{name}:{line.number}: {why}")


def _why_unused(line: Line, reading: Reading) -> str:
    if line in reading.headings:
        return "it is a heading"
    return "it seems to be prose" if text.is_prose(line.text) else "it fits no case"


def _settle_truth(rows: list[Row]) -> bool:
    """Whether the outputs are truthy and falsy. If so, they become true and false."""
    outputs = {row.output.lower() for row in rows}
    if outputs <= {"true", "false"} or any(text.kind(each) != "truth" for each in outputs):
        return False
    for row in rows:
        row.output = "false" if "fals" in row.output.lower() else "true"
    return True


def _sides(row: Row) -> drafts.Sides:
    return _unquoted(as_bytes(row.input)), _unquoted(as_bytes(row.output))


def _unquoted(side: bytes) -> bytes:
    """Quotes around a whole side of one line are no part of it."""
    return side if b"\n" in side else literals.as_string(side)
