"""The shapes that inputs have, and the making of other inputs of the same shapes.

A shape makes a value: a number, a string, or a list of the values of its parts. Given an old value,
it keeps most of that, so one method both draws new inputs and changes known ones.
"""

import itertools
import math
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from ..workspace import literals

Value = Any
COUNTLESS = 10**30


@dataclass
class Draw:
    """The making of one input."""

    rng: random.Random
    constants: Sequence[float]
    """From the programs' source. Numbers are drawn near them."""
    change: float
    """The chance that a part of an old value is drawn again."""
    habit: float
    """Most numbers of one input are drawn in the same way, so that they often tie."""
    room: int
    """For items. Lists within lists could otherwise make an input far larger than any case."""
    latest: dict["Shape", int] = field(default_factory=dict)
    """The last value of each number, and the last length of each list or string."""
    numbers: list[int] = field(default_factory=list)
    letters: str = ""

    def keeps(self, old: Value) -> bool:
        return old is not None and self.rng.random() >= self.change


class Shape:
    def make(self, old: Value, draw: Draw) -> Value:
        raise NotImplementedError

    def text(self, value: Value) -> str:
        raise NotImplementedError

    def count(self) -> int:
        """How many texts `every` gives."""
        return COUNTLESS

    def every(self) -> Iterator[str]:
        raise NotImplementedError

    def measures(self, value: Value) -> Iterator[tuple["Shape", int]]:
        """Each number and each length within a value, in the order in which they are made."""
        yield from ()


@dataclass(eq=False)
class Choice(Shape):
    """One of a few words, or a fixed text."""

    words: Sequence[str]

    def make(self, old: Value, draw: Draw) -> Value:
        return old if draw.keeps(old) else draw.rng.choice(self.words)

    def text(self, value: Value) -> str:
        return str(value)

    def count(self) -> int:
        return len(self.words)

    def every(self) -> Iterator[str]:
        return iter(self.words)


