"""Writes the driver that calls a function answer.

The driver reads one line of literals for each call. It prints the line, an arrow and the result.
The judge's copy also marks where each call starts and ends.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..workspace.languages import Language
from ..workspace.signatures import Kind, Role, Signature, Type
from .driver_parts import JUDGED, PARTS
from .engine import Callee

LAMBDA = "golf_f"
_ROOM = 1 << 16
"""Spare items after a pointer's own, so that the function can grow its argument."""
_OUT_ROOM = 1 << 20


def write(
    signature: Signature, callee: Callee, flags: Sequence[str], judged: bool, language: Language
) -> bytes:
    name = LAMBDA if callee.lambda_at is not None else callee.name
    defined = re.findall(r"(?:^|\0)-D\0?(\w+)", "\0".join(flags))
    spellings = " ".join(each.spelling for each in signature.types)
    body = _main(signature, name, judged)
    for part in reversed(PARTS):
        if re.search(rf"\b{part}\b", body) or (part == "golf_show" and "golf_result" in body):
            body = f"{PARTS[part]}\n{body}"
    if not judged:
        body = re.sub(r"""golf_mark\('.'\)""", '""', body)
    if not language.is_cpp:  # There, bool needs a header.
        body = re.sub(r"\bbool\b", "_Bool", body)
    wide = (
        "__int128" if "__int128" in spellings or signature.result.kind is Kind.AUTO else "long long"
    )
    lines = [
        *(f"#undef {macro}" for macro in dict.fromkeys([*callee.macros, *defined])),
        *(f"#include <{header}>" for header in sorted(set(re.findall(r"std::(\w+)", spellings)))),
        f"__extension__ typedef unsigned {wide} golf_wide;",
        *[JUDGED] * judged,
        body,
    ]
    return "\n".join(lines).encode()


def expected_lengths(signature: Signature) -> list[int]:
    """Which results are pointers whose length the driver reads at the end of the line."""
    holders = [at for at, each in enumerate(signature.parameters) if each.holds_result]
    if not holders:
        return [0] * (signature.result.kind is Kind.POINTER)
    return [
        place
        for place, at in enumerate(holders)
        if signature.parameters[at].role is Role.OUT
        and signature.parameters[at].type.kind is Kind.POINTER
    ]


def _main(signature: Signature, name: str, judged: bool) -> str:
    start = 'golf_printf("%s -> ", golf_text);'
    end = 'golf_printf("\\n");'
    setup, fill = [], []
    if judged:
        start = f"if (golf_judged) golf_printf(\"%s\", golf_mark('<')); else {start}"
        end = "golf_printf(\"%s\\n\", golf_mark('>'));"
        setup = [
            "golf_judged = golf_count > 1;",
            'golf_fill = golf_getenv("GOLF_STACK_FILL");',
            "for (; golf_fill && *golf_fill; golf_fill++)",
            "    golf_byte = golf_byte * 10 + *golf_fill - '0';",
        ]
        fill = ["if (golf_fill) golf_fill_stack();"]
    call = _Call(signature)
    loop = [*call.arguments(), start, "golf_flush(0);", *fill, *call.result(name), end]
    return "\n".join(
        [
            f"int main({'int golf_count, char** golf_words' if judged else 'void'}) {{",
            *(f"    {line}" for line in ["char* golf_text;", *setup]),
            "    while ((golf_text = golf_at = golf_line())) {",
            *(f"        {line}" for line in [*loop, "golf_flush(0);"]),
            "    }\n    return 0;\n}\n",
        ]
    )


