"""Builds the harness's own C++ on first use. A puzzle's compiler and flags never reach it."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..system import files, workers
from ..system.cache import Cache, Shelf, digest
from ..system.errors import Problem
from ..system.limits import TOOL
from . import bootstrap, build, inputs, toolchain
from .inputs import Made
from .messages import CompileError, first_error

HELPERS = files.RUNNER / "helpers"
_ROOT = files.ENGINE.parent
_ANY_LIBRARY = ("-fPIC", "-fno-exceptions", "-U_FORTIFY_SOURCE")
"""A helper goes into the user's program, whose C library may be another than ours."""


@dataclass(frozen=True)
class Unit:
    """Files that are compiled as one, because most of the time goes on the standard headers."""

    sources: Sequence[Path]
    flags: tuple[str, ...] = ()

    def kept(self, cache: Cache) -> Path | None:
        return inputs.kept(cache, Shelf.TOOLS, self._key, _ROOT)

    def built(self, cache: Cache) -> Path:
        arguments = [*bootstrap.as_one_unit(self.sources), *self.flags]
        return inputs.cached(cache, Shelf.TOOLS, self._key, _ROOT, lambda: _made(cache, arguments))

    @property
    def _key(self) -> str:
        names = [str(path).removeprefix(f"{_ROOT}/") for path in self.sources]
        return digest(toolchain.for_tools().key, names, self.flags)


@functools.cache
def library(cache: Cache, name: str) -> Path:
    """One of the runner's helpers, to be preloaded into a program."""
    return Unit([HELPERS / f"{name}.cpp"], ("-O2", *_ANY_LIBRARY, "-shared", "-ldl")).built(cache)


@functools.cache
def musl_helper(cache: Cache) -> Path:
    flags = ("-O2", *_ANY_LIBRARY, "-fno-threadsafe-statics", "-c")
    return Unit([HELPERS / "on_musl.cpp"], flags).built(cache)


def proof_helper(cache: Cache, *flags: str) -> Path:
    sources = sorted(HELPERS.glob("proof*.cpp"), reverse=True)
    return Unit(sources, ("-O1", *_ANY_LIBRARY, "-c", *flags)).built(cache)


@functools.cache
def engine(cache: Cache) -> Path:
    return Unit([*_sources("lex", "printing", "wire"), files.ENGINE / "main.cpp"]).built(cache)


@functools.cache
def finder(cache: Cache) -> Path:
    main = Unit([*_sources("wire"), files.ENGINE / "find/main.cpp"], ("-c",))
    return linked(cache, [*_finder_units(), main])


@functools.cache
def shrinker(cache: Cache) -> Path:
    main = Unit([*_sources("wire"), files.ENGINE / "shrink/main.cpp"], ("-c",))
    return linked(cache, [*engine_units(), main])


def engine_units() -> list[Unit]:
    """The whole engine but for its three main functions, the slowest to compile first."""
    rewrites = _sources("rewrites")
    groups = [rewrites[::2], rewrites[1::2], _sources("model"), _sources("shrink")]
    groups += [_sources("syntax"), _sources("lex", "printing", "meaning")]
    return [*(Unit(group, ("-O1", "-c")) for group in groups), *_finder_units()]


def _finder_units() -> list[Unit]:
    """Only the inner loops need the costly optimisation that makes vector instructions."""
    loops = files.ENGINE / "find/rows.cpp"
    others = [path for path in _sources("find") if path != loops]
    return [Unit(others, ("-O2", "-c")), Unit([loops], ("-O3", "-c"))]


def linked(cache: Cache, units: Sequence[Unit], *flags: str) -> Path:
    """Compiles the units that have changed, side by side, and links them all."""
    stale = [unit for unit in units if not unit.kept(cache)]
    list(workers.in_order(lambda unit: unit.built(cache), stale, workers.default_jobs()))
    objects = [unit.built(cache) for unit in units]
    key = digest([path.name for path in objects], flags)
    arguments = [*map(str, objects), "-pthread", *flags]
    return cache.binary(Shelf.TOOLS, key, lambda: _made(cache, arguments).binary)


def _sources(*folders: str) -> list[Path]:
    found = (path for folder in folders for path in sorted(files.ENGINE.glob(f"{folder}/*.cpp")))
    return [path for path in found if path.name != "main.cpp"]


def _made(cache: Cache, arguments: Sequence[str]) -> Made:
    chain = toolchain.for_tools()
    try:
        return build.invoke(
            cache, chain, ["-std=c++17", f"-I{files.ENGINE}", *arguments], limits=TOOL
        )
    except CompileError as error:
        why = first_error(error.message)
        raise Problem(f"{chain.path} cannot build a part of the harness: {why}") from None
