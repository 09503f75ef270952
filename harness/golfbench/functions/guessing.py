"""Guesses the signature of an answer that declares none. The cases then test that guess."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from ..compiler.engine import Callee
from ..puzzle import Case
from ..workspace import literals
from . import signatures, types
from .fitting import Function, Misfit, fit
from .signatures import Parameter, Role, Signature
from .types import AUTO, Kind, Type


def of_lambda(callee: Callee, cases: Sequence[Case]) -> Function:
    """A parameter that it does not spell out is left to the cases. Raises Misfit."""
    texts = callee.parameters
    required = [text for text in texts if not text.endswith("=") and "..." not in text]
    most = None if any("..." in text for text in texts) else len(texts)
    counts = {len(literals.split(case.input, literals.COMMA)) for case in cases}
    count = counts.pop() if len(counts) == 1 else 0
    if count < len(required) or (most is not None and count > most):
        count = len(required)
    spelt = [*map(_spelt, texts[:count]), *[AUTO] * (count - len(texts))]
    parameters = [Parameter(each) for each in spelt if each.kind is not Kind.VOID]
    function = _first_fit([Signature(AUTO, (*parameters,)), *_with_len(AUTO, parameters)], cases)
    return replace(function, if_silent=_inout_advice(texts, function.signature))


def of_definition(callee: Callee, cases: Sequence[Case], is_cpp: bool) -> Function:
    """Old-style parameters that the cases do not fill are its own variables. Raises Misfit."""
    unknown = AUTO if is_cpp else types.INT
    spelt = [_spelt(text, unknown) for text in callee.parameters]
    parameters = [Parameter(each) for each in spelt if each.kind is not Kind.VOID]
    returns = re.sub(r"^\*", "int*", callee.returns)  # Old-style C may leave out the int.
    result = types.VOID if callee.prints else _spelt(returns, unknown)
    options = []
    for count in range(len(parameters), 0 if callee.is_old_style else len(parameters) - 1, -1):
        own = parameters[:count]
        lengths = _with_len(result, own, of_strings=not callee.is_old_style)
        options += [Signature(result, (*own,)), *lengths]
    signature = _first_fit(options or [Signature(result, ())], cases).signature
    outputs = [literals.parse(case.output) for case in cases if case.has_output]
    if callee.prints or not outputs or all(isinstance(each, int | float) for each in outputs):
        return fit(replace(signature, name=callee.name), cases)
    return fit(replace(_for_text(signature, callee, cases), name=callee.name), cases)


def of_macro(callee: Callee, count: int, cases: Sequence[Case], is_cpp: bool) -> Function:
    """It takes the types that the cases hold. Raises Misfit."""
    natural = fit(Signature(AUTO, (Parameter(AUTO),) * count), cases).signature.parameters
    spelt = [each.type.spelling for each in natural]
    if not is_cpp:
        spelt = [
            re.sub("std::vector<", "", each).replace(">", "*").replace("std::string", "char*")
            for each in spelt
        ]
    return of_definition(callee._replace(parameters=spelt, is_old_style=False), cases, is_cpp)


def _for_text(signature: Signature, callee: Callee, cases: Sequence[Case]) -> Signature:
    """A function that seems to return a number, or nothing, where strings or lists are wanted."""
    if signature.result not in (types.INT, types.VOID):
        return signature
    letters = [literals.as_string(case.output.removesuffix(b"\n")) for case in cases]
    if signature.result == types.INT and all(len(each) == 1 for each in letters):
        return replace(signature, result=types.parse("char"))
    if all(each.lower() in (b"truthy", b"falsy", b"true", b"false") for each in letters):
        return signature
    parameters = list(signature.parameters)
    for at, parameter in enumerate(parameters):
        if parameter.type.has_length and parameter.is_given:
            is_reference = "&" in callee.parameters[at]
            if is_reference or parameter.type.is_pointer:
                parameters[at] = replace(parameter, role=Role.INOUT, is_reference=is_reference)
                return Signature(types.VOID, (*parameters,))
    return signature


def _with_len(
    result: Type, parameters: Sequence[Parameter], of_strings: bool = True
) -> Iterator[Signature]:
    """With the integer after each pointer, and then the one before it, as that list's length."""
    kinds = (Kind.POINTER, Kind.C_STRING) if of_strings else (Kind.POINTER,)
    for side in (-1, 1):
        marked = list(parameters)
        for at, each in enumerate(parameters):
            beside = parameters[at + side].type if 0 <= at + side < len(parameters) else AUTO
            if each.type.kind is Kind.INTEGER and beside.kind in kinds:
                marked[at] = replace(each, role=Role.LEN)
        if marked != list(parameters):
            with suppress(ValueError):
                yield signatures.of(result, marked)


def _first_fit(options: Sequence[Signature], cases: Sequence[Case]) -> Function:
    """A list that stands whole in every case is not spread over parameters if a `len` fits."""
    misfits = []
    are_lists = bool(cases) and all(literals.inside(case.input) is not None for case in cases)
    ordered = sorted(options, key=lambda s: are_lists and not _takes_one_list(s))
    for signature in ordered:
        try:
            return fit(signature, cases)
        except Misfit as misfit:
            misfits.append(misfit)
    raise misfits[ordered.index(options[0])]


def _takes_one_list(signature: Signature) -> bool:
    return [signature.parameters[at].type.kind for at in signature.given] == [Kind.POINTER]


def _spelt(text: str, unknown: Type = AUTO) -> Type:
    with suppress(ValueError):
        found = types.parse_named(text.removesuffix("="))[0]
        return unknown if found == AUTO else found
    return unknown


def _inout_advice(texts: Sequence[str], signature: Signature) -> str:
    """How to declare that a bare lambda changes an argument, if it can."""
    words = [str(parameter) for parameter in signature.parameters]
    for at, text in enumerate(texts[: len(words)]):
        if re.search(r"[&*\[]", text) and "const" not in text.split():
            words[at] += " inout" if words[at].endswith("*") else "& inout"
            line = f"// @function void({','.join(words)})"
            return f"; if it changes its argument, add the line {line}"
    return ""
