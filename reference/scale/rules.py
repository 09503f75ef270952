"""Cases for Weigh your words, and the freedom to stack the pans in any order. See README.md."""

from collections.abc import Iterator
from itertools import combinations
from random import Random
from string import ascii_lowercase, ascii_uppercase

from golfbench.puzzle import Case, lines

LONGEST = 30
PAN_WIDTH = 6
PAN_HEIGHT = 5
PAN_COLUMNS = (1, 14)
DRAWING_WIDTH = 21
PRINTABLE = "".join(map(chr, range(32, 127)))
OTHERS = "".join(char for char in PRINTABLE if not char.isalpha() and char != " ")
SAME_WEIGHT = str.maketrans(
    ascii_lowercase + ascii_uppercase + OTHERS,
    ascii_lowercase[::-1] + ascii_uppercase[::-1] + OTHERS[::-1],
)
RANDOM_CASES = 60

LEFT_HEAVIER = r"""
          .     _
          |  _-*/\
          |-*  /  \
       _-*|   /    \
    _-*   |  /      \
   /\     |  *------*
  /  \    |
 /    \   |
/      \  |
*------*  |
    ______|______
"""
LEVEL = r"""
          .
          |
    ______|______
   /\     |     /\
  /  \    |    /  \
 /    \   |   /    \
/      \  |  /      \
*------*  |  *------*
          |
          |
    ______|______
"""
RIGHT_HEAVIER = r"""
    _     .
   /\*-_  |
  /  \  *-|
 /    \   |*-_
/      \  |   *-_
*------*  |     /\
          |    /  \
          |   /    \
          |  /      \
          |  *------*
    ______|______
"""
# By the sign of left less right: the drawing, and the row of each pan's dashes.
POSES = {1: (LEFT_HEAVIER, (9, 5)), 0: (LEVEL, (7, 7)), -1: (RIGHT_HEAVIER, (5, 9))}

Grid = list[list[str]]
Cell = tuple[int, int]


def weigh(text: str) -> int:
    return sum(4 if c.isupper() else 2 if c.islower() else 0 if c == " " else 3 for c in text)


def _grid(rows: list[str]) -> Grid:
    return [list(row.ljust(DRAWING_WIDTH)) for row in rows]


def _text(grid: Grid) -> bytes:
    return "".join("".join(row).rstrip(" ") + "\n" for row in grid).encode("latin-1")


def _empty_scale(left: str, right: str) -> tuple[Grid, list[list[Cell]]]:
    """The drawing, and each pan's cells: from the bottom row up, each from left to right."""
    difference = weigh(left) - weigh(right)
    drawing, dashes = POSES[(difference > 0) - (difference < 0)]
    pans = [
        [(row - 1 - up, column + across) for up in range(PAN_HEIGHT) for across in range(PAN_WIDTH)]
        for row, column in zip(dashes, PAN_COLUMNS, strict=True)
    ]
    return _grid(drawing.strip("\n").split("\n")), pans


def draw(left: str, right: str) -> bytes:
    grid, pans = _empty_scale(left, right)
    for text, cells in zip((left, right), pans, strict=True):
        for char, (row, column) in zip(text.replace(" ", ""), cells, strict=False):
            grid[row][column] = char
    return _text(grid)


def _is_stack(text: str, shown: list[str], behind: list[str]) -> bool:
    """Whether a pan's cells hold the text, for some choice of the taller columns."""
    load = sorted(text.replace(" ", ""))
    full, extra = len(load) - len(load) % PAN_WIDTH, len(load) % PAN_WIDTH
    for taller in combinations(range(full, full + PAN_WIDTH), extra):
        used = {*range(full), *taller}
        if sorted(shown[cell] for cell in used) == load and all(
            shown[cell] == behind[cell] for cell in range(len(shown)) if cell not in used
        ):
            return True
    return False


