"""Keeps what is slow to make under a hash of all that it was made from."""

import fcntl
import functools
import hashlib
import json
import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any

from . import changes, files

_ENTRY = re.compile(r"golf-[0-9a-f]{32}\.(bin|json)|\.golf-draft-[0-9a-f]{16}")
"""GOLF_CACHE may name a folder that holds the user's files too. Only these names are ours."""
_MOST_BYTES = 256 << 20


class Shelf(StrEnum):
    """A part of the cache. Each is trimmed alone, so that many saves cannot push the tools out."""

    TOOLS = "tools"
    REFERENCES = "references"
    PROGRAMS = "programs"
    FACTS = "facts"


_KEPT = {Shelf.TOOLS: 200, Shelf.REFERENCES: 40, Shelf.PROGRAMS: 200, Shelf.FACTS: 500}
"""A build is two entries: the binary, and the list of the files that it was made from."""
_KEPT_PER_VARIANT = 8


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
    return digest(
        sorted(changes.stamps(changes.walk([files.PACKAGE, files.ENGINE, files.RUNNER])).items())
    )


@dataclass(frozen=True)
class Cache:
    folder: Path

    def binary(self, shelf: Shelf, key: str, make: Callable[[], bytes]) -> Path:
        """The stored file, made first if need be. No one trims it while this process lives."""
        while not (path := self.held(shelf, key)):
            with self.making(key):
                if not self.held(shelf, key):
                    files.replace(self._entry(shelf, f"{key}.bin"), make(), executable=True)
        return path

    def held(self, shelf: Shelf, key: str) -> Path | None:
        """The same, but only if it is there."""
        return path if _hold(path := self._entry(shelf, f"{key}.bin")) else None

    def load(self, key: str, shelf: Shelf = Shelf.FACTS) -> Any:
        """A stored value, or None where there is none or it is damaged."""
        try:
            value = json.loads(self._fact(key, shelf).read_bytes())
        except (OSError, ValueError):
            return None
        _touch(self._fact(key, shelf))
        return value

    def store(self, key: str, value: object, shelf: Shelf = Shelf.FACTS) -> None:
        files.replace(self._fact(key, shelf), json.dumps(value).encode())

    def forget(self, key: str) -> None:
        self._fact(key, Shelf.FACTS).unlink(missing_ok=True)

    def trim(self, variants: int) -> None:
        """Removes what has gone unused longest. A workspace with more variants keeps more."""
        for shelf, kept in _KEPT.items():
            _trim(self.folder / shelf, kept + _KEPT_PER_VARIANT * variants)

    def trim_tools(self) -> None:
        _trim(self.folder / Shelf.TOOLS, _KEPT[Shelf.TOOLS])

    @contextmanager
    def making(self, key: str) -> Iterator[None]:
        """Waits while another process makes the same entry. Each key locks one byte of a file."""
        self.folder.mkdir(parents=True, exist_ok=True)
        if self.folder not in _locks:  # Closing it would release this process's other locks.
            _locks[self.folder] = os.open(self.folder / "golf-lock", os.O_RDWR | os.O_CREAT, 0o666)
        lock, place = _locks[self.folder], int(key[:12], 16)
        with suppress(OSError):  # Without locks, the work is only done twice.
            fcntl.lockf(lock, fcntl.LOCK_EX, 1, place)
        try:
            yield
        finally:
            with suppress(OSError):
                fcntl.lockf(lock, fcntl.LOCK_UN, 1, place)

    def _fact(self, key: str, shelf: Shelf) -> Path:
        return self._entry(shelf, f"{key}.json")

    def _entry(self, shelf: Shelf, key: str) -> Path:
        return self.folder / shelf / f"golf-{key}"


_held: dict[Path, int] = {}
_locks: dict[Path, int] = {}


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
