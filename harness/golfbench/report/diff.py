"""Shows where an output differs from the expected one."""

import os
from collections.abc import Iterator
from dataclasses import replace

from ..workspace.comparison import difference, units
from ..workspace.settings import Settings
from .terminal import clip, paint, visible

_WINDOW = 200
"""How many lines are compared, since comparing takes time by their square."""
_MOST_CONTEXT = 10
_STYLES = {"-": "red", "+": "green", " ": ""}

Row = tuple[str, int, bytes]
"""A mark, a line's number, and the line."""


def diff(
    expected: bytes, got: bytes, rules: Settings, width: int, height: int, numbered: bool = False
) -> list[str]:
    """The lines around the first difference. Only what the puzzle judges counts as one."""
    wanted, given = _judged_lines(expected, rules), _judged_lines(got, rules)
    if rules.tolerance or rules.ignore_case:  # A line that matches is shown as the expected one.
        pairs = zip(wanted, given, strict=False)
        given[: len(wanted)] = [b if difference(rules, a, b) else a for a, b in pairs]
    if wanted == given:
        return []
    same = len(os.path.commonprefix([wanted, given]))
    pair = [b"".join(side[same : same + 1]) for side in (wanted, given)]
    column = len(os.path.commonprefix(pair))
    skip = column - width // 2 if len(visible(pair[0][:column])) > width - 10 else 0
    lines_after = max(len(wanted), len(given)) - same
    context = max(
        min(_MOST_CONTEXT, (height - 4) // 3), height - 2 * lines_after if numbered else 0
    )
    start = max(0, same - max(0, context))
    most = max(1, (height - (same - start)) // 2 - 1)
    rows = list(_rows(wanted, given, start, _WINDOW))
    if len(rows) > height:
        rows = list(_rows(wanted, given, start, most))
    if not numbered:
        last_change = max(at for at, row in enumerate(rows) if row[0] != " ")
        del rows[last_change + 1 + context :]
    digits = len(str(max(number for _, number, _ in rows[:height])))

    def shown(mark: str, number: int, line: bytes) -> str:
        gutter = f"{number or '':>{digits}} " if numbered else ""
        if not number:
            return f"{gutter}…"
        text = ("…" if skip > 0 else "") + visible(line[max(skip, 0) :][: 4 * width])
        return paint(gutter, "dim") + paint(clip(mark + text, width - len(gutter)), _STYLES[mark])

    first = [f"(from line {start + 1:,})"] if start and not numbered else []
    return cut([*first, *(shown(*row) for row in rows[: height + 1])], height)


def cut(rows: list[str], height: int) -> list[str]:
    return rows if len(rows) <= height else [*rows[: height - 1], "…"]


def _rows(wanted: list[bytes], given: list[bytes], start: int, most: int) -> Iterator[Row]:
    """A run of changed lines ends after `most` of them, with a row that has no number."""
    import difflib  # It is slow to load.

    old, new = (side[start : start + _WINDOW] for side in (wanted, given))
    for tag, a, b, c, d in difflib.SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        runs = [(" ", old, a, b)] if tag == "equal" else [("-", old, a, b), ("+", new, c, d)]
        for mark, side, begin, end in runs:
            last = end if tag == "equal" else min(end, begin + most)
            yield from ((mark, start + at + 1, side[at]) for at in range(begin, last))
            if last < end:
                yield mark, 0, b""


def _judged_lines(output: bytes, rules: Settings) -> list[bytes]:
    if rules.compare in ("exact", "quine"):
        return output.splitlines(keepends=True)
    if rules.compare == "tokens":
        return [b" ".join(words) for line in output.split(b"\n") if (words := line.split())]
    rules = replace(rules, ignore_case=False, compare=rules.compare.replace("truthy", "lines"))
    return [] if (found := units(rules, output)) == [b""] else found
