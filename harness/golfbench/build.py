"""Runs the compiler: on exactly the counted bytes of a variant, and on ordinary C++ files."""

import re
from collections.abc import Sequence
from pathlib import Path

from . import files, process, toolchain, workers
from .cache import Cache, digest, digest_files
from .errors import Problem
from .toolchain import Toolchain

SOURCE_NAME = "a.cpp"
"""Every variant is compiled under this name, so that nothing can hide in its own."""

_EXECUTABLE = re.compile(rb"\x7fELF.{12}\0?[\2\3]", re.DOTALL)
_OUT_OF_MEMORY = re.compile(rb"out of memory|memory exhausted|annot allocate memory|bad_alloc")


class CompileError(Exception):
    """Its arguments are what went wrong, in a few words, and the compiler's own message."""


def invoke(
    chain: Toolchain,
    arguments: Sequence[str],
    source: bytes | None = None,
    limits: process.Limits = process.COMPILE,
) -> bytes:
    """Runs the compiler in a scratch folder, and returns the file that it makes."""
    command = [chain.path, *arguments, *chain.flags]
    if chain.sanitized and chain.family == "g++":
        command.append("-static-libasan")  # Or it refuses to start beside the preloaded clock.
    with files.scratch() as folder:
        if source is not None:
            (folder / SOURCE_NAME).write_bytes(source)
        run = process.run_tool([*command, "-o", "a.out"], folder, limits)
        if run.status == 0 and (folder / "a.out").exists():
            return (folder / "a.out").read_bytes()
    if run.limit:
        why = f"the compiler passed its limit of {limits.seconds:g} s"
    elif _OUT_OF_MEMORY.search(run.stderr):
        why = "the compiler passed its limit of 2 GiB of memory"
    elif b"File size limit exceeded" in run.stderr:
        why = "the binary passed the limit of 1 GiB"
    else:
        why = "does not compile"
    raise CompileError(why, run.stderr)


def compile_source(chain: Toolchain, source: bytes, extra: Sequence[str] = ()) -> bytes:
    binary = invoke(chain, [SOURCE_NAME, *extra], source)
    if not _EXECUTABLE.match(binary):
        raise CompileError("does not compile", b"error: the compiler's output is not a program")
    return binary


def variant(cache: Cache, chain: Toolchain, source: bytes, extra: Sequence[str] = ()) -> Path:
    key = digest("variant", chain.key, source, extra)
    return cache.binary(key, lambda: compile_source(chain, source, extra))


def reference(cache: Cache, chain: Toolchain, sources: list[Path]) -> Path:
    inputs = [path for path in files.files_under(sources[0].parent) if path.suffix != ".md"]
    key = digest("reference", chain.key, digest_files(inputs))
    arguments = ["-std=c++17", "-O1", *map(str, sources)]

    def make() -> bytes:
        try:  # Loading the C++ library would take longer than all the rest of a launch.
            static = ["-static-libstdc++", "-static-libgcc"]
            return invoke(chain, arguments + static, limits=process.TOOL)
        except CompileError:
            return invoke(chain, arguments, limits=process.TOOL)

    return cache.binary(key, make)


def fault(cache: Cache, chain: Toolchain) -> str:
    """Why this toolchain cannot build even an empty program; nothing where it can."""
    try:
        variant(cache, chain, b"int main(){}")
    except CompileError as error:
        return first_error(error.args[1])
    return ""


def first_error(message: bytes) -> str:
    """The line of a compiler's message that says most."""
    lines = message.decode(errors="replace").splitlines()
    telling = [line for line in lines if re.search("error:|cannot |undefined ref", line)]
    return (telling or lines or ["no message"])[0]


def tool(cache: Cache, sources: list[Path], *flags: str) -> Path:
    """Builds part of the harness on first use. The flags say what kind of file to make."""
    chain = toolchain.for_tools().with_flags("-std=c++17", *flags)
    headers = sorted({path for source in sources for path in source.parent.glob("*.hpp")})
    common = digest(chain.key, digest_files(headers))

    def make(inputs: Sequence[str]) -> bytes:
        try:
            return invoke(chain, inputs, limits=process.TOOL)
        except CompileError as error:
            where, why = files.shown(sources[0].parent), first_error(error.args[1])
            raise Problem(f"{where}: {chain.path} cannot build it: {why}") from None

    def compiled(source: Path) -> str:
        key = digest("object", common, files.read(source))
        return str(cache.binary(f"{key}.o", lambda: make(["-c", str(source)])))

    def link() -> bytes:
        if len(sources) == 1:
            return make([str(sources[0])])
        return make(list(workers.in_order(compiled, sources, workers.default_jobs())))

    name = digest("tool", common, digest_files(sources))
    return cache.binary(f"{name}.o" if "-c" in flags else name, link)
