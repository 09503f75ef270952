"""golf play: runs a variant for a person, who types its input or presses its keys."""

import os
import select
import sys
import termios
import time
import tty
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

from .. import definition, files, process, results, workspace
from ..bench import Bench
from ..errors import Problem
from ..process import Process
from ..puzzle import Case
from ..report import failure, rows, terminal
from ..subject import Subject
from ..verdict import Failure, Verdict, fate
from ..workspace import Target, Workspace

_STDIN = 0
_POLL_SECONDS = 0.02
_SETTLE_SECONDS = 0.3
_FLOOD = 1 << 16
_ARROWS = (b"\x1b[A", b"\x1b[D", b"\x1b[B", b"\x1b[C")
_END_OF_INPUT = b"\x04"
_CLEAR = "\x1b[H\x1b[J"


def run(args: Namespace) -> int:
    home = workspace.find()
    target = _chosen(home, args.target)
    bench = results.benches(home, [target])[target.puzzle]
    case = _case(bench, target, args.case) if args.case else None
    terminal.progress(f"building {target}")
    program, built = results.built(bench, target)
    if isinstance(built, Failure):
        result = results.Result(target, program, bench.chain.name, Verdict(failure=built))
        terminal.say(rows.line(result, rows.name_width([target])), *failure.explain(result, "", 1))
        return 1
    subject = bench.subject(built, program)
    given = tuple(args.arguments)
    lines = None if bench.puzzle.hooks.interactive else _lines_per_case(bench)
    if not program and bench.puzzle.hooks.interactive or not program and given and not case:
        terminal.progress("")
        process.hand_over(home.binary(target), given)
    if subject.takes_args and not (case or given):
        _tell(f"{target} takes arguments. Type {_amount(lines)}, one for each.")
        case = Case("typed", b"".join(_typed_lines(lines)), b"")
    stdin, arguments = subject.feed(case) if case else (None, ())
    if stdin is None and (subject.takes_args or lines == 0):
        stdin = b""
    if not (case or given) and all(
        known.args for known in bench.puzzle.cases or [Case("", "", "")]
    ):
        _tell(f"This puzzle passes arguments: {terminal.command('play', str(target), '--', 'ARG')}")
    longest = max((len(known.output) for known in bench.puzzle.cases), default=0)
    with (
        files.scratch() as folder,
        closing(subject.start(folder, stdin, arguments + given)) as child,
    ):
        player = _Player(child, max(_FLOOD, 4 * longest))
        if stdin is not None:
            player.finish()
        elif subject.keys and os.isatty(_STDIN):
            player.press_keys(target, subject.keys)
        else:
            ending = "Ctrl-C stops it" if lines else "Ctrl-D ends the input"
            _tell(f"{target} reads standard input. Type {_amount(lines)}; {ending}.")
            player.type_lines(lines, bench.puzzle.hooks.interactive)
        return player.outcome(subject, built)


def _chosen(home: Workspace, word: str) -> Target:
    targets = home.targets([word])
    references = [target for target in targets if not target.path]
    return references[0] if references else home.one_variant(word)


def _case(bench: Bench, target: Target, name: str) -> Case:
    if bench.puzzle.hooks.interactive:
        replay = terminal.command("check", str(target), "--case", name)
        raise Problem(f"--case {name}: an interactive case is played by the judge: {replay}")
    if not (narrowed := bench.puzzle.narrowed(name)):
        raise definition.no_such_case(name, [case.name for case in bench.puzzle.cases])
    return narrowed.cases[0]


def _lines_per_case(bench: Bench) -> int | None:
    """How many lines of input there are, where several cases all agree."""
    counts = {case.input.count(b"\n") for case in bench.puzzle.cases}
    sure = len(bench.puzzle.cases) > 1 or counts == {0}
    return counts.pop() if len(counts) == 1 and sure else None


def _amount(lines: int | None) -> str:
    return terminal.plural(lines, "line") if lines else "lines"


def _typed_lines(lines: int | None) -> Iterator[bytes]:
    for number, line in enumerate(sys.stdin.buffer, 1):
        yield line
        if number == lines:
            break


def _tell(text: str) -> None:
    terminal.progress("")
    print(*terminal.wrap(text), sep="\n", file=sys.stderr, flush=True)


@contextmanager
def _single_keys() -> Iterator[None]:
    before = termios.tcgetattr(_STDIN)
    try:
        tty.setcbreak(_STDIN)
        yield
    finally:
        termios.tcsetattr(_STDIN, termios.TCSAFLUSH, before)


class _Player:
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
        remaining = lines if os.isatty(_STDIN) else None
        while self._going and remaining != 0:
            self._show(self._response(_POLL_SECONDS))
            if select.select([_STDIN], [], [], 0)[0]:
                previous, typed = typed, os.read(_STDIN, _FLOOD)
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

    def press_keys(self, target: Target, keys: str) -> None:
        own = [key.encode() for key in keys]
        meaning = dict(zip(_ARROWS + (b"w", b"a", b"s", b"d") + tuple(own), own * 3, strict=True))
        quits = {_END_OF_INPUT, b"", b"q"} - set(own)
        help_line = (
            f"{terminal.safe(str(target))}: arrows or {' '.join(keys)} (up left down right);"
            f" {'q' if b'q' in quits else 'Ctrl-D'} quits"
        )
        with _single_keys():
            self._redraw(help_line, self._response(_SETTLE_SECONDS, _POLL_SECONDS), always=True)
            while self._going:
                if select.select([_STDIN], [], [], 0)[0]:
                    if (key := _read_key()) in quits:
                        return
                    if key in meaning:
                        self._send(meaning[key] + b"\n")
                self._redraw(help_line, self._response(_POLL_SECONDS))

    def outcome(self, subject: Subject, binary: Path) -> int:
        run = self._child.close()
        if not self._ends_line and sys.stdout.isatty():
            print(flush=True)
        if run.stderr:
            print(terminal.safe(run.stderr, keep="\n\t").rstrip("\n"), file=sys.stderr)
        if self._unanswered > self._flood:
            run, limits = (
                replace(run, limit="output-limit"),
                replace(subject.limits, output=self._flood),
            )
        else:
            limits = subject.limits
        if found := fate(run, limits, binary):
            terminal.warn(f"{found[0]}: {found[1]}")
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
    key = os.read(_STDIN, 1)
    if key == b"\x1b" and select.select([_STDIN], [], [], _POLL_SECONDS)[0]:
        key += os.read(_STDIN, 2).replace(b"O", b"[")
    return key
