"""Builds the runner on first use. Every later compile goes through it."""

import functools
from collections.abc import Iterable
from pathlib import Path

from ..system import files
from ..system.cache import Cache, Shelf, digest, digest_files
from ..system.errors import Problem
from ..system.runner import Runner
from . import toolchain
from .messages import first_error


def as_one_unit(sources: Iterable[Path]) -> list[str]:
    """Arguments that compile files together, so that the standard headers are read only once."""
    *others, last = map(str, sources)
    return [*(word for other in others for word in ("-include", other)), last]


@functools.cache
def runner(cache: Cache) -> Runner:
    chain = toolchain.for_tools()

    def make() -> bytes:
        import tempfile  # It is slow to load, and seldom needed.

        sources = as_one_unit(sorted(files.RUNNER.glob("*.cpp")))
        cache.folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache.folder) as name:
            command = [chain.path, "-std=c++17", *sources, "-pthread", "-o", f"{name}/runner"]
            status, message = toolchain.run_directly(command, Path(name))
            if status:
                why = first_error(message)
                raise Problem(f"{files.shown(cache.folder)}: cannot build the runner here: {why}")
            return files.read(f"{name}/runner")

    source = digest_files(sorted(files.RUNNER.glob("*pp")), files.RUNNER)
    return Runner(cache.binary(Shelf.TOOLS, digest("runner", chain.key, source), make))
