"""Runs work in forked processes, which inherit their task and send back only its results."""

import os
import pickle
import select
import signal
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing
from typing import Generic, NoReturn, TypeVar

from . import process
from .errors import Problem

Item = TypeVar("Item")
Value = TypeVar("Value")

_STOPS = {signal.SIGINT, signal.SIGTERM, signal.SIGHUP}


def interrupt(_number: int, _frame: object) -> NoReturn:
    """A signal handler that unwinds once, so that a second signal cannot cut the clean-up short."""
    signal.pthread_sigmask(signal.SIG_BLOCK, _STOPS)
    raise KeyboardInterrupt


def default_jobs() -> int:
    return len(os.sched_getaffinity(0))


class Worker(Generic[Value]):
    """A process that sends each value that `produce` yields."""

    def __init__(self, produce: Callable[[], Iterable[Value]]) -> None:
        self._pipe, sender = os.pipe()
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, _STOPS)
        self._pid = process.fork()
        if self._pid == 0:
            os.close(self._pipe)
            _serve(produce, sender)
        os.close(sender)
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)

    def fileno(self) -> int:
        return self._pipe

    def receive(self) -> Value:
        """The next value. Raises what the worker raised, or StopIteration after the last."""
        message: Value | BaseException = pickle.loads(self._read(int.from_bytes(self._read(8))))
        if isinstance(message, BaseException):
            raise message
        return message

    def _read(self, size: int) -> bytes:
        data = bytearray()
        while len(data) < size:
            if not (chunk := os.read(self._pipe, size - len(data))):
                raise Problem("a worker process of the harness was killed")
            data += chunk
        return bytes(data)

    def close(self) -> None:
        os.kill(self._pid, signal.SIGTERM)
        process.reap(self._pid)
        os.close(self._pipe)


def _serve(produce: Callable[[], Iterable[Value]], sender: int) -> NoReturn:
    def send(message: object) -> None:
        data = pickle.dumps(message)
        unsent = memoryview(len(data).to_bytes(8) + data)
        while unsent:
            unsent = unsent[os.write(sender, unsent) :]

    try:
        try:
            signal.signal(signal.SIGTERM, interrupt)
            signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOPS)
            for value in produce():
                send(value)
            send(StopIteration())
        except Exception as error:
            send(error)
        finally:
            signal.pthread_sigmask(signal.SIG_BLOCK, _STOPS)
    finally:
        try:
            process.end_all()
        finally:
            os._exit(0)


def as_completed(
    work: Callable[[Item], Value], items: Sequence[Item], jobs: int
) -> Generator[tuple[int, Value], None, None]:
    """Each item's index and result, as they finish. Closing the generator cancels the rest."""
    running: dict[Worker[Value], int] = {}

    def start(index: int) -> None:
        running[Worker(lambda: [work(items[index])])] = index

    try:
        for index in range(min(jobs, len(items))):
            start(index)
        started = len(running)
        while running:
            worker = select.select(list(running), [], [])[0][0]
            value, index = worker.receive(), running.pop(worker)
            worker.close()
            if started < len(items):
                start(started)
                started += 1
            yield index, value
    finally:
        for worker in running:
            worker.close()


def call(work: Callable[[], Value], seconds: float | None = None) -> Value:
    """Does one piece of work in a worker, which cleans up even if this process is killed.

    Raises TimeoutError if it takes longer than `seconds`.
    """
    with closing(Worker(lambda: [work()])) as worker:
        if not select.select([worker], [], [], seconds)[0]:
            raise TimeoutError
        return worker.receive()


def in_order(
    work: Callable[[Item], Value], items: Sequence[Item], jobs: int
) -> Generator[Value, None, None]:
    done: dict[int, Value] = {}
    following = 0
    with closing(as_completed(work, items, jobs)) as results:
        for index, value in results:
            done[index] = value
            while following in done:
                yield done.pop(following)
                following += 1
