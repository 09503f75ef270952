"""Keeps every passing version in `.golf/`, and the counts that were exported.

The format is in docs/history.md. Each record is a file of its own that appears whole or not at
all, so writers need no lock and a kill spoils nothing.
"""

import json
from dataclasses import asdict, dataclass, fields, replace
from datetime import UTC, datetime
from pathlib import Path

from ..judge.judge import Judge
from ..system import files
from ..system.cache import digest
from ..workspace.layout import Workspace
from ..workspace.solutions import Variant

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


def keep(judge: Judge, variant: Variant, without_print: int | None) -> None:
    path = folder(judge.workspace, variant.puzzle, variant.name) / f"{digest(variant.text)}.json"
    source, fingerprint = variant.text.decode("latin-1"), judge.puzzle.fingerprint
    new = Version(
        _now(), len(variant.code), without_print, judge.chain_for(variant).name, fingerprint, source
    )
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


def note_export(workspace: Workspace, variant: Variant, score: int) -> None:
    record = _encode({"date": _now(), "score": score})
    files.replace(_exports(workspace, variant) / f"{score}.json", record, durable=True)


def exported(workspace: Workspace, variant: Variant) -> list[int]:
    """The counts that were exported, oldest first."""
    home = _exports(workspace, variant)
    records = [_record(home / name) for name in files.names_in(home)]
    records.sort(key=lambda record: str(record.get("date")))
    scores = [record.get("score") for record in records]
    return [score for score in scores if isinstance(score, int)]


def not_kept(workspace: Workspace, error: OSError) -> str:
    return f"warning: {files.shown(workspace.root / '.golf')}: {error.strerror}; no history is kept"


def _exports(workspace: Workspace, variant: Variant) -> Path:
    return workspace.root / ".golf/exports" / variant.puzzle / variant.name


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
    types = {field.name: field.type for field in fields(Version)}
    whole = all(isinstance(record.get(name), kind) for name, kind in types.items())
    if record.get("format") != FORMAT or not whole:
        return None
    return Version(**{name: record.get(name) for name in types})  # type: ignore[arg-type]
