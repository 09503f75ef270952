"""The draft of a paste that is not certain: `"input" -> "output"` on each line, and comments."""

import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from ..puzzle import Case
from ..system import files
from ..system.errors import Problem
from ..workspace import escapes
from .imported import Imported

_SUFFIX = ".draft"
_FIRST_LINE = b'# A draft of test cases: "input" -> "output" on each line, with C\'s escapes.\n'
UNSTORABLE = "a fixture cannot hold a byte-order mark or CRLF; make this case in rules.py"
_TRUTHY = b"# @compare truthy"
_STRING = rb'"((?:[^"\\]|\\.)*+)"'
_CASE = re.compile(rb"%s\s*->\s*%s\s*(?:#.*)?" % (_STRING, _STRING))

Sides = tuple[bytes, bytes]


class Entry(NamedTuple):
    """Some pasted lines, with their numbers, and the case that they give if they give one."""

    lines: Sequence[tuple[int, str]]
    why: str
    """Why they are left out, changed or in doubt; nothing if they are none of these."""
    case: Sides | None = None


@dataclass
class Draft:
    entries: list[Entry]
    truthy: bool
    guess: str
    """How the lines were paired, if that is a guess."""
    doubt: str
    """The first reason why the paste is not certain, with its place."""


def imported(cases: Sequence[Sides], truthy: bool) -> Imported:
    """Each side gets a final newline, unless the puzzle has no input at all."""
    ending = b"\n" if any(given for given, _ in cases) else b""
    found = Imported([Case("", given + ending, output + b"\n") for given, output in cases])
    if truthy:
        found.settings["compare"] = '"truthy"'
        found.reason = "because the outputs are truthy and falsy"
    elif {output.lower() for _, output in cases} == {b"true", b"false"}:
        found.notes.append('If any truthy or falsy output will do, set compare = "truthy".')
    return found


def is_draft(data: bytes, name: str) -> bool:
    return name.lower().endswith(_SUFFIX) or data.startswith(_FIRST_LINE)


def is_storable(side: bytes) -> bool:
    """A fixture is read without a byte-order mark, and with CRLF as LF."""
    return files.unix(side + b"\n") == side + b"\n" and not files.is_utf16(side)


def save(draft: Draft, folder: Path) -> Path:
    """An earlier draft may have been edited, so a different one gets another name."""
    data = _FIRST_LINE + "".join(f"{line}\n" for line in _lines(draft)).encode()
    path, copies = folder / f"cases{_SUFFIX}", itertools.count(2)
    while not files.create(path, data) and files.read(path) != data:
        path = folder / f"cases-{next(copies)}{_SUFFIX}"
    return path


def _lines(draft: Draft) -> Iterator[str]:
    if draft.guess:
        yield f"# The layout is a guess: {draft.guess}."
    if draft.truthy:
        yield _TRUTHY.decode()
    yield ""
    for lines, why, case in draft.entries:
        if why:
            yield f"# {'Check' if case else 'Left out'}: {why}."
            yield from (f"#   line {number}: {escapes.visible(text)}" for number, text in lines)
        if case:
            yield " -> ".join(map(escapes.quoted, case))


def read(data: bytes, name: str) -> Imported:
    lines, cases = [line.strip() for line in data.split(b"\n")], []
    for number, line in enumerate(lines, 1):
        try:
            if line.startswith(b"# @compare") and line != _TRUTHY:
                raise ValueError(f"a draft can declare only '{_TRUTHY.decode()}'")
            if line and not line.startswith(b"#"):
                cases.append(_case(line))
        except ValueError as error:
            raise Problem(f"{name}:{number}: {error}") from None
    if not cases:
        raise Problem(f'{name}: no lines of the form "input" -> "output"')
    return imported(cases, _TRUTHY in lines)


def _case(line: bytes) -> Sides:
    if not (found := _CASE.fullmatch(line)):
        raise ValueError('a line of a draft is "input" -> "output", or a comment after #')
    given, output = map(escapes.read, found.groups())
    if not (is_storable(given) and is_storable(output)):
        raise ValueError(UNSTORABLE)
    return given, output
