"""Reads a puzzle's `puzzle.toml`."""

import math
import shlex
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple

from ..system import files
from ..system.errors import Problem, suggestion
from ..system.limits import GIB, MIB, Limits
from .languages import BY_SUFFIX
from .site_rules import SITES
from .solutions import SOURCE_LIMIT, is_keys

_LONGEST_TIME_LIMIT = 86400
MOST_ARGUMENTS = 2000


class Tolerance(NamedTuple):
    """A number matches if it is within either."""

    absolute: float = 0
    relative: float = 0


class Rank(StrEnum):
    BYTES = "bytes"
    WITHOUT_PRINT = "without-print"
    CHARS = "chars"

    @property
    def unit(self) -> str:
        return {"bytes": "bytes", "without-print": "bytes without print", "chars": "characters"}[
            self
        ]


class Record(NamedTuple):
    """The best known count."""

    language: str
    rank: Rank
    score: int


@dataclass(frozen=True)
class Settings:
    """docs/puzzles.md says what each one means."""

    title: str = ""
    site: str = ""
    rank: Rank = Rank.BYTES
    cxx: str = ""
    cc: str = ""
    flags: tuple[str, ...] = ()
    c_flags: tuple[str, ...] | None = None
    libc: str = "glibc"
    records: tuple[Record, ...] = ()

    compare: str = "lines"
    trailing: str = " "
    item_separator: str = "\n"
    tolerance: Tolerance | None = None
    ignore_case: bool = False
    allow_blank: bool = True
    allow_crash: bool = False
    require_success: bool = False
    allow_functions: bool = True
    allow_nul: bool = True
    allow_binary: bool = True

    keys: str = ""
    exact_input: bool = False
    piped_input: bool = False
    batch: bool = False
    batch_size: int = MOST_ARGUMENTS
    case_separator: str = "\n"
    unbuffered: bool = False
    program_name: str = "./a.out"
    c_program_name: str | None = None
    sandbox: bool = True

    time_limit: float = 2
    share_time_limit: bool = False
    memory_limit: int = GIB // MIB
    stack_limit: int = Limits.stack // MIB
    output_limit: int = Limits.output
    source_limit: int = SOURCE_LIMIT

    @property
    def deciding(self) -> dict[str, object]:
        """What can change a verdict. Defaults are left out, so a new key outdates no history."""
        plain = vars(Settings()) | {"title": self.title, "rank": self.rank, "records": self.records}
        return {key: value for key, value in vars(self).items() if value != plain[key]}


def _is_text(value: Any) -> bool:
    return isinstance(value, str) and "\0" not in value


def _is_tolerance(value: Any) -> bool:
    parts = value if isinstance(value, dict) else {"absolute": value}
    return bool(parts) and all(
        name in Tolerance._fields and type(size) in (int, float) and 0 <= size < math.inf
        for name, size in parts.items()
    )


def _is_records(value: Any) -> bool:
    names = {language.name for language in BY_SUFFIX.values()}
    return isinstance(value, dict) and all(
        name in names and type(count) is int and count > 0 for name, count in value.items()
    )


def _one_of(*words: str) -> tuple[Callable[[Any], bool], str]:
    quoted = [f'"{word}"' for word in words]
    return lambda value: value in words, f"{', '.join(quoted[:-1])} or {quoted[-1]}"


def _size(most: int, unit: str) -> tuple[Callable[[Any], bool], str]:
    return (
        lambda value: type(value) is int and 0 < value <= most,
        f"a number of {unit}, up to {most}",
    )


