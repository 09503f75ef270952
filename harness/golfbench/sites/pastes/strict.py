"""Decides whether a paste is certain. It accepts a few plain forms, and doubts all the rest."""

import re
from collections import Counter
from collections.abc import Iterator

from . import text
from .text import Line, Reading, Row, is_literal, kind, masked

_TITLE = re.compile(r"(?i)[#*\s]*(test ?cases?|examples?|tests)[:*\s]*")
_COMMENT = re.compile(r"(?<=\S)\s++((?:#|//) .*|\([^()]*\))$")
_PLAIN_TEXT = re.compile(r"[^\W_](?:[\w'!?+*/^-]|[.,:]? (?=\w)|[.,:](?=\w))*+")
_HEDGE = re.compile(
    r"(?i)\b(or|also|either|any\w*|err|errors?|undefined|unspecified|none|null|nil|nothing|empty"
    r"|blank|spaces?|newlines?|invalid|n/a|impossible|whatever|false?y|truthy|nan|inf|infinit\w+"
    r"|exception|etc|crash\w*|fail\w*|accept\w*|optional\w*|approx\w*|index\w*|if|may|can|see)\b"
)
_ABOUT_THE_CASES = re.compile(
    r"(?i)[\d>=→\[\"]|\b(above|tests?|test.?cases?|cases|examples?|here|these|shown|given|note"
    r"|represent\w*|denot\w+|stands?|means?|readab\w+|clarity|quot\w+|columns?|left|right)\b"
)
_ALIKE = ({"number", "several literals"}, {"number", "text"})


def doubts(reading: Reading, unused: list[Line]) -> dict[Line, str]:
    """The lines that keep a reading from being stored unasked, each with its first reason."""
    return {line: why for line, why in reversed([*_doubts(reading, unused)]) if why}


def output_of(row: Row) -> str:
    """Without a comment in words after a literal, as in `120 # five!`, unless that hedges."""
    comment = (
        _COMMENT.search(masked(row.output, brackets=False)) if "\n" not in row.output else None
    )
    if not comment or _HEDGE.search(comment[1]) or not re.search("[A-Za-z]{3}", comment[1]):
        return row.output
    value = row.output[: comment.start()]
    return row.output if kind(value) in ("text", "several literals") else value


def _doubts(reading: Reading, unused: list[Line]) -> Iterator[tuple[Line, str]]:
    rows, top = reading.rows, reading.rows[0].lines[0]
    outputs = [output_of(row) for row in rows]
    for row in rows:
        yield row.lines[0], row.left_out or "; ".join(dict.fromkeys(row.guesses))
        if kind(row.input) == "text" and row.lines[0].text[:1].isspace() != top.text[:1].isspace():
            yield row.lines[0], "the spaces before an input may be data"
    for side, values in (("input", [row.input for row in rows]), ("output", outputs)):
        for row, why in zip(rows, _about_column(values, side), strict=True):
            yield row.lines[0], why and f"the {side} {why}"
    if all(row.output.endswith(")") and row.output != output_of(row) for row in rows):
        yield top, "what is in brackets may be part of each output"
    if not reading.headings and _may_be_a_heading(rows[0], outputs[1:]):
        yield top, "this may be a heading"
    first: dict[str, str] = {}
    for row, output in zip(rows, outputs, strict=True):
        if first.setdefault(row.input.strip("\"'"), output) != output:
            yield row.lines[0], "an earlier line gives this input another output"
    yield from ((line, "this line is no case") for line in _strays(reading, unused))
    yield top, reading.guess


def _strays(reading: Reading, unused: list[Line]) -> Iterator[Line]:
    """Outside the cases there may be a title above, and below them the rest of the challenge.

    That is sentences which hold no data and do not speak of the cases. Where a sentence could be
    part of a case, it must start with a title such as Scoring, or by saying that this is golf.
    """
    first, last = reading.rows[0].lines[0], reading.rows[-1].lines[-1]
    ended = all(is_literal(output_of(row)) and "\n" not in row.output for row in reading.rows)
    ended &= reading.rows[-1].output not in ("truthy", "falsy")
    for line in unused:
        if line > last:
            ended |= text.is_closing(line.text)
            is_prose = text.is_closing(line.text) or text.is_sentence(line.text)
            if ended and is_prose and not _ABOUT_THE_CASES.search(line.text):
                continue
        if not (line in reading.headings or (line < first and _TITLE.fullmatch(line.text))):
            yield line


def _about_column(values: list[str], side: str) -> Iterator[str]:
    """Why each value may not be the input or the output itself; nothing where it is."""
    kinds = Counter(map(kind, values))
    usual, literals = kinds.most_common(1)[0][0], text.most(values, is_literal)
    counts = {len(text.fields(value)) for value in values}
    for value in values:
        own = kind(value)
        if "\n" in value or value.startswith(("  ", "\t")):
            yield _about_block(value)
        elif side == "input" and value != value.rstrip():
            yield "ends in a space, which may not be data"
        elif own == "text":
            yield "is not a literal, as others are" if literals and value else _about_text(value)
        elif own == "string" and usual == "text":
            yield "has quotes, which may be data"
        elif side == "input" or _about_literal(value):
            yield _about_literal(value)
        elif own == "several literals":
            numbers = all(kind(each) == "number" for each in text.fields(value))
            regular = len(counts) == 1 or (numbers and 2 * kinds[own] > len(values))
            spread = re.search(r"[^,\s]\s\s|\t", masked(value))
            yield "" if regular and not spread else "has several values"
        else:
            yield "" if own == usual or {own, usual} in _ALIKE else "is unlike the others"


def _about_literal(value: str) -> str:
    if re.search(r"[,;.]$|^[,;]", value):
        return "has a sign at its end that may not be data"
    if re.fullmatch(r"-?[1-9]\d{,2}(,\d{3})+(\.\d+)?", value):
        return "may be a list, or one number with its digits in groups"
    if kind(value) != "truth" and _HEDGE.search(masked(value, brackets=False)):
        return "may describe its value"
    if kind(value) == "string" and re.search(r"""\\[^nt"']|\.\.\.|…""", value):
        return "may not be the exact text"
    if re.match(r"\d+\.\s", value) or re.search(
        r"[^\s,(\[{)]\s++\(", masked(value, brackets=False)
    ):
        return "may have a number before it, or a comment after it"
    return ""


def _about_text(value: str) -> str:
    if not value:
        return "is empty"
    if not _PLAIN_TEXT.fullmatch(value) or re.match(r"\d+[.:]\s|\w+: ", value):
        return "has signs or spaces that may not be data"
    return "may describe its value" if _HEDGE.search(value) else ""


def _about_block(value: str) -> str:
    if re.search(r"…|<-|←|\d,? ?\.\.\.|(?m:^\.\.\.$)", value):
        return "may be shortened, or hold a comment"
    indented = all(line.startswith(("  ", "\t")) for line in value.split("\n"))
    return "is indented, which may not be data" if indented else ""


def _may_be_a_heading(row: Row, later_outputs: list[str]) -> bool:
    """`cat -> cats` may be one. `ab -> ba` is none, and nor is a row whose output comes again."""
    in_words = all(re.search(r"[^\W\d]", side) for side in (row.input, output_of(row)))
    if len(row.lines) > 1 or not in_words or "truth" in (kind(row.input), kind(output_of(row))):
        return False
    if is_literal(row.input) and is_literal(output_of(row)):
        return bool(re.search(r"(?i)output|result|expected|answer", row.output))
    return not text.same_letters(row.input, row.output) and row.output not in later_outputs
