"""Starts every process, applies the limits, and leaves no process behind.

A child inherits its limits: they are lowered in this process just around the spawn, so there is no
moment at which the child runs without them. That is safe because the harness has no threads.
"""

import contextlib
import ctypes
import fcntl
import functools
import os
import resource
import select
import signal
import termios
import time
import tty
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from .errors import Problem

MIB = 1 << 20
GIB = 1 << 30
_CHUNK = 1 << 16
_DOZE_SECONDS = 0.005
_PR_SET_PDEATHSIG = 1
_PR_SET_CHILD_SUBREAPER = 36
_DEFAULT_SIGNALS = (signal.SIGPIPE, signal.SIGXFSZ, signal.SIGINT, signal.SIGQUIT, signal.SIGHUP)

_known: set[int] = set()
"""The children that someone is looking after. Any other is a stray."""
_inherited: set[int] = set()
"""Children that a shell started before it became this process. They are never ended."""


@dataclass(frozen=True)
class Limits:
    seconds: float = 2
    memory: int | None = GIB
    output: int = 8 * MIB
    file_size: int = 8 * MIB
    stack: int = 8 * MIB
    stderr: int = _CHUNK
    """How much of standard error is kept. More is no fault."""
    patient: bool = False
    """Whether the time starts again whenever there is output."""


COMPILE = Limits(seconds=30, memory=2 * GIB, file_size=GIB, stderr=8 * MIB)
TOOL = Limits(seconds=300, memory=None, output=GIB, file_size=GIB, stack=256 * MIB)


@dataclass(frozen=True)
class Run:
    stdout: bytes
    stderr: bytes
    status: int | None
    """The exit status, minus the signal that killed it, or None where the harness stopped it."""
    limit: str
    """The limit that it passed: "timeout", "output-limit" or nothing."""
    peak_memory: int


@functools.cache
def _libc() -> ctypes.CDLL:
    return ctypes.CDLL(None)


def take_charge() -> None:
    """Makes this process inherit its children's orphans, so that it can end them."""
    _libc().prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    _known.clear()
    _inherited.clear()
    _inherited.update(_children())


def fork() -> int:
    """Forks a worker, which is sent SIGTERM if this process dies, even by SIGKILL."""
    parent = os.getpid()
    if pid := os.fork():
        _known.add(pid)
        return pid
    # In a group of its own, a worker outlives a kill of the whole job long enough to clean up.
    os.setpgid(0, 0)
    _libc().prctl(_PR_SET_PDEATHSIG, int(signal.SIGTERM), 0, 0, 0)
    if os.getppid() != parent:
        os._exit(1)
    take_charge()
    return 0


def reap(pid: int) -> tuple[int, int]:
    """Waits for a child, then ends any orphans. Returns its status and its peak memory."""
    _, status, usage = os.wait4(pid, 0)
    _known.discard(pid)
    _end_strays()
    return os.waitstatus_to_exitcode(status), usage.ru_maxrss * 1024


def end_all() -> None:
    """Ends every process that this one started, and theirs."""
    _known.clear()
    _end_strays()


def _end_strays() -> None:
    while strays := _children() - _known - _inherited:
        for pid in strays:
            os.kill(pid, signal.SIGKILL)
        for pid in strays:
            os.waitpid(pid, 0)


def _children() -> set[int]:
    try:
        os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
        with open("/proc/thread-self/children", "rb", buffering=0) as listing:
            return set(map(int, listing.read().split()))
    except ChildProcessError:
        return set()
    except FileNotFoundError:  # A kernel built without that file.
        found = set()
        for stat in Path("/proc").glob("[0-9]*/stat"):
            with contextlib.suppress(OSError):
                if int(stat.read_bytes().rpartition(b")")[2].split()[1]) == os.getpid():
                    found.add(int(stat.parent.name))
        return found


def addresses_are_random() -> bool:
    query, no_randomize = 0xFFFFFFFF, 0x40000
    if _libc().personality(ctypes.c_ulong(query)) & no_randomize:
        return False
    with contextlib.suppress(OSError):
        return Path("/proc/sys/kernel/randomize_va_space").read_text().strip() != "0"
    return True


def hand_over(path: Path, arguments: Sequence[str]) -> None:
    """Replaces this process with a program that looks after the terminal itself."""
    for number in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(number, signal.SIG_DFL)
    os.execv(path, [str(path), *arguments])


def _spawn(
    path: str,
    argv: Sequence[str],
    env: Mapping[str, str],
    folder: Path,
    streams: Sequence[int],
    limits: Limits,
) -> int:
    wanted = {
        resource.RLIMIT_CORE: 0,
        resource.RLIMIT_FSIZE: limits.file_size,
        resource.RLIMIT_STACK: limits.stack,
    }
    if limits.memory is not None:
        wanted[resource.RLIMIT_AS] = limits.memory
    before = {kind: resource.getrlimit(kind) for kind in wanted}
    home = os.open(".", os.O_PATH)
    try:
        os.chdir(folder)
        for kind, soft in wanted.items():
            hard = before[kind][1]
            resource.setrlimit(kind, (soft if hard < 0 else min(soft, hard), hard))
        actions = [(os.POSIX_SPAWN_DUP2, stream, number) for number, stream in enumerate(streams)]
        return os.posix_spawn(
            path, list(argv), env, file_actions=actions, setsid=True, setsigdef=_DEFAULT_SIGNALS
        )
    except OSError as error:
        raise Problem(f"{path}: cannot be started: {error.strerror}") from None
    finally:
        for kind, pair in before.items():
            resource.setrlimit(kind, pair)
        os.fchdir(home)
        os.close(home)


