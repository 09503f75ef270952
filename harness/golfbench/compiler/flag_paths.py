"""The paths in a user's flags. A relative one starts from the workspace, wherever golf is run."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from ..system import changes, files
from ..system.cache import digest

_PATH = re.compile(
    r"(-[ILB]|-i(?:system|quote|dirafter|nclude|macros)|-Wl,(?:[^,]+,)*|-[\w-]+=|@|)([^-].*)",
    re.DOTALL,
)
_TAKES_NO_PATH = ("-D", "-U", "-x", "-l", "-o", "-z", "-u")
# The service has its own /dev and /proc.
_ABSOLUTE = re.compile(r"""(?:^|[=,:"'<(\s]|-[ILB])(?=/(?!dev/|proc/))""")
_PATH_END = re.compile(r"""[=,:;"'>)\s\\]|$""")


def _parts(flags: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Each flag as what cannot be a path, and the rest."""
    for before, flag in zip(["", *flags], flags, strict=False):
        plain = before in _TAKES_NO_PATH or flag.startswith(("-D", "-U"))
        yield (parts[1], parts[2]) if not plain and (parts := _PATH.fullmatch(flag)) else (flag, "")


def _found(rest: str, root: Path | None) -> Path | None:
    return root / rest if root and rest and os.path.exists(root / rest) else None


def anchored(flags: Sequence[str], root: Path | None) -> list[str]:
    return [f"{start}{_found(rest, root) or rest}" for start, rest in _parts(flags)]


def contents(flags: Sequence[str], root: Path | None) -> str:
    """Covers what a compiler does not report: libraries, and a new header that hides another."""
    named = [path for _, rest in _parts(flags) if (path := _found(rest, root))]
    inside = [path / name for path in named if path.is_dir() for name in files.names_in(path)]
    linked = [*named, *(path for path in inside if path.suffix in (".a", ".so"))]
    return digest(inside, changes.stamps(path for path in linked if path.is_file()))


def public(flags: Sequence[str]) -> list[str]:
    """The flags with each path cut down to its last name, so that they can be posted."""
    return [start + _last_name(rest) for start, rest in _parts([*map(_without_local, flags)])]


def _last_name(path: str) -> str:
    return Path(path).name or path


def _without_local(text: str) -> str:
    """In text that may be code, only an absolute path that exists here is taken for one."""
    for start in (found.end() for found in _ABSOLUTE.finditer(text)):
        for end in reversed([found.start() for found in _PATH_END.finditer(text, start)]):
            if os.path.exists(path := text[start:end]):
                return text[:start] + _last_name(path) + _without_local(text[end:])
    return text
