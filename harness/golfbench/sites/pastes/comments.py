"""Takes a comment off the end of a value."""

import re

from .text import HIDDEN, Line, Refusal, are_literals, has_letters, masked

_START = re.compile(r"(\s+)(#+|//|/\*|<-+|←|--\s|;\s|\(|\[(?=[A-Za-z]{3}))")
_WORKING = re.compile(r"[+*=^×/<>]|\d ?- ?\d")


def without(text: str, line: Line, given: str = "") -> str:
    """The value before any comment. A sign that the row's input, `given`, has too may be data."""
    for sign in _START.finditer(masked(text, brackets=False)):
        head, mark, rest = text[: sign.start()], sign[2], text[sign.end() :]
        literal, set_apart = are_literals(head), len(sign[1]) > 1
        if not re.search(r"\w", rest) or (literal and re.search(r"[(\[{]", masked(head))):
            continue
        words = has_letters(rest) and re.search(r"[^\W\d_]{2}", rest)
        if mark in "([":
            aside = has_letters(rest) or _WORKING.search(rest)
            closes_at_the_end = not masked(mark + rest).strip(HIDDEN + ".")
            if not (closes_at_the_end and (aside or set_apart)) or (mark in given and not literal):
                continue
            sure = (literal and (aside or "(" not in head)) or (words and set_apart)
        elif mark in given and not (set_apart or literal):
            continue
        else:
            sure = literal or (words and (set_apart or (" " not in head and mark in ("#", "//"))))
        if re.match(r"(?i)\W*(or|also)\b", rest):
            raise Refusal(line, "it gives more than one output; keep one")
        if not sure:
            why = "may be a comment or data; delete it, or quote the whole value"
            raise Refusal(line, f"'{(mark + rest)[:30]}' {why}")
        return head
    return text