def _input_file(data: bytes) -> int:
    file = os.memfd_create("input")
    os.pwrite(file, data, 0)
    return file


class Process:
    """A running program. Its time counts only while someone waits for it, in `read`.

    With `stdin` None it is interactive: input is a pipe and output a raw pseudo-terminal.
    """

    def __init__(
        self,
        path: str,
        argv: Sequence[str],
        limits: Limits,
        folder: Path,
        env: Mapping[str, str],
        stdin: bytes | None = b"",
    ) -> None:
        self.limits = limits
        self._left = limits.seconds
        self._stdout = bytearray()
        self._stderr = bytearray()
        self._unsent = bytearray()
        self._limit = ""
        self._exited = False
        self._ending = False
        self._run: Run | None = None
        if stdin is None:
            child_in, self._in = os.pipe()
            self._out, child_out = os.openpty()
            tty.setraw(child_out, termios.TCSANOW)
            os.set_blocking(self._in, False)
        else:
            child_in, self._in = _input_file(stdin), -1
            self._out, child_out = os.pipe()
        self._err, child_err = os.pipe()
        streams = (child_in, child_out, child_err)
        try:
            self._pid = _spawn(path, argv, env, folder, streams, limits)
        finally:
            for stream in streams:
                os.close(stream)
        _known.add(self._pid)
        self._exit = os.pidfd_open(self._pid)
        self._poll = select.poll()
        for watched in (self._out, self._err, self._exit):
            self._poll.register(watched, select.POLLIN)
        self._open = {self._out, self._err}

    @property
    def over(self) -> bool:
        return self._exited or bool(self._limit) or self._run is not None

    def send(self, data: bytes) -> None:
        self._unsent += data
        if self._in < 0:
            return
        try:
            del self._unsent[: os.write(self._in, self._unsent)]
        except BrokenPipeError:
            self._unsent.clear()
        except BlockingIOError:
            pass
        if self._ending and not self._unsent:
            os.close(self._in)
            self._in = -1

    def end_input(self) -> None:
        """Closes the input, once all that was sent is in the pipe."""
        self._ending = True
        self.send(b"")

    def read(self, wait: float | None = None) -> bytes:
        """More output, or nothing once it is over. With `wait`, gives up then, and is not timed."""
        seen = len(self._stdout)
        while len(self._stdout) == seen and not self.over:
            started = time.monotonic()
            seconds = self._left if wait is None else wait
            if self._unsent:
                self.send(b"")
                seconds = min(seconds, 0.001)
            for ready, events in self._poll.poll(max(seconds, 0) * 1000):
                if ready == self._exit:
                    self._exited = True
                else:
                    while self._take(ready) and events & select.POLLHUP and not self._limit:
                        pass
            if self._exited:
                self._drain()
            elif wait is not None:
                break
            elif self.limits.patient and len(self._stdout) > seen:
                self._left = self.limits.seconds
            else:
                self._left -= time.monotonic() - started
                if self._left <= 0:
                    self._limit = self._limit or "timeout"
        return bytes(self._stdout[seen:])

    def doze(self) -> None:
        """Gives the program a moment to end undisturbed. Waking for each of its writes is slow."""
        if not self.over:
            ending = select.poll()
            ending.register(self._exit, select.POLLIN)
            ending.poll(_DOZE_SECONDS * 1000)

    def finish(self) -> Run:
        try:
            self.doze()
            while self.read():
                pass
        finally:
            run = self.close()
        return run

    def close(self) -> Run:
        """Stops the program, if it still runs, and all that it started."""
        if self._run is None:
            if not self._exited:
                os.killpg(self._pid, signal.SIGKILL)
            status, peak = reap(self._pid)
            for stream in (self._in, self._out, self._err, self._exit):
                if stream >= 0:
                    os.close(stream)
            self._in = -1
            stopped = not self._exited and status == -signal.SIGKILL
            output = bytes(self._stdout), bytes(self._stderr)
            self._run = Run(*output, None if stopped else status, self._limit, peak)
        return self._run

    def _take(self, stream: int) -> bool:
        try:
            chunk = os.read(stream, _CHUNK)
        except BlockingIOError:
            return False
        except OSError:  # How a pseudo-terminal reports its end.
            chunk = b""
        if not chunk:
            self._poll.unregister(stream)
            self._open.remove(stream)
        elif stream == self._out:
            self._stdout += chunk
            if len(self._stdout) > self.limits.output:
                self._limit = "output-limit"
        elif len(self._stderr) < self.limits.stderr:
            self._stderr += chunk
        return bool(chunk)

    def _drain(self) -> None:
        """Takes what an ended program left unread, without waiting for children that it left."""
        if self._open:
            os.killpg(self._pid, signal.SIGKILL)
        for stream in list(self._open):
            fcntl.fcntl(stream, fcntl.F_SETFL, os.O_NONBLOCK)
            while self._take(stream) and stream == self._out and not self._limit:
                pass


def run_tool(
    command: Sequence[str], folder: Path, limits: Limits = TOOL, stdin: bytes = b""
) -> Run:
    """Runs a compiler or another tool, with its messages in English and its litter in `folder`."""
    env = {**os.environ, "LC_ALL": "C", "TMPDIR": str(folder)}
    return Process(command[0], command, limits, folder, env, stdin).finish()
