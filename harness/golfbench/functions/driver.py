"""Writes the driver that calls a function answer.

The driver reads one line of literals for each call. It prints the line, an arrow and the result.
Given an argument, as by the judge, it prints marks around each call instead.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..workspace.languages import Language
from .driver_parts import JUNK, PARTS, START
from .fitting import End, Function, Outlet
from .signatures import Parameter, Role
from .types import Kind, Type

_ROOM = 1 << 16
"""Spare items after a pointer's own, so that the function can grow its argument."""
_OUT_ROOM = 1 << 20
_LEAST_JUNK = 1024


def write(function: Function, name: str, macros: Sequence[str], language: Language) -> bytes:
    """The answer's `macros` are kept out of the driver. If it is one of them, `main` has them."""
    spellings = " ".join(each.spelling for each in function.signature.types)
    main, parts = _main(function, name, language.is_cpp), ""
    for part in reversed(PARTS):
        if re.search(rf"\b{part}\b", parts + main):
            parts = f"{PARTS[part]}\n{parts}"
    if not language.is_cpp:  # There, these two need a header.
        main = re.sub(r"\bbool\b", "_Bool", main).replace("wchar_t", "int")
    headers = re.findall(r"std::w?(\w+)", spellings)
    kept = macros if name in macros else ()
    lines = [
        *(f'#pragma push_macro("{macro}")' for macro in kept),
        *(f"#undef {macro}" for macro in macros),
        *(f"#include <{header}>" for header in sorted(set(headers))),
        START,
        parts,
        *(f'#pragma pop_macro("{macro}")' for macro in kept),
        main,
    ]
    return "\n".join(lines).encode()


def _main(function: Function, name: str, is_cpp: bool) -> str:
    call = _Call(function, is_cpp)
    loop = [*call.arguments(), "golf_begin(golf_text);", *call.result(name), "golf_end();"]
    lines = [
        "int main(int golf_count, char** golf_words) {",
        "    char* golf_text;",
        "    golf_judged = golf_count > 1 && golf_words;",
        "    while ((golf_text = golf_at = golf_line())) {",
        *(f"        {line}" for line in loop),
        "    }\n    return 0;\n}\n",
    ]
    return "\n".join(lines)


@dataclass(frozen=True)
class _Call:
    """The statements for one call. Parameter N is golf_N, and its length is golf_N_size."""

    function: Function
    is_cpp: bool

    @property
    def _junk(self) -> int:
        """How many items of an `out` buffer hold junk. Filling it all would take long."""
        return min(_OUT_ROOM - 1, _LEAST_JUNK + (1 << self.function.longest.bit_length()))

    def arguments(self) -> Iterator[str]:
        signature = self.function.signature
        for at, parameter in enumerate(signature.parameters):
            type_, name = parameter.type, f"golf_{at}"
            yield f"{type_.spelling} {name}{'' if 'std::' in type_.spelling else ' = 0'};"
            yield f"long {name}_size = 0, {name}_rows = 0, {name}_cols = 0;"
            if parameter.is_given and signature.is_matrix(at):
                yield from _read_matrix(type_, name)
            elif parameter.is_given:
                yield from _read(type_, name, 0)
                yield f"{name}_size = {'golf_size' if type_.has_length else f'(long){name}'};"
            elif parameter.holds_result:
                yield from self._buffer(parameter, name)
        for at, parameter in enumerate(signature.parameters):
            if not (parameter.is_given or parameter.holds_result):
                yield from _measure(parameter, f"golf_{at}")

    def _buffer(self, parameter: Parameter, name: str) -> Iterator[str]:
        type_ = parameter.type
        if type_.is_pointer:
            yield f"{name} = ({type_.spelling})golf_calloc({_OUT_ROOM}, sizeof *{name});"
        if parameter.role is Role.OUT and type_.is_pointer:
            yield f"golf_memset({name}, {JUNK}, {self._junk} * sizeof *{name});"
        elif parameter.role is Role.OUT and not type_.has_length and type_.kind is not Kind.BOOL:
            yield f"golf_memset(&{name}, {JUNK}, sizeof {name});"

    def result(self, name: str) -> Iterator[str]:
        signature, outlets = self.function.signature, self.function.outlets
        call = f"{name}({', '.join(f'golf_{at}' for at in range(len(signature.parameters)))})"
        yield "if (golf_fill) golf_fill_stack();"
        if not outlets or outlets[0].at is not None:
            yield f"{call};"
        elif self.is_cpp and signature.result.kind is not Kind.POINTER:
            yield f"golf_letters = {_letters(signature.result)};"
            yield f"{call}, golf_result();"
            return
        elif signature.result.is_pointer:
            yield f"{signature.result.spelling} golf_value = ({signature.result.spelling}){call};"
        else:  # Of its own type, since a conversion would be work that the answer has not paid for.
            yield f"__typeof__({call}) golf_value = {call};"
        if outlets:
            several = len(outlets) > 1
            yield f"golf_mark('='); golf_puts(\"{'[' if several else ''}\");"
            for place, outlet in enumerate(outlets):
                yield 'golf_puts(", ");' if place else ""
                yield from self._put_outlet(outlet, int(several))
            yield 'golf_puts("]");' if several else ""

    def _put_outlet(self, outlet: Outlet, quoted: int) -> Iterator[str]:
        signature, value = (
            self.function.signature,
            f"golf_{'value' if outlet.at is None else outlet.at}",
        )
        if outlet.at is not None and signature.is_matrix(outlet.at) and outlet.type.is_pointer:
            yield from _put_matrix(outlet.type, value)
        elif outlet.end and outlet.type.element:
            yield "{ long golf_n = 0;"
            yield from self._length(outlet, value)
            if outlet.is_text:
                yield f"golf_open_string({quoted});"
                yield _each("golf_n", f"golf_put_code({value}[golf_i], {quoted});", "")
                yield f'golf_puts("{_QUOTE if quoted else ""}");'
            else:
                item = _put(outlet.type.element, f"{value}[golf_i]", 1)
                yield (
                    item.replace("golf_i", "0") if outlet.end is End.ONE else _list("golf_n", item)
                )
            yield "}"
        else:
            yield _put(outlet.type, value, quoted)

    def _length(self, outlet: Outlet, value: str) -> Iterator[str]:
        """Statements that leave the list's length in golf_n."""
        parameters = self.function.signature.parameters
        is_junk = outlet.at is not None and parameters[outlet.at].role is Role.OUT
        untouched = f"golf_is_junk({value} + golf_n, sizeof *{value})"
        if outlet.end is End.LEN:
            star = "*" if parameters[outlet.by].type.is_pointer else ""
            yield f"golf_n = {star}golf_{outlet.by};"
        elif outlet.end in (End.NUMBER, End.SIZE):
            yield f"golf_n = golf_{outlet.by}_size;"
        elif outlet.end is End.UNTOUCHED:
            yield f"for (golf_n = {self._junk - 1}; golf_n >= 0 && {untouched};) golf_n--;"
            yield "golf_n++;"
        elif outlet.end is End.ZERO:
            more = f" && !{untouched}" if is_junk and not outlet.is_text else ""
            yield f"while ({value} && golf_n < {self._junk} && {value}[golf_n]{more}) golf_n++;"


