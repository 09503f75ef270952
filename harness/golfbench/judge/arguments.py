"""Fits a puzzle's cases to a function's signature, and finds the types that it leaves open."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from ..compiler import driver
from ..puzzle import Case
from ..workspace import literals, signatures
from ..workspace.literals import COMMA, SPACE, Value
from ..workspace.signatures import AUTO, Kind, Parameter, Signature, Type

_INT, _STRING = signatures.parse_type("int"), signatures.parse_type("string")
_NUMBERS = [
    *map(signatures.parse_type, ["bool", "int", "long", "unsigned long", "__int128", "double"])
]
"""From the narrowest to the widest."""
_LONGEST_QUOTE = 40


class Misfit(Exception):
    def __init__(self, message: str, case: Case | None = None) -> None:
        super().__init__(message)
        self.case = case


@dataclass(frozen=True)
class Function:
    """How a function answer is called."""

    signature: Signature
    lines: Mapping[str, bytes]
    """The driver's line of input for each case's name."""
    if_silent: str = ""
    """The end of a failure's message, where a call neither returns nor prints anything."""


def of_lambda(parameters: Sequence[str], cases: Sequence[Case]) -> Signature:
    """A bare lambda's signature. A parameter that it does not spell out is left to the cases."""
    required = [text for text in parameters if not text.endswith("=") and "..." not in text]
    most = len(parameters) if not any("..." in text for text in parameters) else None
    counts = {len(literals.split(case.input, COMMA)) for case in cases}
    count = counts.pop() if len(counts) == 1 else 0
    if count < len(required) or (most is not None and count > most):
        count = len(required)
    types = [AUTO] * count
    for at, text in enumerate(parameters[:count]):
        with suppress(ValueError):
            types[at] = signatures.parse_named(text.removesuffix("="))[0]
    return Signature(AUTO, tuple(Parameter(each) for each in types if each.kind is not Kind.VOID))


def inout_advice(parameters: Sequence[str], signature: Signature) -> str:
    """How to declare that a bare lambda changes an argument, if it can."""
    words = [parameter.type.spelling for parameter in signature.parameters]
    for at, text in enumerate(parameters[: len(words)]):
        if re.search(r"[&*\[]", text) and "const" not in text.split():
            words[at] += " inout" if words[at].endswith("*") else "& inout"
            return (
                f"; if it changes its argument, add the line // @function void({','.join(words)})"
            )
    return ""


def fit(signature: Signature, cases: Sequence[Case]) -> Function:
    """Raises Misfit."""
    given = [at for at, parameter in enumerate(signature.parameters) if parameter.is_given]
    pieces = [_pieces(case, len(given), signature) for case in cases]
    parameters = list(signature.parameters)
    for column, at in enumerate(given):
        if parameters[at].type == AUTO:
            parameters[at] = replace(parameters[at], type=_natural([own[column] for own in pieces]))
    signature = replace(signature, parameters=tuple(parameters))
    lines, lengths = {}, driver.expected_lengths(signature)
    for case, own in zip(cases, pieces, strict=True):
        try:
            words = [
                _literal(text, parameters[at].type) for text, at in zip(own, given, strict=True)
            ]
        except ValueError as error:
            raise Misfit(f"it does not fit {signature}: {error}", case) from None
        results = literals.items(case.output) if len(signature.results) > 1 else [case.output]
        sizes = [len(literals.items(b"".join(results[place : place + 1]))) for place in lengths]
        lines[case.name] = b", ".join(words) + b"".join(b"; %d" % size for size in sizes) + b"\n"
    return Function(signature, lines)


def _pieces(case: Case, count: int, signature: Signature) -> list[bytes]:
    """The text of each argument. Commas separate them, or else lines or spaces do."""
    if case.args:
        raise Misfit("it has command-line arguments, which a function cannot take", case)
    text = case.input.removesuffix(b"\n")
    if count == 1:
        return [text]
    readings = [text.split(b"\n")] if b"\n" in text else []
    for whole in (text, literals.inside(text) or text):
        readings += [literals.split(whole, COMMA), literals.split(whole, SPACE)]
    has_commas = len(literals.split(text, COMMA)) > 1
    for reading in readings:
        if len(reading) == count and not (has_commas and any(p.endswith(b",") for p in reading)):
            return reading
    found = len(literals.split(text, COMMA))
    hint = "; @function can name a len or an out parameter" * (found < count)
    raise Misfit(
        f"it has {found} argument{'s' * (found != 1)}, but {signature} takes {count}{hint}", case
    )


def _natural(column: Sequence[bytes]) -> Type:
    values = [literals.parse(text) for text in column]
    known = [value for value in values if value is not None]
    return (len(known) == len(values) and _common(known)) or _STRING


def _common(values: Sequence[Value]) -> Type | None:
    """The narrowest type that holds all these values, if there is one."""
    if not values:
        return _INT
    if all(isinstance(value, bytes) for value in values):
        return _STRING
    if lists := [value for value in values if isinstance(value, list)]:
        element = _common([item for value in lists for item in value])
        return signatures.container(element) if element and len(lists) == len(values) else None
    numbers = _NUMBERS if all(isinstance(value, bool) for value in values) else _NUMBERS[1:]
    if not any(isinstance(value, float) for value in values):
        numbers = numbers[:-1]  # A double would lose the digits of an integer.
    return next((each for each in numbers if all(_holds(each, value) for value in values)), None)


def _holds(type_: Type, value: Value | None) -> bool:
    if type_.kind is Kind.REAL:
        return isinstance(value, int | float)
    return isinstance(value, int) and value in (
        range(2) if type_.kind is Kind.BOOL else type_.integers
    )


def _literal(text: bytes, type_: Type) -> bytes:
    """One argument as the driver reads it. Raises ValueError."""
    if type_.element:
        if literals.unquoted(text) is None:
            return b"[%s]" % b", ".join(_literal(i, type_.element) for i in literals.items(text))
    elif type_.kind in (Kind.STRING, Kind.C_STRING, Kind.CHAR):
        if len(string := literals.as_string(text)) == 1 or type_.kind is not Kind.CHAR:
            return literals.quoted(string)
    elif _holds(type_, value := literals.parse(text)) and isinstance(value, int | float):
        exact = type_.kind is Kind.REAL and not isinstance(value, bool)
        return text.strip() if exact else b"%d" % value
    quote = text[:_LONGEST_QUOTE].decode(errors="replace") + "…" * (len(text) > _LONGEST_QUOTE)
    raise ValueError(f"{quote.strip() or 'nothing'} is no {type_.spelling}")
