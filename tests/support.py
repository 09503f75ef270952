"""Runs the product as its users do: as a command, in a workspace, sometimes on a terminal."""

import contextlib
import json
import os
import pty
import select
import subprocess
import sys
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
GOLF = [sys.executable, str(ROOT / "harness/golf")]
CACHE = ROOT / "build/.tests/cache"
PATIENCE = 600
"""Only a guard against a hang. No test asserts a speed."""

HI = '#include<cstdio>\nint main(){puts("hi");}'
DOUBLE = (ROOT / "tests/data/double.cpp").read_text()


def c(body):
    """A program with the usual headers and that body for main."""
    headers = ("cstdio", "cstdlib", "csignal", "unistd.h", "syscall.h")
    return "".join(f"#include<{name}>\n" for name in headers) + f"int main(){{{body}}}"


def environment(**changes):
    dropped = ("CXX", "NO_COLOR", "MAKEFLAGS", "MAKELEVEL", "GOLF_TARGET")
    dropped += ("PYTHONDONTWRITEBYTECODE",)  # Or each command would compile the harness again.
    env = {name: value for name, value in os.environ.items() if name not in dropped}
    return env | {"GOLF_CACHE": str(CACHE), "TERM": "xterm"} | changes


def run(command, cwd=None, stdin="", **env):
    return subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        input=stdin,
        env=environment(**env),
        capture_output=True,
        encoding="utf-8",
        errors="surrogateescape",
        timeout=PATIENCE,
        check=False,
    )


class Space:
    def __init__(self, root):
        self.root = root
        for part in ("golfed", "expected"):
            (root / part).mkdir(parents=True, exist_ok=True)

    def write(self, name, data):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data.encode(errors="surrogateescape") if isinstance(data, str) else data)
        return path

    def golf(self, *words, stdin="", **env):
        return run([*GOLF, *words], self.root, stdin, **env)

    def rows(self, *words, **env):
        done = self.golf(*words, "--json", **env)
        assert done.returncode in (0, 1), done.stderr
        return json.loads(done.stdout)["variants"]

    def judge(self, puzzle, source, command="check", suffix=".cpp", **env):
        """Saves the source as the variant `v`, and returns its row."""
        self.write(f"golfed/{puzzle}/v{suffix}", source)
        (row,) = self.rows(command, f"{puzzle}/v", **env)
        return row

    def start(self, *words, **env):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "stdin": subprocess.DEVNULL}
        return subprocess.Popen(
            [*GOLF, *words], cwd=self.root, env=environment(**env), start_new_session=True, **pipes
        )

    def terminal(self, *words, **env):
        return Terminal([*GOLF, *words], self.root, **env)


def assert_problem(done, *words):
    """Exit status 2 and one line, which holds all these words."""
    assert done.returncode == 2, done.stdout + done.stderr
    assert done.stderr.count("\n") == 1, done.stderr
    for word in words:
        assert word in done.stderr


def eventually(condition):
    deadline = time.monotonic() + 60
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return value


def alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


class Marked:
    """Finds a test's own programs by a process name, since the sandbox lets them write nowhere."""

    def __init__(self):
        self._name = os.urandom(7).hex()
        self.statement = f'syscall(SYS_prctl,15,"{self._name}");'

    def pids(self):
        found = []
        for path in Path("/proc").glob("[0-9]*/comm"):
            with contextlib.suppress(OSError):
                if path.read_text() == f"{self._name}\n" and alive(path.parent.name):
                    found.append(path.parent.name)
        return found


def needs_par_toolchain():
    from golfbench.compiler import toolchain

    if toolchain.find("g++").name != "g++-12 x86_64 debian":
        pytest.skip("the figures are for g++-12 x86_64 debian")


class Terminal:
    """A command on a pseudo-terminal."""

    def __init__(self, command, cwd, **env):
        self.seen = ""
        self._at = 0
        self.status = None
        env = environment(**env)
        self.pid, self.master = pty.fork()
        if self.pid == 0:
            try:
                os.chdir(cwd)
                os.execve(command[0], list(map(str, command)), env)
            finally:
                os._exit(127)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.status is None:
            os.kill(self.pid, 9)
            os.waitpid(self.pid, 0)
        os.close(self.master)

    def type(self, text):
        os.write(self.master, text.encode())

    def _more(self):
        assert select.select([self.master], [], [], 120)[0], self.seen
        with contextlib.suppress(OSError):
            data = os.read(self.master, 1 << 16)
            self.seen += data.decode(errors="replace").replace("\r\n", "\n")
            return bool(data)
        return False

    def expect(self, text):
        """Waits for the text, after whatever was expected before."""
        while text not in self.seen[self._at :]:
            assert self._more(), self.seen
        self._at = self.seen.index(text, self._at) + len(text)

    def wait(self):
        while self._more():
            pass
        self.status = os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1])
        return self.status


def isolated(script, command):
    """A command that first runs `script` with mounts of its own. Skips where it may not."""
    unshare = ["unshare", "--map-root-user", "--mount", "sh", "-ec"]
    if run([*unshare, "mount -t tmpfs none /mnt"]).returncode:
        pytest.skip("this system does not allow a mount namespace")
    return [*unshare, f'{script}\nexec "$@"', "sh", *command]


def puzzle(space, cases, settings=""):
    """Stores each `input -> output` as it stands, without the importer."""
    for number, line in enumerate(cases.split(" | "), 1):
        given, output = line.split(" -> ")
        space.write(f"expected/p/c{number}.in", given + "\n")
        space.write(f"expected/p/c{number}.out", output + "\n")
    space.write("reference/p/puzzle.toml", settings)
    return space


def with_cases(space, cases):
    """Each key is an input, or a tuple of arguments."""
    for number, (given, wanted) in enumerate(cases.items()):
        if isinstance(given, tuple):
            space.write(f"expected/p/{number}.args", json.dumps(given))
        else:
            space.write(f"expected/p/{number}.in", given)
        space.write(f"expected/p/{number}.out", str(wanted))
    return space
