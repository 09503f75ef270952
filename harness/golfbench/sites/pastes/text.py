"""The lines of a paste, the rows that a layout cuts from them, and the kinds of text in a row."""

import itertools
import re
import textwrap
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Literal, NamedTuple, TypeVar

HIDDEN = "\ue000"
NUMBER = r"[-+]?(?:\d++\.?\d*+|\.\d++)(?:[eE][-+]?\d++|/\d++)?"
ATOM = re.compile(rf"{NUMBER}|(?i:true|false|truthy|truey|false?y)|{HIDDEN}++")
_STRING = re.compile(r"""(?<![\w'"\\])(?:"(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+')(?![\w'"])""")
_CLOSING = re.compile(
    r"(?i)^\W*+(\w+ )?(scoring|score|rules?|winn(er|ing)|specs?|specifications?|leaderboards?|notes"
    r"|clarifications?|restrictions|references?|related|implementation|hints?|i/o|victory|bonus)"
    r"( (criteri\w+|conditions?|(and|&) [\w ]+))?\W*$"
    r"|\bcode.?golf\b.{,60}\b(so|wins?|shortest|fewest|lowest|challenge|rules)\b"
    r"|\bthis is (a )?code.?golf|\b(shortest|fewest|lowest|smallest)\b.{,80}\bwins?\b"
    r"|standard loopholes|good luck|happy golfing|have fun"
)
_SMALL_WORD = re.compile(
    r"(?i)\b(the|is|are|of|to|in|for|this|these|that|you|your|be|and|an|with|it|if|by|on|as|or|not"
    r"|here|some|from|can|may|will|must|should|all|each|use|uses|using|wins?|no|a|at|i)\b"
)
_T = TypeVar("_T")

Spans = list[tuple[int, int]]
Kind = Literal["number", "truth", "string", "list", "several literals", "text"]


class Line(NamedTuple):
    number: int
    text: str


@dataclass
class Row:
    input: str
    output: str
    lines: list[Line]
    guesses: list[str] = field(default_factory=list)
    left_out: str = ""
    """Why this is no case, if it is none."""


@dataclass
class Reading:
    rows: list[Row] = field(default_factory=list)
    headings: set[Line] = field(default_factory=set)
    """The lines that can only be headings."""
    guess: str = ""
    """How the lines were paired, if that is a guess."""


@cache
def masked(text: str, brackets: bool = True) -> str:
    """The text at the same length, with HIDDEN in place of each quoted or bracketed part."""
    text = _STRING.sub(lambda found: HIDDEN * len(found[0]), text)
    pieces: list[str] = []
    opened: list[tuple[int, int]] = []  # Each bracket's place in the pieces and in the text.
    for piece in re.finditer(r"[][(){}]|[^][(){}]+", text) if brackets else ():
        if piece[0] in ("(", "[", "{"):
            opened.append((len(pieces), piece.start()))
        pieces.append(piece[0])
        if opened and text[opened[-1][1]] + piece[0] in ("()", "[]", "{}"):
            index, start = opened.pop()
            pieces[index:] = [HIDDEN * (piece.end() - start)]
    return "".join(pieces) or text


def spans(pattern: str, plain: str) -> Spans:
    return [found.span() for found in re.finditer(pattern, plain)]


def cut(text: str, gaps: Spans) -> list[str]:
    """The pieces between the gaps, which may have been found in the masked text."""
    edges = [0, *(edge for gap in gaps for edge in gap), len(text)]
    return [text[start:end].strip() for start, end in zip(edges[::2], edges[1::2], strict=True)]


def fields(text: str) -> list[str]:
    """What lies between the commas and spaces that are outside all quotes and brackets."""
    return [text[start:end] for start, end in spans(r"[^\s,;]+", masked(text))]


@cache
def kind(text: str) -> Kind:
    atoms, parts = re.findall(r"[^][(){}\s,;]+", masked(text, brackets=False)), fields(text)
    if not parts or not all(map(ATOM.fullmatch, atoms + fields(masked(text)))):
        return "text"
    if len(parts) > 1:
        return "several literals"
    if parts[0][0] in "([{\"'":
        return "list" if parts[0][0] in "([{" else "string"
    return "truth" if parts[0].isalpha() else "number"


def is_literal(text: str) -> bool:
    return kind(text) != "text"


def same_letters(one: str, other: str) -> bool:
    return set(re.findall(r"[^\W_]", one.lower())) == set(re.findall(r"[^\W_]", other.lower()))


def words(text: str) -> list[str]:
    """Those of two letters or more, outside quotes."""
    return re.findall(r"\b[^\W\d_]{2,}\b", masked(text, brackets=False))


def is_sentence(text: str) -> bool:
    small = _SMALL_WORD.search(masked(text, brackets=False))
    return "://" in text or bool(small and len(words(text)) >= 3 and not text.startswith("["))


def is_closing(text: str) -> bool:
    """Whether the challenge seems to go on here with something other than test cases."""
    return bool(_CLOSING.search(text))


@cache
def is_prose(text: str) -> bool:
    """A sentence, or a title such as `Larger cases:`."""
    title = re.fullmatch(r"\W{,4}[A-Za-z][a-z][\w ()/,-]{1,40}:", text.strip())
    return is_sentence(text) or bool(title) or is_closing(text)


def is_blank(text: str) -> bool:
    """Code fences count as blank."""
    return bool(re.fullmatch(r"(```\w*)?", text.strip()))


def is_rule(text: str) -> bool:
    """A line that is only drawn, as under a heading or between two cases."""
    return bool(re.fullmatch(r"[-=_─\s|:+┼]+", text) and re.search(r"[-=_─]{3}|-\|-|^- - -$", text))


def most(items: Sequence[_T], test: Callable[[_T], object]) -> bool:
    return 2 * sum(bool(test(item)) for item in items) >= len(items)


def groups(lines: Iterable[Line], divides: Callable[[str], bool] = is_blank) -> list[list[Line]]:
    """The runs of lines between the dividing ones."""
    runs = itertools.groupby(lines, lambda line: divides(line.text))
    return [list(run) for is_divider, run in runs if not is_divider]


def before(lines: list[Line], is_the_end: Callable[[str], object] = is_closing) -> list[Line]:
    """The lines up to the first such end after data. More data makes `Notes:` no end."""
    filled, data = [(at, line.text) for at, line in enumerate(lines) if not is_blank(line.text)], ""
    for (at, line), (_, after) in zip(filled, [*filled[1:], (0, "")], strict=False):
        goes_on = after and not is_prose(after) and len(words(after)) <= len(words(data))
        if data and is_the_end(line) and not (goes_on and is_closing(line)):
            return lines[:at]
        data = data if is_prose(line) else line
    return lines


def joined(lines: Sequence[Line]) -> str:
    """Whole lines as one value. The spaces round a single line only align it."""
    return lines[0].text.strip() if len(lines) == 1 else "\n".join(line.text for line in lines)


def block(parts: Iterable[str]) -> str:
    """Parts of lines as one value, without the space around it."""
    return textwrap.dedent("\n".join(part.rstrip() for part in parts).strip("\n"))
