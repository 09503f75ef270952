"""golf new: starts a puzzle, or adds cases to one. It never overwrites a file of the user's."""

import itertools
import os
import shlex
import subprocess
import sys
from argparse import Namespace
from pathlib import Path

from ..judge.judge import Judge
from ..puzzle import Case
from ..report import importing, terminal
from ..sites import drafts, folders, holes, sources, starters, storing
from ..sites.drafts import Draft
from ..sites.imported import Imported
from ..system import files
from ..system.errors import Problem
from ..workspace import fixtures, languages, layout, settings
from ..workspace.layout import Workspace

_SETTINGS = b"""\
# Every key is optional.
# title = "A name for the score table"
# rank = "without-print"
# time_limit = 2
# tolerance = 1e-5
# cxx = "clang++"
# flags = ["-std=c++20", "-O2"]
"""
_TERMINAL_LINE = 4095
"""Linux drops what a line typed at a terminal has beyond this many bytes."""


def run(args: Namespace) -> int:
    home, name = layout.find(), args.puzzle and args.puzzle.rstrip("/")
    if name is None:
        named = _problem(args)
        _store(args, home, _name_for(home, named), named)
        return 0
    if not name or "/" in name or name.startswith((".", "-")):
        raise Problem(f"'{name}': a puzzle's name has no / and starts with neither . nor -")
    asked = (args.cases, args.inputs, args.output, args.listen, args.fetch, args.site, args.lang)
    if home.variant_files(name) and all(flag is None for flag in asked):
        raise Problem(f"{files.shown(home.golfed(name))}: exists already; --cases adds cases to it")
    settings.load(_toml(home, name))
    # The reference takes its input as the site gives it, so for --inputs the site is set first.
    if args.inputs is not None:
        for line in storing.add_settings(_toml(home, name), _site(args)):
            terminal.say(*terminal.wrap(line))
    found = _read(args, home, name)
    if isinstance(found, Draft):
        path = drafts.save(found, home.reference_folder(name))
        kept = _confirmed(found, path, _store_command(args, name, path))
        _store(args, home, name, kept, seen=True)
        path.unlink()
    else:
        _store(args, home, name, found)
    return 0


def _toml(home: Workspace, name: str) -> Path:
    return home.reference_folder(name) / "puzzle.toml"


def _site(args: Namespace) -> Imported:
    return Imported(settings={"site": f'"{args.site}"'} if args.site else {}, reason="as you asked")


def _store(
    args: Namespace, home: Workspace, name: str, found: Imported, seen: bool = False
) -> None:
    """Each step can be repeated, so the same command finishes an import that was cut short."""
    toml, fresh = _toml(home, name), not home.variant_files(name)
    exact = settings.load(toml).exact_input
    known = fixtures.load(home.expected(name), whole_only=True, exact_input=exact)
    home.expected(name).mkdir(exist_ok=True)
    said = [f"Made {files.shown(toml)}."] if fresh and files.create(toml, _SETTINGS) else []
    said += storing.add_settings(toml, _site(args)) + storing.add_settings(toml, found)
    next_steps = ["Next: " + terminal.command("check", name)]
    if fresh or args.lang:
        language = languages.C if args.lang == languages.C.name else languages.CPP
        path, made = starters.add(home, name, language, settings.load(toml))
        said.append(made)
        watch = terminal.command("watch", f"{name}/{path.stem}")
        next_steps = [f"Then edit {path.name} while this runs:", f"  {watch}"]
    said += storing.add_cases(home.expected(name), known, found.cases)
    lines = [] if seen else importing.summary(found)
    lines += [line for text in said + found.notes for line in terminal.wrap(text)]
    if not (known or found.cases):
        lines += [
            terminal.safe(f"Next, put NAME.in and NAME.out in {files.shown(home.expected(name))},"),
            "or paste the challenge's test cases into:",
            "  " + terminal.command("new", name, "--cases", "-"),
        ]
    terminal.say(*lines, *next_steps)


def _read(args: Namespace, home: Workspace, name: str) -> Imported | Draft:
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
    return _cases(args)


def _cases(args: Namespace) -> Imported | Draft:
    if args.listen is not None:
        return _listen(args.listen)
    if args.fetch is not None and args.puzzle:
        return _fetch(args)
    if args.cases is None:
        return Imported()
    if os.path.isdir(args.cases):
        return folders.read(Path(args.cases))
    text, source = _text(args.cases, "the test cases, such as lines of 'input -> output'")
    return sources.read(text, source, (args.puzzle or "").rstrip("/"))


