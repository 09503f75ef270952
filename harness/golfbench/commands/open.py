"""golf open: writes the answer in a link as a variant. It compiles and runs nothing."""

import shlex
import sys
from argparse import Namespace
from contextlib import suppress

from ..compiler import toolchain
from ..report import terminal
from ..sites import links, posting
from ..system import files
from ..system.errors import Problem, suggestion
from ..workspace import layout, settings, solutions


def run(args: Namespace) -> int:
    home = layout.find()
    puzzle, name = home.split(args.name)
    if not name:
        raise Problem(f"--as {args.name}: name a puzzle and a new variant, as in PUZZLE/VARIANT")
    if puzzle not in home.puzzles():
        nearest = suggestion(puzzle, home.puzzles()) or "; 'golf new' starts one"
        raise Problem(f"--as {args.name}: there is no puzzle {puzzle}{nearest}")
    typed = sys.stdin.buffer.read().decode(errors="replace") if args.link == "-" else args.link
    page = links.read(typed)
    if not page.code.strip():
        raise Problem("the link holds no code")
    path = home.new_variant(puzzle, name, page.language.suffix)
    folder = home.reference_folder(puzzle)
    with suppress(Problem):  # With no compiler here to go by, every flag stays.
        variant = solutions.parse(path, posting.variant_text(page))
        chain = toolchain.for_solution(variant, settings.load(folder / "puzzle.toml"), folder)
        page = posting.without_needless_flags(page, chain)
    files.create(path, text := posting.variant_text(page))
    size = terminal.plural(len(solutions.parse(path, text).code), "byte")
    said = [f"Wrote {files.shown(path)}: {size} of {page.language.title}."]
    harmless, others = links.sorted_out(page.flags)
    if harmless:
        said.append(f"Its flags are kept: {shlex.join(harmless)}")
    if others:
        said.append(
            "These flags are only quoted in the explanation, because they are not known to be"
            f" harmless: {shlex.join(others)}"
        )
    if b"\r" in page.code:
        said.append("Its code has a CR. A CRLF is read as LF here, so the count may differ.")
    if page.header.strip() or page.footer.strip():
        said.append(
            "The link's header and footer are only quoted in the explanation. If the answer is a"
            " named function, declare its signature, as in // @function int(char*,int)"
        )
    said.append("Nothing was run. This builds and judges it:")
    lines = (line for text in said for line in terminal.wrap(text))
    terminal.say(*lines, "  " + terminal.command("check", f"{puzzle}/{path.stem}"))
    return 0
