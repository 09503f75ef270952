"""A puzzle's score table, and the explanation of one count."""

from collections.abc import Mapping, Sequence

from ..count import PATIENCE
from ..definition import Puzzle
from ..results import Result
from ..workspace import Target
from .terminal import clip, coloured, joined, paint, safe, table, verdict_style, wrap

_QUOTE = 40


def ranked(results: Sequence[Result]) -> list[Result]:
    """Whole programs, then functions; in each, the best first and the failures last."""
    return sorted(results, key=lambda r: (_is_function(r), not r.passed, r.score or 0, r.size))


def score_table(
    puzzle: Puzzle, results: Sequence[Result], lines: Mapping[Target, int], reference_size: int
) -> list[str]:
    results = ranked(results)
    columns = {
        "#": [_place(result, results) for result in results],
        "variant": [result.target.name for result in results],
        "bytes": [str(result.size) for result in results],
        "without print": [
            str(r.without_print or "-") if r.passed else r.verdict.name for r in results
        ],
    }
    if lines:
        columns["lines"] = [str(lines[result.target]) for result in results]
    if reference_size:
        columns["of reference"] = [f"{result.size / reference_size:.1%}" for result in results]
    cells = [list(columns), *(list(row) for row in zip(*columns.values(), strict=True))]
    header, *rows = table(cells, "><" + ">" * (len(columns) - 2), elastic=1)
    title = ": ".join(filter(None, (puzzle.name, puzzle.settings.title)))
    measure = "bytes without print" if puzzle.ranks_without_print else "bytes"
    shown = [paint(row, "bold") for row in wrap(f"{title} (ranked by {measure})")]
    shown.append(paint(joined(header), "dim"))
    first_function = next(filter(_is_function, results), None)
    for result, row in zip(results, rows, strict=True):
        if result is first_function:
            shown.append(paint("functions", "dim"))
        shown.append(
            paint(joined(row), "" if result.passed else verdict_style(result.verdict.name))
        )
    return shown


def notes(result: Result) -> list[str]:
    """Each print call that stays counted, and why."""
    if not (result.program and result.count):
        slow = (
            f"{result.target.name}: the print proof takes over {PATIENCE} s; --explain waits for it"
        )
        return wrap(slow, "  ")
    code = result.program.code
    return [
        line
        for begin, end, why in result.count.counted
        for line in wrap(
            f"{result.target.name}: {clip(safe(code[begin:end]), _QUOTE)} counts: {why}", "  "
        )
    ]


def explanation(result: Result) -> list[str]:
    """The source with its free bytes marked, then the reason for each mark."""
    if not (result.program and result.count):
        return []
    code, found = result.program.code, result.count
    marked, at, reasons = "", 0, []
    for edit in found.free:
        free = safe(code[edit.begin : edit.end], keep="\n")
        marked += safe(code[at : edit.begin], keep="\n")
        marked += paint(free, "reverse") if coloured() else f"«{free}»"
        saved = edit.end - edit.begin - len(edit.text)
        quote = clip(safe(code[edit.begin : edit.end]), _QUOTE)
        reasons += wrap(f"{saved} free: {quote} is {edit.why}", "  ")
        at = edit.end
    heading = f"{result.target}: {result.size} bytes, {found.without_print} without print"
    source = marked + safe(code[at:], keep="\n")
    return [paint(safe(heading), "bold"), source, *reasons, *notes(result)]


def _is_function(result: Result) -> bool:
    return bool(result.program and result.program.driver)


def _place(result: Result, results: Sequence[Result]) -> str:
    if result.score is None:
        return "-"
    rivals = [other.score for other in results if _is_function(other) == _is_function(result)]
    return str(1 + sum(score is not None and score < result.score for score in rivals))
