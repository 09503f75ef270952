"""Keeps every passing version in `.golf/`, and the counts that were exported.

The format is in docs/history.md. Each record is a file of its own that appears whole or not at
all, so writers need no lock and a kill spoils nothing.
"""

import builtins
import functools
import json
from dataclasses import asdict, dataclass, fields, replace
from datetime import UTC, datetime
from pathlib import Path

from ..judge.judge import Judge
from ..system import files
from ..system.cache import digest
from ..workspace import solutions
from ..workspace.languages import CPP
from ..workspace.layout import Workspace
from ..workspace.settings import Rank
from ..workspace.solutions import Variant

FORMAT = 1
ANY_FILE = Path(f"version{CPP.suffix}")
"""A record does not say which language it is in, and nothing that reads one depends on that."""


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

    chars: int | None = None
    """Missing from older records, whose source is then exactly what was counted."""

    @property
    def text(self) -> builtins.bytes:
        return self.source.encode("latin-1")

    @property
    def program(self) -> Variant:
        return solutions.parse(ANY_FILE, self.text)

    def score(self, rank: Rank) -> int | None:
        if rank is Rank.CHARS:
            return self.program.chars if self.chars is None else self.chars
        return self.without_print if rank is Rank.WITHOUT_PRINT else self.bytes


def folder(workspace: Workspace, puzzle: str, variant: str = "") -> Path:
    return workspace.root / ".golf/history" / puzzle / variant


def keep(judge: Judge, variant: Variant, without_print: int | None) -> None:
    _inherit(judge.workspace, variant)
    path = folder(judge.workspace, variant.puzzle, variant.name) / f"{digest(variant.text)}.json"
    source, fingerprint = variant.text.decode("latin-1"), judge.puzzle.fingerprint
    chain = judge.chain_for(variant).name
    new = Version(
        _now(), len(variant.code), without_print, chain, fingerprint, source, variant.chars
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


def versions(
    workspace: Workspace, puzzle: str, name: str, current: Variant | None = None
) -> tuple[list[Version], list[Path]]:
    """The versions, oldest first, and the records that could not be read.

    With the variant's `current` file, they include those kept under a former name.
    """
    names = [*(_former_names(workspace, current) if current else []), name]
    homes = [folder(workspace, puzzle, each) for each in names]
    paths = {record: home / record for home in homes for record in files.names_in(home)}
    read = {path: _version(_record(path)) for path in paths.values()}
    found = sorted(filter(None, read.values()), key=lambda version: version.date)
    return found, [path for path, version in read.items() if not version]


def best(kept: list[Version], rank: Rank, setup: str) -> Version | None:
    """The first of the shortest, among those with this `Variant.setup` whose count is known."""
    known = [old for old in kept if old.score(rank) is not None and old.program.setup == setup]
    return min(known, key=lambda version: version.score(rank) or 0) if known else None


@functools.cache
def left_behind(workspace: Workspace, puzzle: str) -> dict[bytes, list[str]]:
    """For each program, the names under which it was kept and whose file is gone."""
    present = {path.stem for path in workspace.variant_files(puzzle)}
    names: dict[bytes, list[str]] = {}
    for name in files.names_in(folder(workspace, puzzle)):
        kept = [] if name in present else versions(workspace, puzzle, name)[0]
        for body in {old.program.body for old in kept}:
            names.setdefault(body, []).append(name)
    return names


def _former_names(workspace: Workspace, variant: Variant) -> list[str]:
    return left_behind(workspace, variant.puzzle).get(variant.body, [])


def _inherit(workspace: Workspace, variant: Variant) -> None:
    """Copies what was kept under a former name, so that it stays when the program changes."""
    for name in _former_names(workspace, variant):
        for home in (folder(workspace, variant.puzzle, variant.name), _exports(workspace, variant)):
            for record in files.names_in(old := home.with_name(name)):
                files.create(home / record, files.read(old / record), durable=True)


def note_export(workspace: Workspace, variant: Variant, rank: Rank, score: int) -> None:
    terms = _terms(variant, rank)
    path = _exports(workspace, variant) / f"{score}-{digest(*terms.values())}.json"
    files.replace(path, _encode({"date": _now(), "score": score, **terms}), durable=True)


def exported(workspace: Workspace, variant: Variant, rank: Rank) -> list[int]:
    """The counts that were exported on the same terms, or on unknown ones, oldest first."""
    home, terms = _exports(workspace, variant), _terms(variant, rank).items()
    records = [_record(home / name) for name in files.names_in(home)]
    records.sort(key=lambda record: str(record.get("date")))
    scores = [r.get("score") for r in records if all(r.get(key, own) == own for key, own in terms)]
    return list(dict.fromkeys(score for score in scores if isinstance(score, int)))


def _terms(variant: Variant, rank: Rank) -> dict[str, str]:
    return {"rank": rank.value, "setup": variant.setup}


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
