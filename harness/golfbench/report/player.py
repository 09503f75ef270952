"""Relays a person's lines or key presses to a running program, and its output back."""

import os
import select
import sys
import termios
import time
import tty
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from ..judge.endings import bad_ending
from ..judge.launch import Launch
from ..system.limits import Ending
from ..system.runner import Process
from . import terminal

STDIN = 0
_POLL_SECONDS = 0.02
_SETTLE_SECONDS = 0.3
_ARROWS = (b"\x1b[A", b"\x1b[D", b"\x1b[B", b"\x1b[C")
_END_OF_INPUT = b"\x04"
_CLEAR = "\x1b[H\x1b[J"


@contextmanager
def _single_keys() -> Iterator[None]:
    before = termios.tcgetattr(STDIN)
    try:
        tty.setcbreak(STDIN)
        yield
    finally:
        termios.tcsetattr(STDIN, termios.TCSAFLUSH, before)


class Player:
    """Stands between a person and a running program."""

    def __init__(self, child: Process, flood: int) -> None:
        self._child = child
        self._flood = flood
        self._unanswered = 0
        """Bytes of output since the last input."""
        self._ends_line = True

    @property
    def _going(self) -> bool:
        return not self._child.over and self._unanswered <= self._flood

    def finish(self) -> None:
        """Shows the rest of the output, under the time limit."""
        while self._going:
            self._show(self._heard(self._child.read()))

    def type_lines(self, lines: int | None, interactive: bool) -> None:
        typed = b"\n"
        remaining = lines if os.isatty(STDIN) else None
        while self._going and remaining != 0:
            self._show(self._response(_POLL_SECONDS))
            if select.select([STDIN], [], [], 0)[0]:
                previous, typed = typed, os.read(STDIN, self._flood)
                if not typed:
                    self._send(b"" if previous.endswith(b"\n") else b"\n")
                    break
                self._send(typed)
                remaining = remaining and max(0, remaining - typed.count(b"\n"))
        if interactive:  # Its input is never closed: at the end of it, golfed games spin.
            self._show(self._response(_SETTLE_SECONDS))
        else:
            self._child.end_input()
            self.finish()

    def press_keys(self, title: str, keys: str) -> None:
        own = [key.encode() for key in keys]
        meaning = dict(zip(_ARROWS + (b"w", b"a", b"s", b"d") + tuple(own), own * 3, strict=True))
        quits = {_END_OF_INPUT, b"", b"q"} - set(own)
        help_line = (
            f"{terminal.safe(title)}: arrows or {' '.join(keys)} (up left down right);"
            f" {'q' if b'q' in quits else 'Ctrl-D'} quits"
        )
        with _single_keys():
            self._redraw(help_line, self._response(_SETTLE_SECONDS, _POLL_SECONDS), always=True)
            while self._going:
                if select.select([STDIN], [], [], 0)[0]:
                    if (key := _read_key()) in quits:
                        return
                    if key in meaning:
                        self._send(meaning[key] + b"\n")
                self._redraw(help_line, self._response(_POLL_SECONDS))

    def outcome(self, launch: Launch) -> int:
        run = self._child.close()
        if not self._ends_line and sys.stdout.isatty():
            print(flush=True)
        if run.stderr:
            print(terminal.safe(run.stderr, keep="\n\t").rstrip("\n"), file=sys.stderr)
        if self._unanswered > self._flood:
            run = run._replace(ending=Ending.TOO_MUCH_OUTPUT)
            launch = replace(launch, limits=replace(launch.limits, output=self._flood))
        if found := bad_ending(run, launch):
            terminal.warn(f"{found[0]}: {found[1]}{run.denial}")
        elif run.denied:
            terminal.warn(f"it ended{run.denial}")
        return int(bool(found))

    def _send(self, data: bytes) -> None:
        self._unanswered = 0
        self._child.send(data)

    def _heard(self, data: bytes) -> bytes:
        self._unanswered += len(data)
        return data

    def _response(self, first: float, then: float | None = None) -> bytes:
        """The output up to a pause: `first` seconds before any has come, and `then` after."""
        data = b""
        deadline = time.monotonic() + 1
        while self._going and time.monotonic() < deadline:
            if not (more := self._heard(self._child.read(then if data and then else first))):
                break
            data += more
        return data

    def _redraw(self, help_line: str, data: bytes, always: bool = False) -> None:
        half = len(data) // 2
        if data[:half] == data[half:]:  # The newline after a key may print the frame again.
            data = data[:half]
        if data.strip() or always:
            print((_CLEAR if terminal.is_screen() else "") + help_line + "\n", flush=True)
            self._show(data)

    def _show(self, data: bytes) -> None:
        if data:
            self._ends_line = data.endswith(b"\n")
            escaped = sys.stdout.isatty()
            terminal.write_bytes(terminal.safe(data, keep="\n\t").encode() if escaped else data)


def _read_key() -> bytes:
    key = os.read(STDIN, 1)
    if key == b"\x1b" and select.select([STDIN], [], [], _POLL_SECONDS)[0]:
        key += os.read(STDIN, 2).replace(b"O", b"[")
    return key
