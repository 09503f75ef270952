"""Keeps what is slow to make under a hash of all that it was made from."""

import functools
import hashlib
import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from . import files


def digest(*parts: object) -> str:
    hasher = hashlib.sha256()
    for part in parts:
        data = part if isinstance(part, bytes) else ascii(part).encode()
        hasher.update(len(data).to_bytes(8) + data)
    return hasher.hexdigest()[:32]


def digest_files(paths: list[Path]) -> str:
    return digest(*(part for path in paths for part in (path.name, files.read(path))))


@functools.cache
def harness_digest() -> str:
    """Changes with the harness's own source, the engine's included."""
    package = Path(__file__).parent
    sources = [*package.glob("*.py"), *files.NATIVE.glob("*pp"), *files.ENGINE.glob("*pp")]
    return digest_files(sorted(sources))


@dataclass(frozen=True)
class Cache:
    folder: Path

    def binary(self, key: str, make: Callable[[], bytes]) -> Path:
        path = self.folder / key
        if not (path.is_file() and path.stat().st_size):
            files.replace(path, make(), executable=True)
        return path

    def load(self, key: str) -> Any:
        """A stored value, or None where there is none or it is damaged."""
        try:
            return json.loads((self.folder / f"{key}.json").read_bytes())
        except (OSError, ValueError):
            return None

    def store(self, key: str, value: object) -> None:
        files.replace(self.folder / f"{key}.json", json.dumps(value).encode())

    def forget(self, key: str) -> None:
        (self.folder / f"{key}.json").unlink(missing_ok=True)
