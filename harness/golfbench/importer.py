"""Reads cases that come from elsewhere: a folder of samples, or `input -> output` lines."""

import json
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from . import files, fixtures
from .errors import Problem
from .puzzle import Case

_ARROWS = (rb"(?<!\S)(?:-+>|=+>|\xe2\x86\x92)(?!\S)", rb"->|=>|\xe2\x86\x92")
_NO_BREAK_SPACE = "\N{NO-BREAK SPACE}".encode()
_QUOTED = rb'"(?:[^"\\]|\\.)*"'
_KATTIS_REJECTS = ("invalid_input", "invalid_inputs", "invalid_answer", "invalid_output")


@dataclass
class Imported:
    cases: list[Case] = field(default_factory=list)
    by_tokens: bool = False
    notes: list[str] = field(default_factory=list)


def from_folder(source: Path) -> Imported:
    """The layouts of online-judge-tools (NAME.in, NAME.out) and Kattis (NAME.in, NAME.ans)."""
    top = source / "data" if (source / "problem.yaml").exists() else source
    found = Imported(notes=_validator_notes(source))
    stems: dict[Path, dict[str, Path]] = {}
    for path in _walk(top, set()):
        if path.suffix.lower() in (*fixtures.SUFFIXES, ".ans"):
            stems.setdefault(path.with_suffix(""), {})[path.suffix.lower()] = path
    for stem, parts in stems.items():
        answer = parts.get(".ans") or parts.get(".out")
        if not answer:
            lonely = files.shown(next(iter(parts.values())))
            raise Problem(f"{lonely}: there is no {stem.name}.out or {stem.name}.ans beside it")
        given = fixtures.read_input(parts[".in"]) if ".in" in parts else b""
        args = fixtures.read_args(parts[".args"]) if ".args" in parts else []
        name = "-".join(stem.relative_to(top).parts)
        found.cases.append(Case(name, given, files.read_text(answer), args))
        found.by_tokens |= ".ans" in parts
    if not found.cases:
        raise Problem(f"{files.shown(top)}: no .in files with .out or .ans here")
    return found


def _walk(folder: Path, above: set[Path]) -> Iterator[Path]:
    """Follows symbolic links, but not one that leads back to a folder above it."""
    if folder.resolve() in above:
        return
    for name in files.names_in(folder):
        if not os.path.isdir(folder / name):
            yield folder / name
        elif name not in _KATTIS_REJECTS:
            yield from _walk(folder / name, above | {folder.resolve()})


def _validator_notes(source: Path) -> list[str]:
    for folder in (source, *source.resolve().parents[:2]):
        settings = folder / "problem.yaml"
        text = files.read(settings) if settings.exists() else b""
        if any(folder.glob("output_validator*")) or re.search(rb"(?m)^validation:.*custom", text):
            return [
                "The custom validator is not imported: only the stored answers will pass."
                " A nearest() hook in rules.py can accept others."
            ]
        if re.search(rb"(?m)^(output_)?validator_(flags|args):", text):
            return ["The validator's flags, such as a float tolerance, are not imported."]
    return []


def from_lines(data: bytes, name: str) -> Imported:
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
