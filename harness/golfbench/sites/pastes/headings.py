"""Tells a row that only names the two sides, such as `a, b => Output`, from a case."""

import re
from collections.abc import Sequence

from .text import COMMENT_WORD, OUTPUT_WORD, Line, Refusal, Row, has_letters, is_rule, is_sentence

_INPUT_WORD = re.compile(r"(?i)\W*(inputs?|format\b.*)\W*|.*\binputs?\b.*[:(].*")
_BOTH_TRUTHS = re.compile(r"(?i)tru(e|thy)\W+(or\W+)?fals")
_SEVERAL = re.compile(r"(?i)(possible|valid|acceptable|allowed) \w+s\b|\b(any|one) of\b")


def names_the_output(row: Row) -> bool:
    word = re.fullmatch(r"(?i)\W*(?:expected )?(output|result)\W*", row.output)
    return bool(word and word[1] not in row.input and re.search("[A-Za-z]", row.input))


def is_heading(row: Row, rest: Sequence[Row], lines: Sequence[Line]) -> bool:
    if names_the_output(row):
        return True
    if not has_letters(row.input):
        return False
    others = rest[1:] if len(rest) > 2 else rest  # The next row may be a heading too.
    plain_inputs = bool(others) and not any(has_letters(other.input) for other in others)
    if plain_inputs and is_sentence(row.input):
        return True
    if not (has_letters(row.output) or _BOTH_TRUTHS.search(row.output)):
        return False
    values = (re.split(r"\s[\s#/(]", other.output)[0] for other in others)
    plain_outputs = bool(others) and not any(map(has_letters, values))
    named = OUTPUT_WORD.search(row.output) and not OUTPUT_WORD.search(row.input)
    named = named and not any(OUTPUT_WORD.search(other.output) for other in others)
    underlined = any(is_rule(line.text) for line in lines[row.line.number : row.line.number + 1])
    return bool(
        named or _INPUT_WORD.fullmatch(row.input) or underlined or plain_inputs or plain_outputs
    )


def check(heading: Row) -> None:
    """Refuses a heading which says that the right side is not simply the output."""
    if re.fullmatch(r"(?i)\W*outputs?\W*", heading.input):
        raise Refusal(heading.line, "the outputs seem to come first; put each input on the left")
    if _SEVERAL.search(heading.output):
        raise Refusal(heading.line, "the cases list several right outputs; keep one of each")
    if COMMENT_WORD.search(heading.output) and not re.search(r"[#(]|//", heading.output):
        raise Refusal(heading.line, "the outputs have explanations; start each of those with #")
