"""golf init: makes a workspace and puts the shipped puzzles in it. It never overwrites a file."""

import shlex
from argparse import Namespace
from pathlib import Path

from ..report import terminal
from ..system import files
from ..system.errors import Problem


def run(args: Namespace) -> int:
    root = Path(args.folder)
    contents = {
        root / path.relative_to(files.SHIPPED): files.read(path)
        for part in ("golfed", "expected", "reference")
        for path in files.files_under(files.SHIPPED / part)
        if not args.empty
    }
    if root.exists() and not root.is_dir():
        raise Problem(f"{root}: is a file, not a folder")
    for path, data in contents.items():
        if path.exists() and files.read(path) != data:
            raise Problem(f"{files.shown(path)}: exists already and differs; nothing was written")
    for path, data in contents.items():
        files.create(path, data)
    for part in ("golfed", "expected") if args.empty else ():
        files.create(root / part / ".gitkeep", b"")  # A clone would lose an empty folder.
    files.create(root / ".gitignore", b"/build/\n/.golf/\n")
    puzzles = ", ".join(files.names_in(files.SHIPPED / "golfed"))
    holding = "" if args.empty else f" with {puzzles}"
    steps: list[tuple[str, ...]] = (
        [("new", "PUZZLE")] if args.empty else [("check",), ("new", "PUZZLE")]
    )
    terminal.say(
        *terminal.wrap(f"{root} is a workspace{holding}. Next:"),
        terminal.safe(f"  cd {shlex.quote(str(root))}"),
        *("  " + terminal.command(*words, anywhere=True) for words in steps),
    )
    return 0
