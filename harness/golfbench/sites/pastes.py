"""Reads pasted lines of the form `input -> output`."""

import json
import re

from ..puzzle import Case
from ..system import files
from ..system.errors import Problem
from .imported import Imported

_ARROWS = (rb"(?<!\S)(?:-+>|=+>|\xe2\x86\x92)(?!\S)", rb"->|=>|\xe2\x86\x92")
_NO_BREAK_SPACE = "\N{NO-BREAK SPACE}".encode()
_QUOTED = rb'"(?:[^"\\]|\\.)*"'


def read(data: bytes, name: str) -> Imported:
    pairs = []
    found = Imported()
    text = files.clean_text(data, name)
    if _NO_BREAK_SPACE in text:
        text = text.replace(_NO_BREAK_SPACE, b" ")
        found.notes.append("No-break spaces, as web pages have them, were read as spaces.")
    for number, line in enumerate(text.split(b"\n"), 1):
        sides = _split(line)
        if len(sides) == 2:
            pairs.append([side.strip(b" \t") for side in sides])
            if re.match(rb"# +[A-Za-z]", line):
                found.notes.append(f"Line {number} has an arrow, so it is a case and no comment.")
        elif len(sides) > 2:
            raise Problem(f"{name}:{number}: more than one arrow; quote the side that holds one")
        elif line.strip() and not line.lstrip().startswith((b"#", b"```")):
            raise Problem(f"{name}:{number}: not a line of the form 'input -> output'")
    if not pairs:
        raise Problem(f"{name}: no lines of the form 'input -> output'")
    columns = [list(column) for column in zip(*pairs, strict=True)]
    for what, column in zip(("input", "output"), columns, strict=True):
        if all(re.fullmatch(_QUOTED, side) for side in column):
            column[:] = map(_unquoted, column)
            found.notes.append(f"Every {what} was in double quotes; they are left out.")
    ending = b"\n" if any(columns[0]) else b""
    for given, output in zip(*columns, strict=True):
        found.cases.append(Case("", given + ending, output + b"\n"))
    return found


def _split(line: bytes) -> list[bytes]:
    """Splits at the arrows outside quotes; one with spaces round it wins over one without."""
    masked = re.sub(_QUOTED, lambda quoted: b"_" * len(quoted[0]), line)
    for text in (masked, line):
        for arrow in _ARROWS:
            if spans := [match.span() for match in re.finditer(arrow, text)]:
                edges = [0, *(edge for span in spans for edge in span), len(line)]
                return [line[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True)]
    return [line]


def _unquoted(text: bytes) -> bytes:
    try:
        return str(json.loads(text, strict=False)).encode()
    except ValueError:  # Its backslashes are not escapes.
        return text[1:-1]
