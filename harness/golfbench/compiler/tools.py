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
    """Its files are compiled in groups, because most of the time goes on the standard headers."""
    groups = [["lex", "printing", "syntax"], ["meaning", "model"], ["rewrites"], ["shrink"]]
    units = [["-O1", *bootstrap.as_one_unit(_engine_sources(*group))] for group in groups]
    return _linked(cache, [*_finder_units(), *units])


@functools.cache
def finder(cache: Cache) -> Path:
    return _linked(cache, [*_finder_units(), [str(files.ENGINE / "find/main.cpp")]])


def _finder_units() -> list[list[str]]:
    """Only the inner loops need the costly optimisation that makes vector instructions."""
    loops, main = files.ENGINE / "find/rows.cpp", files.ENGINE / "find/main.cpp"
    others = (path for path in _engine_sources("find") if path not in (loops, main))
    return [["-O2", *bootstrap.as_one_unit(others)], ["-O3", str(loops)]]


def _linked(cache: Cache, units: Sequence[Sequence[str]]) -> Path:
    """A program of the engine, whose units are compiled side by side."""

    def compiled(unit: Sequence[str]) -> str:
        return str(_tool(cache, files.ENGINE, ["-c", *unit], ".o"))

    def link() -> bytes:
        objects = list(workers.in_order(compiled, units, workers.default_jobs()))
        return _compile(cache, files.ENGINE, [*objects, "-pthread"])

    names = [word.removeprefix(str(files.ENGINE)) for unit in units for word in unit]
    return cache.binary(Shelf.TOOLS, digest(names, _version(files.ENGINE)), link)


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
