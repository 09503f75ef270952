"""A function answer's signature, as `@function` or a lambda's own parameters give it."""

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
    def integers(self) -> range:
        words = self.spelling.split()
        bits = next((size for word, size in _BITS.items() if word in words), 32)
        return range(1 << bits) if "unsigned" in words else range(-1 << bits - 1, 1 << bits - 1)


class Role(Enum):
    """The parameter names that have a meaning. Any other parameter is an input."""

    INPUT = ""
    LEN = "len"
    OUT = "out"
    INOUT = "inout"


@dataclass(frozen=True)
class Parameter:
    type: Type
    role: Role = Role.INPUT

    @property
    def is_given(self) -> bool:
        return self.role in (Role.INPUT, Role.INOUT)

    @property
    def holds_result(self) -> bool:
        return self.role in (Role.OUT, Role.INOUT)


@dataclass(frozen=True)
class Signature:
    result: Type
    parameters: tuple[Parameter, ...]

    def __str__(self) -> str:
        words = (f"{each.type.spelling} {each.role.value}".strip() for each in self.parameters)
        return f"{self.result.spelling}({', '.join(words)})"

    @property
    def types(self) -> list[Type]:
        outer = [self.result, *(parameter.type for parameter in self.parameters)]
        return [inner for each in outer for inner in each.nesting]

    @property
    def results(self) -> list[Type]:
        return [each.type for each in self.parameters if each.holds_result] or [self.result]

    def length_of(self, index: int) -> int | None:
        """Which parameter is the `len` of this one."""
        following = self.parameters[index + 1 : index + 2]
        return index + 1 if following and following[0].role is Role.LEN else None


AUTO = Type(Kind.AUTO, "auto")

_BITS = {"__int128": 128, "long": 64, "short": 16, "char": 8}
_SIZED = {"8": "char", "16": "short", "32": "int", "64": "long"}
_INTEGER = r"(?:(?:(?:un)?signed|short|long|int|__int128)\b ?)+"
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


def parse_type(text: str) -> Type:
    """Raises ValueError for a type that no case can hold."""
    text = " ".join(re.sub(r"\b(const|volatile)\b|\bstd\s*::|&", " ", text).split())
    if inner := re.fullmatch(r"(.*)(\*|\[[\w ]*\])", text):
        element = _element(inner[1])
        kind = Kind.C_STRING if element.kind is Kind.CHAR else Kind.POINTER
        return Type(kind, f"{element.spelling}*", element if kind is Kind.POINTER else None)
    if inner := re.fullmatch(r"(vector|deque|list) ?<(.*)>", text):
        return container(_element(inner[2]), inner[1])
    if text == "string":
        return Type(Kind.STRING, "std::string")
    if sized := re.fullmatch(r"(u?)int(8|16|32|64)_t|size_t", text):  # The driver has no headers.
        sign = "signed" if sized[1] == "" else "unsigned"
        return Type(Kind.INTEGER, f"{sign} {_SIZED[sized[2] or '64']}")
    for pattern, kind in _WORDS.items():
        if re.fullmatch(pattern, text):
            return Type(kind, text)
    raise ValueError(f"'{text}' is not a type that a case can hold")


def _element(text: str) -> Type:
    if (element := parse_type(text)).kind in (Kind.VOID, Kind.AUTO):
        raise ValueError(f"a list cannot hold '{element.spelling}'")
    return element


def parse_named(text: str) -> tuple[Type, str]:
    """A parameter's type and its name, which may be missing."""
    try:
        return parse_type(text), ""
    except ValueError:
        if not (named := re.fullmatch(r"(.*?\S.*?)\b(\w+) *((?:\[[\w ]*\] *)*)", text.strip())):
            raise
    return parse_type(named[1] + named[3]), named[2]


def parse(text: str) -> Signature:
    """Raises ValueError, with the cause."""
    if not (parts := re.fullmatch(r"([^()]+)\(([^()]*)\)", text)):
        raise ValueError("it takes a signature, such as int(char*,int)")
    listed = [] if parts[2].strip() in ("", "void") else parts[2].split(",")
    parameters: list[Parameter] = []
    for words in listed:
        parameters.append(_parameter(words, parameters[-1].type if parameters else AUTO))
    signature = Signature(parse_named(parts[1])[0], tuple(parameters))
    if any(part.kind is Kind.POINTER for each in signature.results for part in each.nesting[1:]):
        raise ValueError("a result cannot be a list of pointers, because their lengths are unknown")
    return signature


def _parameter(text: str, before: Type) -> Parameter:
    type_, name = parse_named(text)
    role = next((role for role in Role if role.value == name), Role.INPUT)
    parameter, number = Parameter(type_, role), type_.element if "*" in text else type_
    if type_.kind is Kind.VOID or (type_ == AUTO and not parameter.is_given):
        raise ValueError(f"'{text.strip()}' needs a type that a case can hold")
    if role is Role.LEN and not (before.has_length and number and number.kind is Kind.INTEGER):
        raise ValueError("len must be an integer, and follow a list or a string")
    if parameter.holds_result and not re.search(r"[&*\[]", text):
        raise ValueError(f"{name} must be a reference or a pointer")
    return parameter
