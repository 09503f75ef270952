"""Reads a folder of samples, as online-judge-tools and Kattis lay them out."""

import os
from collections.abc import Iterator
from pathlib import Path

from ..puzzle import Case
from ..system import files
from ..system.errors import Problem
from ..workspace import fixtures
from . import kattis
from .imported import Imported

_ROLES = {".in": "input", ".inp": "input", ".ans": "answer", ".out": "output", ".args": "arguments"}


def read(source: Path) -> Imported:
    package = kattis.package_around(source)
    top = source / "data" if package == source.resolve() else source
    found = Imported()
    stems: dict[Path, dict[str, Path]] = {}
    for path in _walk(top, set()):
        role = _ROLES.get(path.suffix.lower())
        if (
            role
            and (twin := stems.setdefault(path.with_suffix(""), {}).setdefault(role, path)) != path
        ):
            raise Problem(f"{files.shown(path)}: {twin.name} is that case's {role} too; remove one")
    if package or any("answer" in parts for parts in stems.values()):
        kattis.add_rules(package, top, found)
    lonely = []
    for stem, parts in stems.items():
        if not (answer := parts.get("answer") or parts.get("output")):
            where = files.shown(next(iter(parts.values())))
            lonely.append(f"{where}: there is no {stem.name}.out or {stem.name}.ans beside it")
            continue
        given = fixtures.read_input(parts["input"]) if "input" in parts else b""
        args = fixtures.read_args(parts["arguments"]) if "arguments" in parts else []
        name = "-".join(stem.relative_to(top).parts)
        found.cases.append(Case(name, given, files.read_text(answer), args))
        if parts.keys().isdisjoint({"input", "arguments"}) and len(stems) > 1:
            found.notes.append(
                f"{files.shown(answer)} has no .in beside it, so its input is empty."
            )
    if not found.cases:
        raise Problem(
            lonely[0] if lonely else f"{files.shown(top)}: no .in files with .out or .ans here"
        )
    found.notes += [f"Left out {why}." for why in lonely]
    return found


def _walk(folder: Path, above: set[Path]) -> Iterator[Path]:
    """Follows symbolic links, but not one that leads back to a folder above it."""
    if folder.resolve() in above:
        return
    for name in files.names_in(folder):
        if not os.path.isdir(folder / name):
            yield folder / name
        elif kattis.holds_cases(name):
            yield from _walk(folder / name, above | {folder.resolve()})
