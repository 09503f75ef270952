"""One runner process, and the messages to and from it. The format is in runner/wire.hpp."""

import os
import struct
from collections.abc import Iterable
from contextlib import suppress
from enum import IntEnum
from functools import cached_property
from pathlib import Path
from signal import SIGKILL

from . import trouble
from .errors import Problem
from .limits import Command, Ending, Feed, Guard, Run

_NUMBER = struct.Struct("q")
_RUN = struct.Struct("8q")
_MICROSECONDS = 1e6
_ENDINGS = tuple(Ending)


class Order(IntEnum):
    """The numbers are those of runner/main.cpp."""

    RUN = 0
    START = 1
    SEND = 2
    SET_CLOCK = 3
    END_INPUT = 4
    READ = 5
    CLOSE = 6


number = _NUMBER.pack


def seconds(value: float) -> bytes:
    return number(round(value * _MICROSECONDS))


def text(data: bytes) -> bytes:
    return number(len(data)) + data


def _texts(words: Iterable[str | Path]) -> bytes:
    encoded = [text(os.fsencode(word)) for word in words]
    return number(len(encoded)) + b"".join(encoded)


def command_fields(command: Command) -> bytes:
    limits = command.limits
    sizes = (limits.memory or 0, limits.output, limits.file_size, limits.stack, limits.stderr)
    return b"".join(
        [
            text(os.fsencode(command.path)),
            _texts(command.argv),
            _texts(map("=".join, command.env.items())),
            text(os.fsencode(command.folder or "")),
            seconds(limits.seconds),
            seconds(limits.silence or 0),
            *map(number, sizes),
            number(command.piped_input),
            _texts(command.preload),
        ]
    )


def feed_fields(feed: Feed) -> bytes:
    return (_texts(feed.args) if feed.args else number(0)) + text(feed.stdin)


class Lane:
    """Runs one program at a time. Closing it, or the death of this process, ends that program."""

    def __init__(self, binary: Path, guard: Guard) -> None:
        self.guard = guard
        requests, self._requests = os.pipe()
        self._replies, replies = os.pipe()
        self._kills = trouble.memory_kills()
        self._queued = b""
        streams = [(os.POSIX_SPAWN_DUP2, requests, 0), (os.POSIX_SPAWN_DUP2, replies, 1)]
        argv = ["runner", str(guard.value), trouble.temporary_folder()]
        try:
            self._pid = os.posix_spawn(binary, argv, os.environ, file_actions=streams)
        finally:
            os.close(requests)
            os.close(replies)
        _open.add(self)

    @property
    def is_open(self) -> bool:
        return self in _open

    @cached_property
    def folder(self) -> Path:
        """A scratch folder that lasts as long as the lane."""
        return Path(os.fsdecode(self._message()))

    def fileno(self) -> int:
        """Becomes readable with the next reply."""
        _ = self.folder
        return self._replies

    def queue(self, order: Order, *fields: bytes) -> None:
        """Holds a request back until the next `send`, so that the runner wakes only once."""
        self._queued += text(b"".join([number(order), *fields]))

    def send(self, order: Order, *fields: bytes) -> None:
        self.queue(order, *fields)
        unsent, self._queued = memoryview(self._queued), b""
        with suppress(BrokenPipeError):  # The next reply says why.
            while unsent:
                unsent = unsent[os.write(self._requests, unsent) :]

    def receive(self) -> bytes:
        self.fileno()
        return self._message()

    def receive_runs(self) -> list[Run]:
        data, at, runs = self.receive(), 0, []
        while at < len(data):
            ending, code, peak, spent, asleep, out, err, deed = _RUN.unpack_from(data, at)
            start = at + _RUN.size
            end = start + out + err
            at = end + deed
            times = spent / _MICROSECONDS, asleep / _MICROSECONDS
            outputs = data[start : start + out], data[start + out : end]
            denied = os.fsdecode(data[end:at]) if deed else ""
            runs.append(Run(_ENDINGS[ending], code, peak, *times, *outputs, denied))
            if code == SIGKILL and runs[-1].signal and trouble.memory_kills() > self._kills:
                raise Problem("the machine ran out of memory, and the kernel killed a program")
        return runs

    def close(self) -> None:
        if self.is_open:
            self.disown()
            os.waitpid(self._pid, 0)

    def disown(self) -> None:
        _open.remove(self)
        os.close(self._requests)
        os.close(self._replies)

    def _message(self) -> bytes:
        size, is_trouble = struct.unpack("2q", self._read(2 * _NUMBER.size))
        body = self._read(size - _NUMBER.size)
        if is_trouble:
            self.close()
            raise Problem(os.fsdecode(body))
        return body

    def _read(self, size: int) -> bytes:
        chunks = []
        while size:
            if not (chunk := os.read(self._replies, min(size, 1 << 16))):
                self.close()
                raise Problem("the runner, which starts the programs, was killed")
            chunks.append(chunk)
            size -= len(chunk)
        return b"".join(chunks)


_open: set[Lane] = set()


def close_all() -> None:
    """Ends every program that this process started, and waits until nothing of them is left."""
    for lane in list(_open):
        lane.close()


def _disown_all() -> None:
    """A forked worker lets go of its parent's lanes, so that they still end with the parent."""
    for lane in list(_open):
        lane.disown()


os.register_at_fork(after_in_child=_disown_all)
