"""Reads a folder of samples, as online judges and their tools lay them out."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from ..puzzle import Case
from ..system import files
from ..system.errors import Problem
from ..workspace import fixtures
from . import kattis
from .imported import Imported

_SUFFIXES = {".in": "input", ".inp": "input", ".ans": "answer", ".out": "output", ".args": "args"}
_WORDS = {"in": "input", "input": "input", "inputs": "input"} | dict.fromkeys(
    ["out", "output", "outputs", "ans", "answer", "answers", "expected"], "output"
)
_PREFIX = re.compile(rf"(?i)({'|'.join(_WORDS)})[-_.]?(?=\d)")

_Parts = dict[str, Path]


def read(source: Path) -> Imported:
    package = kattis.package_around(source)
    top = source.resolve() if package else source
    if package and top == package.home:
        top /= "data"
    paths = list(_walk(top, set()))
    stems = _paired(paths, top, by_folders=not package)
    found, inputs, lonely = Imported(), [], []
    for stem, parts in stems.items():
        if why := _lacks(parts, alone=len(paths) == 1):
            lonely.append(f"{files.shown(next(iter(parts.values())))}: {why}")
            continue
        given = fixtures.read_input(parts["input"]) if "input" in parts else b""
        args = fixtures.read_args(parts["args"]) if "args" in parts else []
        if package and "input" in parts:
            inputs.append(parts["input"])
            args = package.arguments(parts["input"]) or args
        answer = files.read_text(parts.get("answer") or parts["output"])
        found.cases.append(Case("-".join(stem.parts), given, answer, args))
    if not found.cases:
        raise Problem(
            lonely[0] if lonely else f"{files.shown(top)}: no .in files with .out or .ans here"
        )
    if package:
        package.add_rules(inputs, found)
    elif any("answer" in parts for parts in stems.values()):
        kattis.add_comparison([], found)
    found.notes += [f"Left out {why}." for why in lonely]
    return found


def _lacks(parts: _Parts, alone: bool) -> str:
    """An answer needs no input only if the folder has no other file, which might be that input."""
    path = next(iter(parts.values()))
    if parts.keys().isdisjoint({"answer", "output"}):
        return f"there is no {path.stem}.out or {path.stem}.ans for it"
    if parts.keys().isdisjoint({"input", "args"}) and not alone:
        return f"no input was found for it; if it has none, add an empty {path.stem}.in"
    if path.with_suffix(".files").is_dir():
        return f"{path.stem}.files is part of its input, and a case here can have no files"
    return ""


def _paired(paths: list[Path], top: Path, by_folders: bool) -> dict[Path, _Parts]:
    """Files side by side pair first. The rest pair across folders such as in/ and out/."""
    beside: dict[Path, set[str]] = {}
    for path in paths:
        if role := _SUFFIXES.get(path.suffix.lower()):
            beside.setdefault(path.with_suffix(""), set()).add(role)
    stems: dict[Path, _Parts] = {}
    for path in paths:
        role, stem = _SUFFIXES.get(path.suffix.lower(), ""), path.relative_to(top).with_suffix("")
        roles = beside.get(path.with_suffix(""), set())
        if by_folders and not ("input" in roles and roles & {"answer", "output"}):
            role, stem = _by_name(role, stem)
        if role and (twin := stems.setdefault(stem, {}).setdefault(role, path)) != path:
            where = files.shown(path)
            raise Problem(f"{where}: {files.shown(twin)} is that case's {role} too; remove one")
    return stems


def _by_name(role: str, stem: Path) -> tuple[str, Path]:
    """The role that `in/1.txt` or `input1.txt` has, and the case's name without that word."""
    *folders, name = stem.parts
    said = [folder.lower() for folder in folders if folder.lower() in _WORDS]
    if prefix := _PREFIX.match(name):
        said.append(prefix[1].lower())
        name = name[prefix.end() :]
    others = [folder for folder in folders if folder.lower() not in _WORDS]
    return role or (_WORDS[said[-1]] if said else ""), Path(*others, name)


def _walk(folder: Path, above: set[Path]) -> Iterator[Path]:
    """Follows symbolic links, but not one that leads back to a folder above it."""
    if folder.resolve() in above:
        return
    for name in files.names_in(folder):
        if not os.path.isdir(folder / name):
            yield folder / name
        elif kattis.holds_cases(name):
            yield from _walk(folder / name, above | {folder.resolve()})
