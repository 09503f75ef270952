"""The literals in which a case gives a function's arguments and result: `[1, 2], "a b" -> 3`."""

import re
from contextlib import suppress

from . import escapes

Value = bool | int | float | bytes | list["Value"]

COMMA, SPACE = rb",", rb"\s+"
QUOTED = rb""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'"""

_INTEGER = re.compile(rb"[-+]?(0|[1-9]\d{,4000})")
_HEXADECIMAL = re.compile(rb"[-+]?0[xX][0-9a-fA-F]+")
_DECIMAL = re.compile(rb"(?i)[-+]?(((0|[1-9]\d*)(\.\d*)?|\.\d+)(e[-+]?\d+)?|inf|infinity)")
_BOOLEANS = {b"true": True, b"false": False}
_CLOSERS = {b"[": b"]", b"(": b")", b"{": b"}"}
# A quote that starts in the middle of a word is an apostrophe.
_PARTS = rb"(?s)(?<![^\s,(\[{=])(?:%s)(?![^\s,)\]}])|([(\[{])|([)\]}])|(%%s)" % QUOTED


def split(text: bytes, separator: bytes) -> list[bytes]:
    """The pieces between the separators that lie outside all quotes and brackets."""
    text, pieces, start, depth = text.strip(), [], 0, 0
    for part in re.finditer(_PARTS % separator, text):
        depth += bool(part[1]) - bool(part[2])
        if part[3] and not depth:
            pieces.append(text[start : part.start()].strip())
            start = part.end()
    return [*pieces, text[start:].strip()] if text else []


def inside(text: bytes) -> bytes | None:
    """What one pair of brackets holds, where that pair is the whole text."""
    text, depth = text.strip(), 0
    if len(text) < 2 or _CLOSERS.get(text[:1]) != text[-1:]:
        return None
    for part in re.finditer(_PARTS % COMMA, text):
        depth += bool(part[1]) - bool(part[2])
        if not depth:
            return text[1:-1] if part.end() == len(text) else None
    return None


def items(text: bytes) -> list[bytes]:
    """The items of a list. Without brackets, they are its lines, or else its fields."""
    inner = inside(text)
    if inner is None and b"\n" in text.strip(b"\n"):
        return text.strip(b"\n").split(b"\n")
    text = text if inner is None else inner
    fields = split(text, COMMA)
    if len(fields) > 1:
        return fields if fields[-1] else fields[:-1]
    return split(text, SPACE)


def is_list(text: bytes) -> bool:
    return inside(text) is not None or len(items(text)) > 1


def parse(text: bytes) -> Value | None:
    """The value of a literal, or None where the text is none."""
    text = text.strip()
    if _INTEGER.fullmatch(text):
        return int(text)
    if _HEXADECIMAL.fullmatch(text):
        return int(text, 16)
    if _DECIMAL.fullmatch(text):
        return float(text)
    if text[:1] in _CLOSERS and inside(text) is not None:
        values = [parse(item) for item in items(text)]
        return None if None in values else [value for value in values if value is not None]
    return _BOOLEANS.get(text.lower(), unquoted(text))


def unquoted(text: bytes) -> bytes | None:
    """What a quoted string holds, or None where the text is not one."""
    if not re.fullmatch(QUOTED, text := text.strip(), re.DOTALL):
        return None
    with suppress(ValueError):  # Then its backslashes are not escapes.
        return escapes.read(text[1:-1], escapes.OF_CASES)
    return text[1:-1]


def as_string(text: bytes) -> bytes:
    """A quoted string's contents. Any other text stands for itself."""
    return text if (contents := unquoted(text)) is None else contents


def quoted(text: bytes) -> bytes:
    letters = {b"\n": b"n", b"\r": b"r", b"\0": b"0"}
    return b'"%s"' % re.sub(rb'[\n\r\0"\\]', lambda c: b"\\" + letters.get(c[0], c[0]), text)


def written(value: Value) -> bytes:
    """The plain form of a literal."""
    if isinstance(value, list):
        return b"[%s]" % b", ".join(map(written, value))
    return quoted(value) if isinstance(value, bytes) else repr(value).encode()
