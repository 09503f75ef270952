"""Colour, progress, tables and text that is safe to send to a terminal."""

import os
import re
import shlex
import shutil
import sys
import textwrap
import unicodedata
from collections.abc import Sequence

from ..judge.verdict import Verdict

WIDTH = 80
_STYLES = {"bold": "1", "dim": "2", "red": "31", "green": "32", "yellow": "33", "reverse": "7"}
_ESCAPES = {"\0": r"\0", "\t": r"\t", "\n": r"\n", "\r": r"\r"}
_progress = ""
_warned: set[str] = set()


def is_screen() -> bool:
    return sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


def coloured() -> bool:
    return is_screen() and not os.environ.get("NO_COLOR")


def paint(text: str, style: str) -> str:
    return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if style and text and coloured() else text


def verdict_style(verdict: Verdict) -> str:
    return {Verdict.PASS: "green", Verdict.SKIPPED: "yellow"}.get(verdict, "red")


def safe(text: str | bytes, keep: str = "") -> str:
    """The text with each control code, but those in `keep`, and each invalid byte as an escape."""
    if isinstance(text, bytes):
        text = text.decode(errors="surrogateescape")
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() or char in keep else _escape(char) for char in text)


def _escape(char: str) -> str:
    data = char.encode(errors="surrogateescape" if "\udc80" <= char <= "\udcff" else "replace")
    return _ESCAPES.get(char) or "".join(f"\\x{byte:02x}" for byte in data)


def visible(line: bytes) -> str:
    """Like `safe`, and with spaces shown too."""
    return safe(line).replace(" ", "·")


def width(text: str) -> int:
    wide = sum(unicodedata.east_asian_width(char) in "WF" for char in text)
    return len(text) + wide - sum(bool(unicodedata.combining(char)) for char in text)


def clip(text: str, room: int) -> str:
    if width(text) <= room:
        return text
    text = text[:room]
    while text and width(text) >= room:
        text = text[:-1]
    return text + "…"


def pad(text: str, room: int, right: bool = False) -> str:
    text = clip(text, room)
    gap = " " * (room - width(text))
    return gap + text if right else text + gap


def table(rows: Sequence[Sequence[str]], align: str, elastic: int) -> list[list[str]]:
    """Cells padded as `align` says with < and >. Column `elastic` shrinks to fit the width."""
    cells = [[safe(cell) for cell in row] for row in rows]
    widths = [max(width(row[column]) for row in cells) for column in range(len(align))]
    spare = WIDTH - sum(widths) - 2 * (len(widths) - 1)
    widths[elastic] = max(8, widths[elastic] + spare) if spare < 0 else widths[elastic]
    return [
        [pad(cell, room, side == ">") for cell, room, side in zip(row, widths, align, strict=True)]
        for row in cells
    ]


def joined(cells: Sequence[str]) -> str:
    return "  ".join(cells).rstrip()


def wrap(text: str, indent: str = "") -> list[str]:
    hang = f"{indent}  " if indent else ""
    return textwrap.wrap(
        safe(text), WIDTH, initial_indent=indent, subsequent_indent=hang, break_on_hyphens=False
    )


def folded(text: str) -> list[str]:
    """Its lines, cut where they reach the terminal's edge. Colours take no room."""
    piece = rf"(?:(?:\x1b\[\d+m)*+.(?:\x1b\[0m)?){{1,{shutil.get_terminal_size().columns - 1}}}"
    return re.findall(piece, text)


def plural(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def say(*lines: str) -> None:
    progress("")
    print(*lines, sep="\n", flush=True)


def warn(text: str) -> None:
    progress("")
    print(f"golf: {safe(text)}", file=sys.stderr, flush=True)


def warn_once(text: str) -> None:
    if text and text not in _warned:
        _warned.add(text)
        warn(text)


def write_bytes(data: bytes) -> None:
    sys.stdout.buffer.write(data)
    sys.stdout.buffer.flush()


def progress(text: str) -> None:
    """Shows a line that the next output replaces, on a terminal only."""
    global _progress
    if sys.stderr.isatty() and is_screen():
        room = min(WIDTH, shutil.get_terminal_size().columns) - 1
        line = clip(safe(text), room)
        if line or _progress:
            print(f"\r{' ' * width(_progress)}\r{line}", end="", file=sys.stderr, flush=True)
        _progress = line


def command(*words: str, anywhere: bool = False) -> str:
    """A golf command as this user can type it, with the same compiler: here, or `anywhere`."""
    launcher = os.path.abspath(sys.argv[0]) if anywhere else sys.argv[0]
    on_path = shutil.which("golf")
    if on_path and os.path.exists(launcher) and os.path.samefile(on_path, launcher):
        launcher = "golf"
    compiler = f"CXX={shlex.quote(os.environ['CXX'])} " if os.environ.get("CXX") else ""
    return safe(compiler + shlex.join([launcher, *words]))
