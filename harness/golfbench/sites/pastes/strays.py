"""Decides whether the lines around rows of one line each can safely be left out."""

import re
from collections.abc import Sequence

from .text import Line, Refusal, Row, has_letters, is_blank, is_closing, is_prose, is_rule

_STRAY = "not a case, and it may belong to one; delete it or start it with #"
_COMMENT_OR_FILLER = re.compile(r"\s*(#|//).*\w|\s*(\.{3,}|…|⋮|etc\.*|\[\.\.\.\])\s*$")
_ABOUT_TESTS = re.compile(
    r"(?i)\b(tests?|cases?|examples?|larger?|bigg?(er)?|additional|more|edge|extra|truthy|false?y"
    r"|true|false|optional|random|simple|small|basic|added|suggested)\b"
)
# Words by which a line between cases may change what those below it mean.
_CONTEXT = re.compile(
    r"(?i)=|index|based|\b(option|mode|base|version|alternativ\w+|format|instead|reversed?|if"
    r"|either|or|(en|de)(cod|crypt)\w*|part|task|bonus|where|same|binary|decimal"
    r"|hex\w*|notation|form)\b"
)
_OUTPUT_FIRST = re.compile(
    r"(?i)^(?:(?!input).)*\b(first|left)\b(?:(?!input).)*\b(output|result|expected)\b.*\binput"
)
_WRAPPED = re.compile(
    r"(?i)\b(line ?(feed|break)s?|newlines?|wrapp\w+)\b.*\b(format|readab|clarity|legib|not part)"
)
_STAND_IN = re.compile(
    r"(?i)(?=.*\b(spaces?|newlines?|tabs?|empty|blank|whitespace)\b)"
    r".*\b(represent\w*|denot\w+|stands? for|means|replaced (by|with)"
    r"|(shown|written) as|indicat\w+)\b"
)
_NOTES_BELOW = 4


def until_closing(rows: Sequence[Row], lines: Sequence[Line]) -> list[Row]:
    """The rows before the challenge turns to its rules or its scoring."""
    own = {line.number for row in rows for line in row.lines}
    later = (line for line in lines[rows[0].line.number :] if line.number not in own)
    end = next((line.number for line in later if is_closing(line.text)), len(lines) + 1)
    return [row for row in rows if row.line.number < end]


def check(rows: Sequence[Row], lines: Sequence[Line], headings: Sequence[Line] = ()) -> None:
    """Raises Refusal for a line that may be part of a case."""
    own = {line.number: row for row in rows for line in row.lines}
    first, last = min(own), max(own)
    text_in = any(has_letters(row.input) for row in rows)
    text_out = any(has_letters(row.output) for row in rows)
    in_prose = False
    for line in lines:
        number, text = line
        if number in own or line in headings or _is_harmless(line):
            continue
        above, below = own.get(number - 1), own.get(number + 1)
        indented = text.startswith((" ", "\t"))
        if above and not above.output:
            raise Refusal(above.line, "its output may be on the next line; use Input: and Output:")
        if number < first:
            headed = any(heading.number > number for heading in headings)
            safe = is_prose(text) or headed or (in_prose and not below)
        elif number > last:
            continues = above and (indented or (text_out and len(above.output.split()) > 2))
            safe = in_prose or is_closing(text) or (is_prose(text) and not continues)
            safe = safe and not (above and re.match(r"(?i)\W*or\b", text))
        else:
            touches = (above and text_out) or (below and text_in) or indented
            neutral = _ABOUT_TESTS.search(text) or not (touches or re.search(r"\d", text))
            safe = is_prose(text) and bool(neutral) and not _CONTEXT.search(text)
        if not safe:
            raise Refusal(line, _STRAY)
        in_prose = not first < number < last


def check_share(rows: Sequence[Row], lines: Sequence[Line]) -> None:
    """Raises Refusal if what was read is outweighed by data that was not."""
    own = {line.number for row in rows for line in row.lines}
    later = (line for line in lines[max(own) :] if is_closing(line.text))
    end = next(later, lines[-1]).number if len(rows) > 2 else len(lines)
    others = [line for line in lines[:end] if line.number not in own and not _is_harmless(line)]
    data = [line for line in others if not is_prose(line.text)]
    if len(data) > max(len(own), 2):
        raise Refusal(data[0], _STRAY)


def check_prose(rows: Sequence[Row], lines: Sequence[Line]) -> None:
    """Raises Refusal if the prose says that the cases are not to be taken as they are printed."""
    own = {line.number for row in rows for line in row.lines}
    tall = any("\n" in row.input + row.output for row in rows)
    for line in lines[: max(own) + _NOTES_BELOW]:
        if line.number in own:
            continue
        if line.number < min(own) and _OUTPUT_FIRST.search(line.text):
            raise Refusal(line, "the outputs seem to come first; put each input on the left")
        if _STAND_IN.search(line.text) or (tall and _WRAPPED.search(line.text)):
            raise Refusal(line, "this says that the cases are not printed exactly; correct them")


def _is_harmless(line: Line) -> bool:
    return is_blank(line) or is_rule(line.text) or bool(_COMMENT_OR_FILLER.match(line.text))
