"""Runs the compiler: on exactly the counted bytes of a variant, and on ordinary C++ files."""

import re
from collections.abc import Sequence
from pathlib import Path

from ..system import files
from ..system.cache import Cache, Shelf, digest, digest_files
from ..system.limits import COMPILE, TOOL, Limits
from . import bootstrap
from .messages import CompileError, failure_of, first_error
from .toolchain import Toolchain

_EXECUTABLE = re.compile(rb"\x7fELF.{12}\0?[\2\3]", re.DOTALL)


def invoke(
    cache: Cache,
    chain: Toolchain,
    arguments: Sequence[str],
    source: bytes = b"",
    limits: Limits = COMPILE,
) -> bytes:
    """Runs the compiler in a scratch folder beside `source`, and returns the file that it makes."""
    command = [chain.path, *arguments, *chain.arguments]
    if chain.sanitized and chain.project == "gcc":
        command.append("-static-libasan")  # Or it refuses to start beside a preloaded library.
    runner = bootstrap.runner(cache)
    with runner.scratch() as folder:
        files.replace(folder / chain.language.source_name, source)
        run = runner.run_tool([*command, "-o", "a.out"], folder, limits)
        if run.succeeded and (folder / "a.out").exists():
            return (folder / "a.out").read_bytes()
    raise failure_of(run, limits, source)


def program(
    cache: Cache,
    chain: Toolchain,
    source: bytes,
    extra: Sequence[str] = (),
    into: Path | None = None,
) -> Path:
    """Builds one source file into the cache or, with `into`, into that folder."""

    def make() -> bytes:
        binary = invoke(cache, chain, [chain.language.source_name, *extra], source)
        if not _EXECUTABLE.match(binary):
            raise CompileError("does not compile", b"error: the compiler's output is not a program")
        return binary

    key = digest("variant", chain.key, source, extra)
    if not into:
        return cache.binary(Shelf.PROGRAMS, key, make)
    if not (into / key).exists():
        files.replace(into / key, make(), executable=True)
    return into / key


def reference(cache: Cache, chain: Toolchain, sources: Sequence[Path]) -> Path:
    folder = sources[0].parent
    inputs = [path for path in files.files_under(folder) if path.suffix != ".md"]
    key = digest("reference", chain.key, digest_files(inputs, folder))
    arguments = [chain.language.standard, "-O1", *map(str, sources)]

    def make() -> bytes:
        try:  # Loading the C++ library would take longer than all the rest of a launch.
            static = ["-static-libstdc++", "-static-libgcc"]
            return invoke(cache, chain, arguments + static, limits=TOOL)
        except CompileError:
            return invoke(cache, chain, arguments, limits=TOOL)

    return cache.binary(Shelf.REFERENCES, key, make)


def fault(cache: Cache, chain: Toolchain) -> str:
    """Why this toolchain cannot build even an empty program; nothing where it can."""
    try:
        program(cache, chain, b"int main(){}")
    except CompileError as error:
        return first_error(error.message)
    return ""
