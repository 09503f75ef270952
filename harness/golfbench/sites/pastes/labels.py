"""Cases that are labelled `Input:` and `Output:`, on one line or over several."""

import itertools
import re
from typing import NamedTuple

from . import text
from .text import Line, Reading, Row, is_rule

_LABEL = re.compile(
    r"(?i)[#*\s]*+(?P<before>[>\[]+ *|\d+[.)] *|possible )?(?:(?:sample|example|expected|test) )?"
    r"(?:(?P<input>input|in)|output|out|result)(?P<after>s?(?: ?\([^()]*\))?)(?: ?#?\d+)?"
    r"[*\]]*+ *+(?:[:=](?!>)\**[ \t]?|$)"
)
_IN_LINE = re.compile(
    r"(?i)(?:[,;]| (?:-+>|=>|→|\|))?\s(?:expected )?(?:output|out|result) ?[:=] ?"
)
_AFTER_A_CASE = re.compile(
    r"(?i)\W*+((test ?case|test|case|example) ?#?\d+|explanations?|notes?|reason|because)\b|\d+\.$"
)


class _Block(NamedTuple):
    line: Line
    label: re.Match[str]
    is_input: bool
    beside: str
    below: list[Line]


def by_labels(lines: list[Line]) -> Reading:
    blocks: list[_Block] = []
    for line in lines:
        if label := _LABEL.match(line.text):
            rest = line.text[label.end() :]
            parts = _IN_LINE.split(rest, maxsplit=1) if label["input"] else [rest]
            if parts[1:] and not "".join(parts).strip():
                continue  # The two labels head columns.
            for is_input, part in zip((bool(label["input"]), False), parts, strict=False):
                blocks.append(_Block(line, label, is_input, part.rstrip(), []))
        elif blocks:
            blocks[-1].below.append(line)
    reading = Reading()
    for given, output in itertools.pairwise(blocks):
        if given.is_input and not output.is_input:
            reading.rows.append(row := Row("", "", []))
            row.input, row.output = _value(given, row), _value(output, row)
            row.lines = sorted(set(row.lines))
    # Under a label, an empty line is either the page's spacing or the value's first line.
    gaps = (itertools.takewhile(lambda n: not n.text, b.below) for b in blocks if not b.beside)
    if len({len([*gap]) for gap in gaps}) > 1 and reading.rows:
        reading.rows[0].guesses.append("the empty lines under the labels are left out")
    if len(reading.rows) == 1:
        inputs, outputs = (re.findall(".+", side) for side in (row.input, row.output))
        if len(inputs) == len(outputs) > 1 and blocks[0].label["after"] == "s":
            reading.guess = "the inputs and the outputs were paired line by line"
            reading.rows = [Row(a, b, row.lines[:1]) for a, b in zip(inputs, outputs, strict=True)]
            reading.rows[0].lines = row.lines
        elif len(inputs) == len(outputs) > 1:
            row.guesses.append("this is read as one case, and not as one on each line")
    return reading


def _value(block: _Block, row: Row) -> str:
    """Adds the value's lines to the row, and whatever had to be guessed."""
    row.lines.append(block.line)
    if block.label["before"] or block.label["after"]:
        row.guesses.append("what the label says is left out")
    below = block.below
    if not block.beside:  # A drawing may start with a line of spaces. `Copy` is a page's button.
        below = [*itertools.dropwhile(lambda line: line.text in ("", "Copy"), below)]
        fences = [at for at, line in enumerate(below) if line.text.startswith("```")]
        if fences[1:] and fences[0] == 0:
            row.lines += below[1 : fences[1]]
            return "\n".join(line.text for line in below[1 : fences[1]])
    own = _own_lines(block, below)
    row.lines += own
    if block.beside.startswith("  ") and not text.is_literal(block.beside):
        row.guesses.append("the spaces after the label are left out")
    if block.is_input and any(line.text.isspace() for line in below[len(own) :][:1]):
        row.guesses.append("a line of spaces under the input is left out")
    if not own:
        return block.beside.strip()
    odd = any(text.is_blank(line) or is_rule(line) or text.words(line) for _, line in own)
    if block.beside or (odd and own[1:]):
        row.guesses.append("these lines are read as one value")
    column = block.line.text.rindex(block.beside) if block.beside else 0
    column = 0 if any(line.text[:column].strip() for line in own) else column
    return "\n".join([*filter(None, [block.beside]), *(line.text[column:] for line in own)])


def _own_lines(block: _Block, below: list[Line]) -> list[Line]:
    """A value goes on until prose, a divider, or the title of the next case."""
    own: list[Line] = []
    wordy = text.is_sentence(block.beside)
    for number, line in below:
        after_gap = bool(own) and not own[-1].text
        sticks_out = number == below[-1].number and own and len(line) != len(own[0].text)
        divides = is_rule(line) and (block.beside or after_gap or sticks_out)
        named = block.beside and re.match(r"[A-Z]\w+: ", line)
        prose = (
            text.is_prose(line)
            and (block.beside or not block.is_input)
            and (not wordy or after_gap)
        )
        ends = divides or named or prose or _AFTER_A_CASE.match(line) or text.is_closing(line)
        if (block.beside and text.is_blank(line)) or (ends and (own or block.beside)):
            break
        own.append(Line(number, line))
        wordy |= text.is_sentence(line)
    while own and text.is_blank(own[-1].text):
        own.pop()
    return own
