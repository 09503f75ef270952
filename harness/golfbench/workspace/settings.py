"""Reads a puzzle's `puzzle.toml`."""

import math
import shlex
import tomllib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from ..system import files
from ..system.errors import Problem, suggestion
from .solutions import is_keys

_LONGEST_TIME_LIMIT = 86400


class Tolerance(NamedTuple):
    """A number matches if it is within either."""

    absolute: float = 0
    relative: float = 0


@dataclass(frozen=True)
class Settings:
    title: str = ""
    rank: str = "bytes"
    compare: str = "lines"
    time_limit: float = 2
    cxx: str = ""
    flags: tuple[str, ...] = ()
    keys: str = ""
    tolerance: Tolerance | None = None
    ignore_case: bool = False
    allow_crash: bool = False

    @property
    def later_rules(self) -> list[tuple[str, object]]:
        """The settings that decide a verdict and that format 1 lacked, where they are in use."""
        known = ("title", "rank", "compare", "time_limit", "cxx", "flags", "keys")
        plain = vars(Settings())
        return [(k, v) for k, v in vars(self).items() if k not in known and v != plain[k]]


def _is_text(value: Any) -> bool:
    return isinstance(value, str) and "\0" not in value


def _is_tolerance(value: Any) -> bool:
    parts = value if isinstance(value, dict) else {"absolute": value}
    return bool(parts) and all(
        name in Tolerance._fields and type(size) in (int, float) and 0 <= size < math.inf
        for name, size in parts.items()
    )


def _one_of(*words: str) -> tuple[Callable[[Any], bool], str]:
    quoted = [f'"{word}"' for word in words]
    return lambda value: value in words, f"{', '.join(quoted[:-1])} or {quoted[-1]}"


_SWITCH = (lambda value: isinstance(value, bool), "true or false")
_VALUES: dict[str, tuple[Callable[[Any], bool], str]] = {
    "title": (_is_text, "a string"),
    "rank": _one_of("bytes", "without-print"),
    "compare": _one_of("lines", "tokens", "exact", "truthy", "any-order"),
    "tolerance": (_is_tolerance, "a number such as 1e-5, or a table of absolute and relative"),
    "ignore_case": _SWITCH,
    "allow_crash": _SWITCH,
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
        if (size := values.get("tolerance")) is not None:
            values["tolerance"] = (
                Tolerance(**size) if isinstance(size, dict) else Tolerance(size, size)
            )
    except UnicodeDecodeError:
        raise Problem(f"{files.shown(path)}: not UTF-8; save it as UTF-8") from None
    except ValueError as error:
        raise Problem(f"{files.shown(path)}: {error}") from None
    return Settings(**values)
