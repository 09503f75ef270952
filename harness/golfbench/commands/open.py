"""golf open: writes the answers in a link or an export as variants. It builds and runs nothing."""

import itertools
import json
import shlex
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ..compiler import toolchain
from ..report import terminal
from ..sites import holes, links, opening
from ..sites.opening import Opened
from ..system import files
from ..system.errors import Problem, suggestion
from ..workspace import layout, settings, solutions
from ..workspace.layout import Workspace

_SETTINGS = b'site = "stackexchange"\nexact_input = true\ntime_limit = 60\n'


def run(args: Namespace) -> int:
    home = layout.find()
    if args.link.lower().endswith(".json") and "://" not in args.link:
        return _open_export(home, args)
    if args.name is None:
        raise Problem("a link needs --as PUZZLE/VARIANT")
    puzzle, name = home.split(args.name)
    if not (puzzle and name) or puzzle.startswith((".", "-")):
        raise Problem(f"--as {args.name}: name a puzzle and a new variant, as in PUZZLE/VARIANT")
    typed = sys.stdin.buffer.read().decode(errors="replace") if args.link == "-" else args.link
    page = links.read(typed)
    if not page.code.strip():
        raise Problem("the link holds no code")
    suffix, folder = page.language.suffix, home.reference_folder(puzzle)
    path = home.new_variant(puzzle, name, suffix)
    opened = opening.opened(page, lambda name: (folder / "drivers" / f"{name}{suffix}").is_file())
    with suppress(Problem):  # With no compiler here to go by, every flag stays.
        variant = solutions.parse(path, opened.text)
        rules = settings.load(folder / "puzzle.toml")
        opened = opened.for_compiler(toolchain.for_solution(variant, rules, folder))
    stored = files.names_in(home.expected(puzzle))
    is_new = not (stored or home.reference(puzzle) or (folder / "rules.py").exists())
    if any(name.endswith((".in", ".args")) for name in stored):
        opened = opened.for_cases()
    said = list(_make_puzzle(home, puzzle, opened)) if is_new else []
    files.create(path, opened.text)
    size = terminal.plural(len(solutions.parse(path, opened.text).code), "byte")
    said += [f"Wrote {files.shown(path)}: {size} of {page.language.title}.", *_notes(opened)]
    lines = (line for text in said for line in terminal.wrap(text))
    terminal.say(*lines, "  " + terminal.command("check", f"{puzzle}/{path.stem}"))
    return 0


def _open_export(home: Workspace, args: Namespace) -> int:
    """It can be run again with a later export, and then adds only what is new."""
    if args.name is not None:
        raise Problem("an export names its own puzzles and variants, so drop --as")
    if not (found := holes.solutions(files.read_text(args.link), args.link)):
        raise Problem(f"{args.link}: it holds no solution in C or C++")
    written = 0
    for hole, name, language, code in found:
        text = solutions.joined(b"", code + b"\n")
        variants = {path.stem: solutions.load(path) for path in home.variant_files(hole)}
        files.create(home.reference_folder(hole) / "puzzle.toml", b'site = "code.golf"\n')
        if solutions.parse(Path(), text).code not in (each.code for each in variants.values()):
            names = (f"{name}-{number}" if number > 1 else name for number in itertools.count(1))
            free = next(each for each in names if each not in variants)
            written += files.create(home.new_variant(hole, free, language.suffix), text)
    had = f"; {len(found) - written:,} were there already" if written < len(found) else ""
    where = files.shown(home.root / "golfed")
    terminal.say(*terminal.wrap(f"Wrote {terminal.plural(written, 'variant')} in {where}{had}."))
    bare = dict.fromkeys(
        each.hole for each in found if not files.names_in(home.expected(each.hole))
    )
    if bare:
        commands = (terminal.command("new", hole, "--fetch") for hole in bare)
        terminal.say("These holes have no cases yet:", *(f"  {command}" for command in commands))
    return 0


def _make_puzzle(home: Workspace, puzzle: str, opened: Opened) -> Iterator[str]:
    """Its cases have no outputs, since those come from the reference when it is first run."""
    folder, known = home.reference_folder(puzzle), home.puzzles()
    truthy = b'compare = "truthy"\n' if b"@swapped" in opened.declarations else b""
    files.create(folder / "puzzle.toml", _SETTINGS + truthy)
    files.create(folder / f"link{opened.page.language.suffix}", opened.as_reference().text)
    for case in opened.cases:
        files.create(home.expected(puzzle) / f"{case.name}.in", case.input)
        if case.args:
            files.create(
                home.expected(puzzle) / f"{case.name}.args", json.dumps(case.args).encode()
            )
    slip = "" if puzzle in known else suggestion(puzzle, known)
    cases = terminal.plural(len(opened.cases), "case")
    made = f"Made the puzzle {puzzle}, with the link's answer as its reference and {cases}"
    yield made + (slip or ".")


def _notes(opened: Opened) -> Iterator[str]:
    page = opened.page
    harmless, others = links.sorted_out(page.flags)
    if harmless:
        yield f"It is built with: {shlex.join(harmless)}"
    if others:
        yield (
            "These flags are only quoted in the explanation, because they are not known to be"
            f" harmless: {shlex.join(others)}"
        )
    if b"\r" in page.code:
        yield "Its code has a CR. A CRLF is read as LF here, so the count may differ."
    if page.header.strip() or page.footer.strip():
        yield "The @header and @footer lines are built with it, and are not counted."
    if opened.unused_footer:
        yield "Its footer reads no input, so it is only quoted. The harness calls the function."
    yield "Nothing was run. This builds and judges it:"
