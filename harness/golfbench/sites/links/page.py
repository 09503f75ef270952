"""What a link holds, and the packing that both services use."""

import base64
import zlib
from dataclasses import dataclass
from urllib.parse import unquote

from ...system.errors import Problem
from ...workspace.languages import Language

LARGEST = 1 << 20
_RAW_DEFLATE = -15


@dataclass(frozen=True)
class Page:
    """Header, code and footer are joined with newlines and compiled. Only the code is counted."""

    language: Language
    project: str
    """One of gcc, clang and tcc."""
    code: bytes
    header: bytes = b""
    footer: bytes = b""
    flags: tuple[str, ...] = ()
    arguments: tuple[str, ...] = ()
    input: bytes = b""
    runner: bytes = b""
    """A script that replaces the service's own way to build and run."""


def foreign(language: str) -> Problem:
    return Problem(f"the link's language is '{language[:40]}', which is neither C nor C++")


def pack(data: bytes) -> str:
    return base64.urlsafe_b64encode(zlib.compress(data, 6, _RAW_DEFLATE)).decode().rstrip("=")


def from_base64(text: str) -> bytes:
    """Raises ValueError."""
    plain = unquote(text).translate(str.maketrans("-@_", "++/", "=\n"))
    return base64.b64decode(plain + "=" * (-len(plain) % 4), validate=True)


def unpack(text: str) -> bytes:
    """Raises ValueError."""
    stream = zlib.decompressobj(_RAW_DEFLATE)
    try:
        data = stream.decompress(from_base64(text), LARGEST + 1)
    except zlib.error:
        raise ValueError("its data does not unpack") from None
    if len(data) > LARGEST:
        raise Problem("the link unpacks to over 1 MiB")
    if not stream.eof:
        raise ValueError("it is cut short")
    return data
