"""A puzzle's score table, and the explanation of one count."""

import bisect
import math
from collections.abc import Mapping, Sequence

from ..score.proof import PATIENCE
from ..score.results import Result
from ..workspace.languages import CPP
from ..workspace.puzzles import Puzzle
from ..workspace.solutions import Variant
from .rows import against_records
from .terminal import WIDTH, clip, coloured, joined, paint, safe, table, verdict_style, wrap

Scored = Result[Variant]
Group = tuple[bool, str, bool]

_QUOTE = 40


def ranked(results: Sequence[Scored]) -> list[Scored]:
    """Group by group, with whole C++ programs first. In each, the best first and failures last."""
    return sorted(results, key=lambda r: (_group(r), not r.passed, r.score or 0, r.size))


def score_table(
    puzzle: Puzzle, results: Sequence[Scored], lines: Mapping[Variant, int]
) -> list[str]:
    results = ranked(results)
    scores = _scores(results)
    columns = {
        "#": [_place(result, scores) for result in results],
        "variant": [
            r.solution.name + (" (fragile)" if r.judgement.fragile else "") for r in results
        ],
        "bytes": [str(result.size) for result in results],
        "chars": [str(result.solution.chars) for result in results],
        "without print": [
            str(r.without_print or "-") if r.passed else r.judgement.verdict for r in results
        ],
    }
    if columns["chars"] == columns["bytes"]:
        del columns["chars"]
    if puzzle.settings.site and set(columns["without print"]) == {"-"}:
        del columns["without print"]
    if lines:
        columns["lines"] = [str(lines[result.solution]) for result in results]
    columns["behind best"] = [_behind(result, scores) for result in results]
    cells = [list(columns), *(list(row) for row in zip(*columns.values(), strict=True))]
    header, *rows = table(cells, "><" + ">" * (len(columns) - 2), elastic=1)
    title = ": ".join(filter(None, (puzzle.name, puzzle.settings.title)))
    shown = [paint(row, "bold") for row in wrap(f"{title} (ranked by {puzzle.settings.rank.unit})")]
    shown.append(paint(joined(header), "dim"))
    mixed = any(result.solution.language is not CPP for result in results)
    title = ""
    for result, row in zip(results, rows, strict=True):
        if title != (title := _title(result, mixed)):
            shown.append(paint(clip(safe(title), WIDTH), "dim"))
        shown.append(
            paint(joined(row), "" if result.passed else verdict_style(result.judgement.verdict))
        )
    return shown


def records(puzzle: Puzzle, results: Sequence[Scored]) -> list[str]:
    """How far the best variant of each language is from each record."""
    shown = []
    for record in puzzle.settings.records:
        own = [r for r in results if r.passed and r.solution.language.name == record.language]
        if best := min(own, key=lambda r: r.count_in(record.rank) or math.inf, default=None):
            said = against_records(best, [record])
            shown += [line for text in said for line in wrap(f"{best.solution.name}: {text}", "  ")]
    return shown


def gave_up(result: Scored) -> list[str]:
    """Why a variant that passed has no count without print."""
    why = f"{result.solution.name}: the print proof takes over {PATIENCE} s; --explain waits for it"
    return [] if result.count else wrap(why, "  ")


def counted_calls(result: Scored) -> list[str]:
    """Each print call that stays counted, and why."""
    if not result.count:
        return []
    code = result.solution.code
    return [
        line
        for begin, end, why in result.count.counted
        for line in wrap(
            f"{result.solution.name}: {clip(safe(code[begin:end]), _QUOTE)} counts: {why}", "  "
        )
    ]


def explanation(result: Scored) -> list[str]:
    """The source with its free bytes marked, then the reason for each mark."""
    if not result.count:
        return []
    code, found = result.solution.code, result.count
    marked, at, reasons = "", 0, []
    for edit in found.free:
        free = safe(code[edit.begin : edit.end], keep="\n")
        marked += safe(code[at : edit.begin], keep="\n")
        marked += paint(free, "reverse") if coloured() else f"«{free}»"
        saved = edit.end - edit.begin - len(edit.text)
        quote = clip(safe(code[edit.begin : edit.end]), _QUOTE)
        reasons += wrap(f"{saved} free: {quote} is {edit.why}", "  ")
        at = edit.end
    heading = f"{result.solution}: {result.size} bytes, {found.without_print} without print"
    source = marked + safe(code[at:], keep="\n")
    return [paint(safe(heading), "bold"), source, *reasons, *counted_calls(result)]


def _group(result: Scored) -> Group:
    """The variants that are ranked together share this."""
    variant = result.solution
    return variant.language is not CPP, variant.setup, result.is_function


def _title(result: Scored, with_language: bool) -> str:
    _, own, is_function = _group(result)
    if not (is_function or own or with_language):
        return ""
    kind = "functions" if is_function else "programs"
    words = [result.solution.language.title if with_language else "", kind, own and f"with {own}"]
    return " ".join(filter(None, words))


def _scores(results: Sequence[Scored]) -> dict[Group, list[int]]:
    """Those of each group, in the order of `results`."""
    found: dict[Group, list[int]] = {}
    for result in results:
        if result.score is not None:
            found.setdefault(_group(result), []).append(result.score)
    return found


def _place(result: Scored, scores: Mapping[Group, list[int]]) -> str:
    if result.score is None:
        return "-"
    return str(1 + bisect.bisect_left(scores[_group(result)], result.score))


def _behind(result: Scored, scores: Mapping[Group, list[int]]) -> str:
    if result.score is None:
        return "-"
    gap = result.score - scores[_group(result)][0]
    return f"+{gap}" if gap else "0"
