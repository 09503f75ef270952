"""Reads and writes the backslash escapes within a string."""

import re

_LETTERS = dict(zip(b"abfnrtv\\\"'?/", b"\a\b\f\n\r\t\v\\\"'?/", strict=True))
_WRITTEN = {"\n": "\\n", "\r": "\\r", "\t": "\\t", "\\": "\\\\", '"': '\\"'}
_UNITS = rb"(?P<units>(?:\\u[0-9a-fA-F]{4})+)"

OF_C = re.compile(
    _UNITS + rb"|\\(?:U(?P<point>[0-9a-fA-F]{8})|(?P<octal>[0-7]{1,3})|x(?P<hex>[0-9a-fA-F]{1,2})"
    rb"|(?P<letter>[abfnrtv\\\"'?])|.?)",
    re.DOTALL,
)
OF_CASES = re.compile(
    _UNITS + rb"|\\(?:(?P<octal>0)|x(?P<hex>[0-9a-fA-F]{2})|(?P<letter>[bfnrt\\\"'/])|.?)",
    re.DOTALL,
)
"""Those that the languages in which challenges are written agree on."""


def read(text: bytes, known: re.Pattern[bytes] = OF_C) -> bytes:
    """Raises ValueError."""
    return known.sub(_meaning, text)


def _meaning(escape: re.Match[bytes]) -> bytes:
    text = escape[escape.lastgroup or 0]
    try:
        match escape.lastgroup:
            case "units":
                return bytes.fromhex(text.decode().replace("\\u", "")).decode("utf-16-be").encode()
            case "point":
                return chr(int(text, 16)).encode()
            case "octal" | "hex":
                return bytes([int(text, 8 if escape.lastgroup == "octal" else 16)])
            case "letter":
                return bytes([_LETTERS[text[0]]])
    except (ValueError, OverflowError):
        pass
    shown = escape[0].decode(errors="replace")
    raise ValueError(f"{shown} is no escape; write a backslash as \\\\")


def quoted(data: bytes) -> str:
    """As a string of C."""
    text = data.decode(errors="surrogateescape")
    return '"' + "".join(_WRITTEN.get(char) or visible(char) for char in text) + '"'


def visible(text: str) -> str:
    """What cannot be seen is written in octal, which unlike hexadecimal has a fixed length."""
    return "".join(
        char
        if char.isprintable() or char == "\t"
        else "".join(f"\\{byte:03o}" for byte in char.encode(errors="surrogateescape"))
        for char in text
    )
