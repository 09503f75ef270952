"""Adds imported cases and settings to a puzzle's files, without changing what is there."""

import codecs
import itertools
import json
import re
import tempfile
import tomllib
from collections.abc import Sequence
from pathlib import Path

from ..puzzle import Case
from ..system import files
from ..system.errors import Problem
from ..workspace import settings
from ..workspace.site_rules import SITES
from .imported import Imported


def add_cases(folder: Path, known: Sequence[Case], cases: Sequence[Case]) -> list[str]:
    """Returns what to tell the user."""
    outputs: dict[tuple[bytes, tuple[str, ...]], dict[bytes, str]] = {}
    for case in known:
        outputs.setdefault((case.input, case.args), {})[case.output] = case.name
    taken = {case.name for case in known}
    numbers = itertools.count(1)
    added, warnings = 0, []
    for case in cases:
        twins = outputs.setdefault((case.input, case.args), {})
        if case.output in twins:
            continue
        # The .out goes last: a case cut short is then an error, and never one with no input.
        args = json.dumps(case.args).encode() + b"\n" if case.args else b""
        parts = {".in": case.input, ".args": args}
        name, copies = case.name, itertools.count(2)
        while not name or name in taken or not _is_free(folder, name, parts):
            name = f"{case.name}-{next(copies)}" if case.name else f"case-{next(numbers)}"
        taken.add(name)
        for suffix, data in parts.items():
            if data:
                files.create(folder / f"{name}{suffix}", data)
        files.create(folder / f"{name}.out", case.output)
        if twin := next(iter(twins.values()), ""):
            warnings.append(f"Warning: {name} and {twin} give one input two outputs.")
        twins[case.output] = name
        added += 1
    repeats = f"; {len(cases) - added} were there already" if added < len(cases) else ""
    noun = "case" if added == 1 else "cases"
    summary = f"Added {added:,} {noun} to {files.shown(folder)}{repeats}."
    return [summary, *warnings] if cases else []


def _is_free(folder: Path, name: str, parts: dict[str, bytes]) -> bool:
    """An import that was cut short may have left the first files of this very case."""
    paths = ((folder / f"{name}{suffix}", data) for suffix, data in parts.items())
    return all(not path.exists() or files.read(path) == data for path, data in paths)


def add_settings(toml: Path, imported: Imported) -> list[str]:
    """Returns what to tell the user. A key of the file or a limit of its site keeps its value."""
    saved = kept = files.read(toml) if toml.exists() else b""
    for key in imported.settings.keys() & imported.renewed:
        if f"{key} = {imported.settings[key]}".encode() not in kept:
            kept = re.sub(rb"(?m)^(\xef\xbb\xbf)?%s *= *\{.*\}\s*?\n" % key.encode(), b"", kept)
    chosen, added, said = tomllib.loads(files.clean_text(kept, toml).decode()), [], []
    of_the_site = SITES.get(chosen.get("site", ""), {})
    chosen = {key: of_the_site[key] for key in of_the_site if key.endswith("_limit")} | chosen
    for key, value in imported.settings.items():
        if fault := _fault(f"{key} = {value}"):
            said.append(f"Not imported: {key} = {value}, because {fault}.")
        elif key not in chosen:
            added.append(f"{key} = {value}")
        elif chosen[key] != tomllib.loads(f"{key} = {value}")[key]:
            said.append(
                f"{files.shown(toml)} keeps its {key}, which would be {value} {imported.reason}."
            )
    if added:  # At the top, because at the end a key could fall into a table.
        end = "\r\n" if b"\r\n" in saved else "\n"
        text = "".join(line + end for line in added).encode() + kept.removeprefix(codecs.BOM_UTF8)
        if not files.create(toml, text):
            files.rewrite(toml, saved, text)
        said.append(f"Set {', '.join(added)} in {files.shown(toml)}, {imported.reason}.")
    return said


def _fault(line: str) -> str:
    """Why a puzzle.toml with this line could not be loaded; nothing if it could."""
    with tempfile.TemporaryDirectory() as folder:
        trial = Path(folder, "puzzle.toml")
        trial.write_text(line)
        try:
            settings.load(trial)
        except Problem as problem:
            return str(problem).removeprefix(f"{files.shown(trial)}: ")
    return ""
