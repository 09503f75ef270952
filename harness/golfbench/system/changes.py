"""Notices that files have changed.

It polls, so that it sees an editor that saves by rename, and a file on a network share, alike.
"""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

_FILES_A_STEP = 400


class Stamp(NamedTuple):
    inode: int
    size: int
    changed: int
    """In nanoseconds. Unlike the date of the contents, no program can set it back."""


Stamps = Mapping[str, Stamp | None]


def walk(folders: Iterable[Path | str]) -> Iterator[str]:
    for folder in folders:
        with suppress(OSError), os.scandir(folder) as entries:
            for entry in entries:
                if not entry.name.startswith((".", "__pycache__")):
                    yield from walk([entry.path]) if entry.is_dir() else [entry.path]


def stamps(paths: Iterable[Path | str]) -> dict[str, Stamp]:
    found = {}
    for path in paths:
        with suppress(OSError):
            status = os.stat(path)
            found[str(path)] = Stamp(status.st_ino, status.st_size, status.st_ctime_ns)
    return found


def sweep(folders: Sequence[Path], seen: Stamps) -> Iterator[None]:
    """Yields between short steps, until a file in the folders differs from what was seen."""
    while True:
        found = 0
        for number, path in enumerate(walk(folders), 1):
            stamp = stamps([path]).get(path)
            if stamp != seen.get(path):
                return
            found += stamp is not None
            if number % _FILES_A_STEP == 0:
                yield
        if found != len(seen):
            return
        yield
