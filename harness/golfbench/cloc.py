"""Counts code lines with cloc, where it is installed."""

import json
import os
import shutil
from collections.abc import Sequence

from . import files, process
from .cache import Cache, digest


def code_lines(cache: Cache, sources: Sequence[bytes]) -> list[int] | None:
    """Each source's code lines, or None without a cloc that works."""
    if not (cloc := shutil.which("cloc")):
        return None
    key = digest("cloc", os.stat(cloc).st_ctime_ns, *sources)
    if (stored := cache.load(key)) is not None:
        return list(stored)
    names = [f"{number}.cpp" for number in range(len(sources))]
    options = ["--skip-uniqueness", "--read-binary-files", "--by-file", "--json", "--quiet"]
    with files.scratch() as folder:
        for name, source in zip(names, sources, strict=True):
            (folder / name).write_bytes(source + b"\n")
        run = process.run_tool([os.path.abspath(cloc), *options, *names], folder)
    try:
        table = json.JSONDecoder().raw_decode(run.stdout.decode().strip() or "{}")[0]
    except ValueError:
        return None
    if run.status != 0:
        return None
    lines = [table.get(name, {}).get("code", 0) for name in names]
    cache.store(key, lines)
    return lines
