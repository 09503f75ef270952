"""Cases for Play Now. Random games almost never win, so most are built to order. See README.md."""

from collections.abc import Iterator
from itertools import accumulate, cycle, product
from random import Random

from golfbench.puzzle import Case

SHAPES = (1, 2, 3, 4)
PILE = 13
DECK = [(value, shape) for shape in SHAPES for value in range(1, PILE + 1)]
SMALLEST_SUM, LARGEST_SUM = 91, 364
RANDOM_CASES = 60

Deal = list[tuple[int, int]]


def play(deal: Deal, draws: list[int]) -> str:
    piles = {shape: [value for value, own in deal if own == shape] for shape in SHAPES}
    total = 0
    for shape in draws:
        if not piles[shape]:
            return f"{total} {'true' if total % 100 == 0 else 'false'}\n"
        total += piles[shape].pop()
    raise ValueError("the draws run out before the game ends")


def _case(name: str, deal: Deal, draws: list[int]) -> Case:
    cards = "".join(f"{value} {shape}\n" for value, shape in deal)
    return Case(name, cards + " ".join(map(str, draws)) + "\n", play(deal, draws))


def _draws(taken: dict[int, int], ending: int, rng: Random) -> list[int]:
    """Takes so many cards from the other piles, empties pile `ending`, and draws it again."""
    draws = [shape for shape, count in {**taken, ending: PILE}.items() for _ in range(count)]
    rng.shuffle(draws)
    return [*draws, ending, *rng.choices(SHAPES, k=rng.choice([0, 0, 1, 20]))]


def _summing(
    total: int, ending: int, rng: Random, card: tuple[int, int], place: int
) -> tuple[Deal, list[int]]:
    """A game with that sum that ends on that pile, with `card` dealt at `place`."""
    others = [shape for shape in SHAPES if shape != ending]
    while True:
        deal = rng.sample([other for other in DECK if other != card], len(DECK) - 1)
        deal.insert(place, card)
        tops = [
            [0, *accumulate(value for value, own in reversed(deal) if own == shape)]
            for shape in others
        ]
        ways = [
            (tops[0].index(first), tops[1].index(second), tops[2].index(third))
            for first, second in product(tops[0], tops[1])
            if (third := total - SMALLEST_SUM - first - second) in tops[2]
        ]
        if ways:
            return deal, _draws(dict(zip(others, rng.choice(ways), strict=True)), ending, rng)


def cases(rng: Random) -> Iterator[Case]:
    by_value = sorted(DECK)
    orders = {"up": DECK, "down": DECK[::-1], "by-value": by_value, "by-value-down": by_value[::-1]}
    for ending in SHAPES:
        for name, deal in orders.items():
            yield _case(f"only-pile-{ending}-{name}", deal, [ending] * (PILE + 1))
            yield _case(f"draw-53-pile-{ending}-{name}", deal, [*SHAPES * PILE, ending])
        for total in (99, 100, 101, 199, 200, 201, 299, 300, 301, LARGEST_SUM):
            game = _summing(total, ending, rng, rng.choice(DECK), rng.randrange(len(DECK)))
            yield _case(f"sum-{total}-pile-{ending}", *game)
        long_tail = rng.choices(SHAPES, k=5000)
        yield _case(f"long-line-pile-{ending}", DECK, [ending] * (PILE + 1) + long_tail)
    # Programs find the end of the deal by tricks that its first and last cards can upset.
    edges = cycle(product(DECK, (0, len(DECK) - 1)))
    for total, (card, place) in zip(range(SMALLEST_SUM, LARGEST_SUM + 1), edges, strict=False):
        yield _case(f"sum-{total}", *_summing(total, rng.choice(SHAPES), rng, card, place))
    for number in range(1, RANDOM_CASES + 1):
        ending = rng.choice(SHAPES)
        taken = {shape: rng.choice([0, 1, 12, PILE, rng.randint(0, PILE)]) for shape in SHAPES}
        yield _case(f"random-{number}", rng.sample(DECK, len(DECK)), _draws(taken, ending, rng))
