"""All the inputs that have the shapes, and keep to the ranges, of a puzzle's cases."""

import os
import random
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from ..system.limits import Feed
from . import inference
from .lines import Lines
from .shapes import Draw, Number, Row, Shape, Sized, Value

_END_OF_ARGUMENT = "\0"
_END_OF_ARGUMENTS = "\U0010fffd"
_CHANGES = (0.03, 0.1, 0.3, 1)
_LEAST_FOR_MARKERS = 5
_TRIES = 4
_SPARE_ITEMS = 100


class Space:
    """An input is one text here: its arguments, and then its standard input."""

    def __init__(self, given: Sequence[Feed], of_function: bool) -> None:
        arguments = ["".join(word + _END_OF_ARGUMENT for word in each.args) for each in given]
        texts = [os.fsdecode(each.stdin) for each in given]
        self._unended = any(text and not text.endswith("\n") for text in texts)
        texts = [text.removesuffix("\n") + "\n" if text else "" for text in texts]
        lines = Lines("\n", inference.literal if of_function else inference.line)
        columns = [arguments, [_END_OF_ARGUMENTS] * len(given), texts]
        readers: list[inference.Reader] = [
            Lines(_END_OF_ARGUMENT, _argument),
            inference.fixed,
            lines,
        ]
        self._shape, self.known = inference.row(columns, readers)
        inference.link(self._shape, self.known)
        measured = ([*self._shape.measures(value)] for value in self.known)
        sizes = [sum(size for part, size in own if isinstance(part, Sized)) for own in measured]
        self._rooms = [_SPARE_ITEMS + size for size in sizes]
        self._markers = _markers(texts)
        self._floor = Counter(re.sub(r"[\s\d]", "", "".join(texts)) or " ").most_common(1)[0][0]

    @property
    def size(self) -> int:
        return self._shape.count()

    @property
    def weight(self) -> int:
        """About how much work it is to make one input, in fields."""
        sizes = [
            len([*self._shape.measures(v)]) + len(self._shape.text(v)) // 8 for v in self.known
        ]
        return 4 + sum(sizes) // len(sizes)

    @property
    def description(self) -> str:
        """As in "all 100 inputs from 1 to 100"."""
        varying = [part for part in _leaves(self._shape) if part.count() > 1]
        if len(varying) == 1 and isinstance(number := varying[0], Number):
            return f"from {number.text(number.seen[0])} to {number.text(number.seen[-1])}"
        return "within the ranges of the cases"

    def every(self) -> Iterator[Feed]:
        return map(self._feed, self._shape.every())

    def drawn(
        self, count: int, parents: Sequence[Value], constants: Sequence[float], rng: random.Random
    ) -> dict[Feed, Value]:
        """Up to so many inputs. Most are one of the `parents`, more or less changed."""
        made: dict[Feed, Value] = {}
        for _ in range(_TRIES * count):
            draw = Draw(rng, constants, rng.choice(_CHANGES), rng.random(), rng.choice(self._rooms))
            value = self._shape.make(rng.choice(parents) if rng.random() < 0.6 else None, draw)
            text = self._marked(self._shape.text(value), rng)
            if all(marker in text for marker in self._markers):
                made[self._feed(text)] = value
            if len(made) == count:
                break
        return made

    def _marked(self, text: str, rng: random.Random) -> str:
        """With each marker once, if there is room for it."""
        for marker in self._markers:
            if text.count(marker) != 1:
                text = text.replace(marker, self._floor)
                places = [at for at, letter in enumerate(text) if letter == self._floor]
                for at in rng.sample(places, min(1, len(places))):
                    text = text[:at] + marker + text[at + 1 :]
        return text

    def _feed(self, text: str) -> Feed:
        arguments, _, stdin = text.partition(_END_OF_ARGUMENTS)
        stdin = stdin.removesuffix("\n") if self._unended else stdin
        return Feed(os.fsencode(stdin), tuple(arguments.split(_END_OF_ARGUMENT)[:-1]))


def _argument(texts: inference.Texts) -> inference.Found:
    """One argument may hold many lines."""
    if not any("\n" in text for text in texts):
        return inference.line(texts)
    shape, values = Lines("\n", inference.line)([text + "\n" for text in texts])
    return _Unended([shape]), [[value] for value in values]


class _Unended(Row):
    def text(self, value: Value) -> str:
        return super().text(value).removesuffix("\n")

    def every(self) -> Iterator[str]:
        return (text.removesuffix("\n") for text in super().every())


def _markers(texts: Sequence[str]) -> list[str]:
    """What each grid holds exactly once, such as the start of a maze."""
    if len(texts) < _LEAST_FOR_MARKERS or max(text.count("\n") for text in texts) < 3:
        return []
    tallies = [Counter(text) for text in texts]
    return [
        c
        for c in tallies[0]
        if not (c.isdigit() or c.isspace()) and all(own[c] == 1 for own in tallies)
    ]


def _leaves(shape: Shape) -> Iterator[Shape]:
    if isinstance(shape, Row):
        for part in shape.parts:
            yield from _leaves(part)
    else:
        yield shape
