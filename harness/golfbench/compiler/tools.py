"""Builds the harness's own C++ on first use. A puzzle's compiler and flags never reach it."""

import functools
from collections.abc import Sequence
from pathlib import Path

from ..system import files, workers
from ..system.cache import Cache, Shelf, digest, digest_files
from ..system.errors import Problem
from ..system.limits import TOOL
from . import bootstrap, build, toolchain
from .messages import CompileError, first_error

HELPERS = files.RUNNER / "helpers"


@functools.cache
def library(cache: Cache, name: str) -> Path:
    """One of the runner's helpers, to be preloaded into a program."""
    source = HELPERS / f"{name}.cpp"
    return _tool(cache, HELPERS, [str(source), "-O2", "-shared", "-fPIC", "-ldl"])


def proof_helper(cache: Cache, *flags: str) -> Path:
    sources = bootstrap.as_one_unit(sorted(HELPERS.glob("proof*.cpp"), reverse=True))
    return _tool(cache, HELPERS, [*sources, "-O1", "-fPIC", "-fno-exceptions", "-c", *flags], ".o")


@functools.cache
def engine(cache: Cache) -> Path:
    sources = [*_engine_sources("lex", "printing"), files.ENGINE / "main.cpp"]
    return _tool(cache, files.ENGINE, bootstrap.as_one_unit(sources))


@functools.cache
def shrinker(cache: Cache) -> Path:
    def compiled(source: Path) -> str:
        return str(_tool(cache, files.ENGINE, ["-O1", "-c", str(source)], ".o"))

    def link() -> bytes:
        sources = _engine_sources("lex", "printing", "syntax", "rewrites", "shrink")
        objects = list(workers.in_order(compiled, sources, workers.default_jobs()))
        return _compile(cache, files.ENGINE, objects)

    return cache.binary(Shelf.TOOLS, digest("shrinker", _version(files.ENGINE)), link)


def _engine_sources(*folders: str) -> list[Path]:
    return [path for folder in folders for path in sorted(files.ENGINE.glob(f"{folder}/*.cpp"))]


@functools.cache
def _version(root: Path) -> str:
    return digest(toolchain.for_tools().key, digest_files(sorted(root.rglob("*pp")), root))


def _tool(cache: Cache, root: Path, arguments: Sequence[str], suffix: str = "") -> Path:
    key = digest(_version(root), [word.removeprefix(str(root)) for word in arguments]) + suffix
    return cache.binary(Shelf.TOOLS, key, lambda: _compile(cache, root, arguments))


def _compile(cache: Cache, root: Path, arguments: Sequence[str]) -> bytes:
    chain = toolchain.for_tools()
    try:
        return build.invoke(cache, chain, ["-std=c++17", f"-I{root}", *arguments], limits=TOOL)
    except CompileError as error:
        why = first_error(error.message)
        raise Problem(f"{files.shown(root)}: {chain.path} cannot build it: {why}") from None
