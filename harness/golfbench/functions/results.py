"""Reads what a driver has printed, and compares each call's result with the expected text."""

import re
from dataclasses import replace
from typing import NamedTuple

from ..workspace import comparison, literals
from ..workspace.comparison import difference
from ..workspace.literals import Value
from ..workspace.settings import Settings
from .driver_parts import MARK
from .fitting import End, Function
from .signatures import Role
from .types import Kind

PRINTED, LITERAL, STRING = b"<", b"=", b'"'
_JUNK = b"[" * 8
"""How the junk of an `out` buffer reads as text."""


class Answer(NamedTuple):
    """What one call printed or returned."""

    text: bytes
    form: bytes = PRINTED
    """The driver's last mark before the text."""
    returned: bool = False

    @property
    def as_expected(self) -> bytes:
        """What a case would hold for this answer. A string is quoted if it could be misread."""
        text = self.text
        if self.form == STRING and (literals.unquoted(text) is not None or text != text.strip()):
            text = literals.quoted(text)
        return text.removesuffix(b"\n") + b"\n"


def answers(output: bytes) -> list[Answer]:
    found = []
    for call in output.split(MARK + PRINTED)[1:]:
        call, end, _ = call.partition(MARK + b">")
        *marked, text = re.split(MARK + rb'([="])', call)
        found.append(Answer(text, marked[-1] if marked else PRINTED, bool(end)))
    return found


def fault(rules: Settings, function: Function, expected: bytes, answer: Answer) -> str:
    """Says how the answer is wrong; nothing where it is right."""
    if answer.form == LITERAL:
        is_flat = any(outlet.end for outlet in function.outlets)
        found = value_difference(rules, expected, answer.text, is_flat)
    elif answer.form == STRING:
        found = _string_difference(rules, expected, answer.text)
    else:
        found = printed_difference(rules, expected, answer.text)
    return found and found + _advice(function, answer)


def _advice(function: Function, answer: Answer) -> str:
    parameters = function.signature.parameters
    if answer.form == PRINTED and not answer.text:
        return function.if_silent
    for outlet in function.outlets:
        is_junk = outlet.at is not None and parameters[outlet.at].role is Role.OUT
        if is_junk and (outlet.type.kind is Kind.C_STRING or outlet.is_text):
            if answer.text.endswith(_JUNK) or outlet.is_text:
                return "; a string in `out` needs its terminator, unless the buffer is named zeroed"
        elif outlet.end in (End.ZERO, End.UNTOUCHED):
            end = "where the buffer is untouched" if outlet.end is End.UNTOUCHED else "at a zero"
            zeroed = ", and `out` starts as junk unless it is named zeroed" if is_junk else ""
            return f"; the list ends {end} unless a len parameter gives its length{zeroed}"
        elif is_junk and not outlet.type.has_length or outlet.end is End.ONE and is_junk:
            return "; `out` starts as junk unless it is named zeroed"
    return ""


def _string_difference(rules: Settings, expected: bytes, got: bytes) -> str:
    """Only a drawing may be ragged, or end with a newline."""
    text = literals.as_string(expected.removesuffix(b"\n"))
    if b"\n" in text and got != text:
        got = got.removesuffix(b"\n")
    elif rules.compare in ("lines", "trimmed", "any-order") and b"\n" not in text:
        rules = replace(rules, compare="exact")
    return difference(rules, text, got).replace("the output", "the result")


def printed_difference(rules: Settings, expected: bytes, got: bytes) -> str:
    """What is printed may be the expected text, or the same value in another layout."""
    if not difference(rules, expected, got):
        return ""
    if (wanted := literals.parse(expected)) is not None:
        value = got if literals.inside(got) is not None else _bracketed(got, _depth(wanted))
        if not value_difference(rules, expected, value):
            return ""
    return difference(rules, literals.as_string(expected.removesuffix(b"\n")), got)


def _depth(value: Value) -> int:
    return 1 + max(map(_depth, value), default=0) if isinstance(value, list) else 0


def _bracketed(text: bytes, depth: int) -> bytes:
    """Lines are the rows of a matrix, and blank lines part the matrices of a list."""
    if not depth or literals.inside(text) is not None:
        return text
    if depth == 1:
        items = [item for line in text.splitlines() for item in literals.items(line)]
        is_numbers = all(literals.parse(item) is not None for item in items)
        words = (literals.quoted(item) for item in literals.items(text.strip()))
        return b"[%s]" % b",".join(items if is_numbers else words)
    parts = text.strip(b"\n").split(b"\n" * (depth - 1)) if text.strip() else []
    return b"[%s]" % b",".join(_bracketed(part, depth - 1) for part in parts)


def value_difference(rules: Settings, expected: bytes, got: bytes, is_flat: bool = False) -> str:
    """Compares a literal with the expected text, as values.

    A pointer's list `is_flat`: it may stand for a single number, or for the rows of a matrix.
    """
    value = literals.parse(got)
    if is_flat and isinstance(value, list) and len(value) == 1 and not literals.is_list(expected):
        value, got = value[0], got.strip()[1:-1]
    if rules.compare == "truthy":
        nothing = b"" if literals.parse(expected) in ([], b"") else expected
        return difference(rules, nothing, b"" if value == [] else got).replace("output", "result")
    if value is None:
        return difference(rules, expected, got).replace("output", "result")
    wanted = _shaped_like(expected, value, may_be_bare=literals.is_list(expected) or is_flat)
    if is_flat and _depth(value) == 1 and isinstance(whole := literals.parse(expected), list):
        rows = [row for row in whole if isinstance(row, list)]
        if len(rows) == len(whole) and len({*map(len, rows)}) == 1:
            wanted = [item for row in rows for item in row]
    if rules.compare == "any-order" and isinstance(wanted, list) and isinstance(value, list):
        wanted, value = sorted(wanted, key=_order), sorted(value, key=_order)
    if _same(rules, wanted, value):
        return ""
    return "the result differs" + comparison.rounding_hint(rules, expected, got)


def _shaped_like(text: bytes, model: Value, may_be_bare: bool) -> Value:
    """Reads expected text as a list where the result has a list, and likewise as a string.

    Within brackets, a list needs brackets too.
    """
    is_bare = literals.inside(text) is None
    if isinstance(model, list) and literals.unquoted(text) is None and (may_be_bare or not is_bare):
        items = literals.items(text)
        if len(model) == 1 and len(items) > 1 and is_bare:
            items = [text.strip(b"\n")]  # One row of a table or a drawing.
        if len(items) == len(model):
            rows = is_bare and (len(items) == 1 or any(map(literals.is_list, items)))
            return [_shaped_like(item, like, rows) for item, like in zip(items, model, strict=True)]
    value = None if isinstance(model, bytes) else literals.parse(text)
    return literals.as_string(text.removesuffix(b"\n")) if value is None else value


def _order(value: Value) -> tuple[int, object]:
    if isinstance(value, list):
        return 2, [*map(_order, value)]
    return int(isinstance(value, bytes)), value


def _same(rules: Settings, wanted: Value, got: Value) -> bool:
    if isinstance(wanted, list) and isinstance(got, list):
        pairs = zip(wanted, got, strict=False)
        return len(wanted) == len(got) and all(_same(rules, a, b) for a, b in pairs)
    if isinstance(wanted, bytes) and isinstance(got, bytes) and rules.ignore_case:
        return wanted.lower() == got.lower()
    if rules.tolerance and isinstance(wanted, int | float) and isinstance(got, int | float):
        return wanted == got or comparison.is_close(
            repr(wanted + 0), repr(got + 0), rules.tolerance
        )
    return wanted == got
