"""Reads a problem as the Competitive Companion extension sends it."""

import re
import unicodedata
from typing import Any

from ..puzzle import Case
from ..system import files
from ..system.errors import Problem
from .imported import Imported

_LONGEST_NAME = 40


class Interactive(Problem):
    """The problem is well formed, but no stored answers can judge it."""


def read(problem: Any, source: str) -> Imported:
    """Only the samples, the two limits and the letters of the name are taken."""
    if not isinstance(problem, dict) or not isinstance(problem.get("tests"), list):
        raise Problem(f"{source}: 'tests' must be a list")
    if not isinstance(title := problem.get("name"), str):
        raise Problem(f"{source}: 'name' must be a string")
    found = Imported(reason="as the problem says", name=_puzzle_name(title))
    for number, test in enumerate(problem["tests"], 1):
        given, output = (
            _text(test, key, f"{source}: test {number}") for key in ("input", "output")
        )
        ending = b"\n" if given and not given.endswith(b"\n") else b""
        found.cases.append(Case(f"sample-{number}", given + ending, output))
    if (milliseconds := _limit(problem, "timeLimit", source)) is not None:
        found.settings["time_limit"] = f"{milliseconds / 1000:.15g}"
    if (megabytes := _limit(problem, "memoryLimit", source)) is not None:
        found.settings["memory_limit"] = str(int(megabytes))
    if problem.get("interactive"):
        raise Interactive(
            f"{source}: this problem is interactive, so stored answers cannot judge it;"
            " a dialogue() hook in rules.py can"
        )
    if not found.cases:
        found.notes.append("The problem came with no samples.")
    for key, usual in (("input", "stdin"), ("output", "stdout")):
        if _part(problem, key, "type") not in (usual, None):
            found.notes.append(f"The site uses a file for the {key}. Here it is {usual}.")
    if _part(problem, "batch", "size") not in (1, None):
        found.notes.append("This is one problem of a contest. Send each other from its own page.")
    return found


def _puzzle_name(title: str) -> str:
    """Letters and digits with hyphens between them, so it can be no path and no flag."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", title).lower())
    return "-".join(words)[:_LONGEST_NAME].rstrip("-") or "problem"


def _text(test: Any, key: str, where: str) -> bytes:
    if not isinstance(test, dict) or not isinstance(text := test.get(key), str):
        raise Problem(f"{where}: '{key}' must be a string")
    try:
        return files.unix(text.encode())
    except UnicodeEncodeError:
        raise Problem(f"{where}: '{key}' holds half of a surrogate pair") from None


def _limit(problem: dict[str, Any], key: str, source: str) -> float | None:
    """The extension sends null for a limit that it could not read."""
    if (value := problem.get(key)) is None:
        return None
    if type(value) not in (int, float) or not 0 <= value < 2**53:
        raise Problem(f"{source}: '{key}' must be a number, and not below 0")
    return float(value)


def _part(problem: dict[str, Any], key: str, part: str) -> object:
    return problem[key].get(part) if isinstance(problem.get(key), dict) else None