def nearest(case: Case, output: bytes) -> bytes:
    """The expected drawing, with each pan that the output stacks validly taken from the output."""
    left, right, *_ = case.input.decode("latin-1").split("\n") + ["", ""]
    empty, pans = _empty_scale(left, right)
    if lines(case.output) != lines(draw(left, right)):
        return case.output
    expected = _grid([row.decode("latin-1") for row in lines(case.output)])
    rows = output.decode("latin-1").split("\n", len(empty))
    given = _grid([row[:DRAWING_WIDTH] for row in rows] + [""] * len(empty))
    for text, cells in zip((left, right), pans, strict=True):
        shown, behind = ([grid[row][column] for row, column in cells] for grid in (given, empty))
        if _is_stack(text, shown, behind):
            for row, column in cells:
                expected[row][column] = given[row][column]
    return _text(expected)


def _weighing(weight: int, rng: Random) -> str:
    """A random string of that weight: 0, or 2 to 120."""
    text = ""
    while weight:
        room = 4 * (LONGEST - len(text) - 1)
        unit = rng.choice([w for w in (2, 3, 4) if weight == w or 2 <= weight - w <= room])
        text += rng.choice({2: ascii_lowercase, 3: OTHERS, 4: ascii_uppercase}[unit])
        weight -= unit
    return text


def _pairs(rng: Random) -> Iterator[tuple[str, ...]]:
    """Each case's name, left string and right string."""

    def some(alphabet: str, length: int) -> str:
        return "".join(rng.choices(alphabet, k=length))

    for char in PRINTABLE:  # A tie tips if the character is off by any amount.
        yield f"char-{ord(char)}", char, {0: "", 2: "m", 3: "5", 4: "M"}[weigh(char)]
    for first in range(0, len(PRINTABLE), PAN_HEIGHT):
        text = PRINTABLE[first : first + PAN_HEIGHT]
        yield f"chars-from-{ord(text[0])}-right", _weighing(weigh(text), rng), text
    for length in range(1, LONGEST + 1):  # Every load on each pan: down, level and up.
        light, heavy = some(ascii_lowercase + OTHERS, length), some(ascii_uppercase, length)
        text = some(PRINTABLE[1:], length)
        yield f"length-{length}-level", text, text.translate(SAME_WEIGHT)[::-1]
        yield f"length-{length}-left-heavier", heavy, light
        yield f"length-{length}-right-heavier", light, heavy
    for side, order in (("left", 1), ("right", -1)):
        for weight in (2, 3, 31, 32, 63, 64, 99, 100, 118, 119):
            pair = _weighing(weight + 1, rng), _weighing(weight, rng)
            yield f"by-one-{weight}-{side}", *pair[::order]
        for weight in (16, 32, 64, 96, 100, 119, 120):
            yield f"by-{weight}-{side}", *(_weighing(weight, rng), "")[::order]
        for number, text in enumerate(AWKWARD, 1):
            yield f"awkward-{number}-{side}", *(text, some(PRINTABLE, 9))[::order]
    for number in range(1, RANDOM_CASES + 1):
        alphabet = rng.choice([PRINTABLE, PRINTABLE, "/\\_*-|. ", "aA1    ", "%sdn\\"])
        left, right = (some(alphabet, rng.randint(0, LONGEST)) for _ in range(2))
        yield f"random-{number}", left, right if number % 3 else _weighing(weigh(left), rng)


AWKWARD = [
    "%s%s%s%s%s%s%n",
    "100%",
    "%%",
    " " * LONGEST,
    " " * (LONGEST - 1) + "a",
    "a" + " " * (LONGEST - 1),
    " a b  C   1 ",
    "-n",
    "\\n\\0\\",
    "0" * LONGEST,
    "~" * LONGEST,
]


def cases(rng: Random) -> Iterator[Case]:
    for name, left, right in _pairs(rng):
        yield Case(name, f"{left}\n{right}\n", draw(left, right))
