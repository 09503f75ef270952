"""The lines of a paste, and how to tell prose from data."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ...puzzle import as_bytes
from ...workspace import literals

QUOTED = literals.QUOTED.decode()
HIDDEN = "\ue000"
OUTPUT_WORD = re.compile(
    r"(?i)\b(outputs?|results?|answers?|expected|returns?|out|ans|solutions?|after)\b"
    r"|\b\w\w?\([a-z, ]+\)"
)
COMMENT_WORD = re.compile(r"(?i)\b(explanations?|comments?|notes?|reasons?|why|remarks?)\b")

_SMALL_WORDS = re.compile(
    r"(?i)\b(the|is|are|of|to|in|for|this|these|that|you|your|be|and|an|with|it|if|by|on|as|or|not"
    r"|here|some|from|can|may|will|must|should|all|each|use|uses|using|wins?|no)\b"
)
_TITLE = re.compile(r"#* ?\(?[A-Z][a-z]+([ /-]+[A-Za-z&']+){,4}[:.!?)]*|[a-z]{3,}( [a-z]+){,4}:")
_CLOSING = re.compile(
    r"(?i)\W*((scoring|rules?"
    r"|(general|challenge|additional|other) (rules|notes)|winn(er|ing)( \w+)?"
    r"|spec(s|ifications?)|leaderboards?|clarifications?|restrictions|references?|related"
    r"|(reference|example|sample) (implementation|solution|code)|score|notes?|hints?|i/o)\W*$"
    r"|.*\b(code.golf\b.*\b(so|wins?|shortest|lowest|fewest|challenge)\b|this is (a )?code.golf"
    r"|(shortest|fewest|lowest|smallest)\b.*\bwins?\b|standard loopholes|good luck|happy golfing))"
)


class Line(NamedTuple):
    number: int
    text: str


@dataclass(frozen=True)
class Row:
    input: str
    output: str
    lines: tuple[Line, ...]

    @property
    def line(self) -> Line:
        return self.lines[0]


class Refusal(Exception):
    def __init__(self, line: Line, why: str) -> None:
        super().__init__(why)
        self.line, self.why = line, why
        self.sure = True
        """Whether the paste is known to have the layout that was being read."""


def is_blank(line: Line) -> bool:
    """Code fences count as blank."""
    return not line.text.strip() or bool(re.fullmatch(r"\s*(```\w*|~~~)\s*", line.text))


def is_rule(text: str) -> bool:
    """A line that is only drawn, as under a heading."""
    drawn = re.search(r"[-=_─]{3}|^\s*\|.*-", text)
    return bool(drawn and re.fullmatch(r"[-=_─\s|:+┼]+", text))


def is_sentence(text: str) -> bool:
    words = re.findall(r"\b[^\W\d_]{2,}\b", masked(text, brackets=False))
    return bool(re.search(r"https?://", text) or (len(words) >= 3 and _SMALL_WORDS.search(text)))


def is_prose(text: str) -> bool:
    """A sentence, or a short title."""
    return is_sentence(text) or bool(_TITLE.fullmatch(text.strip()))


def is_closing(text: str) -> bool:
    """Whether the challenge goes on here with something other than test cases."""
    return bool(_CLOSING.match(text))


def is_literal(text: str) -> bool:
    return literals.parse(as_bytes(text)) is not None


def are_literals(text: str) -> bool:
    """One literal or several, counting fractions and numbers with leading zeros among them."""
    bare = re.sub(rf"(?i){QUOTED}|\b(true|false|truthy|false?y)\b", "0", text)
    words = re.findall(r"[^\s,;()\[\]{}]+", bare)
    number = r"[-+−]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+|/\d+)?"
    return bool(text.strip()) and all(re.fullmatch(number, word) for word in words)


def most(texts: Sequence[str], test: Callable[[str], bool]) -> bool:
    return 2 * sum(map(test, texts)) >= len(texts)


def cut(text: str, gaps: Iterable[re.Match[str]]) -> list[str]:
    """The pieces between the gaps, which may have been found in the masked text."""
    edges = [0, *(edge for gap in gaps for edge in gap.span()), len(text)]
    return [text[a:b].strip() for a, b in zip(edges[::2], edges[1::2], strict=True)]


def has_letters(text: str) -> bool:
    """Letters in quotes, in an exponent and in true and false do not count."""
    bare = re.sub(rf"(?i){QUOTED}|\b(true|false|truthy|false?y)\b|(?<=\d)e[-+]?\d", "", text)
    return bool(re.search(r"[^\W\d_]", bare))


def masked(text: str, brackets: bool = True) -> str:
    """The text at the same length, with HIDDEN in place of each quoted or bracketed part."""

    def hide(found: re.Match[str]) -> str:
        return HIDDEN * len(found[0])

    text = re.sub(rf"(?<![\w'\"])(?:{QUOTED})(?![\w'\"])", hide, text)
    count = int(brackets)
    while count:
        text, count = re.subn(r"\([^(){}\[\]]*\)|\[[^(){}\[\]]*\]|\{[^(){}\[\]]*\}", hide, text)
    return text
