"""Finds a compiler, and names it with all else that a golfed program can lean on."""

import contextlib
import functools
import os
import re
import shlex
import shutil
from collections.abc import Collection
from dataclasses import dataclass, replace
from pathlib import Path

from ..system import files
from ..system.cache import digest
from ..system.errors import Problem, suggestion
from ..system.limits import Guard
from ..workspace.languages import CPP, Language
from ..workspace.settings import Settings
from ..workspace.solutions import Solution, Variant
from . import flag_paths, hardening, musl

_SEARCH_PATHS = (
    "CPATH",
    "C_INCLUDE_PATH",
    "CPLUS_INCLUDE_PATH",
    "LIBRARY_PATH",
    "COMPILER_PATH",
    "GCC_EXEC_PREFIX",
)
_INERT_FLAG = re.compile(r"-O0|-pipe|-w|-g\d?|-W(?![lap],|error)\S*|-f(no-)?diagnostics-\S*")
_FIRST_STRICT = {"gcc": 14, "clang": 15}
_CLANG_REJECTS = (
    "implicit-int implicit-function-declaration int-conversion incompatible-pointer-types"
    " return-type"
)
_DIALECT_FLAG = re.compile(r"-Werror=c\+\+\d+-extensions")
"""GCC knows these from version 12."""
_ADDR_NO_RANDOMIZE = 0x40000
_MACHINE = os.uname().machine


@dataclass(frozen=True)
class Toolchain:
    path: str
    language: Language
    project: str
    """One of gcc, clang and tcc."""
    release: str
    """Its major version, or the whole of one that starts with 0."""
    distribution: str
    identity: str
    """Changes when the compiler is replaced, even under the same name."""
    flags: tuple[str, ...] = ()
    borrowed: str = ""
    """Another distribution, whose hardening defaults replace this one's."""
    root: Path | None = None
    """The folder from which a relative path in the flags starts."""
    is_script: bool = False
    sandbox: bool = False
    on_musl: bool = False

    @property
    def guard(self) -> Guard:
        """A script of the user's is trusted, since it may need the network or its own files."""
        return Guard.COMPILERS if self.sandbox and not self.is_script else Guard.NONE

    @property
    def family(self) -> str:
        """The compiler's usual command, such as g++."""
        return dict(self.language.compilers)[self.project]

    @property
    def version(self) -> int:
        return int(self.release.partition(".")[0])

    @property
    def is_minimal(self) -> bool:
        """tcc has no sanitizers and no thread-local storage, and ignores the flags of standards."""
        return self.project == "tcc"

    @property
    def takes_old_c(self) -> bool:
        """Whether it accepts implicit int and undeclared functions without being asked to."""
        strict = _FIRST_STRICT.get(self.project)
        return not self.language.is_cpp and (strict is None or self.version < strict)

    @property
    def name(self) -> str:
        return self._name(self.distribution)

    @property
    def declaration(self) -> str:
        """What a variant that was made with this toolchain puts after @toolchain."""
        return self._name(self.borrowed or self.distribution)

    @property
    def arguments(self) -> tuple[str, ...]:
        is_old = self.project == "gcc" and self.version < 12
        known = [flag for flag in self.flags if not (is_old and _DIALECT_FLAG.fullmatch(flag))]
        library: list[str] = []
        if self.on_musl:
            is_cpp = self.language.is_cpp
            library = musl.tcc_flags(self.tcc_home) if self.is_minimal else musl.flags(is_cpp)
        return (
            *hardening.flags_of(self.borrowed, _MACHINE),
            *library,
            *flag_paths.anchored(known, self.root),
        )

    @property
    def tcc_home(self) -> str:
        return _tcc_home(self.path)

    @property
    def key(self) -> str:
        return digest(
            self.identity,
            self.language.name,
            self.arguments,
            flag_paths.contents(self.flags, self.root),
            *([files.read(musl.TCC_LAYOUT)] if self.on_musl else []),
        )

    @property
    def sanitized(self) -> bool:
        return any(flag.startswith("-fsanitize=") for flag in self.flags)

    def with_flags(self, *flags: str) -> "Toolchain":
        return replace(self, flags=self.flags + flags)

    def with_sanitizers(self) -> "Toolchain":
        """Their runtimes work only with the machine's own C library."""
        plain = replace(self, on_musl=False)
        return plain.with_flags("-fsanitize=address,undefined", "-fno-sanitize-recover=all")

    def imitating(self, declared: str) -> "Toolchain":
        """This toolchain, with the hardening defaults of the distribution in a @toolchain line."""
        compiler, machine, distribution, *_ = [*declared.split(), "", "", ""]
        alike = (
            self.project == "gcc"
            and self.family == compiler.partition("-")[0]
            and machine == _MACHINE
        )
        differs = distribution != self.distribution and hardening.flags_of(distribution, machine)
        return replace(self, borrowed=distribution) if alike and differs else self

    def matches(self, declared: str, own_flags: Collection[str]) -> bool:
        """Whether a @toolchain line names this one, whatever the puzzle's and variant's flags."""
        shared = [*" ".join(own_flags).split(), "musl"]
        here, there = (
            [word for word in name.split() if not (word in shared or _INERT_FLAG.fullmatch(word))]
            for name in (self.name, declared)
        )
        return here == there

    def _name(self, distribution: str) -> str:
        words = [f"{self.family}-{self.release}", _MACHINE, distribution]
        words += ["musl"] if self.on_musl else []
        words += [
            flag for flag in self.flags if flag != "-O0" and not _DIALECT_FLAG.fullmatch(flag)
        ]
        return " ".join(words + ([] if _addresses_are_random() else ["no-aslr"]))


