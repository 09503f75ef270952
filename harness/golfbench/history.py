"""Keeps every passing version in `.golf/`, and the counts that were exported.

The format is in docs/history.md. Each record is a file of its own that appears whole or not at
all, so writers need no lock and a kill spoils nothing.
"""

import json
from dataclasses import asdict, dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import get_type_hints

from . import files
from .bench import Bench
from .cache import digest
from .program import Program
from .workspace import Workspace

FORMAT = 1


@dataclass(frozen=True)
class Version:
    date: str
    bytes: int
    without_print: int | None
    toolchain: str
    puzzle_files: str
    """The fingerprint of the cases and rules that it last passed."""
    source: str
    """The whole file, one character for each byte."""

    def score(self, without_print: bool) -> int | None:
        return self.without_print if without_print else self.bytes


def folder(workspace: Workspace, puzzle: str, variant: str = "") -> Path:
    return workspace.root / ".golf/history" / puzzle / variant


def keep(bench: Bench, program: Program, without_print: int | None) -> None:
    home = folder(bench.workspace, bench.puzzle.name, program.name)
    path = home / f"{digest(program.text)}.json"
    source, fingerprint = program.text.decode("latin-1"), bench.puzzle.fingerprint
    new = Version(_now(), len(program.code), without_print, bench.chain.name, fingerprint, source)
    if files.create(path, _encode(asdict(new)), durable=True):
        return
    record = _record(path)
    if record.get("format", FORMAT) != FORMAT:
        return  # A later release wrote it.
    if old := _version(record):
        known = old.without_print if without_print is None else without_print
        new = replace(old, without_print=known, puzzle_files=fingerprint)
    if new != old:
        files.replace(path, _encode(asdict(new)), durable=True)


def versions(workspace: Workspace, puzzle: str, variant: str) -> tuple[list[Version], list[Path]]:
    """The versions, oldest first, and the records that could not be read."""
    home = folder(workspace, puzzle, variant)
    read = {home / name: _version(_record(home / name)) for name in files.names_in(home)}
    found = sorted(filter(None, read.values()), key=lambda version: version.date)
    return found, [path for path, version in read.items() if not version]


def best(kept: list[Version], without_print: bool) -> Version | None:
    """The first of the shortest, among those whose count is known."""
    known = [version for version in kept if version.score(without_print) is not None]
    return min(known, key=lambda version: version.score(without_print) or 0) if known else None


def note_export(workspace: Workspace, puzzle: str, variant: str, score: int) -> list[int]:
    """Records an exported count, and returns the other counts exported before, oldest first."""
    home = workspace.root / ".golf/exports" / puzzle / variant
    files.replace(home / f"{score}.json", _encode({"date": _now(), "score": score}), durable=True)
    records = [_record(home / name) for name in files.names_in(home)]
    records.sort(key=lambda record: str(record.get("date")))
    scores = [record.get("score") for record in records]
    return [earlier for earlier in scores if isinstance(earlier, int) and earlier != score]


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds")


def _encode(record: dict[str, object]) -> bytes:
    return json.dumps({"format": FORMAT, **record}, indent=1).encode() + b"\n"


def _record(path: Path) -> dict[str, object]:
    try:
        record = json.loads(path.read_bytes())
    except (OSError, ValueError):
        return {}
    return record if isinstance(record, dict) else {}


def _version(record: dict[str, object]) -> Version | None:
    types = get_type_hints(Version)
    whole = all(isinstance(record.get(name), kind) for name, kind in types.items())
    if record.get("format") != FORMAT or not whole:
        return None
    return Version(**{name: record.get(name) for name in types})  # type: ignore[arg-type]
