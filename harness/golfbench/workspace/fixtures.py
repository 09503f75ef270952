"""Reads a puzzle's fixtures: NAME.in, NAME.args and NAME.out, each where there is one."""

import json
from pathlib import Path

from ..puzzle import Case
from ..system import files
from ..system.errors import Problem

SUFFIXES = (".in", ".out", ".args")


def load(folder: Path, whole_only: bool = False, exact_input: bool = False) -> list[Case]:
    """With `whole_only`, an input that has no output yet is passed over."""
    names = files.names_in(folder)
    present = set(names)
    cases, prefix = [], f"{folder}/"
    for name in names:
        stem, dot, extension = name.rpartition(".")
        base, suffix = prefix + stem, dot + extension
        is_first = suffix == ".in" or (suffix == ".args" and f"{stem}.in" not in present)
        if suffix == ".out" or (is_first and f"{stem}.out" not in present and not whole_only):
            given = read_input(f"{base}.in", exact_input) if f"{stem}.in" in present else b""
            args = read_args(f"{base}.args") if f"{stem}.args" in present else []
            output = files.read_text(f"{base}.out") if suffix == ".out" else None
            cases.append(Case(stem, given, output, args))
        elif suffix not in SUFFIXES and _holds_cases(folder / name):
            raise Problem(
                f"{files.shown(folder / name)}: would not be judged;"
                " a case is NAME.in and NAME.out, directly in the puzzle's folder"
            )
    return cases


def _holds_cases(path: Path) -> bool:
    """Whether an entry that is no fixture was probably meant as one."""
    inside = files.files_under(path) if path.is_dir() else [path]
    return any(
        file.name.lower().removesuffix(".txt").endswith((*SUFFIXES, ".ans")) for file in inside
    )


def read_input(path: Path | str, exact: bool = False) -> bytes:
    text = files.read_text(path)
    return text + b"\n" if text and not (exact or text.endswith(b"\n")) else text


def read_args(path: Path | str) -> list[str]:
    try:
        args = json.loads(files.read_text(path))
        json.dumps(args, ensure_ascii=False).encode()  # Half of a surrogate pair is no text.
    except ValueError as error:
        raise Problem(f"{files.shown(path)}: not JSON: {error}") from None
    if not isinstance(args, list) or not all(isinstance(arg, str) for arg in args):
        raise Problem(f'{files.shown(path)}: must be a JSON list of strings, such as ["a", "b"]')
    return args
