"""Adds imported cases and settings to a puzzle's files, without changing what is there."""

import itertools
import json
import tomllib
from collections.abc import Sequence
from pathlib import Path

from ..puzzle import Case
from ..system import files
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
        name, copies = case.name, itertools.count(2)
        while not name or name in taken:
            name = f"{case.name}-{next(copies)}" if case.name else f"case-{next(numbers)}"
        taken.add(name)
        # The .out goes last: a case cut short is then an error, and never one with no input.
        if case.input:
            files.create(folder / f"{name}.in", case.input)
        if case.args:
            files.create(folder / f"{name}.args", json.dumps(case.args).encode() + b"\n")
        files.create(folder / f"{name}.out", case.output)
        warnings += [f"Warning: {name} and {t} give one input two outputs." for t in twins.values()]
        twins[case.output] = name
        added += 1
    repeats = f"; {len(cases) - added} were there already" if added < len(cases) else ""
    summary = f"Added {added:,} case{'s' * (added != 1)} to {files.shown(folder)}{repeats}."
    return [summary, *warnings] if cases else []


def add_settings(toml: Path, imported: Imported) -> list[str]:
    """Returns what to tell the user. A key that the file has already keeps its value."""
    text = files.read_text(toml) if toml.exists() else b""
    chosen, added, said = tomllib.loads(text.decode()), [], []
    for key, value in imported.settings.items():
        if key not in chosen:
            added.append(f"{key} = {value}")
        elif chosen[key] != tomllib.loads(f"{key} = {value}")[key]:
            said.append(
                f"{files.shown(toml)} keeps its {key}, which would be {value} {imported.reason}."
            )
    if added:  # At the top, because at the end a key could fall into a table.
        files.replace(toml, "".join(f"{line}\n" for line in added).encode() + text)
        said.append(f"Set {', '.join(added)} in {files.shown(toml)}, {imported.reason}.")
    return said
