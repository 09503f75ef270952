"""Finds a compiler, and names it with all else that a golfed program can lean on."""

import contextlib
import functools
import os
import re
import shlex
import shutil
import subprocess
from collections.abc import Collection
from dataclasses import dataclass, replace
from pathlib import Path

from ..system import files
from ..system.cache import digest
from ..system.errors import Problem
from ..workspace.settings import Settings
from . import hardening

_SEARCH_PATHS = ("CPATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "COMPILER_PATH", "GCC_EXEC_PREFIX")
_INERT_FLAG = re.compile(r"-O0|-pipe|-w|-g\d?|-W(?![lap],|error)\S*|-f(no-)?diagnostics-\S*")
_ADDR_NO_RANDOMIZE = 0x40000
_MACHINE = os.uname().machine


@dataclass(frozen=True)
class Toolchain:
    path: str
    family: str
    """Either g++ or clang++."""
    version: int
    distribution: str
    identity: str
    """Changes when the compiler is replaced, even under the same name."""
    flags: tuple[str, ...] = ()
    borrowed: str = ""
    """Another distribution, whose hardening defaults replace this one's."""

    @property
    def name(self) -> str:
        return self._name(self.distribution)

    @property
    def declaration(self) -> str:
        """What a variant that was made with this toolchain puts after @toolchain."""
        return self._name(self.borrowed or self.distribution)

    @property
    def arguments(self) -> tuple[str, ...]:
        return (*hardening.flags_of(self.borrowed, _MACHINE), *self.flags)

    @property
    def key(self) -> str:
        return digest(self.identity, self.arguments)

    @property
    def sanitized(self) -> bool:
        return any(flag.startswith("-fsanitize=") for flag in self.flags)

    def with_flags(self, *flags: str) -> "Toolchain":
        return replace(self, flags=self.flags + flags)

    def with_sanitizers(self) -> "Toolchain":
        return self.with_flags("-fsanitize=address,undefined", "-fno-sanitize-recover=all")

    def imitating(self, declared: str) -> "Toolchain":
        """This toolchain, with the hardening defaults of the distribution in a @toolchain line."""
        compiler, machine, distribution, *_ = [*declared.split(), "", "", ""]
        alike = self.family == "g++" == compiler.partition("-")[0] and machine == _MACHINE
        differs = distribution != self.distribution and hardening.flags_of(distribution, machine)
        return replace(self, borrowed=distribution) if alike and differs else self

    def matches(self, declared: str, puzzle_flags: Collection[str]) -> bool:
        """Whether a @toolchain line names this one. The puzzle's own flags hold for everyone."""
        shared = " ".join(puzzle_flags).split()
        here, there = (
            [word for word in name.split() if not (word in shared or _INERT_FLAG.fullmatch(word))]
            for name in (self.name, declared)
        )
        return here == there

    def _name(self, distribution: str) -> str:
        words = [f"{self.family}-{self.version}", _MACHINE, distribution]
        words += [flag for flag in self.flags if flag != "-O0"]
        return " ".join(words + ([] if _addresses_are_random() else ["no-aslr"]))


def for_puzzle(settings: Settings, folder: Path) -> Toolchain:
    """CXX where it is set, else the puzzle's compiler, else g++; with the puzzle's flags."""
    if command := os.environ.get("CXX", "").strip():
        found = find(command, "CXX")
    elif settings.cxx:
        command = os.path.expanduser(settings.cxx)
        local = folder.parents[1] / command
        found = find(
            str(local) if "/" in command and local.exists() else command,
            files.shown(folder / "puzzle.toml"),
        )
    else:
        found = find("g++")
    return found.with_flags(*settings.flags)


def for_tools() -> Toolchain:
    """The compiler for the harness's own C++, which stays the same from puzzle to puzzle."""
    for command in ("g++", "clang++"):
        if shutil.which(command):
            return find(command)
    return replace(find(os.environ.get("CXX", "").strip() or "g++"), flags=())


def installed() -> list[Toolchain]:
    """Every g++ and clang++ on the PATH that works, with or without a version in its name."""
    found = []
    for folder in os.get_exec_path():
        for name in files.names_in(Path(folder)) if os.access(folder, os.R_OK) else ():
            if re.fullmatch(r"(g|clang)\+\+(-\d+(\.\d+)*)?", name):
                with contextlib.suppress(Problem):
                    found.append(find(os.path.join(folder, name)))
    return found


def find(command: str, source: str = "") -> Toolchain:
    """A compiler by its name or path, which flags may follow. `source` says who asked for it."""
    prefix = f"{source}: " if source else ""
    try:
        words = [command] if shutil.which(command) else shlex.split(command) or [command]
    except ValueError:
        words = [command]
    if len(words) > 1 and os.path.basename(words[0]) in ("ccache", "sccache"):
        del words[0]  # The harness has a cache of its own.
    if not (path := shutil.which(words[0])):
        raise Problem(f"{prefix}compiler '{words[0]}' not found; install it, or name one in CXX")
    status = os.stat(path)
    found = _identify(os.path.abspath(path), (status.st_size, status.st_ctime_ns))
    if found is None:
        raise Problem(f"{prefix}'{words[0]}' does not answer -v as g++ and clang++ do")
    return found.with_flags(*words[1:])


def run_directly(command: list[str], folder: Path = Path("/")) -> tuple[int, bytes]:
    """A compiler's status and messages, for the two steps that come before there is a runner."""
    env = {**os.environ, "LC_ALL": "C", "TMPDIR": str(folder)}
    streams = subprocess.DEVNULL, subprocess.PIPE, subprocess.STDOUT
    done = subprocess.run(
        command, cwd=folder, env=env, stdin=streams[0], stdout=streams[1], stderr=streams[2]
    )
    return done.returncode, done.stdout


@functools.cache
def _identify(path: str, stamp: tuple[int, int]) -> Toolchain | None:
    banner = run_directly([path, "-v"])[1].decode(errors="replace")
    if not (match := re.search(r"^.*\b(gcc|clang) version (\d+).*", banner, re.MULTILINE)):
        return None
    family = "g++" if match[1] == "gcc" else "clang++"
    maker = "conda-forge" if "conda" in match[0] else _distribution()
    identity = digest(os.path.realpath(path), stamp, banner, [*map(os.environ.get, _SEARCH_PATHS)])
    return Toolchain(path, family, int(match[2]), maker, identity)


def _distribution() -> str:
    release = Path("/etc/os-release")
    match = re.search(r"^ID=\W?([\w.-]+)", release.read_text() if release.exists() else "", re.M)
    return match[1] if match else "linux"


@functools.cache
def _addresses_are_random() -> bool:
    with contextlib.suppress(OSError):
        if int(Path("/proc/self/personality").read_text(), 16) & _ADDR_NO_RANDOMIZE:
            return False
    with contextlib.suppress(OSError):
        return Path("/proc/sys/kernel/randomize_va_space").read_text().strip() != "0"
    return True
