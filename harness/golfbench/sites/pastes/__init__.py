"""Reads the test cases of a challenge as they are pasted from its page.

Each layout has a reader, which finds the rows. What a reader is not sure of it refuses, by line.
"""

from ...puzzle import Case, as_bytes
from ...system.errors import Problem
from ..imported import Imported
from . import arrows, labels, lists, sides, strays, tables
from .text import Line, Refusal, Row, is_blank

_READERS = (labels.read, arrows.read, lists.read, tables.read, arrows.read_weak)
_NO_BREAK_SPACE = "\N{NO-BREAK SPACE}"


def read(data: bytes, name: str) -> Imported:
    found, text = Imported(), data.decode(errors="surrogateescape")
    if _NO_BREAK_SPACE in text:
        text = text.replace(_NO_BREAK_SPACE, " ")
        found.notes.append("No-break spaces, as web pages have them, were read as spaces.")
    lines = [Line(number, line) for number, line in enumerate(text.split("\n"), 1)]
    if all(map(is_blank, lines)):
        raise Problem(f"{name}: no lines of the form 'input -> output'")
    try:
        rows = _rows(lines)
        strays.check_share(rows, lines)
        strays.check_prose(rows, lines)
        rows = sides.cleaned(rows, found)
    except Refusal as refusal:
        raise Problem(f"{name}:{refusal.line.number}: {refusal.why}") from None
    used = {line.number for row in rows for line in row.lines}
    unused = (line for line in lines if line.number not in used and not is_blank(line))
    found.left_out = [(line.number, as_bytes(line.text)) for line in unused]
    ending = "\n" if any(row.input for row in rows) else ""
    found.cases = [Case("", row.input + ending, row.output + "\n") for row in rows]
    return found


def _rows(lines: list[Line]) -> list[Row]:
    """The first reader that knows the layout decides, unless it has seen only a stray line."""
    refusals = []
    for reader in _READERS:
        try:
            if rows := reader(lines):
                return rows
        except Refusal as refusal:
            refusals.append(refusal)
            if refusal.sure:
                raise
    first = next(line for line in lines if not is_blank(line))
    unknown = Refusal(first, "no lines of the form 'input -> output', and no other known layout")
    raise [*refusals, unknown][0]
