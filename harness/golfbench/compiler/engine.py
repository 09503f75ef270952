"""Asks the C++ engine about source, building the engine on first use."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from ..system import files
from ..system.cache import Cache
from ..system.errors import Problem
from . import bootstrap, tools


class Edit(NamedTuple):
    """Replaces the source's bytes from `begin` up to `end` with `text`."""

    begin: int
    end: int
    text: str
    why: str


@dataclass(frozen=True)
class Printing:
    calls: list[tuple[int, int]]
    cut: list[Edit]
    proof: list[Edit]


def ask(cache: Cache, program: Path, source: bytes, *arguments: object) -> bytes:
    run = bootstrap.runner(cache).run_tool([str(program), *map(str, arguments)], stdin=source)
    if not run.succeeded:
        cause = run.stderr.decode(errors="replace").strip() or f"{run.ending.name} {run.code}"
        raise Problem(f"{files.shown(files.ENGINE)}: the engine failed: {cause}")
    return run.stdout


def _query(cache: Cache, source: bytes, *arguments: object) -> Any:
    return json.loads(ask(cache, tools.engine(cache), source, *arguments))


def printing(cache: Cache, code: bytes, driver: bytes, freed: Sequence[int] = ()) -> Printing:
    """The print calls, and the edits that free those listed or, with none listed, all."""
    answer = _query(cache, code + driver, "prints", len(code), *freed)
    cut, proof = ([Edit(*edit) for edit in answer[kind]] for kind in ("cut", "proof"))
    return Printing([(begin, end) for begin, end in answer["calls"]], cut, proof)


def missing_headers(cache: Cache, code: bytes) -> list[str]:
    return list(_query(cache, code, "headers"))


def with_driver(cache: Cache, code: bytes, driver: bytes) -> bytes:
    """The answer, with a bare lambda bound to `f`, followed by its driver if it has one."""
    if not driver:
        return code
    start = _query(cache, code, "lambda")
    if start is not None:
        code = code[:start] + b"auto f=" + code[start:] + b"\n\n;"
    return code + b'\n\n#line 1 "driver.cpp"\n' + driver


def apply(code: bytes, edits: Sequence[Edit]) -> bytes:
    parts, at = [], 0
    for edit in edits:
        parts += [code[at : edit.begin], edit.text.encode()]
        at = edit.end
    return b"".join([*parts, code[at:]])