def lenient_flags(project: str) -> tuple[str, ...]:
    """With these, a newer compiler accepts old-style C."""
    if project == "clang":
        return ("-std=gnu17", *(f"-Wno-{name}" for name in _CLANG_REJECTS.split()))
    return ("-std=gnu17", "-fpermissive")


def for_solution(solution: Solution, settings: Settings, folder: Path) -> Toolchain:
    """The compiler that a solution asks for, with its flags. `folder` is the puzzle's own."""
    if isinstance(solution, Variant) and solution.compiler:
        command = _local(solution.compiler, folder)
        compiler = find(command, f"{files.shown(solution.path)}: @cxx", solution.language)
    else:
        compiler = for_puzzle(solution.language, settings, folder)
    return equipped(compiler, solution, settings, folder)


def equipped(
    compiler: Toolchain, solution: Solution, settings: Settings, folder: Path
) -> Toolchain:
    """The reference is never posted, and so keeps the machine's own C library."""
    if on_musl := settings.libc == "musl" and isinstance(solution, Variant):
        musl.folders()
    placed = replace(compiler, root=folder.parents[1], sandbox=settings.sandbox, on_musl=on_musl)
    return placed.with_flags(*flags_for(solution, settings))


def flags_for(solution: Solution, settings: Settings) -> list[str]:
    own = solution.flags if isinstance(solution, Variant) else ()
    if not solution.language.is_cpp and settings.c_flags is not None:
        return [*settings.c_flags, *own]
    return [*filter(solution.language.takes, settings.flags), *own]


def for_puzzle(language: Language, settings: Settings, folder: Path) -> Toolchain:
    """The compiler that the environment names, or else the puzzle's, or else the default."""
    toml = files.shown(folder / "puzzle.toml")
    own = os.environ.get(language.variable, "").strip()
    shared = [(os.environ.get("CXX", "").strip(), "CXX"), (_local(settings.cxx, folder), toml)]
    named = [(command, source) for command, source in shared if serves(command, language)]
    if language is not CPP:
        named = [(own, language.variable), *named, (_local(settings.cc, folder), toml)]
    command, source = next((each for each in named if each[0]), (language.default_compiler, ""))
    return find(command, source, language)


