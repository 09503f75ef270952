"""golf history: lists the passing versions kept of a variant, or prints one."""

from argparse import Namespace
from datetime import datetime

from ..report import terminal
from ..score import history
from ..system import files
from ..system.errors import Problem
from ..workspace import layout, puzzles


def run(args: Namespace) -> int:
    home = layout.find()
    puzzle, name = home.split(args.target)
    if not (name and history.folder(home, puzzle, name).is_dir()):  # It outlives the file.
        variant = home.one_variant(args.target)
        puzzle, name = variant.puzzle, variant.name
    versions, unread = history.versions(home, puzzle, name)
    for path in unread:
        terminal.warn(f"{files.shown(path)}: damaged, or from a later release; left as it is")
    if args.show:
        if args.show > len(versions):
            kept = terminal.plural(len(versions), "version")
            raise Problem(f"--show {args.show}: {puzzle}/{name} has {kept}")
        terminal.write_bytes(versions[args.show - 1].source.encode("latin-1"))
        return 0
    if not versions:
        terminal.say(*terminal.wrap(f"No passing version of {puzzle}/{name} has been seen yet."))
        return 0
    try:
        current = puzzles.load(home, puzzle)
        outdated = [old for old in versions if not current.is_unchanged_since(old.puzzle_files)]
        without_print = current.ranks_without_print
    except Problem:  # A broken puzzle must not hide its history.
        outdated, without_print = versions, False
    best = history.best(versions, without_print)
    rows = [["#", "date", "bytes", "without print", "toolchain", ""]]
    for number, version in enumerate(versions, 1):
        rows.append(
            [
                str(number),
                f"{datetime.fromisoformat(version.date).astimezone():%Y-%m-%d %H:%M}",
                str(version.bytes),
                "-" if version.without_print is None else str(version.without_print),
                version.toolchain,
                "best" * (version is best) + "*" * (version in outdated),
            ]
        )
    terminal.say(*map(terminal.joined, terminal.table(rows, "><>><<", elastic=4)))
    if outdated:
        terminal.say("* It passed before the puzzle's cases or rules last changed.")
    return 0
