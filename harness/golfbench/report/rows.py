"""One result as a line of text, and many as the JSON object."""

import json
from collections.abc import Sequence

from ..judge.verdict import Failure, Verdict
from ..score.results import Result
from ..workspace.settings import Record
from ..workspace.solutions import Solution, Variant
from .terminal import pad, paint, plural, safe, verdict_style, width, wrap

_LONGEST_VERDICT = max(map(len, Verdict))
_LONGEST_NAME = 36
_LONGEST_TEXT = 1 << 16


def name_width(names: Sequence[object]) -> int:
    return min(_LONGEST_NAME, max(width(safe(str(name))) for name in names))


def size_of(variant: Variant) -> str:
    return ", ".join(filter(None, _sizes(variant)))


def _sizes(variant: Variant) -> tuple[str, str]:
    """Its bytes, and its characters where they differ."""
    chars = plural(variant.chars, "char") if variant.chars != len(variant.code) else ""
    return plural(len(variant.code), "byte"), chars


def line(result: Result[Solution], room: int, size: bool = True) -> str:
    solution, found = result.solution, result.judgement
    verdict = f"{found.verdict}, fragile" if found.fragile else found.verdict
    style = "yellow" if found.fragile else verdict_style(found.verdict)
    length, chars = _sizes(solution) if isinstance(solution, Variant) else ("", "")
    cells = [
        paint(verdict.ljust(_LONGEST_VERDICT), style),
        pad(safe(str(solution)), room),
        *([length.rjust(12)] if size else []),
        pad(plural(found.cases, "case") if found.cases else "", 12, right=True),
        *([chars] if size else []),
    ]
    return "  ".join(cells).rstrip()


def toolchains(results: Sequence[Result[Solution]]) -> str:
    return "; ".join(dict.fromkeys(result.chain.name for result in results))


def usual_toolchain(results: Sequence[Result[Solution]]) -> str:
    """That of a C++ solution with no compiler or flags of its own, where there is one."""

    def oddness(result: Result[Solution]) -> tuple[bool, bool]:
        solution = result.solution
        own = isinstance(solution, Variant) and bool(solution.compiler or solution.flags)
        return not solution.language.is_cpp, own

    return min(results, key=oddness).chain.name


def caveats(results: Sequence[Result[Solution]]) -> list[str]:
    """Names the variants built as on another distribution, and what a site does otherwise."""
    users: dict[str, list[str]] = {}
    for result in results:
        if result.chain.borrowed:
            users.setdefault(result.chain.borrowed, []).append(str(result.solution))
    notes = [
        f"Built with the hardening defaults of {distribution}, which @toolchain names:"
        f" {', '.join(dict.fromkeys(names))}."
        for distribution, names in users.items()
    ]
    notes += dict.fromkeys(_unmatched(result) for result in results)
    return [line for note in notes for line in wrap(note)]


def _unmatched(result: Result[Solution]) -> str:
    chain = result.chain
    if not (chain.on_musl and chain.language.is_cpp):
        return ""
    return (
        f"C++ runs on musl, but {chain.family}-{chain.release}, its libstdc++ and the C headers are"
        " this machine's. What an #include declares, and what is undefined, may differ on the site."
    )


def against_records(result: Result[Variant], records: Sequence[Record]) -> list[str]:
    """As in "+3 against the record of 72 bytes", for each count that has one."""
    return [
        (f"{count - best:+} against" if count != best else "level with")
        + f" the record of {best} {rank.unit}"
        for language, rank, best in records
        if language == result.solution.language.name and (count := result.count_in(rank))
    ]


def as_json(result: Result[Solution], **extra: object) -> dict[str, object]:
    solution, found = result.solution, result.judgement
    row: dict[str, object] = {
        "puzzle": solution.puzzle,
        "variant": solution.name,
        "verdict": found.verdict,
        "cases": found.cases,
    }
    if isinstance(solution, Variant):
        row |= {"bytes": len(solution.code), "chars": solution.chars}
    row["language"] = solution.language.name
    if found.failure:
        extra["failure"] = _failure(found.failure, found.failed)
    if found.fragile:
        extra["fragile"] = found.fragile
    if result.chain.borrowed:
        extra["hardening"] = result.chain.borrowed
    if unmatched := _unmatched(result):
        extra["unmatched"] = unmatched
    return row | {"toolchain": result.chain.name} | extra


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
    if failure.place:
        row |= {"line": failure.place.line, "column": failure.place.column}
    if failure.args:
        row["args"] = failure.args
    return row | {
        name: text[:_LONGEST_TEXT].decode(errors="backslashreplace")
        for name, text in texts.items()
        if text is not None
    }
