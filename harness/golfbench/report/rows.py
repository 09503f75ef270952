"""One result as a line of text, and many as the JSON object."""

import json
from collections.abc import Sequence

from ..results import Result
from ..verdict import Failure
from .terminal import pad, paint, plural, safe, verdict_style, width

_LONGEST_VERDICT = len("compile-error")
_LONGEST_NAME = 36
_LONGEST_TEXT = 1 << 16


def name_width(names: Sequence[object]) -> int:
    return min(_LONGEST_NAME, max(width(safe(str(name))) for name in names))


def line(result: Result, room: int, size: bool = True) -> str:
    verdict = result.verdict
    cells = [
        paint(verdict.name.ljust(_LONGEST_VERDICT), verdict_style(verdict.name)),
        pad(safe(str(result.target)), room),
        *[pad(plural(result.size, "byte") if result.program else "", 12, right=True)] * size,
        pad(plural(verdict.cases, "case") if verdict.cases else "", 12, right=True),
    ]
    return "  ".join(cells).rstrip()


def as_json(result: Result, **extra: object) -> dict[str, object]:
    row: dict[str, object] = {
        "puzzle": result.target.puzzle,
        "variant": result.target.name,
        "verdict": result.verdict.name,
        "cases": result.verdict.cases,
    }
    if result.program:
        row["bytes"] = result.size
    if result.verdict.failure:
        extra["failure"] = _failure(result.verdict.failure, result.verdict.failed)
    return row | {"toolchain": result.toolchain} | extra


def document(
    toolchain: str, seed: int, rows: Sequence[dict[str, object]], name_each: bool = False
) -> str:
    """A row names its toolchain only where that is not the document's, or with `name_each`."""
    implied = None if name_each else ("toolchain", toolchain)
    own = [dict(item for item in row.items() if item != implied) for row in rows]
    whole = {"toolchain": toolchain, "seed": seed, "variants": [r for r in own if "bytes" in r]}
    references = [row for row in own if "bytes" not in row]
    return json.dumps(whole | ({"references": references} if references else {}), indent=1)


def _failure(failure: Failure, failed: int) -> dict[str, object]:
    texts = {
        "input": failure.input,
        "expected": failure.expected,
        "got": failure.got,
        "stderr": failure.stderr or None,
    }
    row: dict[str, object] = {"case": failure.case, "message": failure.message}
    if failure.case:
        row["failed"] = failed
    if failure.args:
        row["args"] = failure.args
    return row | {
        name: text[:_LONGEST_TEXT].decode(errors="backslashreplace")
        for name, text in texts.items()
        if text is not None
    }
