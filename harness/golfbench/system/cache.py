"""Keeps what is slow to make under a hash of all that it was made from."""

import fcntl
import functools
import hashlib
import json
import os
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any

from . import files

_ENTRY = re.compile(r"[0-9a-f]{32}(\.o|\.json)?|\.draft-[0-9a-f]{16}")
_MOST_BYTES = 256 << 20


class Shelf(StrEnum):
    """A part of the cache. Each is trimmed alone, so that many saves cannot push the tools out."""

    TOOLS = "tools"
    REFERENCES = "references"
    PROGRAMS = "programs"
    FACTS = "facts"


_KEPT = {Shelf.TOOLS: 100, Shelf.REFERENCES: 20, Shelf.PROGRAMS: 100, Shelf.FACTS: 500}
_KEPT_PER_VARIANT = 4


def digest(*parts: object) -> str:
    return digest_all(parts)


def digest_all(parts: Iterable[object]) -> str:
    hasher = hashlib.sha256()
    for part in parts:
        data = part if isinstance(part, bytes) else ascii(part).encode()
        hasher.update(len(data).to_bytes(8) + data)
    return hasher.hexdigest()[:32]


def digest_files(paths: Iterable[Path], root: Path) -> str:
    """Changes when a file changes, or moves within `root`."""
    named = ((str(path).removeprefix(f"{root}/"), files.read(path)) for path in paths)
    return digest_all(part for pair in named for part in pair)


@functools.cache
def harness_digest() -> str:
    """Changes with any of the harness's own source."""
    folders = {files.PACKAGE: "*.py", files.ENGINE: "*pp", files.RUNNER: "*pp"}
    return digest_all(digest_files(sorted(top.rglob(glob)), top) for top, glob in folders.items())


@dataclass(frozen=True)
class Cache:
    folder: Path

    def binary(self, shelf: Shelf, key: str, make: Callable[[], bytes]) -> Path:
        """The stored file, made first if need be. No one trims it while this process lives."""
        path = self.folder / shelf / key
        while not _hold(path):
            files.replace(path, make(), executable=True)
        return path

    def load(self, key: str) -> Any:
        """A stored value, or None where there is none or it is damaged."""
        try:
            value = json.loads(self._fact(key).read_bytes())
        except (OSError, ValueError):
            return None
        _touch(self._fact(key))
        return value

    def store(self, key: str, value: object) -> None:
        files.replace(self._fact(key), json.dumps(value).encode())

    def forget(self, key: str) -> None:
        self._fact(key).unlink(missing_ok=True)

    def trim(self, variants: int) -> None:
        """Removes what has gone unused longest. A workspace with more variants keeps more."""
        for shelf, kept in _KEPT.items():
            _trim(self.folder / shelf, kept + _KEPT_PER_VARIANT * variants)
        _trim(self.folder, 0)  # Where format 1 kept everything.

    def trim_tools(self) -> None:
        _trim(self.folder / Shelf.TOOLS, _KEPT[Shelf.TOOLS])

    def _fact(self, key: str) -> Path:
        return self.folder / Shelf.FACTS / f"{key}.json"


_held: dict[Path, int] = {}


def _hold(path: Path) -> bool:
    """Takes a shared lock on an entry, and says whether the entry is there."""
    if path in _held:
        os.close(_held.pop(path))
    try:
        _held[path] = file = os.open(path, os.O_RDONLY)
    except FileNotFoundError:
        return False
    fcntl.flock(file, fcntl.LOCK_SH)
    _touch(path)
    status = os.fstat(file)
    return bool(status.st_nlink and status.st_size)


def _touch(path: Path) -> None:
    with suppress(OSError):  # A read-only cache still serves.
        os.utime(path)


def _trim(folder: Path, kept: int) -> None:
    entries = []
    with suppress(OSError):
        for entry in os.scandir(folder):
            if _ENTRY.fullmatch(entry.name):
                with suppress(OSError):
                    entries.append((entry.stat().st_mtime_ns, entry.stat().st_size, entry.path))
    total = 0
    for place, (_, size, path) in enumerate(sorted(entries, reverse=True)):
        total += size
        if place >= kept or (place and total > _MOST_BYTES):
            with suppress(OSError), open(path, "rb") as file:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                os.unlink(path)
