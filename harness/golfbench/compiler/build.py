"""Runs the compiler: on exactly the counted bytes of a variant, and on ordinary C++ files."""

import re
from collections.abc import Sequence
from pathlib import Path

from ..system import files
from ..system.cache import Cache, Shelf, digest
from ..system.limits import COMPILE, TOOL, Limits
from . import bootstrap, inputs, musl
from .inputs import Made
from .messages import CompileError, failure_of, first_error
from .toolchain import Toolchain

_EXECUTABLE = re.compile(rb"\x7fELF.{12}\0?[\2\3]", re.DOTALL)
_GCC_BUFFER = 4096


def invoke(
    cache: Cache,
    chain: Toolchain,
    arguments: Sequence[str],
    source: bytes = b"",
    limits: Limits = COMPILE,
) -> Made:
    """Runs the compiler in a scratch folder beside `source`."""
    command = [chain.path, *arguments, *chain.arguments]
    linker = musl.tcc_link(chain.tcc_home) if chain.on_musl and chain.is_minimal else []
    if linker:  # musl's one library has all that -lm and the like would add.
        command = [word for word in command if not word.startswith("-l")]
    if chain.sanitized and chain.project == "gcc":
        command.append("-static-libasan")  # Or it refuses to start beside a preloaded library.
    # With several sources, only standard output gets the rules of them all. tcc cannot write there.
    command += ["-MD", "-MF", "a.d" if chain.is_minimal else "-", "-o", "a.out"]
    if source and len(source) % _GCC_BUFFER == 0 and not source.rstrip().endswith(b"\\"):
        source += b"\n"  # gcc crashes on quoting an unended line that just fills its buffer.
    runner = bootstrap.runner(cache)
    with runner.scratch() as folder:
        files.replace(folder / chain.language.source_name, source)
        run = runner.run_tool(command, folder, limits, guard=chain.guard)
        if run.succeeded and linker:
            (folder / "a.out").rename(folder / "a.o")
            run = runner.run_tool(linker, folder, limits, guard=chain.guard)
        if run.succeeded and (folder / "a.out").exists():
            rules = files.read(folder / "a.d") if (folder / "a.d").exists() else run.stdout
            read = inputs.listed(rules, folder, escaped=not chain.is_minimal)
            return Made(files.read(folder / "a.out"), read)
    raise failure_of(run, limits, source)


def program(
    cache: Cache,
    chain: Toolchain,
    source: bytes,
    extra: Sequence[str] = (),
    into: Path | None = None,
) -> Path:
    """Builds one source file into the cache or, with `into`, into that folder."""

    def make() -> Made:
        made = invoke(cache, chain, [chain.language.source_name, *extra], source)
        if not _EXECUTABLE.match(made.binary):
            raise CompileError("does not compile", b"error: the compiler's output is not a program")
        return made

    key = digest("variant", chain.key, source, extra)
    if not into:
        return inputs.cached(cache, Shelf.PROGRAMS, key, chain.root, make)
    if not (into / key).exists():
        files.replace(into / key, make().binary, executable=True)
    return into / key


def reference(cache: Cache, chain: Toolchain, sources: Sequence[Path]) -> Path:
    names = [str(path).removeprefix(f"{chain.root}/") for path in sources]
    key = digest("reference", chain.key, names, files.names_in(sources[0].parent))
    arguments = [*map(str, sources), "-lm"]
    if chain.language.is_cpp:
        arguments += [chain.language.standard, "-O1"]

    def make() -> Made:
        try:  # Loading the C++ library would take longer than all the rest of a launch.
            static = ["-static-libstdc++", "-static-libgcc"]
            return invoke(cache, chain, arguments + static, limits=TOOL)
        except CompileError:
            return invoke(cache, chain, arguments, limits=TOOL)

    return inputs.cached(cache, Shelf.REFERENCES, key, chain.root, make)


def fault(cache: Cache, chain: Toolchain) -> str:
    """Why this toolchain cannot build even an empty program; nothing where it can."""
    try:
        program(cache, chain, b"int main(){}")
    except CompileError as error:
        return first_error(error.message)
    return ""