def serves(command: str, language: Language) -> bool:
    """Whether a compiler that was named for no language in particular is used for this one."""
    name = os.path.basename(command.partition(" -")[0])
    return name != "tcc" if language is CPP else language.is_compiler(name)


def _local(command: str, folder: Path) -> str:
    command = os.path.expanduser(command)
    local = folder.parents[1] / command
    return str(local) if "/" in command and local.exists() else command


def for_tools() -> Toolchain:
    """The compiler for the harness's own C++, which stays the same from puzzle to puzzle."""
    for _, command in CPP.compilers:
        if shutil.which(command):
            return find(command)
    return replace(find(os.environ.get("CXX", "").strip() or CPP.default_compiler), flags=())


def installed(language: Language) -> list[Toolchain]:
    """Every compiler on the PATH that works, with or without a version in its name."""
    found = []
    for folder in os.get_exec_path():
        for name in files.names_in(Path(folder)) if os.access(folder, os.R_OK) else ():
            if language.is_compiler(name):
                with contextlib.suppress(Problem):
                    found.append(find(os.path.join(folder, name), language=language))
    return found


def find(command: str, source: str = "", language: Language = CPP) -> Toolchain:
    """A compiler by its name or path, which flags may follow. `source` says who asked for it."""
    prefix = f"{source}: " if source else ""
    try:
        words = [command] if shutil.which(command) else shlex.split(command) or [command]
    except ValueError:
        words = [command]
    if len(words) > 1 and os.path.basename(words[0]) in ("ccache", "sccache"):
        del words[0]  # The harness has a cache of its own.
    if not (path := shutil.which(words[0])):
        how = "or name another there" if source else f"or name one in {language.variable}"
        how += suggestion(words[0], set(dict(language.compilers).values()) - {words[0]})
        if language.is_compiler(words[0]):
            how = f"as with 'sudo apt install {words[0].replace('clang++', 'clang')}'"
        raise Problem(f"{prefix}compiler '{words[0]}' not found; install it, {how}")
    status = os.stat(path)
    found = _identify(os.path.abspath(path), (status.st_size, status.st_ctime_ns), language)
    if found is None:
        known = " and ".join(name for _, name in language.compilers)
        raise Problem(
            f"{prefix}'{words[0]}' is no {language.title} compiler that answers -v as {known} do"
        )
    return found.with_flags(*words[1:])


def run_directly(command: list[str], folder: Path = Path("/")) -> tuple[int, bytes]:
    """A compiler's status and messages, for the two steps that come before there is a runner."""
    env = {**os.environ, "LC_ALL": "C", "TMPDIR": str(folder)}
    reader, writer = os.pipe()
    streams = [(os.POSIX_SPAWN_DUP2, writer, number) for number in (1, 2)]
    no_input = (os.POSIX_SPAWN_OPEN, 0, os.devnull, os.O_RDONLY, 0)
    with open(reader, "rb") as messages:
        with open(writer):  # The subprocess module is slow to load.
            pid = os.posix_spawn(command[0], command, env, file_actions=[no_input, *streams])
        said = messages.read()
    return os.waitpid(pid, 0)[1], said


@functools.cache
def _identify(path: str, stamp: tuple[int, int], language: Language) -> Toolchain | None:
    banner = run_directly([path, "-v"])[1].decode(errors="replace")
    projects = "|".join(dict(language.compilers))
    if not (
        match := re.search(rf"^.*\b({projects}) version (0[\d.]*\d|\d+).*", banner, re.MULTILINE)
    ):
        return None
    maker = "conda-forge" if "conda" in match[0] else _distribution()
    identity = digest(os.path.realpath(path), stamp, banner, [*map(os.environ.get, _SEARCH_PATHS)])
    with open(path, "rb") as file:
        is_script = file.read(2) == b"#!"
    return Toolchain(path, language, match[1], match[2], maker, identity, is_script=is_script)


@functools.cache
def _tcc_home(path: str) -> str:
    said = run_directly([path, "-print-search-dirs"])[1]
    return os.fsdecode(said).partition("install: ")[2].partition("\n")[0]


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
