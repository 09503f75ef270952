"""Finds a compiler, and names it with all else that a golfed program can lean on."""

import contextlib
import functools
import os
import re
import shlex
import shutil
from dataclasses import dataclass, replace
from pathlib import Path

from . import files, process
from .cache import digest
from .errors import Problem
from .settings import Settings

_SEARCH_PATHS = ("CPATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "COMPILER_PATH", "GCC_EXEC_PREFIX")
_ASK = process.Limits(seconds=30, memory=None)


@dataclass(frozen=True)
class Toolchain:
    path: str
    family: str
    """Either g++ or clang++."""
    version: int
    system: str
    identity: str
    """Changes when the compiler is replaced, even under the same name."""
    flags: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        words = [f"{self.family}-{self.version}", self.system]
        words += [flag for flag in self.flags if flag != "-O0"]
        return " ".join(words + ([] if process.addresses_are_random() else ["no-aslr"]))

    @property
    def key(self) -> str:
        return digest(self.identity, self.flags)

    @property
    def sanitized(self) -> bool:
        return any(flag.startswith("-fsanitize=") for flag in self.flags)

    def with_flags(self, *flags: str) -> "Toolchain":
        return replace(self, flags=self.flags + flags)

    def with_sanitizers(self) -> "Toolchain":
        return self.with_flags("-fsanitize=address,undefined", "-fno-sanitize-recover=all")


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


@functools.cache
def _identify(path: str, stamp: tuple[int, int]) -> Toolchain | None:
    run = process.run_tool([path, "-v"], Path("/"), _ASK)
    banner = (run.stderr + run.stdout).decode(errors="replace")
    if not (match := re.search(r"^.*\b(gcc|clang) version (\d+).*", banner, re.MULTILINE)):
        return None
    family = "g++" if match[1] == "gcc" else "clang++"
    maker = "conda-forge" if "conda" in match[0] else _distribution()
    identity = digest(os.path.realpath(path), stamp, banner, [*map(os.environ.get, _SEARCH_PATHS)])
    return Toolchain(path, family, int(match[2]), f"{os.uname().machine} {maker}", identity)


def _distribution() -> str:
    release = Path("/etc/os-release")
    match = re.search(r"^ID=\W?([\w.-]+)", release.read_text() if release.exists() else "", re.M)
    return match[1] if match else "linux"
