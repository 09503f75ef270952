"""Reads a case's input as the arguments that a signature asks for."""

from collections.abc import Sequence

from ..workspace import literals
from ..workspace.literals import COMMA, SPACE, Value
from . import types
from .signatures import Signature
from .types import Kind, Type

_STRING = types.parse("string")
_NUMBERS = [*map(types.parse, ["bool", "int", "long", "unsigned long", "__int128", "double"])]
"""From the narrowest to the widest."""
_LONGEST_QUOTE = 40


def pieces(given: bytes, signature: Signature) -> list[bytes]:
    """The text of each argument. Commas separate them, or else lines or spaces do.

    Raises ValueError.
    """
    wanted = [signature.parameters[at].type for at in signature.given]
    text, count = given.removesuffix(b"\n"), len(wanted)
    if count == 1:
        return [text]
    readings = [text.split(b"\n")] if b"\n" in text else []
    for whole in (text, literals.inside(text) or text):
        readings += [literals.split(whole, COMMA), literals.split(whole, SPACE)]
    has_commas = len(literals.split(text, COMMA)) > 1
    readings = [r for r in readings if not (has_commas and any(p.endswith(b",") for p in r))]
    for reading in [*readings, *(_spread(reading, wanted) for reading in readings)]:
        if len(reading) == count:
            return reading
    found = len(literals.split(text, COMMA))
    hint = "; @function can name a len or an out parameter" if found < count else ""
    raise ValueError(
        f"it has {found} argument{'' if found == 1 else 's'}, but {signature} takes {count}{hint}"
    )


def _spread(reading: Sequence[bytes], wanted: Sequence[Type]) -> list[bytes]:
    """A tuple or a list that meets a plain number gives its items to that one and the next."""
    spread, waiting = list[bytes](), list(reading)[::-1]
    while waiting:
        piece = waiting.pop()
        is_plain = len(spread) < len(wanted) and not wanted[len(spread)].has_length
        if is_plain and literals.inside(piece) is not None:
            waiting += literals.items(piece)[::-1]
        else:
            spread.append(piece)
    return spread


def natural(column: Sequence[bytes]) -> Type:
    """The type for a parameter that takes these texts and does not spell its own."""
    values = [literals.parse(text) for text in column]
    known = [value for value in values if value is not None]
    return (len(known) == len(values) and _common(known)) or _STRING


def _common(values: Sequence[Value]) -> Type | None:
    """The narrowest type that holds all these values, if there is one."""
    if not values:
        return types.INT
    if all(isinstance(value, bytes) for value in values):
        return _STRING
    if lists := [value for value in values if isinstance(value, list)]:
        element = _common([item for value in lists for item in value])
        return types.container(element) if element and len(lists) == len(values) else None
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


def is_string(text: bytes, type_: Type) -> bool:
    """Whether the text is a string, where a list of this type could take either."""
    if (
        not type_.takes_code_points
        or literals.inside(text) is not None
        and not type_.is_wide_string
    ):
        return False
    is_list = all(isinstance(literals.parse(item), int) for item in literals.items(text))
    return type_.is_wide_string or literals.unquoted(text) is not None or not is_list


def value_of(text: bytes, type_: Type) -> Value:
    """One argument. A `char` is its code. Raises ValueError."""
    if type_.element and is_string(text, type_):
        return [*map(ord, literals.as_string(text).decode(errors="replace"))]
    if type_.element:
        if literals.unquoted(text) is None:
            return [value_of(item, type_.element) for item in literals.items(text)]
    elif type_.has_length:
        return literals.as_string(text)
    elif type_.kind is Kind.CHAR:
        if len(string := literals.as_string(text)) == 1:
            return string
    elif _holds(type_, value := literals.parse(text)) and isinstance(value, int | float):
        return int(value) if isinstance(value, bool) else value
    elif type_.kind is Kind.INTEGER and not text.strip().isdigit():
        letter = literals.as_string(text).decode(errors="replace")
        if len(letter) == 1:
            return ord(letter)
    quote = text[:_LONGEST_QUOTE].decode(errors="replace").strip() or "nothing"
    raise ValueError(f"{quote}{'…' if len(text) > _LONGEST_QUOTE else ''} is no {type_.spelling}")


def matrix_of(text: bytes, type_: Type) -> list[Value]:
    """Its rows, for a parameter with `rows` or `cols`. Raises ValueError."""
    row = type_.element if type_.element and type_.element.has_length else type_
    lines = literals.as_string(text)
    rows = [
        value_of(item, row)
        for item in (literals.items(text) if lines == text else lines.split(b"\n"))
    ]
    if len({len(each) for each in rows if isinstance(each, list | bytes)}) > 1:
        raise ValueError("its rows differ in length, so it has no cols")
    return rows