@dataclass(frozen=True)
class _Call:
    """The statements for one call. Parameter N is golf_N, and its length is golf_N_size."""

    signature: Signature

    def arguments(self) -> Iterator[str]:
        parameters = self.signature.parameters
        for at, parameter in enumerate(parameters):
            type_, name = parameter.type, f"golf_{at}"
            yield f"{type_.spelling} {name}{'' if 'std::' in type_.spelling else ' = 0'};"
            if parameter.is_given:
                yield from _read(type_, name, 0)
            elif type_.spelling.endswith("*"):
                room = 1 if parameter.role is Role.LEN else _OUT_ROOM
                yield f"{name} = ({type_.spelling})golf_calloc({room}, sizeof *{name});"
            if type_.has_length and parameter.role is not Role.LEN:
                yield f"int {name}_size = {'golf_size' if parameter.is_given else 0};"
        holders = [f"golf_{at}" for at, each in enumerate(parameters) if each.holds_result]
        for place in expected_lengths(self.signature):
            target = f"{holders[place]}_size" if holders else "int golf_value_size"
            yield f"{target} = golf_integer();"
        for at, parameter in enumerate(parameters):
            if parameter.role is Role.LEN:
                yield f"{self._length(at - 1)} = golf_{at - 1}_size;"

    def result(self, name: str) -> Iterator[str]:
        parameters, result = self.signature.parameters, self.signature.result
        call = f"{name}({', '.join(f'golf_{at}' for at in range(len(parameters)))})"
        holders = [
            (each.type, f"golf_{at}", self._length(at))
            for at, each in enumerate(parameters)
            if each.holds_result
        ]
        if holders or result.kind is Kind.VOID:
            yield f"{call};"
        elif result.kind is Kind.AUTO:
            yield f"{call}, golf_result();"
        else:
            cast = f"({result.spelling})" * result.spelling.endswith("*")
            yield f"{result.spelling} golf_value = {cast}{call};"
            holders = [(result, "golf_value", "golf_value_size")]
        if holders:
            several = len(holders) > 1
            yield f"golf_printf(\"%s{'[' * several}\", golf_mark('='));"
            for place, (type_, value, length) in enumerate(holders):
                yield from ['golf_printf(", ");'] * bool(place)
                yield from _put(type_, value, length, int(several))
            yield from ['golf_printf("]");'] * several

    def _length(self, at: int) -> str:
        """A `len` holds it where there is one, so that the function can change it."""
        if (index := self.signature.length_of(at)) is None:
            return f"golf_{at}_size"
        return "*" * self.signature.parameters[index].type.has_length + f"golf_{index}"


def _read(type_: Type, target: str, depth: int) -> Iterator[str]:
    """Statements that read one value. They leave the length of a list or string in golf_size."""
    room = 2 if depth else _ROOM
    if type_.element:
        count, item = f"golf_count{depth}", f"golf_item{depth}"
        yield f"{{ int {count} = 0;"
        if type_.kind is Kind.POINTER:
            yield f"{target} = ({type_.spelling})golf_calloc({room}, sizeof *{target});"
        yield f"for (golf_pass('['); golf_more(); {count}++) {{"
        yield f"    {type_.element.spelling} {item};"
        yield from (f"    {line}" for line in _read(type_.element, item, depth + 1))
        if type_.kind is Kind.POINTER:
            larger = f"golf_realloc({target}, ({count} + 2) * sizeof *{target})"
            yield f"    if ({count} + 2 > {room}) {target} = ({type_.spelling}){larger};"
            yield f"    {target}[{count}] = {item}, {target}[{count} + 1] = 0;"
        else:
            yield f"    {target}.push_back({item});"
        yield "    while (*golf_at && *golf_at != ',' && *golf_at != ']') golf_at++;"
        yield f"}} golf_pass(']'); golf_size = {count}; }}"
    elif type_.kind is Kind.STRING:
        yield f"{{ char* golf_s = golf_string(1); {target}.assign(golf_s, golf_size); }}"
    elif type_.kind is Kind.C_STRING:
        yield f"{target} = ({type_.spelling})golf_string({room});"
    elif type_.kind is Kind.CHAR:
        yield f"{target} = *golf_string(1);"
    elif type_.kind is Kind.REAL:
        reader = "golf_strtold" if "long" in type_.spelling else "golf_strtod"
        yield f"golf_more(); {target} = {reader}(golf_at, &golf_at);"
    else:
        yield f"{target} = golf_integer();"


def _put(type_: Type, value: str, length: str, quoted: int) -> Iterator[str]:
    """Statements that print one result. A string is quoted only inside a list."""
    if type_.kind is Kind.POINTER and type_.element:
        yield 'golf_printf("[");'
        yield f"{{ int golf_i; for (golf_i = 0; golf_i < (int){length}; golf_i++) {{"
        yield '    if (golf_i) golf_printf(", ");'
        yield from (f"    {line}" for line in _put(type_.element, f"{value}[golf_i]", "", 1))
        yield '} } golf_printf("]");'
    elif type_.kind is Kind.C_STRING:
        yield f"golf_put_string((const char*){value}, -1, {quoted});"
    elif type_.kind is Kind.CHAR:
        yield f"golf_put_string((const char*)&{value}, 1, {quoted});"
    elif type_.kind is Kind.BOOL:
        yield f'golf_printf("%s", {value} ? "true" : "false");'
    elif type_.kind is Kind.INTEGER:
        yield f"golf_put_integer({value} < 0, {value});"
    elif type_.kind is Kind.REAL:
        yield f"golf_put_real({value}, {int(type_.spelling == 'float')});"
    else:
        yield f"golf_show({value}, {quoted});"