@dataclass(eq=False)
class Number(Shape):
    """A decimal is held as a whole number of its last place."""

    seen: Sequence[int]
    """Sorted."""
    places: range = range(1)
    """How many digits may follow the point."""
    width: int = 0
    """Zeros in front make up this many digits."""

    def make(self, old: Value, draw: Draw) -> Value:
        least, most = self.seen[0], self.seen[-1]
        value = old if draw.keeps(old) else self._drawn(old, draw)
        if not least <= value <= most:
            value = draw.rng.randint(least, most)
        draw.latest[self] = value
        draw.numbers.append(value)
        return value

    def _drawn(self, old: int | None, draw: Draw) -> int:
        rng, least, most, unit = draw.rng, self.seen[0], self.seen[-1], int(10 ** self.places[-1])
        way = int(12 * (draw.habit if rng.random() < 0.6 else rng.random()))
        near, digits = rng.choice((-1, 0, 0, 1)), rng.randint(1, len(str(max(most, -least))))
        sign = -1 if least < 0 and rng.random() < 0.5 else 1
        if old is not None and way % 2:
            return old + rng.choice((-1, 1)) * (1 << rng.randint(0, (most - least).bit_length()))
        if way == 0:  # An end of the range.
            return rng.choice((least + abs(near), most - abs(near)))
        if way == 1:  # Small.
            return max(least, 0) + sign * rng.randint(0, 4) * rng.choice((1, unit))
        if way == 2 and draw.numbers:  # Equal to another number, or to the sum of two.
            return rng.choice(draw.numbers) + rng.choice((0, 0, rng.choice(draw.numbers))) + near
        if way in (3, 4) and draw.constants:  # A constant, or a multiple of one.
            constant = round(rng.choice(draw.constants) * rng.choice((unit, unit, 1)))
            times = 1 if way == 3 else rng.randint(1, max(1, most // max(1, constant)))
            return sign * constant * times + near
        if way == 5:  # Round, or a power.
            base = rng.randint(1, math.isqrt(10**digits))
            powers = (
                base * base,
                rng.randint(1, 9) * round(10 ** (digits - 1)),
                1 << base % (4 * digits),
            )
            return sign * int(rng.choice(powers)) + near
        if way == 6:  # Of few different digits.
            return sign * int("".join(rng.choices(rng.choices("01234567899", k=2), k=digits)))
        if way in (7, 8):  # Of any length.
            return sign * rng.randrange(10**digits)
        if way == 9:  # As dense as the cases are.
            at = rng.randrange(len(self.seen))
            return rng.randint(self.seen[max(0, at - 1)], self.seen[at])
        return rng.randint(least, most)

    def text(self, value: Value) -> str:
        if not (places := self.places[-1]):
            return str(value).zfill(self.width)
        whole, fraction = divmod(abs(value), 10**places)
        digits = str(fraction).zfill(places).rstrip("0").ljust(self.places[0], "0")
        return f"{'-' if value < 0 else ''}{whole:0{self.width}}.{digits}".removesuffix(".")

    def count(self) -> int:
        return self.seen[-1] - self.seen[0] + 1

    def every(self) -> Iterator[str]:
        return map(self.text, range(self.seen[0], self.seen[-1] + 1))

    def measures(self, value: Value) -> Iterator[tuple[Shape, int]]:
        yield self, value


@dataclass(eq=False)
class Sized(Shape):
    lengths: range
    link: tuple[Shape, int] | None = field(default=None, kw_only=True)
    """Its length is that shape's last number or length, and so much more."""

    def resized(self, old: list[Value] | None, draw: Draw) -> list[Value]:
        """The old items, with None for each new one."""
        rng, items = draw.rng, list(old or ())
        if self.link and self.link[0] in draw.latest:
            length = max(0, draw.latest[self.link[0]] + self.link[1])
        elif draw.keeps(old):
            length = len(items)
        else:
            near = len(items) + rng.choice((-1, 1))
            wanted = rng.choice(
                (near, rng.choice(self.lengths[:5]), *rng.choices(self.lengths, k=2))
            )
            length = wanted if wanted in self.lengths else self.lengths[-1]
            length = max(self.lengths[0], min(length, draw.room))
        draw.room -= length
        while len(items) > length:
            del items[rng.randrange(len(items))]
        while len(items) < length:
            twin = rng.choice(items) if old and items and rng.random() < 0.3 else None
            items.insert(rng.randint(0, len(items)), twin)
        draw.latest[self] = length
        return items

    def powers(self, base: int) -> int:
        if self.link or self.lengths[-1] * math.log10(base) > math.log10(COUNTLESS):
            return COUNTLESS
        return sum(base**length for length in self.lengths)


@dataclass(eq=False)
class Letters(Sized):
    alphabet: str

    def make(self, old: Value, draw: Draw) -> Value:
        rng = draw.rng
        if old is None and draw.letters and rng.random() < 0.3:  # Like the last string.
            old = "".join(letter for letter in draw.letters if letter in self.alphabet)
        few = rng.choices(self.alphabet, k=rng.randint(1, 4)) if draw.habit < 0.4 else self.alphabet
        rate = min(draw.change, 2 / (len(old or "") + 1))
        letters = [
            letter if letter and rng.random() >= rate else rng.choice(few)
            for letter in self.resized(None if old is None else list(old), draw)
        ]
        if len(letters) > 1 and rng.random() < draw.change / 4:
            _reorder(letters, rng)
        draw.letters = "".join(letters)
        return draw.letters

    def text(self, value: Value) -> str:
        return str(value)

    def count(self) -> int:
        return self.powers(len(self.alphabet))

    def every(self) -> Iterator[str]:
        for length in self.lengths:
            yield from map("".join, itertools.product(self.alphabet, repeat=length))

    def measures(self, value: Value) -> Iterator[tuple[Shape, int]]:
        yield self, len(value)


@dataclass(eq=False)
class Many(Sized):
    item: Shape
    separator: str

    def make(self, old: Value, draw: Draw) -> Value:
        items = [self.item.make(each, draw) for each in self.resized(old, draw)]
        if len(items) > 1 and draw.rng.random() < draw.change / 4:
            _reorder(items, draw.rng)
        return items

    def text(self, value: Value) -> str:
        return self.separator.join(map(self.item.text, value))

    def count(self) -> int:
        return self.powers(self.item.count())

    def every(self) -> Iterator[str]:
        for length in self.lengths:
            yield from map(self.separator.join, itertools.product(self.item.every(), repeat=length))

    def measures(self, value: Value) -> Iterator[tuple[Shape, int]]:
        yield self, len(value)
        for each in value:
            yield from self.item.measures(each)


def _reorder(items: list[Value], rng: random.Random) -> None:
    """Sorts them, mirrors one half in the other, or swaps two."""
    way, half = rng.randrange(4), len(items) // 2
    if way < 2:
        items.sort(key=lambda item: item if isinstance(item, int) else str(item), reverse=way == 1)
    elif way == 2:
        items[-half:] = items[:half][::-1]
    else:
        a, b = rng.sample(range(len(items)), 2)
        items[a], items[b] = items[b], items[a]


@dataclass(eq=False)
class Row(Shape):
    """One part after another."""

    parts: Sequence[Shape]

    def make(self, old: Value, draw: Draw) -> Value:
        olds = old or [None] * len(self.parts)
        return [part.make(each, draw) for part, each in zip(self.parts, olds, strict=True)]

    def text(self, value: Value) -> str:
        return "".join([part.text(each) for part, each in zip(self.parts, value, strict=True)])

    def count(self) -> int:
        return min(COUNTLESS, math.prod(part.count() for part in self.parts))

    def every(self) -> Iterator[str]:
        return map("".join, itertools.product(*(part.every() for part in self.parts)))

    def measures(self, value: Value) -> Iterator[tuple[Shape, int]]:
        for part, each in zip(self.parts, value, strict=True):
            yield from part.measures(each)


@dataclass(eq=False)
class Either(Shape):
    """One of several shapes. Its value is the place of that shape, and its value."""

    options: Sequence[Shape]

    def make(self, old: Value, draw: Draw) -> Value:
        which = old[0] if draw.keeps(old) else draw.rng.randrange(len(self.options))
        return which, self.options[which].make(old[1] if old and old[0] == which else None, draw)

    def text(self, value: Value) -> str:
        return self.options[int(value[0])].text(value[1])

    def count(self) -> int:
        return sum(option.count() for option in self.options)

    def every(self) -> Iterator[str]:
        return itertools.chain.from_iterable(option.every() for option in self.options)

    def measures(self, value: Value) -> Iterator[tuple[Shape, int]]:
        return self.options[int(value[0])].measures(value[1])


class Quoted(Row):
    """A string among a function's arguments."""

    def text(self, value: Value) -> str:
        return _quoted(super().text(value))

    def every(self) -> Iterator[str]:
        return map(_quoted, super().every())


def _quoted(text: str) -> str:
    return literals.quoted(text.encode(errors="surrogateescape")).decode(errors="surrogateescape")
