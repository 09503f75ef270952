"""The client of the C++ runner, which starts every program and every tool."""

import heapq
import math
import os
import select
import shutil
import signal
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn, TypeVar

from . import lane as wire
from . import trouble
from .lane import Lane, Order
from .limits import TOOL, Command, Feed, Guard, Limits, Run

Item = TypeVar("Item")

_LARGEST_CHUNK = 64
_CHUNK_BYTES = 1 << 20
_CHUNKS_AHEAD = 4
"""For each job. It bounds the output that is held while an earlier case still runs."""


class Runner:
    """Keeps a lane for each program that runs at once."""

    def __init__(self, binary: Path) -> None:
        self._binary = binary
        self._idle: dict[Guard, list[Lane]] = {guard: [] for guard in Guard}

    def take(self, guard: Guard) -> Lane:
        while self._idle[guard]:
            if (lane := self._idle[guard].pop()).is_open:
                return lane
        return Lane(self._binary, guard)

    def give_back(self, lane: Lane) -> None:
        self._idle[lane.guard].append(lane)

    def warm_up(self, guard: Guard, lanes: int) -> None:
        """Starts lanes before they are needed."""
        self._idle[guard].extend([self.take(guard) for _ in range(lanes)])

    def hand_over(self, guard: Guard, argv: Sequence[str]) -> NoReturn:
        """Replaces this process with a program that looks after the terminal itself."""
        wire.close_all()
        for number in (signal.SIGPIPE, signal.SIGXFSZ):
            signal.signal(number, signal.SIG_DFL)
        os.execv(self._binary, ["runner", str(guard.value), trouble.temporary_folder(), *argv])

    @contextmanager
    def scratch(self) -> Iterator[Path]:
        """An empty folder that is removed afterwards, even if this process is killed."""
        lane = self.take(Guard.NONE)
        folder = lane.folder / "files"
        try:
            folder.mkdir()
            yield folder
        finally:
            shutil.rmtree(folder, ignore_errors=True)
            self.give_back(lane)

    def run_tool(
        self,
        argv: Sequence[str],
        folder: Path | None = None,
        limits: Limits = TOOL,
        stdin: bytes = b"",
        guard: Guard = Guard.NONE,
    ) -> Run:
        """Runs a compiler or another tool, with messages in English and its litter in `folder`."""
        env = {**os.environ, "LC_ALL": "C", "TMPDIR": str(folder or "."), "CCACHE_DISABLE": "1"}
        (run,) = self.run_all(Command(argv[0], argv, env, limits, guard, folder), [stdin], Feed)
        return run

    def run_all(
        self, command: Command, items: Sequence[Item], feed: Callable[[Item], Feed], jobs: int = 1
    ) -> Generator[Run, None, None]:
        """A fresh process for each item. The runs come in order, and closing cancels the rest.

        The first item runs alone and the chunks then grow, so an early failure wastes little.
        """
        fields = wire.command_fields(command)
        waiting = [(0, len(items))] if items else []
        busy: dict[Lane, range] = {}
        done: dict[int, list[Run]] = {}
        following, size = 0, 1

        def hand_out() -> None:
            while waiting and len(busy) < (jobs if following else 1):
                if waiting[0][0] != following and len(done) >= _CHUNKS_AHEAD * jobs:
                    break
                first, end = heapq.heappop(waiting)
                share = min(size, end - first, math.ceil((len(items) - first) / jobs))
                chunk = _chunk(map(feed, items[first : first + share]))
                if first + len(chunk) < end:
                    heapq.heappush(waiting, (first + len(chunk), end))
                busy[lane := self.take(command.guard)] = range(first, first + len(chunk))
                lane.send(Order.RUN, fields, *chunk)

        try:
            while following < len(items):
                hand_out()
                for lane in _ready(list(busy)):
                    runs, asked = lane.receive_runs(), busy.pop(lane)
                    self.give_back(lane)
                    done[asked.start] = runs
                    if len(runs) < len(asked):
                        heapq.heappush(waiting, (asked.start + len(runs), asked.stop))
                    size = min(2 * max(size, len(runs)), _LARGEST_CHUNK)
                if size == _LARGEST_CHUNK:
                    hand_out()  # So that no core is idle while these runs are judged.
                while following in done:
                    runs = done.pop(following)
                    following += len(runs)
                    yield from runs
        finally:
            for lane in busy:
                lane.close()


def _chunk(feeds: Iterable[Feed]) -> list[bytes]:
    chunk, size = [], 0
    for feed in feeds:
        chunk.append(wire.feed_fields(feed))
        if (size := size + len(chunk[-1])) > _CHUNK_BYTES:
            break
    return chunk


def _ready(lanes: list[Lane]) -> list[Lane]:
    if len(lanes) == 1:
        return lanes
    poll = select.poll()
    for lane in lanes:
        poll.register(lane, select.POLLIN)
    ready = dict(poll.poll())
    return [lane for lane in lanes if lane.fileno() in ready]


class Process:
    """A running program. Its time counts only while someone waits for it, in `read`.

    With `stdin` None it is interactive: input is a pipe and output a raw pseudo-terminal. With a
    `date`, the preloaded clock starts there.
    """

    def __init__(
        self, runner: Runner, command: Command, stdin: bytes | None = None, date: int | None = None
    ) -> None:
        self.over = False
        self.printed = 0
        self._runner = runner
        self._lane = runner.take(command.guard)
        self._run: Run | None = None
        if date:
            self.set_clock(date)
        given = b"" if stdin is None else wire.text(stdin)
        self._lane.send(Order.START, wire.command_fields(command), given)

    def set_clock(self, date: int) -> None:
        """Takes effect with the next `send`."""
        if not self.over:
            self._lane.queue(Order.SET_CLOCK, wire.number(date))

    def send(self, data: bytes) -> None:
        self._tell(Order.SEND, wire.text(data))

    def end_input(self) -> None:
        """Closes the input, once all that was sent is in the pipe."""
        self._tell(Order.END_INPUT)

    def read(self, wait: float | None = None) -> bytes:
        """More output, or nothing once it is over. With `wait`, gives up then, and is not timed."""
        if self.over:
            return b""
        self._lane.send(Order.READ, wire.seconds(-1 if wait is None else wait))
        reply = self._lane.receive()
        self.over, output = any(reply[:8]), reply[8:]
        self.printed += len(output)
        return output

    def close(self) -> Run:
        """Stops the program, if it still runs, and all that it started."""
        if self._run is None:
            self.over = True
            self._lane.send(Order.CLOSE)
            (self._run,) = self._lane.receive_runs()
            self._runner.give_back(self._lane)
        return self._run

    def abandon(self) -> None:
        """Like `close`, but safe after an exception has cut a message short."""
        if self._run is None:
            self.over = True
            self._lane.close()

    def _tell(self, order: Order, *fields: bytes) -> None:
        if not self.over:
            self._lane.send(order, *fields)
