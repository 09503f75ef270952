"""Makes new inputs that have the shapes, and keep to the ranges, of those that it is shown.

An input is lines of fields. Fields that play one part, such as the second number of every line
after the first, form a column. A field takes its new value from what its column has held.
"""

import itertools
import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

Line = list[str]
"""Fields at the odd places, and the text between them at the even ones."""
Column = tuple[int, int]
"""A line and a place in it. Either is _ANY where that varies from input to input."""

_ANY = -1
_NUMBER = re.compile(r"-?(?:0|[1-9]\d{0,17})")
_FIELD = re.compile(rf"((?<![\w.-]){_NUMBER.pattern}(?![\w.])|[^\s,\"'\d-][^\s,\"']*|[^\s,\"']+)")
_LITERAL_FIELD = re.compile(r"(-?[\w.]+)")
_LEAST_EVIDENCE = 8
"""An order between two columns is kept if it has held so often, and never failed."""
_REPEATS = 4
"""Words that come so often are commands or keywords, and get no new spellings."""
_TRIES = 8


class _Values:
    """All that one column has held."""

    def __init__(self, seen: list[str], everywhere: Counter[str]) -> None:
        self.seen = seen
        self.numbers = sorted(map(int, seen)) if all(map(_NUMBER.fullmatch, seen)) else []
        self.is_vocabulary = len(set(seen)) * _REPEATS <= len(seen) or all(
            everywhere[text] >= _REPEATS for text in seen
        )
        self.lengths = range(min(map(len, seen)), max(map(len, seen)) + 1)
        self.letters = defaultdict[int, str](str)
        for letter in "".join(seen):
            self.letters[_class_of(letter)] += letter


def _class_of(letter: str) -> int:
    return letter.islower() + 2 * letter.isupper() + 3 * letter.isdigit()


