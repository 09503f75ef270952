"""Takes comments, quotes and names off the two sides of each row, and refuses what is no value."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from ...puzzle import as_bytes
from ...workspace import literals
from ..imported import Imported
from . import comments
from .doubts import VAGUE, Column
from .text import Refusal, Row, are_literals, cut, has_letters, is_literal, masked, most

_TRUTH = {"truthy": "true", "true": "true", "falsy": "false", "falsey": "false", "false": "false"}
_NOTHING = re.compile(
    r"(?i)[(<\[*_]+(an? |the )?(empty|nothing|blank|no (out|in)put)( (string|line|output|input))?"
    r"[)>\]*_]+|empty string"
)
_NAME = re.compile(r"(?:^|(?<=[\s,;(]))([A-Za-z_]\w*) ?[=:] ?(?![=:])")
_QUOTE_IT = "quote it if it is the exact text"


def cleaned(rows: Sequence[Row], found: Imported) -> list[Row]:
    """Raises Refusal. Says in `found` what it has taken off."""
    rows = _without_marks(list(rows))
    bare = [
        row
        if "\n" in row.output
        else replace(row, output=comments.without(row.output, row.line, row.input))
        for row in rows
    ]
    for old, new in zip(rows, bare, strict=True):
        if not old.input and re.search(r"(?i)space|\btab", old.output.removeprefix(new.output)):
            raise Refusal(old.line, "the input seems to be whitespace; put it in quotes")
    if commented := [old.line.number for old, new in zip(rows, bare, strict=True) if old != new]:
        found.notes.append(f"Left out the comment after the output on {_lines(commented)}.")
    for side in ("input", "output"):
        bare = _without_separators(bare, side, found)
    rows = _truth(_without_names(bare, found), found)
    inputs = _column([row.input for row in rows], rows, "input", found)
    outputs = _column([row.output for row in rows], rows, "output", found)
    first: dict[str, tuple[Row, str]] = {}
    for row, given, output in zip(rows, inputs, outputs, strict=True):
        earlier, its_output = first.setdefault(given, (row, output))
        if its_output.split() != output.split():
            raise Refusal(row.line, f"line {earlier.line.number} gives this input another output")
    return [Row(a, b, row.lines) for a, b, row in zip(inputs, outputs, rows, strict=True)]


def _lines(numbers: Sequence[int]) -> str:
    more = f" and {len(numbers) - 8} more" if len(numbers) > 8 else ""
    return f"line{'s' * (len(numbers) > 1)} {', '.join(map(str, numbers[:8]))}{more}"


def _without_marks(rows: list[Row]) -> list[Row]:
    """Takes off what every row has alike: bullets, numbers, labels, backticks and punctuation."""

    def strip(side: str, pattern: str, accept: Callable[[str], bool] = lambda _: True) -> None:
        parts = [re.fullmatch(pattern, getattr(row, side)) for row in rows]
        if all(part and accept(part[1]) for part in parts):
            rows[:] = [
                replace(row, **{side: part[1]})
                for row, part in zip(rows, parts, strict=True)
                if part
            ]

    if len(rows) > 1:
        if all(re.match(rf"#?{n}[.):]\s", row.input) for n, row in enumerate(rows, 1)):
            strip("input", r"\S+\s+(.+)")
        strip("input", r"[-*•] +(.+)", lambda rest: are_literals(rest) or rest.startswith("`"))
        if len({row.input[:2] for row in rows}) == 1:
            strip("input", r"[fg] ([\[(\"\d].*)")
    for side in ("input", "output"):
        strip(side, rf"(?i){side}s? ?[:=] *(.+)")
        strip(side, r"`([^`]*)`")
        strip(side, r"(.+?)\s*:", are_literals)
    strip("output", r"(.+)\.", lambda rest: is_literal(rest) and len(rows) > 1)
    return rows


def _without_separators(rows: list[Row], side: str, found: Imported) -> list[Row]:
    """Takes off the comma or semicolon that follows each row of a list, except perhaps its last."""
    texts = {row: str(getattr(row, side)) for row in rows}
    values = {row: end[1] for row in rows if (end := re.fullmatch(r"(.+?)\s*[,;]", texts[row]))}
    if not values:
        return rows
    taken = {line.number for row in rows for line in row.lines}
    regular = all(row in values or max(row.lines).number + 1 not in taken for row in rows)
    plain = most(list(texts.values()), are_literals)
    if regular and plain and all(map(are_literals, values.values())):
        where = _lines([row.line.number for row in values])
        found.notes.append(f"Left out the comma or semicolon after the {side} on {where}.")
        if texts[rows[-1]].endswith(".") and is_literal(texts[rows[-1]][:-1]):
            values[rows[-1]] = texts[rows[-1]][:-1]
        return [replace(row, **{side: values.get(row, texts[row])}) for row in rows]
    for row, value in values.items():
        sign = texts[row][-1]
        is_code = sign == ";" and len(values) == len(rows)
        is_copied = side == "output" and row.input.endswith(sign)
        listed = regular and 2 * len(values) >= len(rows) and not is_code
        if (listed or (plain and are_literals(value))) and not is_copied:
            why = f"the {side}'s last '{sign}' may only separate the cases"
            raise Refusal(row.line, f"{why}; delete it, or {_QUOTE_IT}")
    return rows


def _without_names(rows: list[Row], found: Imported) -> list[Row]:
    """Turns `f(1, 2)` and `a=1, b=2` into `1, 2`, where every input has the same names."""
    calls = [re.fullmatch(r"(\w+)\((.*)\)", row.input) for row in rows]
    names = {tuple(_NAME.findall(masked(row.input))) for row in rows}
    if (
        all(call and are_literals(call[2]) for call in calls)
        and len({call[1] for call in calls if call}) == 1
    ):
        inputs = [call[2] for call in calls if call]
    elif len(names) == 1 and names != {()}:
        inputs = [_values(row.input) for row in rows]
        if not all(map(are_literals, inputs)):
            if any(map(are_literals, inputs)) or any(" = " in row.input for row in rows):
                raise Refusal(
                    rows[0].line, f"the input seems to hold names; drop them, or {_QUOTE_IT}"
                )
            return rows
    else:
        return rows
    found.notes.append("Every input had the same names around its values; they are left out.")
    return [replace(row, input=given) for row, given in zip(rows, inputs, strict=True)]


def _values(text: str) -> str:
    parts = (part.strip(" \t\n,;") for part in cut(text, _NAME.finditer(masked(text))))
    return ", ".join(filter(None, parts))


def _truth(rows: list[Row], found: Imported) -> list[Row]:
    words = {row.output.strip("()<>").lower().removesuffix(" value") for row in rows}
    if not words <= _TRUTH.keys():
        return rows
    if words <= {"true", "false"}:
        found.notes.append('If any truthy or falsy output will do, set compare = "truthy".')
        return rows
    found.settings["compare"], found.reason = '"truthy"', "because the outputs are truthy and falsy"
    return [
        replace(row, output="false" if "fals" in row.output.lower() else "true") for row in rows
    ]


def _column(sides: list[str], rows: Sequence[Row], what: str, found: Imported) -> list[str]:
    contents = [literals.unquoted(as_bytes(side)) for side in sides]
    bare = [side for side, inner in zip(sides, contents, strict=True) if inner is None]
    column = Column(sides)
    values, lists = [], any(side[:1] in "[{" and is_literal(side) for side in bare)
    for side, inner, row in zip(sides, contents, rows, strict=True):
        if inner is not None:
            values.append(_unquoted(side, inner, bare, row))
        elif _NOTHING.fullmatch(side) and not lists:
            found.notes.append(f"Line {row.line.number}: read {side} as an empty {what}.")
            values.append("")
        else:
            why = (
                column.about_input(side)
                if what == "input"
                else column.about_output(side, row.input)
            )
            if why:
                raise Refusal(row.line, f"the {what} {why}; correct it, or {_QUOTE_IT}")
            values.append(
                side.replace("−", "-") if are_literals(side) and '"' not in side else side
            )
    if len(bare) < len(sides):
        found.notes.append(f"The quotes around {'some' if bare else 'the'} {what}s are left out.")
    return values


def _unquoted(side: str, inner: bytes, bare: Sequence[str], row: Row) -> str:
    text = inner.decode(errors="surrogateescape")
    if re.fullmatch(r"(.{2,40}?)\1\1+.{,40}(\.\.\.|…)", text[:400]):
        raise Refusal(row.line, "this seems to go on for ever, which no case can hold; delete it")
    needless = re.fullmatch(r"\w+", text) and not VAGUE.search(text)
    if needless and any(has_letters(other) and not _NOTHING.fullmatch(other) for other in bare):
        raise Refusal(
            row.line, "its quotes may be data, as other lines have none; quote all or none"
        )
    return text
