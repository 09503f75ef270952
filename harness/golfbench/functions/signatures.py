"""A function answer's signature, as `@function` gives it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum

from . import types
from .types import Kind, Type


class Role(Enum):
    """The parameter names that have a meaning. Any other parameter is an input."""

    INPUT = ""
    LEN = "len"
    END = "end"
    ROWS = "rows"
    COLS = "cols"
    OUT = "out"
    ZEROED = "zeroed"
    INOUT = "inout"


_MEASURES = (Role.LEN, Role.END, Role.ROWS, Role.COLS)


@dataclass(frozen=True)
class Parameter:
    type: Type
    role: Role = Role.INPUT
    is_reference: bool = False
    of: int | None = None
    """Which parameter it measures. A `len` with none is that of the result."""

    @property
    def is_given(self) -> bool:
        return self.role in (Role.INPUT, Role.INOUT)

    @property
    def holds_result(self) -> bool:
        return self.role in (Role.OUT, Role.ZEROED, Role.INOUT)

    @property
    def can_change(self) -> bool:
        return self.is_reference or self.type.is_pointer

    def __str__(self) -> str:
        return f"{self.type.spelling}{'&' if self.is_reference else ''} {self.role.value}".strip()


@dataclass(frozen=True)
class Signature:
    result: Type
    parameters: tuple[Parameter, ...]
    name: str = ""

    def __str__(self) -> str:
        start = f"{self.result.spelling} {self.name}".strip()
        return f"{start}({', '.join(map(str, self.parameters))})"

    @property
    def types(self) -> list[Type]:
        outer = [self.result, *(parameter.type for parameter in self.parameters)]
        return [inner for each in outer for inner in each.nesting]

    @property
    def given(self) -> list[int]:
        return [at for at, parameter in enumerate(self.parameters) if parameter.is_given]

    @property
    def holders(self) -> list[int]:
        return [at for at, parameter in enumerate(self.parameters) if parameter.holds_result]

    def measure(self, index: int | None, role: Role) -> int | None:
        """Which parameter has this role for that one."""
        found = (at for at, p in enumerate(self.parameters) if p.role is role and p.of == index)
        return next(found, None)

    def is_matrix(self, index: int) -> bool:
        return any(self.measure(index, role) is not None for role in (Role.ROWS, Role.COLS))


def parse(text: str) -> Signature:
    """Raises ValueError, with the cause."""
    if not (parts := re.fullmatch(r"([^()]+)\(([^()]*)\)", text)):
        raise ValueError("it takes a signature, such as int(char*,int)")
    listed = [] if parts[2].strip() in ("", "void") else parts[2].split(",")
    result, name = types.parse_named(parts[1])
    signature = of(result, [*map(_parameter, listed)], name)
    outlets: list[int | None] = [*signature.holders]
    for at in outlets or [None]:
        inner = (result if at is None else signature.parameters[at].type).nesting[1:]
        if any(part.kind is Kind.POINTER for part in inner) and not (
            at is not None
            and signature.parameters[at].role is Role.INOUT
            and signature.is_matrix(at)
        ):
            raise ValueError("a result cannot be a list of pointers, whose lengths are unknown")
    return signature


def of(result: Type, parameters: Sequence[Parameter], name: str = "") -> Signature:
    """Ties each measure to its list. With no list, `end`, `rows` and `cols` are only names."""
    tied = list(parameters)
    for at, parameter in enumerate(tied):
        if parameter.role in _MEASURES:
            taken = {other.of for other in tied if other.role is parameter.role}
            lists = [i for i, p in enumerate(tied) if p.type.has_length and p.role not in _MEASURES]
            tied[at] = _tied(parameter, at, [i for i in lists if i not in taken], result)
    return Signature(result, tuple(tied), name)


def _tied(parameter: Parameter, at: int, lists: Sequence[int], result: Type) -> Parameter:
    before, after = [i for i in lists if i < at], [i for i in lists if i > at]
    if parameter.role is Role.END:
        fits = before and parameter.type.is_pointer
        return replace(parameter, of=before[-1]) if fits else replace(parameter, role=Role.INPUT)
    if before or after:
        return replace(parameter, of=before[-1] if before else after[0])
    if parameter.role is not Role.LEN:
        return replace(parameter, role=Role.INPUT)
    if not (result.is_pointer and parameter.can_change):
        raise ValueError("len must stand beside a list or a string")
    return parameter


def _parameter(text: str) -> Parameter:
    type_, name = types.parse_named(text)
    role = next((role for role in Role if role.value == name), Role.INPUT)
    parameter, number = Parameter(type_, role, "&" in text), type_.element or type_
    if type_.kind is Kind.VOID or (type_ == types.AUTO and not parameter.is_given):
        raise ValueError(f"'{text.strip()}' needs a type that a case can hold")
    if role is Role.LEN and number.kind is not Kind.INTEGER:
        raise ValueError("len must be an integer")
    if parameter.holds_result and not parameter.can_change:
        raise ValueError(f"{name} must be a reference or a pointer")
    return parameter
