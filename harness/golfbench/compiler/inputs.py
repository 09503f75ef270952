"""Keeps a build for as long as the files that the compiler read for it stay the same."""

import os
import re
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from ..system import changes, files
from ..system.cache import Cache, Shelf, digest

_WORD = re.compile(rb"(?:\\[ #]|[^\s\\]|\\(?!\n))+")
_ESCAPE = re.compile(rb"\\([ #])|\$(\$)")
_CLOCK_TICK = 20_000_000
"""In nanoseconds. A file's date can be behind the clock by up to this much."""


class Made(NamedTuple):
    binary: bytes
    read: list[str]
    """The files that it was made from, but for the source in its scratch folder."""


def listed(rules: bytes, folder: Path, escaped: bool) -> list[str]:
    """The files in a compiler's rules for make. tcc gives each a line, and escapes nothing."""
    if escaped:
        words = [_ESCAPE.sub(rb"\1\2", word) for word in _WORD.findall(rules)]
    else:
        words = [line.strip(b" \\") for line in rules.splitlines()]
    paths = (os.path.join(folder, os.fsdecode(word)) for word in words if word[-1:] not in b":")
    return [path for path in dict.fromkeys(paths) if os.path.dirname(path) != str(folder)]


def kept(cache: Cache, shelf: Shelf, key: str, root: Path | None) -> Path | None:
    """The binary of an earlier build. Its name changes with any file that went into it.

    Files under `root` count by their contents, so that equal workspaces share a build.
    """
    names = cache.load(key, shelf)
    return None if names is None else cache.held(shelf, digest(key, _state(names, root)))


def cached(
    cache: Cache, shelf: Shelf, key: str, root: Path | None, make: Callable[[], Made]
) -> Path:
    """Like `kept`, but builds it if need be."""
    if path := kept(cache, shelf, key, root):
        return path
    with cache.making(key):
        if path := kept(cache, shelf, key, root):
            return path
        started = time.time_ns() - _CLOCK_TICK
        made = make()
        names = [path.removeprefix(f"{root}/") for path in made.read]
        state, dates = _state(names, root), changes.stamps(made.read).values()
        if len(dates) < len(names) or any(started < at.changed <= time.time_ns() for at in dates):
            state = os.urandom(16).hex()  # What the compiler saw is not known, so it serves once.
        cache.store(key, names, shelf)
        return cache.binary(shelf, digest(key, state), lambda: made.binary)


def _state(names: Iterable[str], root: Path | None) -> str:
    own = [root / name for name in names if root and not name.startswith("/")]
    others = changes.stamps(name for name in names if name.startswith("/"))
    return digest(others, [(path.name, files.read(path)) for path in own if path.is_file()])
