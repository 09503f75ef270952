"""Reads a puzzle's `puzzle.toml`."""

import shlex
import tomllib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..system import files
from ..system.errors import Problem, suggestion
from .solutions import is_keys

_LONGEST_TIME_LIMIT = 86400


@dataclass(frozen=True)
class Settings:
    title: str = ""
    rank: str = "bytes"
    compare: str = "lines"
    time_limit: float = 2
    cxx: str = ""
    flags: tuple[str, ...] = ()
    keys: str = ""


def _is_text(value: Any) -> bool:
    return isinstance(value, str) and "\0" not in value


_VALUES: dict[str, tuple[Callable[[Any], bool], str]] = {
    "title": (_is_text, "a string"),
    "rank": (lambda value: value in ("bytes", "without-print"), '"bytes" or "without-print"'),
    "compare": (
        lambda value: value in ("lines", "tokens", "exact"),
        '"lines", "tokens" or "exact"',
    ),
    "time_limit": (
        lambda value: type(value) in (int, float) and 0 < value <= _LONGEST_TIME_LIMIT,
        f"a number of seconds, above 0 and up to {_LONGEST_TIME_LIMIT}",
    ),
    "cxx": (lambda value: _is_text(value) and bool(value.strip()), "a compiler's name or path"),
    "flags": (
        lambda value: all(map(_is_text, value if isinstance(value, list) else [value])),
        "a string or a list of strings",
    ),
    "keys": (lambda value: _is_text(value) and is_keys(value), "four different printable keys"),
}


def load(path: Path) -> Settings:
    if not path.exists():
        return Settings()
    try:
        values = tomllib.loads(files.read_text(path).decode())
        for key, value in values.items():
            if key not in _VALUES:
                raise ValueError(f"unknown key '{key}'{suggestion(key, _VALUES)}")
            accepts, wanted = _VALUES[key]
            if not accepts(value):
                raise ValueError(f"{key} must be {wanted}, not {value!r}")
        flags = values.get("flags", ())
        values["flags"] = tuple(shlex.split(flags) if isinstance(flags, str) else flags)
    except UnicodeDecodeError:
        raise Problem(f"{files.shown(path)}: not UTF-8; save it as UTF-8") from None
    except ValueError as error:
        raise Problem(f"{files.shown(path)}: {error}") from None
    return Settings(**values)
