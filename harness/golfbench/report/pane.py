"""The screen of golf watch, which is redrawn in place."""

import shutil
import sys
from dataclasses import dataclass

from . import terminal

_CLEAR, _NO_WRAP, _WRAP = "\x1b[H\x1b[J", "\x1b[?7l", "\x1b[?7h"


@dataclass(frozen=True)
class Card:
    """What is known about one variant."""

    name: str
    verdict: str
    count: str = ""
    details: tuple[str, ...] = ()


def room() -> tuple[int, int]:
    """The columns and lines that a card's details have, below its verdict and its count."""
    columns, lines = shutil.get_terminal_size()
    return columns, max(1, lines - 3)  # The last row shows the progress.


class Pane:
    """Shows the latest card, and the other variants' verdicts where there is room.

    Without a terminal, it prints each part once, as it comes.
    """

    def __init__(self, title: str) -> None:
        self._title = title
        self._cards: dict[str, Card] = {}
        self._found: list[str] = []
        terminal.say(*terminal.wrap(title))

    def show(self, card: Card) -> None:
        self._cards.pop(card.name, None)
        self._cards[card.name] = card
        if not terminal.is_screen():
            terminal.say(*((card.count, *card.details) if card.count else ("", card.verdict)))
            return
        self._found = []
        self._redraw()

    def add(self, found: list[str]) -> None:
        """What the search has found goes below the card, in place of what it found before."""
        self._found = found
        if terminal.is_screen() and self._cards:
            self._redraw()
        else:
            terminal.say(*found)

    def _redraw(self) -> None:
        card, *others = reversed(self._cards.values())
        head = [card.verdict, card.count] if card.count else [card.verdict]
        self._draw([*head, *card.details, *self._found], [other.verdict for other in others])

    def keep_only(self, names: set[str]) -> None:
        self._cards = {name: card for name, card in self._cards.items() if name in names}

    def complain(self, text: str) -> None:
        """The problem replaces the verdict, which it has made out of date."""
        if terminal.is_screen():
            self._draw([terminal.paint(line, "red") for line in terminal.wrap(f"golf: {text}")], [])
        else:
            terminal.warn(text)

    def _draw(self, lines: list[str], others: list[str]) -> None:
        footer = ["", *others, terminal.paint(terminal.safe(self._title), "dim")]
        terminal.progress("")
        text = "".join(f"{line}\n" for line in [*lines, *footer][: room()[1] + 2])
        sys.stdout.write(_CLEAR + _NO_WRAP + text + _WRAP)
        sys.stdout.flush()