def _fetch(args: Namespace) -> Imported:
    from ..sites import fetching  # The HTTP client is slow to load.

    if args.site not in (None, holes.SITE):
        raise Problem(f"--fetch works only with --site {holes.SITE}")
    terminal.progress(f"asking {args.fetch}")
    return fetching.hole(args.fetch, args.puzzle.rstrip("/"))


def _text(source: str, wanted: str) -> tuple[bytes, str]:
    """The text of a file or of standard input, and its name for messages."""
    if source != "-":
        text = files.read_text(source or "''")
    else:
        if os.isatty(0):
            terminal.say(f"Type or paste {wanted}, then Ctrl-D.")
        source = "standard input"
        text = files.clean_text(sys.stdin.buffer.read() if sys.stdin else b"", source)
        if os.isatty(0) and max(map(len, text.split(b"\n"))) >= _TERMINAL_LINE:
            raise Problem("a line is so long that the terminal has cut it; paste into a file")
    return text if b"\n" in text else text.replace(b"\r", b"\n"), source


def _listen(ports: tuple[int, ...]) -> Imported:
    from ..sites import listening  # The HTTP server is slow to load.

    def warn(why: str) -> None:
        terminal.warn(f"refused a request: {why}")

    with listening.start(ports or listening.PORTS, warn) as listener:
        terminal.say(
            f"Listening on {listening.ADDRESS}:{listener.server_address[1]}. On the problem's page,"
            " click Competitive Companion's plus."
        )
        return listener.receive()


def _problem(args: Namespace) -> Imported:
    """What a source gives that also names its puzzle."""
    typed = args.cases == "-" and os.isatty(0)  # A paste would be typed in vain.
    if typed or isinstance(found := _cases(args), Draft) or not found.name:
        raise Problem("name the PUZZLE; only a problem from Competitive Companion brings a name")
    return found


def _name_for(home: Workspace, problem: Imported) -> str:
    """Two problems may share a name, so a puzzle that is another one is left alone."""
    sent = {(case.input, case.output) for case in problem.cases}

    def fits(name: str) -> bool:
        known = {(c.input, c.output) for c in fixtures.load(home.expected(name), whole_only=True)}
        if known:
            return known <= sent or bool(sent and sent <= known)
        return all(map(starters.is_untouched, home.variant_files(name)))

    numbered = (f"{problem.name}-{number}" for number in itertools.count(2))
    return next(filter(fits, itertools.chain([problem.name], numbered)))


def _store_command(args: Namespace, name: str, draft: Path) -> str:
    flags = {"--site": args.site, "--lang": args.lang, "--cases": files.shown(draft)}
    return terminal.command("new", name, *(w for flag in flags.items() if flag[1] for w in flag))


def _confirmed(draft: Draft, path: Path, command: str) -> Imported:
    """The draft's cases, once the user has kept them. Otherwise the draft stays for later."""
    terminal.say(*importing.reading(draft))
    later = f"nothing is stored yet; check {files.shown(path)}, and then run: {command}"
    try:  # Standard input may have been the paste.
        keyboard = os.open("/dev/tty", os.O_RDWR) if os.isatty(1) else None
    except OSError:
        keyboard = None
    if keyboard is None:
        raise Problem(f"{draft.doubt}, so {later}")
    while (choice := importing.ask(keyboard, ("keep", "edit", "cancel"))) != "cancel":
        try:
            if choice == "edit":
                _edit(path, keyboard)
            found = drafts.read(files.read_text(path), files.shown(path))
            if choice == "keep":
                return found
            terminal.say(*importing.summary(found))
        except Problem as problem:
            terminal.warn(str(problem))
    raise Problem(later)


def _edit(path: Path, keyboard: int) -> None:
    """As with git, $EDITOR is a command for the shell, so it may have flags."""
    editor = os.environ.get("EDITOR") or "vi"
    command = f"{editor} {shlex.quote(str(path))}"
    if status := subprocess.run(command, shell=True, stdin=keyboard, check=False).returncode:
        raise Problem(f"the editor '{editor}' ended with status {status}; EDITOR names another")
