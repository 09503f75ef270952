"""Reads the question of golf find: pairs such as w=0, the variables, and the kind of match."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ..system.errors import Problem
from ..workspace import escapes

MOST_PAIRS = 256
MOST_VARIABLES = 4
INT = range(-(1 << 31), 1 << 31)

_SIDE = r"[-+]?0[xX][0-9a-fA-F]+|[-+]?[0-9]+|'(?:\\.|.)'|\"(?:\\.|.)\"|."
_PAIR = re.compile(rf"\s*((?:(?:{_SIDE})\s*,\s*)*(?:{_SIDE}))\s*=\s*({_SIDE}),?(?=\s|$)", re.DOTALL)
_INPUT = re.compile(rf"({_SIDE})\s*(?:,\s*|$)", re.DOTALL)
_KEYWORDS = re.compile(
    "asm|auto|bool|break|case|char|const|continue|default|do|double|else|enum|extern|false|float"
    "|for|goto|if|inline|int|long|register|restrict|return|short|signed|sizeof|static|struct"
    r"|switch|true|typedef|union|unsigned|void|volatile|while|_[A-Z_]\w*"
)


@dataclass(frozen=True)
class Match:
    kind: str = "exact"
    modulus: int = 0

    def reduced(self, values: Sequence[int]) -> list[int]:
        """Two lists of values match if this makes them equal."""
        if self.kind == "distinct":
            return [values.index(value) for value in values]
        if self.kind == "truthy":
            return [value != 0 for value in values]
        return [value % self.modulus if self.modulus else value for value in values]


@dataclass(frozen=True)
class Table:
    names: tuple[str, ...]
    outputs: dict[tuple[int, ...], int]
    match: Match = Match()


def read(words: Sequence[str], variables: str | None, mode: str) -> Table:
    match = _match(mode)
    pairs = [pair for word in words for pair in _pairs(word)]
    first, width = pairs[0][0], len(pairs[0][1])
    known: dict[tuple[int, ...], tuple[str, int]] = {}
    for text, inputs, output in pairs:
        if len(inputs) > MOST_VARIABLES:
            raise Problem(f"{text}: has {len(inputs)} inputs, and the limit is {MOST_VARIABLES}")
        if len(inputs) != width:
            raise Problem(f"{text}: has another number of inputs than {first}")
        earlier, other = known.setdefault(inputs, (text, output))
        if len(set(match.reduced([output, other]))) > 1:
            raise Problem(f"{text}: contradicts {earlier}, which has the same input")
    if len(known) > MOST_PAIRS:
        raise Problem(f"there are {len(known)} pairs, and the limit is {MOST_PAIRS}")
    outputs = {inputs: output for inputs, (_, output) in known.items()}
    return Table(_names(variables, width), outputs, match)


def _pairs(word: str) -> list[tuple[str, tuple[int, ...], int]]:
    """A word may hold several pairs, as when a whole table is pasted between quotes."""
    found = []
    at = 0
    while (pair := _PAIR.match(word, at)) and at < len(word):
        text, at = pair[0].strip(), pair.end()
        inputs = tuple(_value(side, text) for side in _INPUT.findall(pair[1]))
        found.append((text, inputs, _value(pair[2], text)))
    if not found or word[at:].strip():
        raise Problem(
            f"'{word[at:].strip()}' is not a pair; write INPUT=OUTPUT, where each side is a whole"
            " number or one character, as in w=0 or 2,3=-1"
        )
    return found


def _value(side: str, pair: str) -> int:
    if re.search(r"[\udc80-\udcff]", side):
        raise Problem(f"{pair}: holds a byte that is not UTF-8; write it as a number")
    if side[0] in "'\"" and len(side) > 1:
        try:
            return ord(escapes.read(side[1:-1].encode()).decode() if len(side) == 4 else side[1])
        except ValueError:
            raise Problem(f"{pair}: {side} is not a character") from None
    if len(side) == 1 and side not in "0123456789":
        return ord(side)
    if len(side) > 40 or (number := int(side, 16 if "x" in side.lower() else 10)) not in INT:
        raise Problem(f"{pair}: {side} does not fit an int, whose limit is {INT[-1]}")
    return number


def _names(variables: str | None, count: int) -> tuple[str, ...]:
    if variables is None:
        return tuple("n" if count == 1 else "xyzw"[:count])
    names = tuple(name.strip() for name in variables.split(","))
    for name in names:
        if not re.fullmatch(r"[A-Za-z_]\w*", name, re.ASCII) or _KEYWORDS.fullmatch(name):
            raise Problem(f"--vars: '{name}' is not a name that a C variable can have")
        if names.count(name) > 1:
            raise Problem(f"--vars: '{name}' is named twice")
    if len(names) > MOST_VARIABLES:
        raise Problem(f"--vars: names {len(names)} variables, and the limit is {MOST_VARIABLES}")
    if len(names) != count:
        raise Problem(f"--vars: names {len(names)}, but the number of inputs in a pair is {count}")
    return names


def _match(mode: str) -> Match:
    if mode in ("exact", "truthy", "distinct"):
        return Match(mode)
    if (modulus := re.fullmatch(r"mod=([0-9]{1,10})", mode)) and 0 < int(modulus[1]) <= INT[-1]:
        return Match("mod", int(modulus[1]))
    raise Problem(f"--match '{mode}': choose exact, truthy, distinct or mod=N, with N above 0")
