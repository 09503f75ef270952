"""Finds the token at which a program crashes, or fails to compile where no column is given.

Tools report lines far more reliably than columns, so the program is built again with each token on
a line of its own.
"""

import re
import shutil
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from ..compiler import bootstrap, engine
from ..system.cache import Cache
from ..workspace.solutions import Variant
from .verdict import Place

_FRAME = re.compile(rb"\ngolf-frame ([0-9a-f]+)\n")
_ERROR = re.compile(rb"(?m)^(?!driver\.|/usr/).*?\.c(?:pp)?:(\d+):(?:\d+:)? error: ")


@dataclass(frozen=True)
class Spread:
    variant: Variant
    """With one token on each line."""
    original: Variant
    offsets: list[int]
    """For each line, where its token stands in the body that the golfer wrote."""

    def place_of_error(self, message: bytes) -> Place | None:
        """The message must be one that points at the variant's own file."""
        shift = self.original.header.count(b"\n")
        return self._first(int(line) - shift for line in _ERROR.findall(message)[:1])

    def place_of_crash(self, cache: Cache, binary: Path, stderr: bytes) -> Place | None:
        """Reads the frames that runner/helpers/crash_trace.cpp has printed."""
        addresses = [address.decode() for address in _FRAME.findall(stderr)]
        if not addresses or not (tool := shutil.which("addr2line")):
            return None
        run = bootstrap.runner(cache).run_tool([tool, "-i", "-e", str(binary), *addresses])
        name = re.escape(self.variant.language.source_name.encode())
        lines = re.findall(rb"(?m)(?:^|/)%s:(\d+)" % name, run.stdout)
        return self._first(int(line) - self.original.prelude.count(b"\n") for line in lines)

    def _first(self, lines: Iterable[int]) -> Place | None:
        for number in lines:
            if 0 < number <= len(self.offsets):
                before = self.original.text[: len(self.original.header) + self.offsets[number - 1]]
                line, start = before.count(b"\n"), before.rfind(b"\n") + 1
                return Place(
                    line + 1, len(before) - start + 1, self.original.text.split(b"\n")[line]
                )
        return None


def spread(cache: Cache, variant: Variant) -> Spread:
    """gcc puts a call at its closing bracket, so that bracket's line leads to the call's name."""
    lines: list[bytes] = []
    offsets: list[int] = []
    calls = []
    for begin, end in engine.tokens(cache, variant.body):
        token = variant.body[begin:end]
        if token == b"(":
            calls.append(offsets[-1] if lines and re.fullmatch(rb"\w+", lines[-1]) else begin)
        lines.append(token)
        offsets += [calls.pop() if token == b")" and calls else begin] * (1 + token.count(b"\n"))
    return Spread(variant.with_code(b"\n".join(lines)), variant, offsets)


def lacks_caret(message: bytes) -> bool:
    """tcc never shows one, and the others do not on a line of thousands of bytes."""
    error = _ERROR.search(message)
    return bool(error and not re.search(rb"(?m)^[ |~]*\^", message[error.end() :]))
