"""golf new: starts a puzzle, or adds cases to one. It never overwrites a file."""

import itertools
import json
import os
import sys
import tomllib
from argparse import Namespace
from pathlib import Path

from ..puzzle import Case
from ..report import terminal
from ..sites import folders, pastes
from ..sites.imported import Imported
from ..system import files
from ..system.errors import Problem
from ..workspace import fixtures, layout, settings

_FIRST_VARIANT = b"""\
// The comment lines at the top are free. Say here how the tricks work.
#include <iostream>
int main() {
    std::string line;
    while (std::getline(std::cin, line)) std::cout << line << "\\n";
}
"""
_SETTINGS = b"""\
# Every key is optional.
# title = "A name for the score table"
# rank = "without-print"
# time_limit = 2
# cxx = "clang++"
# flags = ["-std=c++20", "-O2"]
"""


def run(args: Namespace) -> int:
    home, name = layout.find(), args.puzzle.rstrip("/")
    if not name or "/" in name or name.startswith((".", "-")):
        raise Problem(f"'{name}': a puzzle's name has no / and starts with neither . nor -")
    fresh = not home.variant_files(name)
    if not fresh and args.cases is None:
        raise Problem(f"{files.shown(home.golfed(name))}: exists already; --cases adds cases to it")
    imported = Imported() if args.cases is None else _read(args.cases)
    known = fixtures.load(home.expected(name))
    toml = home.reference_folder(name) / "puzzle.toml"
    settings.load(toml)
    home.expected(name).mkdir(exist_ok=True)
    said = []
    if fresh:
        for path, text in ((home.golfed(name) / "first.cpp", _FIRST_VARIANT), (toml, _SETTINGS)):
            said += [f"Made {files.shown(path)}."] * files.create(path, text)
    if imported.cases:
        said += _add(home.expected(name), known, imported.cases)
    if imported.by_tokens:
        said += _compare_tokens(toml)
    lines = [line for text in said + imported.notes for line in terminal.wrap(text)]
    if not (known or imported.cases):
        lines += [
            terminal.safe(f"Next, put NAME.in and NAME.out in {files.shown(home.expected(name))},"),
            "or paste lines of 'input -> output' into:",
            "  " + terminal.command("new", name, "--cases", "-"),
        ]
    if fresh:
        lines += ["Then edit first.cpp while this runs:"]
    next_step = ("watch", f"{name}/first") if fresh else ("check", name)
    terminal.say(*lines, ("  " if fresh else "Next: ") + terminal.command(*next_step))
    return 0


def _read(source: str) -> Imported:
    if source == "-":
        if os.isatty(0):
            terminal.say("Type or paste lines of 'input -> output', then Ctrl-D.")
        return pastes.read(sys.stdin.buffer.read() if sys.stdin else b"", "standard input")
    if os.path.isdir(source):
        return folders.read(Path(source))
    return pastes.read(files.read(source or "''"), source)


def _add(folder: Path, known: list[Case], cases: list[Case]) -> list[str]:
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
    return [f"Added {terminal.plural(added, 'case')} to {files.shown(folder)}{repeats}.", *warnings]


def _compare_tokens(toml: Path) -> list[str]:
    text = files.read(toml) if toml.exists() else b""
    chosen = tomllib.loads(files.unix(text).decode()).get("compare")
    if chosen is None:
        gap = b"\n" if text and not text.endswith(b"\n") else b""
        files.replace(toml, text + gap + b'compare = "tokens"\n')
        return [f'Set compare = "tokens" in {files.shown(toml)}, as Kattis judges .ans files.']
    kept = f'{files.shown(toml)} keeps compare = "{chosen}"; Kattis judges by "tokens".'
    return [kept] * (chosen != "tokens")
