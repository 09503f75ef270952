"""The C and C++ types that a case can hold."""

import re
from dataclasses import dataclass
from enum import Enum, auto


class Kind(Enum):
    VOID = auto()
    AUTO = auto()
    """Whatever the cases hold or, for a result, whatever the function returns."""
    BOOL = auto()
    CHAR = auto()
    INTEGER = auto()
    REAL = auto()
    C_STRING = auto()
    STRING = auto()
    POINTER = auto()
    CONTAINER = auto()


@dataclass(frozen=True)
class Type:
    kind: Kind
    spelling: str
    element: "Type | None" = None

    @property
    def nesting(self) -> list["Type"]:
        """This type, its element, that one's element, and so on."""
        return [self, *(self.element.nesting if self.element else [])]

    @property
    def has_length(self) -> bool:
        return self.kind in (Kind.C_STRING, Kind.STRING, Kind.POINTER, Kind.CONTAINER)

    @property
    def is_pointer(self) -> bool:
        return self.kind in (Kind.C_STRING, Kind.POINTER)

    @property
    def takes_code_points(self) -> bool:
        """Whether a string may stand for a list of this type."""
        return bool(self.element and self.element.kind is Kind.INTEGER)

    @property
    def is_wide_string(self) -> bool:
        return bool(self.element and self.element.spelling == "wchar_t")

    @property
    def integers(self) -> range:
        words = self.spelling.split()
        bits = next((size for word, size in _BITS.items() if word in words), 32)
        return range(1 << bits) if "unsigned" in words else range(-1 << bits - 1, 1 << bits - 1)


AUTO = Type(Kind.AUTO, "auto")
VOID = Type(Kind.VOID, "void")
INT = Type(Kind.INTEGER, "int")

_BITS = {"__int128": 128, "long": 64, "short": 16, "char": 8}
_SIZED = {"8": "char", "16": "short", "32": "int", "64": "long"}
_INTEGER = r"(?:(?:(?:un)?signed|short|long|int|__int128)\b ?)+|wchar_t"
_WORDS = {
    "void": Kind.VOID,
    "auto": Kind.AUTO,
    "bool|_Bool": Kind.BOOL,
    "((un)?signed )?char": Kind.CHAR,
    _INTEGER: Kind.INTEGER,
    "float|(long )?double": Kind.REAL,
}


def container(element: Type, name: str = "vector") -> Type:
    return Type(Kind.CONTAINER, f"std::{name}<{element.spelling}>", element)


def parse(text: str) -> Type:
    """Raises ValueError for a type that no case can hold."""
    text = " ".join(re.sub(r"\b(const|volatile|static|inline)\b|\bstd\s*::|&", " ", text).split())
    if inner := re.fullmatch(r"(.*)(\*|\[[\w ]*\])", text):
        element = _element(inner[1])
        kind = Kind.C_STRING if element.kind is Kind.CHAR else Kind.POINTER
        return Type(kind, f"{element.spelling}*", element if kind is Kind.POINTER else None)
    if inner := re.fullmatch(r"(vector|deque|list) ?<(.*)>", text):
        return container(_element(inner[2]), inner[1])
    if text == "string":
        return Type(Kind.STRING, "std::string")
    if text == "wstring":
        return Type(Kind.CONTAINER, "std::wstring", parse("wchar_t"))
    if sized := re.fullmatch(r"(u?)int(8|16|32|64)_t|size_t", text):  # The driver has no headers.
        sign = "signed" if sized[1] == "" else "unsigned"
        return Type(Kind.INTEGER, f"{sign} {_SIZED[sized[2] or '64']}")
    for pattern, kind in _WORDS.items():
        if re.fullmatch(pattern, text):
            return Type(kind, text)
    raise ValueError(f"'{text}' is not a type that a case can hold")


def _element(text: str) -> Type:
    if (element := parse(text)).kind in (Kind.VOID, Kind.AUTO):
        raise ValueError(f"a list cannot hold '{element.spelling}'")
    return element


def parse_named(text: str) -> tuple[Type, str]:
    """A declaration's type and its name, which may be missing."""
    try:
        return parse(text), ""
    except ValueError:
        if not (named := re.fullmatch(r"(.*?\S.*?)\b(\w+) *((?:\[[\w ]*\] *)*)", text.strip())):
            raise
    return parse(named[1] + named[3]), named[2]
