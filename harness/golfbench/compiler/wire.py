"""Talks to any program of the engine. The format is in engine/wire/wire.hpp."""

from collections.abc import Generator, Iterable, Sequence
from contextlib import closing
from pathlib import Path

from ..puzzle import as_bytes
from ..system.cache import Cache
from ..system.errors import Problem
from ..system.limits import ENGINE, Command, Guard, Limits
from ..system.runner import Process
from . import bootstrap

Record = list[bytes]
Request = Iterable[Sequence[object]]
"""Bytes are sent as they are, and any other value as its text."""


def ask(cache: Cache, program: Path, request: Request) -> list[Record]:
    with closing(stream(cache, program, request)) as coming:
        return [record for records in coming for record in records]


def stream(
    cache: Cache,
    program: Path,
    request: Request,
    tick: float | None = None,
    limits: Limits = ENGINE,
) -> Generator[list[Record], None, None]:
    """The records as they come and, with `tick`, nothing that often. Closing it ends the engine."""
    command = Command(program, [str(program)], {}, limits, Guard.NONE)
    process = Process(bootstrap.runner(cache), command, b"".join(map(_packed, request)))
    unread = bytearray()
    try:
        while not process.over:
            unread += process.read(tick)
            yield _take_records(unread)
        run = process.close()
    finally:
        process.abandon()
    if not run.succeeded:
        cause = run.stderr.decode(errors="replace").strip() or f"{run.ending.name} {run.code}"
        raise Problem(f"the engine failed: {cause}")


def _packed(record: Sequence[object]) -> bytes:
    texts = [as_bytes(each if isinstance(each, bytes) else str(each)) for each in record]
    return b" ".join(b"%d" % len(text) for text in texts) + b"\n" + b"".join(texts)


def _take_records(unread: bytearray) -> list[Record]:
    records, start = [], 0
    while (at := unread.find(b"\n", start) + 1) > 0:
        sizes = [*map(int, unread[start:at].split())]
        if at + sum(sizes) > len(unread):
            break
        record = []
        for size in sizes:
            record.append(bytes(unread[at : at + size]))
            at += size
        records.append(record)
        start = at
    del unread[:start]
    return records
