"""golf new: starts a puzzle, or adds cases to one. It never overwrites a file."""

import os
import sys
from argparse import Namespace
from pathlib import Path

from ..judge.judge import Judge
from ..puzzle import Case
from ..report import importing, terminal
from ..sites import folders, pastes, storing
from ..sites.imported import Imported
from ..system import files
from ..system.errors import Problem
from ..workspace import fixtures, layout, settings
from ..workspace.layout import Workspace

_FIRST_LINE = b"// The comment lines at the top are free. Say here how the tricks work.\n"
_OR_A_LAMBDA = b"// The answer may also be a bare lambda, such as [](int n){return n;}\n"
_ECHOES_LINES = b"""\
#include <iostream>
int main() {
    std::string line;
    while (std::getline(std::cin, line)) std::cout << line << "\\n";
}
"""
_ECHOES_ARGUMENTS = b"""\
#include <cstdio>
int main(int count, char** arguments) {
    for (int i = 1; i < count; i++) puts(arguments[i]);
}
"""
_SETTINGS = b"""\
# Every key is optional.
# title = "A name for the score table"
# rank = "without-print"
# time_limit = 2
# tolerance = 1e-5
# cxx = "clang++"
# flags = ["-std=c++20", "-O2"]
"""


def run(args: Namespace) -> int:
    home, name = layout.find(), args.puzzle.rstrip("/")
    if not name or "/" in name or name.startswith((".", "-")):
        raise Problem(f"'{name}': a puzzle's name has no / and starts with neither . nor -")
    fresh = not home.variant_files(name)
    if not fresh and (args.cases, args.inputs, args.output, args.site) == (None,) * 4:
        raise Problem(f"{files.shown(home.golfed(name))}: exists already; --cases adds cases to it")
    known = fixtures.load(home.expected(name), whole_only=True)
    toml = home.reference_folder(name) / "puzzle.toml"
    settings.load(toml)
    site = Imported(settings={"site": f'"{args.site}"'} if args.site else {}, reason="as you asked")
    # The reference takes its input as the site gives it, so for --inputs the site is set first.
    said = storing.add_settings(toml, site) if args.inputs is not None and args.site else []
    imported = _imported(args, home, name)
    home.expected(name).mkdir(exist_ok=True)
    said += [f"Made {files.shown(toml)}."] * (fresh and files.create(toml, _SETTINGS))
    said += storing.add_settings(toml, site) + storing.add_settings(toml, imported)
    if fresh:
        rules, path = settings.load(toml), home.golfed(name) / "first.cpp"
        body = _ECHOES_ARGUMENTS if rules.batch else _ECHOES_LINES
        files.create(path, _FIRST_LINE + _OR_A_LAMBDA * rules.allow_functions + body)
        said.append(f"Made {files.shown(path)}.")
    said += storing.add_cases(home.expected(name), known, imported.cases)
    lines = importing.summary(imported)
    lines += [line for text in said + imported.notes for line in terminal.wrap(text)]
    if not (known or imported.cases):
        lines += [
            terminal.safe(f"Next, put NAME.in and NAME.out in {files.shown(home.expected(name))},"),
            "or paste the challenge's test cases into:",
            "  " + terminal.command("new", name, "--cases", "-"),
        ]
    if fresh:
        lines += ["Then edit first.cpp while this runs:"]
    next_step = ("watch", f"{name}/first") if fresh else ("check", name)
    terminal.say(*lines, ("  " if fresh else "Next: ") + terminal.command(*next_step))
    return 0


def _imported(args: Namespace, home: Workspace, name: str) -> Imported:
    if args.inputs is not None:
        text, source = _text(args.inputs, "one input on each line")
        inputs = [Case("", line + b"\n") for line in text.split(b"\n") if line.strip()]
        if not inputs:
            raise Problem(f"{source}: no inputs")
        return Imported(Judge.answer(home, name, inputs))
    if args.output is not None:
        text, source = _text(args.output, "the expected output")
        if not text.strip():
            raise Problem(f"{source}: no output")
        return Imported([Case("output", b"", text)])
    if args.cases is None:
        return Imported()
    if os.path.isdir(args.cases):
        return folders.read(Path(args.cases))
    return pastes.read(*_text(args.cases, "the test cases, such as lines of 'input -> output'"))


def _text(source: str, wanted: str) -> tuple[bytes, str]:
    """The text of a file or of standard input, and its name for messages."""
    if source != "-":
        text = files.read_text(source or "''")
    else:
        if os.isatty(0):
            terminal.say(f"Type or paste {wanted}, then Ctrl-D.")
        source = "standard input"
        text = files.clean_text(sys.stdin.buffer.read() if sys.stdin else b"", source)
    return text if b"\n" in text else text.replace(b"\r", b"\n"), source
