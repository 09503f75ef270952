"""A link of Attempt This Online is a packed MessagePack array of strings."""

import base64
import io
import json
import re

from ...workspace.languages import CPP, C
from .page import Page, foreign, from_base64, pack, unpack

_LANGUAGES = {"cplusplus_gcc": (CPP, "gcc"), "c_gcc": (C, "gcc"), "clang": (C, "clang")}
# MessagePack's first byte for a short array, a short string, and a string with a length of N bytes.
_ARRAY, _SHORT_STRING, _STRINGS = 0x90, 0xA0, {0xD9: 1, 0xDA: 2, 0xDB: 4}
_LENGTHS = {"0": (9,), "1": (11, 12)}


def compiler_for(page: Page) -> str:
    return page.project if (page.language, page.project) in _LANGUAGES.values() else "gcc"


def write(page: Page) -> str:
    names = {tools: name for name, tools in _LANGUAGES.items()}
    name = names[page.language, compiler_for(page)]
    header, code, footer, given = map(_encoded, (page.header, page.code, page.footer, page.input))
    flags, words = (
        json.dumps(each).encode() if each else b"" for each in (page.flags, page.arguments)
    )
    fields = [name.encode(), flags, *header, *code, *footer, words, *given]
    data = bytes([_ARRAY + len(fields)]) + b"".join(map(_string, fields))
    return f"https://ato.pxeger.com/run?1={pack(data)}"


def _encoded(data: bytes) -> tuple[bytes, bytes]:
    """A browser's text box would change a CR, and cannot hold what is not UTF-8."""
    if data.decode(errors="ignore").encode() == data and b"\r" not in data:
        return data, b"utf-8"
    return base64.b64encode(data), b"base64"


def _string(data: bytes) -> bytes:
    if len(data) < 32:
        return bytes([_SHORT_STRING + len(data)]) + data
    first, size = next(form for form in _STRINGS.items() if len(data) < 256 ** form[1])
    return bytes([first]) + len(data).to_bytes(size) + data


def read(path: str) -> Page:
    """Raises ValueError."""
    if not (versions := dict(re.findall(r"[?&]([01])=([^&#]*)", path))):
        raise ValueError("it holds no program")
    version = max(versions)
    fields = _strings(unpack(versions[version]))
    if len(fields) not in _LENGTHS[version]:
        raise ValueError(f"it has {len(fields)} fields")
    if version == "0":
        fields = [fields[0], b"", *fields[1:7], b"", *fields[7:]]
    if (name := fields[0].decode(errors="replace")) not in _LANGUAGES:
        raise foreign(name)
    header, code, footer, given = (_decoded(*fields[at : at + 2]) for at in (2, 4, 6, 9))
    runner = _decoded(fields[1], fields[11]) if any(fields[11:]) else b""
    flags = () if any(fields[11:]) else _words(fields[1])
    return Page(*_LANGUAGES[name], code, header, footer, flags, _words(fields[8]), given, runner)


def _strings(data: bytes) -> list[bytes]:
    stream = io.BytesIO(data)

    def take(size: int) -> bytes:
        if len(taken := stream.read(size)) < size:
            raise ValueError("it is cut short")
        return taken

    def string() -> bytes:
        first = take(1)[0]
        if first not in _STRINGS and first - _SHORT_STRING not in range(32):
            raise ValueError("it holds something other than text")
        return take(
            int.from_bytes(take(_STRINGS[first])) if first in _STRINGS else first - _SHORT_STRING
        )

    if (count := take(1)[0] - _ARRAY) not in range(16):
        raise ValueError("it holds no list of fields")
    return [string() for _ in range(count)]


def _decoded(text: bytes, encoding: bytes) -> bytes:
    if encoding not in (b"utf-8", b"sbcs", b"base64"):
        raise ValueError("it names an unknown encoding")
    return from_base64(text.decode()) if encoding == b"base64" else text


def _words(text: bytes) -> tuple[str, ...]:
    try:
        words = json.loads(text.strip() or b"[]")
    except (ValueError, RecursionError):
        words = None
    if not isinstance(words, list) or not all(isinstance(w, str | int | float) for w in words):
        raise ValueError("its options or arguments are no JSON list of strings")
    return tuple(map(str, words))
