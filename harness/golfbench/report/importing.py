"""Shows what golf new has read, and what it has left out."""

from ..sites.imported import Imported
from .terminal import WIDTH, clip, paint, plural, safe

_SHOWN_CASES = 12
_SHOWN_LINES = 20


def summary(imported: Imported) -> list[str]:
    """Cases from files keep their files' names, and need no showing."""
    cases, shown = [case for case in imported.cases if not case.name], []
    if cases:
        rows = [
            [safe(side.removesuffix(b"\n")) or '""' for side in (c.input, c.output)] for c in cases
        ]
        rows = [[f'"{side}"' if side != side.strip() else side for side in row] for row in rows]
        lines = [f"{clip(given, WIDTH // 2 - 3)} -> {output}" for given, output in rows]
        shown += _section(f"Read {plural(len(cases), 'case')}:", lines, _SHOWN_CASES)
    if imported.left_out:
        lines = [f"line {number}: {safe(text.strip())}" for number, text in imported.left_out]
        shown += _section(f"Left out {plural(len(lines), 'line')}:", lines, _SHOWN_LINES)
    return shown


def _section(title: str, lines: list[str], most: int) -> list[str]:
    if len(lines) > most:
        lines = [*lines[: most - 3], f"… {len(lines) - most + 1:,} more", *lines[-2:]]
    return [paint(title, "bold"), *(clip(f"  {line}", WIDTH) for line in lines)]
