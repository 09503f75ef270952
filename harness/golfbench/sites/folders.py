"""Reads a folder of samples, as online-judge-tools and Kattis lay them out."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from ..puzzle import Case
from ..system import files
from ..system.errors import Problem
from ..workspace import fixtures
from .imported import Imported

_KATTIS_REJECTS = ("invalid_input", "invalid_inputs", "invalid_answer", "invalid_output")


def read(source: Path) -> Imported:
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
