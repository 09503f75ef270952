"""Fits a puzzle's cases to a signature: the types that it leaves open, and where results end."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple

from ..puzzle import Case
from ..workspace import literals
from ..workspace.literals import Value
from . import arguments, types
from .signatures import Role, Signature
from .types import Kind, Type


class Misfit(Exception):
    def __init__(self, message: str, case: Case | None = None) -> None:
        super().__init__(message)
        self.case = case


class End(Enum):
    """How a list that comes back through a pointer shows where it ends."""

    ONE = auto()
    """It is a single number."""
    LEN = auto()
    NUMBER = auto()
    """An input is its length."""
    SIZE = auto()
    """It is as long as an input."""
    ZERO = auto()
    UNTOUCHED = auto()
    """The rest of the buffer still holds its junk."""


class Outlet(NamedTuple):
    """Where a result, or one part of it, comes out."""

    type: Type
    at: int | None = None
    """Its parameter; None for the value that is returned."""
    end: End | None = None
    by: int = 0
    """The parameter that gives the length."""
    is_text: bool = False
    """Its numbers are the code points of a string."""


@dataclass(frozen=True)
class Function:
    """How a function answer is called."""

    signature: Signature
    outlets: tuple[Outlet, ...]
    """With none, what it prints is its result."""
    longest: int = 0
    """The size of the longest expected output."""
    lines: Mapping[str, bytes] = field(default_factory=dict, repr=False)
    called: str = ""
    """The end of a failure's message, which says what was called and how."""
    if_silent: str = ""
    """The same, where a call neither returns nor prints anything."""

    def values(self, case: Case) -> list[Value]:
        """Of the parameters that are given. Raises Misfit."""
        return _values(case, self.signature, _pieces(case, self.signature))

    def line(self, case: Case) -> bytes:
        """What the driver reads for a case. Raises Misfit."""
        return self.lines.get(case.name) or _line(self.values(case))


def fit(signature: Signature, cases: Sequence[Case]) -> Function:
    """Raises Misfit."""
    pieces = [_pieces(case, signature) for case in cases]
    parameters = list(signature.parameters)
    for column, at in enumerate(signature.given):
        if parameters[at].type == types.AUTO:
            natural = arguments.natural([own[column] for own in pieces])
            parameters[at] = replace(parameters[at], type=natural)
    signature = replace(signature, parameters=tuple(parameters))
    values = [_values(case, signature, own) for case, own in zip(cases, pieces, strict=True)]
    lines = {case.name: _line(own) for case, own in zip(cases, values, strict=True)}
    known = [(case.output, own) for case, own in zip(cases, values, strict=True) if case.has_output]
    outlets = tuple(_outlets(signature, known, pieces))
    return Function(signature, outlets, max((len(case.output) for case in cases), default=0), lines)


def _line(values: Sequence[Value]) -> bytes:
    return b", ".join(map(literals.written, values)) + b"\n"


def _pieces(case: Case, signature: Signature) -> list[bytes]:
    if case.args:
        raise Misfit("it has command-line arguments, which a function cannot take", case)
    try:
        return arguments.pieces(case.input, signature)
    except ValueError as error:
        raise Misfit(str(error), case) from None


def _values(case: Case, signature: Signature, pieces: Sequence[bytes]) -> list[Value]:
    try:
        return [
            (arguments.matrix_of if signature.is_matrix(at) else arguments.value_of)(
                text, signature.parameters[at].type
            )
            for text, at in zip(pieces, signature.given, strict=True)
        ]
    except ValueError as error:
        raise Misfit(f"it does not fit {signature}: {error}", case) from None


Known = Sequence[tuple[bytes, Sequence[Value]]]
"""Expected outputs, each with the values of its arguments."""


def _outlets(
    signature: Signature, known: Known, pieces: Sequence[Sequence[bytes]]
) -> Iterator[Outlet]:
    holders = signature.holders
    if not holders and signature.result.kind is not Kind.VOID:
        yield _ended(Outlet(signature.result), signature, known)
    for place, at in enumerate(holders):
        own = known
        if len(holders) > 1:
            own = [(b"".join(literals.items(text)[place : place + 1]), v) for text, v in known]
        outlet = _ended(Outlet(signature.parameters[at].type, at), signature, own)
        if signature.parameters[at].role is Role.INOUT and not signature.is_matrix(at):
            texts = (each[signature.given.index(at)] for each in pieces)
            if any(arguments.is_string(text, outlet.type) for text in texts):
                end = End.LEN if outlet.end is End.LEN else End.ZERO
                outlet = outlet._replace(is_text=True, end=outlet.end and end)
        yield outlet


def _ended(outlet: Outlet, signature: Signature, known: Known) -> Outlet:
    """The one way for all cases, so that a caller could find the end without knowing the answer."""
    if outlet.type.kind is not Kind.POINTER:
        return outlet
    outputs = [text.removesuffix(b"\n") for text, _ in known]
    is_text = any(arguments.is_string(text, outlet.type) for text in outputs)
    outlet = outlet._replace(is_text=is_text or outlet.type.is_wide_string)
    role = None if outlet.at is None else signature.parameters[outlet.at].role
    for at, each in enumerate(signature.parameters):
        if each.role is Role.LEN and each.can_change and outlet.at in (each.of, None):
            return outlet._replace(end=End.LEN, by=at)
    if role is Role.INOUT:
        return outlet._replace(end=End.SIZE, by=outlet.at or 0)
    if outlet.is_text:
        return outlet._replace(end=End.ZERO)
    if role and outputs and not any(literals.is_list(text) or not text for text in outputs):
        return outlet._replace(end=End.ONE)
    lists = [_leaves(text) for text in outputs]
    has_zeros = any(literals.parse(item) == 0 for own in lists for item in own)
    if role is Role.OUT:
        return outlet._replace(end=End.UNTOUCHED if has_zeros else End.ZERO)
    for column, at in enumerate(signature.given if known and (has_zeros or not role) else ()):
        given = [values[column] for _, values in known]
        if all(_size(value) == len(own) for value, own in zip(given, lists, strict=True)):
            return outlet._replace(end=End.NUMBER if isinstance(given[0], int) else End.SIZE, by=at)
    return outlet._replace(end=End.ZERO)


def _leaves(text: bytes) -> list[bytes]:
    """The items of a list, or of the rows of a matrix."""
    items = literals.items(text)
    return [
        leaf for item in items for leaf in (_leaves(item) if literals.is_list(item) else [item])
    ]


def _size(value: Value) -> float:
    if isinstance(value, list):
        return sum(len(item) if isinstance(item, list) else 1 for item in value)
    return len(value) if isinstance(value, bytes) else value
