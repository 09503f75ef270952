"""Finds the shape that some texts share, and the value of each in that shape.

A shape that is too loose only costs bytes, but one that is too tight hides wrong programs. So
nothing is assumed but ranges and counts.
"""

import itertools
import re
import string
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence

from ..workspace import literals
from .shapes import Choice, Either, Letters, Many, Number, Quoted, Row, Shape, Sized, Value

Texts = Sequence[str]
Found = tuple[Shape, list[Value]]
Reader = Callable[[Texts], Found]

_NUMBER = re.compile(r"-?\d{1,19}(?:\.\d{1,12})?")
_NUMBER_WITHIN = re.compile(r"((?:(?<![\w)])-)?(?:(?<![\d.])\d+\.\d+(?![\d.])|\d+))")
_REPEATS = 4
"""Words that come so often are commands or keywords, and get no new spellings."""
_CLASSES = (string.ascii_lowercase, string.ascii_uppercase, string.digits)


def row(columns: Sequence[Texts], readers: Sequence[Reader]) -> Found:
    found = [read(column) for column, read in zip(columns, readers, strict=True)]
    values = zip(*(own for _, own in found), strict=True)
    return Row([shape for shape, _ in found]), [*map(list, values)]


def many(lists: Sequence[Texts], separator: str, read: Reader) -> Found:
    """One list alone shows only how long a list may be."""
    item, values = read([text for own in lists for text in own] or [""])
    shape = Many(
        range(min(map(len, lists)) if lists[1:] else 1, max(map(len, lists)) + 1), item, separator
    )
    unused = iter(values)
    return shape, [list(itertools.islice(unused, len(own))) for own in lists]


def _either(texts: Texts, kind: Callable[[str], Hashable], read: Reader) -> Found:
    groups = defaultdict[Hashable, list[str]](list)
    for text in texts:
        groups[kind(text)].append(text)
    found = {key: read(own) for key, own in groups.items()}
    places = {key: (at, iter(values)) for at, (key, (_, values)) in enumerate(found.items())}
    values = [(places[kind(text)][0], next(places[kind(text)][1])) for text in texts]
    return Either([shape for shape, _ in found.values()]), values


def fixed(texts: Texts) -> Found:
    return Choice(sorted(set(texts))), list(texts)


def line(texts: Texts) -> Found:
    """Of texts that hold no newline."""
    if len(set(texts)) == 1:
        return fixed(texts)
    if all(map(_NUMBER.fullmatch, texts)) and (found := _number(texts)):
        return found
    if any(" " in text for text in texts) and (found := _fields(texts, " ")):
        return found
    if any("," in text for text in texts) and (found := _fields(texts, ",")):
        return found
    pieces = [_NUMBER_WITHIN.split(text) for text in texts]
    if len({*map(len, pieces)}) == 1 and any(
        own[0] or own[2:] != [""] for own in pieces if own[1:]
    ):
        return row([*zip(*pieces, strict=True)], [line] * len(pieces[0]))  # 12:05, or 3+4
    numeric = [text for text in texts if _NUMBER.fullmatch(text)]
    others = [text for text in texts if not _NUMBER.fullmatch(text)]
    if numeric and others and _is_vocabulary(others):
        return _either(texts, lambda text: bool(_NUMBER.fullmatch(text)), line)
    return fixed(texts) if _is_vocabulary(texts) else _letters(texts)


def _is_vocabulary(texts: Texts) -> bool:
    return len(set(texts)) * _REPEATS <= len(texts) and len({*map(len, texts)} - {1}) > 0


def _number(texts: Texts) -> Found | None:
    """None for strings of digits, such as binary ones."""
    wholes, _, fractions = zip(*(text.lstrip("-").partition(".") for text in texts), strict=True)
    padded, widths = any(re.match(r"0\d", whole) for whole in wholes), {*map(len, wholes)}
    if (padded and len(widths) > 1) or (max(widths) > 3 and set("".join(texts)) == {"0", "1"}):
        return None
    places = range(min(map(len, fractions)), max(map(len, fractions)) + 1)
    values = [
        int(text.replace(".", "")) * 10 ** (places[-1] - len(fraction))
        for text, fraction in zip(texts, fractions, strict=True)
    ]
    return Number(sorted(set(values)), places, max(widths) if padded else 0), values


