"""Shows what golf new has read and what it has left out, and asks about a draft."""

import os
import termios
import tty
from collections.abc import Iterable

from ..sites import drafts
from ..sites.drafts import Draft, Sides
from ..sites.imported import Imported
from .terminal import WIDTH, clip, paint, plural, safe, say, wrap

_SHOWN_CASES = 12
_SHOWN_LINES = 20


def summary(imported: Imported) -> list[str]:
    """Cases from files keep their files' names, and need no showing."""
    sides = [
        (case.input.removesuffix(b"\n"), case.output.removesuffix(b"\n"))
        for case in imported.cases
        if not case.name
    ]
    left_out = [f"line {number}: {safe(text.strip())}" for number, text in imported.left_out]
    return _cases(sides) + _section("Left out:", left_out, _SHOWN_LINES)


def reading(draft: Draft) -> list[str]:
    """All that the user needs in order to keep a draft or not."""
    shown = wrap(f"This paste is not certain, and {draft.guess}.") if draft.guess else []
    shown += _cases([entry.case for entry in draft.entries if entry.case])
    if draft.truthy:
        shown.append("Any truthy or falsy output will do.")
    for title, is_case in (("Check:", True), ("Left out:", False)):
        entries = (e for e in draft.entries if e.why and bool(e.case) == is_case)
        shown += _section(title, _by_reason(entries), _SHOWN_LINES)
    return shown


def _by_reason(entries: Iterable[drafts.Entry]) -> list[str]:
    reasons: dict[str, list[str]] = {}
    for lines, why, _ in entries:
        number, text = lines[0]
        more = f" (to line {lines[-1][0]})" if lines[1:] else ""
        reasons.setdefault(why, []).append(f"  line {number}: {safe(text.strip())}{more}")
    return [line for why, lines in reasons.items() for line in (f"{why}:", *_clipped(lines, 6))]


def _cases(cases: list[Sides]) -> list[str]:
    lines = [f"{clip(_side(given), WIDTH // 2 - 3)} -> {_side(output)}" for given, output in cases]
    return _section(f"Read {plural(len(cases), 'case')}:", lines, _SHOWN_CASES)


def _side(side: bytes) -> str:
    text = safe(side)
    return f'"{text}"' if not text or text != text.strip() else text


def _clipped(lines: list[str], most: int) -> list[str]:
    if len(lines) <= most:
        return lines
    return [*lines[: most - 3], f"  … {len(lines) - most + 1:,} more", *lines[-2:]]


def _section(title: str, lines: list[str], most: int) -> list[str]:
    shown = [clip(f"  {line}", WIDTH) for line in _clipped(lines, most)]
    return [paint(title, "bold"), *shown] if lines else []


def ask(keyboard: int, choices: tuple[str, ...]) -> str:
    """The choice whose first letter is pressed. The end of the input takes the last choice."""
    keys = {choice[0].encode(): choice for choice in choices} | dict.fromkeys(
        (b"", b"\4"), choices[-1]
    )
    before = termios.tcgetattr(keyboard)
    try:
        tty.setcbreak(keyboard, termios.TCSAFLUSH)  # The rest of a paste must not answer.
        offers = [f"[{choice[0]}]{choice[1:]}" for choice in choices]
        say(paint(f"Press a key: {', '.join(offers[:-1])} or {offers[-1]}?", "bold"))
        while (key := os.read(keyboard, 1).lower()) not in keys:
            pass
        return keys[key]
    finally:
        termios.tcsetattr(keyboard, termios.TCSAFLUSH, before)
