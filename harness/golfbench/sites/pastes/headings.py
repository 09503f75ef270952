"""Tells the rows that are cases from headings and from prose."""

import re

from . import text
from .text import Line, Reading, Row, is_literal, is_rule, is_sentence, most

REMARK = re.compile(r"#|//|\(.{,40}[A-Za-z]{2}|[A-Za-z]+ [A-Za-z]+ ")
_OUTPUT = re.compile(
    r"(?i)\b(outputs?|results?|answers?|expected|returns?|out|ans|solutions?|after)\b(?!: \S)"
    r"|\b\w\w?\([a-z, ]+\)"
)
_INPUT = re.compile(r"(?i)\b(inputs?|format)\b|^[a-z]+ (word|string|list|number)$|^\W*in\W*$")
_PLAIN = re.compile(
    r"(?i)(?:[\"(]?inputs?[\")]?|(?P<short>in|[a-z]\d?(?:(?:, *| +)[a-z]\d?)*+))\n"
    r"(?:[\"(]?(?:expected )?(?:outputs?|results?)[\")]?|(?P<out>out|[af]\([nx]\)))"
)
_LONGEST_PHRASE = 6


def output_column(names: list[str]) -> int:
    """Which column holds the output, if these are names of columns that say so. Otherwise 0."""
    named = all(re.search("[A-Za-z]", name) for name in names[:2])
    return next((at for at, name in enumerate(names) if named and at and _OUTPUT.search(name)), 0)


def sorted_out(rows: list[Row], lines: list[Line]) -> Reading:
    """Takes out a plain heading, and marks each other row that seems to be no case."""
    if not rows:
        return Reading()
    reading, top = Reading(rows), f"{rows[0].input}\n{rows[0].output}"
    rest = rows[1:] or rows
    inputs, outputs = most(rest, lambda row: is_literal(row.input)), most(rest, _has_value)
    rules = {line.number - 1: line for line in lines if is_rule(line.text)}
    plain = _PLAIN.fullmatch(top) if len(rows[0].lines) == 1 else None
    if plain and (inputs or outputs or not plain.lastgroup):  # Among words, `in -> out` is a case.
        (heading,) = rows.pop(0).lines
        reading.headings = {heading, rules.get(heading.number, heading)}
    wordy = most(rows, lambda row: is_sentence(row.input))
    last, started = text.before(lines)[-1], bool(reading.headings) and not (inputs and outputs)
    for row in rows:
        line, length = row.lines[0], len(text.words(row.input))
        odd = (is_literal(row.input), is_literal(row.output)) != (inputs, outputs)
        phrase = outputs and is_literal(row.output) and length <= _LONGEST_PHRASE
        stands_out = (inputs or not started or length > 2 * _LONGEST_PHRASE) and not phrase
        sentence = is_sentence(line.text if line > last else row.input) and not wordy
        alien = inputs and outputs and not (is_literal(row.input) or _has_value(row))
        alien = (
            alien and bool(text.words(line.text)) and not text.same_letters(row.input, row.output)
        )
        if is_rule(line.text):
            row.left_out = "it is only drawn"
        elif _is_heading(row, started, inputs or outputs, line.number in rules):
            row.left_out = "it seems to be a heading"
        elif started and odd and f"{row.input}\n{row.output}" == top:
            row.left_out = "it repeats the heading"
        elif (sentence and stands_out) or (line > last and (odd or sentence)) or alien:
            row.left_out = "it seems to be prose"
        started |= not row.left_out
    return reading


def _has_value(row: Row) -> bool:
    return any(map(is_literal, text.fields(row.output)[:1]))


def _is_heading(row: Row, started: bool, over_literals: bool, underlined: bool) -> bool:
    """Over numbers, `n -> steps` is a heading, but `abc -> cba` is a case."""
    echoes = text.same_letters(row.input, row.output) and not underlined
    if echoes or not re.search("[A-Za-z]", row.input):
        return False
    if re.fullmatch(r"(?i)\W*(expected )?outputs?\W*", row.output):
        return True
    if started or is_literal(row.input) or _has_value(row) or row.lines[1:]:
        return False
    return bool(
        _OUTPUT.search(row.output) or _INPUT.search(row.input) or underlined or over_literals
    )