class Shapes:
    def __init__(self, inputs: Sequence[bytes], literals: bool = False) -> None:
        """With `literals`, the inputs are a function's arguments, whose brackets must stay."""
        pattern = _LITERAL_FIELD if literals else _FIELD
        texts = [given.decode(errors="surrogateescape") for given in inputs]
        self._inputs = [[pattern.split(line) for line in text.splitlines(True)] for text in texts]
        self._heights = [len(lines) for lines in self._inputs]
        self._widths = defaultdict[int, set[int]](set)
        for lines in self._inputs:
            for number, line in enumerate(lines):
                self._widths[self._row(number)].add(len(line))
        held = defaultdict[Column, list[str]](list)
        for lines in self._inputs:
            for column, line, at in self._fields(lines):
                held[column].append(line[at])
        everywhere = Counter(itertools.chain(*held.values()))
        self._columns = {column: _Values(seen, everywhere) for column, seen in held.items()}
        self._counts = {column for column in self._columns if self._is_count(column)}
        tallies = [Counter(text) for text in texts]
        self._markers = {c for c in "".join(texts[:1]) if all(t[c] == 1 for t in tallies)}
        self._markers = self._markers if len(texts) > 1 else set()
        orders = Counter(
            order for lines in self._inputs for order in self._orders(enumerate(lines))
        )
        self._never = {
            (a, b, other)
            for (a, b, _), times in orders.items()
            for other in (-1, 0, 1)
            if times >= _LEAST_EVIDENCE and (a, b, other) not in orders
        }

    def varied(self, rng: random.Random, count: int) -> list[tuple[int, bytes]]:
        """Up to `count` inputs, each with the place of the one that it was made from.

        The first ones hold the ends of the ranges.
        """
        by_size = sorted(range(len(self._inputs)), key=lambda at: len(_text(self._inputs[at])))
        made: dict[bytes, int] = {}
        numeric = [column for column, values in self._columns.items() if values.numbers]
        chosen = [set(numeric), *({column} for column in numeric[: count // 16])]
        for origin, columns, end in itertools.product((by_size[-1], by_size[0]), chosen, (0, -1)):
            lines = [list(line) for line in self._inputs[origin]]
            for column, line, at in self._fields(lines):
                if column in columns - self._counts:
                    line[at] = str(self._columns[column].numbers[end])
            if self._is_like_the_others(lines):
                made.setdefault(_text(lines), origin)
        for _ in range(count * _TRIES):
            if len(made) < count:
                origin = rng.choice(by_size)
                made.setdefault(_text(self._changed(self._inputs[origin], rng)), origin)
        known = set(map(_text, self._inputs))
        return [(origin, text) for text, origin in made.items() if text not in known]

    def _row(self, number: int) -> int:
        return number if number == 0 or len(set(self._heights)) == 1 and number < 4 else _ANY

    def _column(self, number: int, at: int) -> Column:
        row = self._row(number)
        fixed = len(self._widths[row]) == 1 and max(self._widths[row]) < 16
        return row, at if fixed or (number, at) == (0, 1) else _ANY

    def _fields(self, lines: list[Line]) -> Iterator[tuple[Column, Line, int]]:
        for number, line in enumerate(lines):
            for at in range(1, len(line), 2):
                yield self._column(number, at), line, at

    def _is_count(self, column: Column) -> bool:
        """Whether it always says how many lines, fields or letters there are."""
        if _ANY in column or not self._columns[column].numbers:
            return False
        row, at = column
        holding = [lines for lines in self._inputs if len(lines) > row and len(lines[row]) > at]
        found = [_measures(lines, row, at) for lines in holding]
        return bool(set.intersection(*found))

    def _orders(self, lines: Iterable[tuple[int, Line]]) -> Iterator[tuple[Column, Column, int]]:
        """How each number compares with the others of its line, and with those of the first."""
        rows = [
            [
                (self._column(number, at), int(line[at]))
                for at in range(1, len(line), 2)
                if self._columns[self._column(number, at)].numbers
            ]
            for number, line in lines
        ]
        heads = [each for each in itertools.chain(*rows[:1]) if _ANY not in each[0]]
        for row in rows:
            placed = [each for each in row if each[0][1] != _ANY]
            pairs = itertools.chain(
                itertools.product(heads, row), itertools.combinations(placed, 2)
            )
            for (a, first), (b, second) in pairs:
                yield a, b, (first > second) - (first < second)

    def _is_like_the_others(self, lines: list[Line]) -> bool:
        return self._never.isdisjoint(self._orders(enumerate(lines)))

    def _changed(self, original: list[Line], rng: random.Random) -> list[Line]:
        lines = [list(line) for line in original]
        if not self._counts and lines and rng.random() < 0.5:
            self._resize(lines, rng)
        share, end = rng.choice([0.1, 0.5, 1]), rng.choice([0, -1, None, None])
        fields = [
            (number, at)
            for number, line in enumerate(lines)
            for at in range(1, len(line), 2)
            if self._column(number, at) not in self._counts
        ]
        for number, at in rng.sample(fields, min(len(fields), 40)):
            if rng.random() < share:
                line, column = lines[number], self._column(number, at)
                old, line[at] = line[at], self._value(column, line[at], end, rng)
                if not self._never.isdisjoint(self._orders({0: lines[0], number: line}.items())):
                    line[at] = old
        return lines if self._is_like_the_others(lines) else original

    def _resize(self, lines: list[Line], rng: random.Random) -> None:
        """Drops or repeats a line, or a field, where the inputs differ in how many they have."""
        number, more = rng.randrange(len(lines)), rng.choice([0, 2])
        line, widths = lines[number], self._widths[self._row(number)]
        if len(line) > 5 and min(widths) <= len(line) + 2 * more - 2 <= max(widths):
            at = rng.randrange(2, len(line) - 3, 2)
            line[at : at + 2] *= more
        elif 0 < number < len(lines) - 1:
            if min(self._heights) <= len(lines) + more - 1 <= max(self._heights):
                lines[number : number + 1] = [list(line) for _ in range(more)]

    def _value(self, column: Column, old: str, end: int | None, rng: random.Random) -> str:
        values = self._columns[column]
        if numbers := values.numbers:
            if end is not None and rng.random() < 0.5:
                return str(numbers[end])
            at = rng.randrange(len(numbers))
            return str(rng.randint(numbers[at], numbers[min(at + 1, len(numbers) - 1)]))
        if values.is_vocabulary:
            word = rng.choice(values.seen)
            fits = len(word) == len(old) or len(set(map(len, values.seen))) > 1 and not self._counts
            return word if fits and self._markers.isdisjoint(word + old) else old
        if column[0] != _ANY and not self._counts and not _NUMBER.fullmatch(old):  # Not in a grid.
            at, copies = rng.randrange(len(old)), rng.choice([0, 1, 2])
            if len(old) + copies - 1 in values.lengths and old[at] not in self._markers:
                old = old[:at] + old[at] * copies + old[at + 1 :]
        drawn = (rng.choice(values.letters[_class_of(letter)]) for letter in old)
        return "".join(
            new if rng.random() < 0.3 and self._markers.isdisjoint(new + letter) else letter
            for letter, new in zip(old, drawn, strict=True)
        )


def _measures(lines: list[Line], row: int, at: int) -> set[tuple[str, int]]:
    """Each size in the input that this number is about equal to, with how far it is off."""
    value = int(lines[row][at])
    later = [text for line in (lines[row][at + 1 :], *lines[row + 1 :]) for text in line[1::2]]
    sizes = {f"fields by {group}": len(later) / group for group in (1, 2, 3, 4)}
    sizes |= {"lines": len(lines) - row - 1, "letters": len(later[-1]) if later else -9}
    sizes |= {f"line {n}": len(lines[row + n]) // 2 for n in (1, 2, 3) if row + n < len(lines)}
    if not later and value:
        return set()
    exact = {name: size - value for name, size in sizes.items()}
    return {(name, round(12 * off)) for name, off in exact.items() if -1 <= off <= 3}


def _text(lines: list[Line]) -> bytes:
    return "".join(itertools.chain(*lines)).encode(errors="surrogateescape")