_QUOTE = r"\""


def _letters(result: Type) -> int:
    """For golf_show: 1 takes an integer for a letter, 0 a char for a number, and -1 neither."""
    return {Kind.CHAR: 1, Kind.INTEGER: 0, Kind.BOOL: 0, Kind.REAL: 0}.get(result.kind, -1)


def _measure(parameter: Parameter, name: str) -> Iterator[str]:
    of, target = f"golf_{parameter.of}", name
    if parameter.role is Role.END:
        yield f"{name} = {of} + {of}_size;"
        return
    if parameter.type.is_pointer:
        yield f"{name} = ({parameter.type.spelling})golf_calloc(1, sizeof *{name});"
        target = f"*{name}"
    if parameter.of is not None:
        yield f"{target} = {of}_{'size' if parameter.role is Role.LEN else parameter.role.value};"


def _read(type_: Type, target: str, depth: int) -> Iterator[str]:
    """Statements that read one value. They leave the length of a list or string in golf_size."""
    room = 2 if depth else _ROOM
    if type_.element:
        count, item = f"golf_count{depth}", f"golf_item{depth}"
        yield f"{{ int {count} = 0;"
        if type_.kind is Kind.POINTER:
            most = f"golf_items() + {room}"
            yield f"{target} = ({type_.spelling})golf_calloc({most}, sizeof *{target});"
        yield f"for (golf_pass('['); golf_more(); {count}++) {{"
        yield f"    {type_.element.spelling} {item};"
        yield from (f"    {line}" for line in _read(type_.element, item, depth + 1))
        yield (
            f"    {target}[{count}] = {item};"
            if type_.is_pointer
            else f"    {target}.push_back({item});"
        )
        yield "    golf_end_item();"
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


def _is_flat(matrix: Type) -> bool:
    return not (matrix.element and matrix.element.has_length)


def _read_matrix(type_: Type, name: str) -> Iterator[str]:
    """A flat one gets its rows one after another, and its size is that of them all."""
    row = type_ if _is_flat(type_) or not type_.element else type_.element
    if type_.is_pointer:
        count = f"golf_strlen(golf_at) + {_ROOM}"
        yield f"{name} = ({type_.spelling})golf_calloc({count}, sizeof *{name});"
    yield f"for (golf_pass('['); golf_more(); {name}_rows++) {{ {row.spelling} golf_row;"
    yield from _read(row, "golf_row", 1)
    yield f"{name}_cols = golf_size;"
    item, count = ("golf_row[golf_i]", "golf_size") if _is_flat(type_) else ("golf_row", "1")
    add = f"{name}[{name}_size] = {item}" if type_.is_pointer else f"{name}.push_back({item})"
    yield _each(count, f"{add}, {name}_size++;", "")
    yield "golf_end_item(); } golf_pass(']');"


def _put_matrix(type_: Type, name: str) -> Iterator[str]:
    row = type_ if _is_flat(type_) or not type_.element else type_.element
    start = f"{name} + golf_i * {name}_cols" if _is_flat(type_) else f"{name}[golf_i]"
    if row.element:
        put = _list(f"{name}_cols", _put(row.element, "golf_row[golf_i]", 1))
    else:
        put = f"golf_put_string((const char*)golf_row, {name}_cols, 1);"
    yield _list(f"{name}_rows", f"{row.spelling} golf_row = {start}; {put}")


def _each(count: str, statements: str, separator: str) -> str:
    between = f'if (golf_i) golf_puts("{separator}"); ' if separator else ""
    loop = f"for (golf_i = 0; golf_i < {count}; golf_i++) {{ {between}{{ {statements} }} }}"
    return f"{{ long golf_i; {loop} }}"


def _list(count: str, statements: str) -> str:
    return f'golf_puts("["); {_each(count, statements, ", ")} golf_puts("]");'


def _put(type_: Type, value: str, quoted: int) -> str:
    """A statement that prints one value. A string is quoted only inside a list."""
    if type_.kind is Kind.C_STRING:
        return f"golf_put_string((const char*){value}, -1, {quoted});"
    if type_.has_length:
        return f"golf_letters = -1; golf_show({value}, {quoted});"
    letter = int(type_.kind is Kind.CHAR)
    return f"golf_put_number({value}, {letter}, {quoted});"
