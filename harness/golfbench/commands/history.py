"""golf history: lists the passing versions kept of a variant, or prints one."""

from argparse import Namespace
from datetime import datetime

from .. import definition, files, history, workspace
from ..errors import Problem
from ..report import terminal


def run(args: Namespace) -> int:
    home = workspace.find()
    puzzle, name = home.split(args.target)
    if not (name and history.folder(home, puzzle, name).is_dir()):  # It outlives the file.
        target = home.one_variant(args.target)
        puzzle, name = target.puzzle, target.name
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
        current = definition.load(home, puzzle)
        fingerprint, without_print = current.fingerprint, current.ranks_without_print
    except Problem:  # A broken puzzle must not hide its history.
        fingerprint, without_print = "", False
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
                "best" * (version is best) + "*" * (version.puzzle_files != fingerprint),
            ]
        )
    terminal.say(*map(terminal.joined, terminal.table(rows, "><>><<", elastic=4)))
    if any(version.puzzle_files != fingerprint for version in versions):
        terminal.say("* It passed before the puzzle's cases or rules last changed.")
    return 0