def _letters(texts: Texts) -> Found:
    """Letters that fill half of a stretch of the alphabet stand for all of that stretch."""
    shown = set("".join(texts))
    for kind in _CLASSES:
        places = [at for at, letter in enumerate(kind) if letter in shown]
        if len(places) > 4 and 2 * len(places) > places[-1] - places[0]:
            shown.update(kind[places[0] : places[-1]])
    lengths = range(min(map(len, texts)), max(map(len, texts)) + 1)
    return Letters(lengths, "".join(sorted(shown))), list(texts)


def _fields(texts: Texts, separator: str) -> Found | None:
    """Columns or a list. None for prose, whose spaces are only letters."""
    lists = [text.split(separator) if text else [] for text in texts]
    if len({*map(len, lists)}) == 1:
        pieces = [re.split(f"({separator})", text) for text in texts]
        return row([*zip(*pieces, strict=True)], [line] * len(pieces[0]))
    firsts = [own[0] for own in lists if own]
    if len(firsts) == len(texts) and {len(own) - whole(own[0]) for own in lists} == {1}:  # A count.
        rests = [text[len(first) :] for text, first in zip(texts, firsts, strict=True)]
        return row([firsts, rests], [line, lambda own: _after_count(own, separator)])
    words = [word for own in lists for word in own]
    if _is_vocabulary(firsts) and len(set(firsts)) > 1 and all(map(str.isalpha, firsts)):
        return _either(texts, lambda text: text.partition(separator)[0], line)  # push 3, or pop
    if 2 * sum(bool(re.search(r"\d", word)) for word in words) > len(words) or _is_vocabulary(
        words
    ):
        return many(lists, separator, line)
    return None


def _after_count(rests: Texts, separator: str) -> Found:
    def item(texts: Texts) -> Found:
        return row([[separator] * len(texts), texts], [fixed, line])

    return many([rest.split(separator)[1:] for rest in rests], "", item)


def whole(text: str) -> int:
    """A field as a count; -9 if it is none."""
    return int(text) if text.isascii() and text.isdecimal() and len(text) < 10 else -9


def literal(texts: Texts) -> Found:
    """Of a function's arguments, or of one of them, or of the items of a list."""
    data = [text.encode(errors="surrogateescape") for text in texts]
    lists = [_decoded(literals.split(each, literals.COMMA)) for each in data]
    if len({*map(len, lists)}) == 1 and len(lists[0]) > 1:
        commas = [[", "] * len(texts)] * len(lists[0])
        columns = [*itertools.chain(*zip(zip(*lists, strict=True), commas, strict=True))][:-1]
        return row(columns, [fixed if at % 2 else literal for at in range(len(columns))])
    if None not in (strings := [*map(literals.unquoted, data)]):
        inner, values = line(_decoded([each or b"" for each in strings]))
        return Quoted([inner]), [[value] for value in values]
    if all(isinstance(literals.parse(each), list) for each in data):
        ends = [[bracket] * len(texts) for bracket in "[]"]
        return row([ends[0], texts, ends[1]], [fixed, _items, fixed])
    return fixed(texts) if {*map(str.lower, texts)} <= {"true", "false"} else line(texts)


def _items(texts: Texts) -> Found:
    items = (literals.items(text.encode(errors="surrogateescape")) for text in texts)
    return many([*map(_decoded, items)], ", ", literal)


def _decoded(pieces: Sequence[bytes]) -> list[str]:
    return [piece.decode(errors="surrogateescape") for piece in pieces]


def link(shape: Shape, values: Sequence[Value]) -> None:
    """Ties each length to the number that always gives it."""
    gaps = defaultdict[tuple[Shape, Shape], list[int]](list)
    sizes = defaultdict[Shape, set[int]](set)
    for value in values:
        latest: dict[Shape, int] = {}
        for part, size in shape.measures(value):
            for other, earlier in latest.items():
                gaps[part, other].append(size - earlier)
            latest[part] = size
            sizes[part].add(size)
    for (part, other), seen in gaps.items():
        steady = len(set(seen)) == 1 and abs(seen[0]) <= 1 and len(sizes[part]) > 1
        evidence = 1 if isinstance(other, Number) else _REPEATS  # Rows of a grid are equally long.
        if isinstance(part, Sized) and not part.link and steady and len(seen) > evidence:
            part.link = other, seen[0]