_COMPILER = (lambda value: _is_text(value) and bool(value.strip()), "a compiler's name or path")
_FLAGS = (
    lambda value: all(map(_is_text, value if isinstance(value, list) else [value])),
    "a string or a list of strings",
)
_RECORDS = (_is_records, 'a table such as {c = 72, "c++" = 90}')
_SEPARATOR = (lambda value: _is_text(value) and bool(value), "a string that is not empty")
_SWITCH = (lambda value: isinstance(value, bool), "true or false")
_VALUES: dict[str, tuple[Callable[[Any], bool], str]] = {
    "title": (_is_text, "a string"),
    "rank": _one_of(*Rank),
    "compare": _one_of("lines", "tokens", "exact", "trimmed", "truthy", "any-order", "quine"),
    "libc": _one_of("glibc", "musl"),
    "records": _RECORDS,
    "char_records": _RECORDS,
    "item_separator": _SEPARATOR,
    "case_separator": _SEPARATOR,
    "batch_size": _size(MOST_ARGUMENTS, "arguments"),
    "allow_binary": _SWITCH,
    "piped_input": _SWITCH,
    "c_program_name": (_is_text, "a string"),
    "tolerance": (_is_tolerance, "a number such as 1e-5, or a table of absolute and relative"),
    "ignore_case": _SWITCH,
    "allow_blank": _SWITCH,
    "allow_crash": _SWITCH,
    "require_success": _SWITCH,
    "allow_functions": _SWITCH,
    "allow_nul": _SWITCH,
    "exact_input": _SWITCH,
    "batch": _SWITCH,
    "sandbox": _SWITCH,
    "unbuffered": _SWITCH,
    "share_time_limit": _SWITCH,
    "site": _one_of(*SITES),
    "trailing": (_is_text, "a string of the characters that may end a line unseen"),
    "program_name": (_is_text, "a string"),
    "memory_limit": _size(1 << 20, "MiB"),
    "stack_limit": _size(1 << 20, "MiB"),
    "output_limit": _size(GIB, "bytes"),
    "source_limit": _size(SOURCE_LIMIT, "bytes"),
    "time_limit": (
        lambda value: type(value) in (int, float) and 0 < value <= _LONGEST_TIME_LIMIT,
        f"a number of seconds, above 0 and up to {_LONGEST_TIME_LIMIT}",
    ),
    "cxx": _COMPILER,
    "cc": _COMPILER,
    "flags": _FLAGS,
    "c_flags": _FLAGS,
    "keys": (lambda value: _is_text(value) and is_keys(value), "four different printable keys"),
}


def load(path: Path) -> Settings:
    if not path.exists():
        return Settings()
    import tomllib  # It is slow to load.

    try:
        values = tomllib.loads(files.read_text(path).decode())
        for key, value in values.items():
            if key not in _VALUES:
                raise ValueError(f"unknown key '{key}'{suggestion(key, _VALUES)}")
            accepts, wanted = _VALUES[key]
            if not accepts(value):
                raise ValueError(f"{key} must be {wanted}, not {value!r}")
        return _settings(values)
    except UnicodeDecodeError:
        raise Problem(f"{files.shown(path)}: not UTF-8; save it as UTF-8") from None
    except ValueError as error:
        raise Problem(f"{files.shown(path)}: {error}") from None


def _settings(own: dict[str, Any]) -> Settings:
    values: dict[str, Any] = dict(SITES[own["site"]]) if "site" in own else {}
    for key in own.keys() & {"flags", "program_name"}:
        values.pop(f"c_{key}", None)  # A puzzle's own replaces the site's for both languages.
    values |= own
    for key in values.keys() & {"flags", "c_flags"}:
        flags = values[key]
        values[key] = tuple(shlex.split(flags) if isinstance(flags, str) else flags)
    if (size := values.get("tolerance")) is not None:
        values["tolerance"] = Tolerance(**size) if isinstance(size, dict) else Tolerance(size, size)
        if values["tolerance"].relative >= 1:
            raise ValueError(
                "a relative tolerance of 1 or more lets 0 pass for any number; write one such as"
                " 1e-6, or {absolute = N}"
            )
    values["rank"] = Rank(values.get("rank", Rank.BYTES))
    in_chars = values.pop("char_records", {})
    rank = Rank.BYTES if in_chars and values["rank"] is Rank.CHARS else values["rank"]
    tables = ((rank, values.get("records", {})), (Rank.CHARS, in_chars))
    values["records"] = tuple(Record(name, by, own[name]) for by, own in tables for name in own)
    return Settings(**values)
