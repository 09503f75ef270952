"""Writes the footer of a posted link as a person would: a few calls, with the cases as literals.

It may not suit an odd answer, so whoever posts it must first build it and run it.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..puzzle import Case
from ..workspace import escapes, literals
from ..workspace.literals import Value
from . import results, types
from .fitting import End, Function, Outlet
from .results import Answer
from .signatures import Parameter, Role
from .types import Kind, Type

_ROOM = 999
_LABEL = re.compile(rb'(?m)^ {4}.*?(printf\(|cout << )"((?:[^"\\]|\\.)*? ->)')


class Frame(NamedTuple):
    """What a footer prints before and after one result."""

    before: bytes
    after: bytes


class Shown(NamedTuple):
    """An expression to print, and its format for printf."""

    code: str
    format: str


def frame(function: Function, case: Case) -> Frame:
    given, expected = case.input.removesuffix(b"\n"), case.output.removesuffix(b"\n")
    if b"\n" in given:
        given = function.line(case).removesuffix(b"\n")
    given = given.replace(b" ->", rb" \x2d>") if literals.unquoted(given) else given
    if b"\n" in expected:
        return Frame(given + b" ->\n", b"\nexpected:\n%s\n" % expected)
    return Frame(given + b" -> ", b" (expected %s)\n" % expected)


def inputs_in(footer: bytes) -> list[bytes]:
    """The cases that a footer from `write` was made of."""
    found = (
        text.replace(b"%%", b"%") if printer == b"printf(" else text
        for printer, text in _LABEL.findall(footer)
    )
    return [escapes.read(text).removesuffix(b" ->") for text in found]


@dataclass(frozen=True)
class Footer:
    function: Function
    name: str
    is_cpp: bool
    careful: bool
    """Arguments can be changed and can grow, and decimals have more digits."""

    def write(self, calls: Sequence[tuple[Case, Answer]]) -> bytes:
        spellings = " ".join(each.spelling for each in self.function.signature.types)
        headers = (
            {"iostream", *re.findall(r"std::w?(\w+)", spellings)} if self.is_cpp else {"stdio.h"}
        )
        lines = [f"#include <{header}>" for header in sorted(headers)] + ["int main() {"]
        if any(outlet.is_text for outlet in self.function.outlets):
            lines = ["#include <locale.h>", *lines, '    setlocale(LC_ALL, "C.UTF-8");']
        if self.careful and self.is_cpp:
            has_fractions = any(b"." in answer.text for _, answer in calls)
            lines.append(f"    std::cout.precision({15 if has_fractions else 30});")
        lines += [f"    {self._test(*call)}" for call in calls]
        return "\n".join([*lines, "}"]).encode()

    def _test(self, case: Case, answer: Answer) -> str:
        declarations, words = self._arguments(case)
        call, outlets = f"{self.name}({', '.join(words)})", self.function.outlets
        before, after = frame(self.function, case)
        value = literals.parse(answer.text) if answer.form == results.LITERAL else answer.text
        steps: list[bytes | Shown | str] = [before]
        if answer.form == results.PRINTED:
            steps.append(f"{call};")
        elif outlets[0].at is None:
            if isinstance(value, list):
                declarations.append(f"{outlets[0].type.spelling} result = {call};")
            steps += self._result(outlets[0], "result" if isinstance(value, list) else call, value)
        else:
            declarations.append(f"{call};")
            parts: Sequence[Value | None] = [value]
            if len(outlets) > 1 and isinstance(value, list):
                parts = value
            for outlet, part in zip(outlets, parts, strict=False):
                steps += [b" "] if outlet is not outlets[0] else []
                steps += self._result(outlet, words[outlet.at or 0], part)
        text = " ".join([*declarations, *self._printing([*steps, after])])
        text = text if self.is_cpp else re.sub(r"\bwchar_t(?= \w+\[|\[)", "int", text)
        return f"{{ {text} }}" if declarations else text

    def _arguments(self, case: Case) -> tuple[list[str], list[str]]:
        """The declarations that the call needs, and the text of each argument."""
        signature = self.function.signature
        values = dict(zip(signature.given, self.function.values(case), strict=True))
        declarations, words = list[str](), list[str]()
        for at, parameter in enumerate(signature.parameters):
            name, type_, value = self._variable(at), parameter.type, values.get(at)
            if parameter.role is Role.END:
                size = _measure(Role.LEN, values.get(parameter.of or 0), True)
                words.append(f"{self._variable(parameter.of or 0)} + {size}")
                continue
            if parameter.role in (Role.LEN, Role.ROWS, Role.COLS):
                is_flat = parameter.of is not None and self._is_flat(parameter.of)
                value = _measure(parameter.role, values.get(parameter.of or 0), is_flat)
                value = [value] if type_.is_pointer else value
            elif self._is_flat(at) and isinstance(value, list):
                value = _flattened(value, type_)
            elif self._takes_wide_text(type_) and isinstance(value, list):
                value = _wide_text(value, case) or value
            if value is None or self._needs_variable(at, parameter):
                declarations.append(self._declaration(parameter, name, value))
                words.append(name)
            else:
                words.append(self._literal(type_, value))
        return declarations, words

    def _variable(self, at: int) -> str:
        parameters = self.function.signature.parameters
        role = parameters[at].role
        is_only = [each.role for each in parameters].count(role) == 1
        return role.value if role.value and is_only else f"arg{at + 1}"

    def _takes_wide_text(self, type_: Type) -> bool:
        return type_.spelling == "wchar_t*" or (type_.spelling == "int*" and not self.is_cpp)

    def _is_flat(self, at: int) -> bool:
        type_ = self.function.signature.parameters[at].type
        is_nested = type_.element and type_.element.has_length
        return self.function.signature.is_matrix(at) and not is_nested

    def _needs_variable(self, at: int, parameter: Parameter) -> bool:
        has_end = self.function.signature.measure(at, Role.END) is not None
        is_array = parameter.type.kind is Kind.POINTER and self.is_cpp
        is_changed = parameter.holds_result or parameter.is_reference
        return (
            self.careful
            or has_end
            or is_array
            or is_changed
            or parameter.role is Role.LEN
            and parameter.can_change
        )

    def _declaration(self, parameter: Parameter, name: str, value: Value | None) -> str:
        type_ = parameter.type
        if not type_.is_pointer:
            start = "" if value is None else f" = {self._literal(type_, value)}"
            return f"{type_.spelling} {name}{start or ('' if type_.has_length else ' = 0')};"
        size = len(value) if isinstance(value, list | bytes) else 0
        is_roomy = value is None or (self.careful and parameter.is_given)
        room = size + max(_ROOM, self.function.longest) if is_roomy else ""
        start = "{0}" if value is None else self._items(type_, value)
        return f"{type_.spelling[:-1]} {name}[{room}] = {start};"

    def _items(self, type_: Type, value: Value) -> str:
        """What initialises a list. A zero ends a pointer's items, as it does for the judge."""
        if not (type_.element and isinstance(value, list)):
            return self._literal(type_, value)
        items = [self._literal(type_.element, item) for item in value]
        is_measured = any(each.of is not None for each in self.function.signature.parameters)
        if type_.is_pointer and not (is_measured and items and not self.careful):
            items.append("0")
        return f"{{{', '.join(items)}}}"

    def _literal(self, type_: Type, value: Value) -> str:
        if type_.kind is Kind.CONTAINER:
            return type_.spelling + self._items(type_, value)
        if type_.kind is Kind.POINTER and isinstance(value, bytes):
            return f"L{escapes.quoted(value)}"
        if type_.kind is Kind.POINTER:
            item, items = type_.spelling[:-1], self._items(type_, value)
            return f"new {item}[]{items}" if self.is_cpp else f"({item}[]){items}"
        if isinstance(value, bytes):
            text = escapes.quoted(value)
            if type_.kind is Kind.CHAR:
                return "'\\''" if value == b"'" else f"'{text[1:-1]}'"
            return f"std::string({text})" if type_.kind is Kind.STRING else text
        if type_.kind is Kind.BOOL and self.is_cpp:
            return "true" if value else "false"
        if type_.kind is Kind.REAL:
            return repr(value) + ("." if isinstance(value, int) else "")
        words = type_.spelling.split()
        return f"{value}{'U' if 'unsigned' in words else ''}{'L' if 'long' in words else ''}"

    def _result(self, outlet: Outlet, code: str, value: Value | None) -> list[bytes | Shown | str]:
        if outlet.is_text:
            return [f'printf("%ls", {code});']
        if outlet.end is End.ONE and outlet.type.element:
            return self._value(outlet.type.element, f"*{code}", value, 0)
        return self._value(outlet.type, code, value, 0)

    def _value(
        self, type_: Type, code: str, value: Value | None, depth: int
    ) -> list[bytes | Shown | str]:
        if not isinstance(value, list):
            is_letter = type_.kind is Kind.CHAR and self.is_cpp
            plus = "+" if self.careful and self.is_cpp and isinstance(value, int) else ""
            return [Shown(f"char({code})" if is_letter else plus + code, self._format(type_))]
        first = value[0] if value else None
        index, gap = "ijk"[depth % 3], b"\n" if isinstance(first, list | bytes) else b" "
        loop, item = f"for (auto {index} : {code})", index
        if type_.is_pointer:
            loop, item = (
                f"for (int {index} = 0; {index} < {len(value)}; {index}++)",
                f"{code}[{index}]",
            )
        body = self._printing(
            [*self._value(type_.element or types.AUTO, item, first, depth + 1), gap]
        )
        return [f"{loop} {body[0]}" if len(body) == 1 else f"{loop} {{ {' '.join(body)} }}"]

    def _format(self, type_: Type) -> str:
        words = type_.spelling.split()
        if type_.kind is Kind.REAL:
            return f"%{'.15' if self.careful else ''}{'L' if 'long' in words else ''}g"
        whole = f"%{'l' * words.count('long')}{'u' if 'unsigned' in words else 'd'}"
        return {Kind.CHAR: "%c", Kind.C_STRING: "%s"}.get(type_.kind, whole)

    def _printing(self, steps: Sequence[bytes | Shown | str]) -> list[str]:
        """Statements stay as they are. The texts and values between them join into one."""
        statements, run = list[str](), list[bytes | Shown]()
        for step in [*steps, ""]:
            if isinstance(step, str):
                statements += filter(None, [*self._print(run), step])
                run = []
            else:
                run.append(step)
        return statements

    def _print(self, run: Sequence[bytes | Shown]) -> Iterator[str]:
        if run and self.is_cpp:
            parts = (escapes.quoted(each) if isinstance(each, bytes) else each.code for each in run)
            yield f"std::cout << {' << '.join(parts)};"
        elif run:
            formats = (
                e.replace(b"%", b"%%") if isinstance(e, bytes) else e.format.encode() for e in run
            )
            values = "".join(f", {each.code}" for each in run if isinstance(each, Shown))
            yield f"printf({escapes.quoted(b''.join(formats))}{values});"


def _wide_text(codes: Sequence[Value], case: Case) -> bytes:
    """The string that these code points came from, if they did."""
    text = "".join(chr(code) for code in codes if isinstance(code, int) and 0 < code < 0xD800)
    return text.encode() if len(text) == len(codes) and text.encode() in case.input else b""


def _flattened(rows: Sequence[Value], type_: Type) -> Value:
    if type_.element:
        return [item for row in rows if isinstance(row, list) for item in row]
    return b"".join(row for row in rows if isinstance(row, bytes))


def _measure(role: Role, value: Value | None, is_flat: bool) -> int:
    if not isinstance(value, list | bytes):
        return 0
    first = value[0] if value else b""
    columns = len(first) if isinstance(first, list | bytes) else 1
    return {Role.COLS: columns, Role.ROWS: len(value)}.get(
        role, len(value) * (columns if is_flat else 1)
    )
