"""Runs work in forked processes, which inherit their task and send back only its results."""

import fcntl
import os
import pickle
import select
import signal
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing
from typing import Generic, NoReturn, TypeVar

from . import lane
from .errors import Problem

Item = TypeVar("Item")
Value = TypeVar("Value")

_STOPS = {signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGIO}

_lifelines: set[int] = set()
"""This process holds one end of a pipe to each worker, which gets SIGIO when that end closes."""


def interrupt(_number: int, _frame: object) -> NoReturn:
    """A signal handler that unwinds once, so that a second signal cannot cut the clean-up short."""
    signal.pthread_sigmask(signal.SIG_BLOCK, _STOPS)
    raise KeyboardInterrupt


def default_jobs() -> int:
    return len(os.sched_getaffinity(0))


class Worker(Generic[Value]):
    """A process that sends each value that `produce` yields. It ends when this process does."""

    def __init__(self, produce: Callable[[], Iterable[Value]]) -> None:
        self._pipe, sender = os.pipe()
        lifeline, self._lifeline = os.pipe()
        _lifelines.add(self._lifeline)
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, _STOPS)
        try:
            self._pid = os.fork()
            if self._pid == 0:
                os.close(self._pipe)
                _serve(produce, sender, lifeline)
        except OSError as error:
            raise Problem(f"cannot start a worker process: {error.strerror}") from None
        finally:
            os.close(sender)
            os.close(lifeline)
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

    def stop(self) -> bool:
        """Tells the worker to end, and says whether it had yet to be told."""
        if running := self._lifeline in _lifelines:
            _lifelines.remove(self._lifeline)
            os.close(self._lifeline)
            os.close(self._pipe)
            self._lifeline = -1
        return running

    def has_ended(self) -> bool:
        """After `stop`. It must not be asked again once it has."""
        return os.waitpid(self._pid, os.WNOHANG)[0] != 0

    def close(self) -> None:
        """Stops the worker, and waits until it has cleaned up."""
        if self.stop():
            os.waitpid(self._pid, 0)


def _serve(produce: Callable[[], Iterable[Value]], sender: int, lifeline: int) -> NoReturn:
    def send(message: object) -> None:
        data = pickle.dumps(message)
        unsent = memoryview(len(data).to_bytes(8) + data)
        while unsent:
            unsent = unsent[os.write(sender, unsent) :]

    try:
        try:
            while _lifelines:
                os.close(_lifelines.pop())
            signal.signal(signal.SIGIO, interrupt)
            fcntl.fcntl(lifeline, fcntl.F_SETOWN, os.getpid())
            fcntl.fcntl(lifeline, fcntl.F_SETFL, os.O_ASYNC)
            # Ctrl-C reaches the whole job, but only the first process decides what it means.
            signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGIO})
            if not select.select([lifeline], [], [], 0)[0]:
                for value in produce():
                    send(value)
                send(StopIteration())
        except Exception as error:
            send(error)
        finally:
            signal.pthread_sigmask(signal.SIG_BLOCK, _STOPS)
    finally:
        try:
            lane.close_all()
        finally:
            os._exit(0)


def in_order(
    work: Callable[[Item], Value], items: Sequence[Item], jobs: int
) -> Generator[Value, None, None]:
    """Each item's result, from a worker of its own. Closing the generator cancels the rest."""
    running: dict[Worker[Value], int] = {}
    done: dict[int, Value] = {}
    unstarted = iter(enumerate(items))

    def start_next() -> None:
        if following := next(unstarted, None):
            index, item = following
            running[Worker(lambda: [work(item)])] = index

    try:
        for _ in range(min(jobs, len(items))):
            start_next()
        for wanted in range(len(items)):
            while wanted not in done:
                with closing(select.select(list(running), [], [])[0][0]) as worker:
                    done[running.pop(worker)] = worker.receive()
                start_next()
            yield done.pop(wanted)
    finally:
        for worker in running:
            worker.close()
