"""Counts code lines with cloc, where it is installed."""

import json
import os
import shutil
from collections.abc import Sequence

from ..compiler import bootstrap
from ..system import files
from ..system.cache import Cache, digest

_OPTIONS = (
    *("--skip-uniqueness", "--read-binary-files", "--strip-str-comments"),
    *("--by-file", "--json", "--quiet"),
)


def code_lines(cache: Cache, sources: Sequence[bytes]) -> list[int] | None:
    """Each source's code lines, or None without a cloc that works."""
    if not (cloc := shutil.which("cloc")):
        return None
    key = digest("cloc", os.stat(cloc).st_ctime_ns, _OPTIONS, *sources)
    if (stored := cache.load(key)) is not None:
        return list(stored)
    names = [f"{number}.cpp" for number in range(len(sources))]
    runner = bootstrap.runner(cache)
    with runner.scratch() as folder:
        for name, source in zip(names, sources, strict=True):
            files.replace(folder / name, source + b"\n")
        run = runner.run_tool([os.path.abspath(cloc), *_OPTIONS, *names], folder)
    try:
        table = json.JSONDecoder().raw_decode(run.stdout.decode().strip() or "{}")[0]
    except ValueError:
        return None
    if not run.succeeded:
        return None
    lines = [table.get(name, {}).get("code", 0) for name in names]
    cache.store(key, lines)
    return lines
