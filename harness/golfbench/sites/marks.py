"""The comments in an exported link's footer, by which the link opens as the variant that it was."""

import re
from typing import NamedTuple

from ..workspace.solutions import Variant

_CARRIED = r"// ?@(?:function|swapped|keys|input|driver)\b[ -\[\]-~]*"
"""None of these can run anything."""
_CALLS = b"// Tests by golfbench."
_NOT_COUNTED = b' "%s" is not counted.'
_MARKS = re.compile(
    rb"(?P<end>;(?:\}\(\);)?\n)?(?P<calls>%s(?:%s)?\n)?(?P<lines>(?:%s(?:\n|\Z))*)"
    % (re.escape(_CALLS), _NOT_COUNTED % rb'(?P<inserted>auto \w+=[^"\n]*)', _CARRIED.encode())
)


class Marks(NamedTuple):
    declarations: list[bytes]
    """Without their comment marks."""
    is_function: bool
    inserted: bytes
    """The name that a bare lambda was given within the code."""
    rest: bytes


def written(variant: Variant, is_function: bool = False, inserted: bytes = b"") -> bytes:
    lines = [line.encode() for line in variant.declarations if re.fullmatch(_CARRIED, line)]
    if is_function:
        lines.insert(0, _CALLS + (inserted and _NOT_COUNTED % inserted))
    return b"\n".join(lines)


def read(footer: bytes) -> Marks:
    found = _MARKS.match(footer)
    if not found or (found["end"] and not found["calls"]):
        return Marks([], False, b"", footer)
    lines = [line[2:].strip() for line in found["lines"].splitlines()]
    return Marks(lines, bool(found["calls"]), found["inserted"] or b"", footer[found.end() :])
