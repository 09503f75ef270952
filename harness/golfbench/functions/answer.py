"""Finds out whether a variant is a function, which one is to be called, and how."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ..compiler import engine
from ..compiler.engine import Callee
from ..puzzle import Case
from ..system.cache import Cache
from ..workspace.solutions import Variant
from . import driver, guessing, signatures
from .fitting import Function, Misfit, fit
from .types import Kind

LAMBDA = "golf_f"
_MAY_START_A_LAMBDA = re.compile(rb"(\A|[;}\n/])[^\S\n]*+(\[|<:)")
_ENTRY = re.compile(rb"main|_start")
_RETURNS_A_LAMBDA = re.compile(rb"\breturn\s*\[[^][]*\]\s*\(")
_CURRIED = "it seems to return a lambda, and currying is not supported"


class Answer:
    """A variant, with the flags that it is built with."""

    def __init__(self, cache: Cache, variant: Variant, flags: Sequence[str]) -> None:
        self._cache, self._variant, self._flags = cache, variant, "\0".join(flags)

    @property
    def is_function(self) -> bool:
        """Most whole programs are told apart without the engine, which then need not be built."""
        variant = self._variant
        if variant.invalid or variant.signature or variant.driver or variant.footer:
            return bool(variant.signature or variant.driver)
        if _MAY_START_A_LAMBDA.search(variant.code) and self.callee.lambda_at is not None:
            return True
        has_entry = _ENTRY.search(
            variant.prelude + variant.code + self._flags.encode(errors="replace")
        )
        return not has_entry and (b"(" in variant.code or "(" in self._flags) and bool(self.name)

    @property
    def callee(self) -> Callee:
        """With a name in @function, that function and no lambda."""
        return engine.callee(self._cache, self._variant.code, _name_in(self._variant.signature))

    @property
    def macros(self) -> list[str]:
        defined = re.findall(r"(?:^|\0)-D\0?(\w+)", self._flags)
        above = re.findall(rb"(?m)^\s*#\s*define\s+(\w+)", self._variant.prelude)
        return list(dict.fromkeys([*defined, *map(bytes.decode, above), *self.callee.macros]))

    @property
    def name(self) -> str:
        """What the driver calls: the lambda, or else the last function, or else the last macro."""
        callee = self.callee
        if callee.lambda_at is not None:
            return LAMBDA
        flagged = re.findall(r"(?:^|\0)-D\0?(\w+)\(", self._flags)
        return callee.name or callee.last_macro or "".join(flagged[-1:])

    def function(self, cases: Sequence[Case]) -> Function:
        """Raises Misfit."""
        variant, name = self._variant, self.name
        if not name:
            raise Misfit("@function: no function or macro was found")
        if name == "main":
            raise Misfit("@function: the last function must be the answer, and the driver has main")
        who = "the lambda" if name == LAMBDA else name
        try:
            function = self._fitted(cases)
        except Misfit as misfit:
            curried = f"; {_CURRIED}" if _RETURNS_A_LAMBDA.search(variant.code) else ""
            raise Misfit(f"{misfit}{curried} (calling {who})", misfit.case) from None
        for each in () if variant.language.is_cpp else function.signature.types:
            if each.kind is Kind.AUTO or "std::" in each.spelling:
                raise Misfit(f"@function: {variant.language.title} has no {each.spelling}")
        if not variant.signature and name != LAMBDA:
            who = f"{function.signature}; a // @function line can say otherwise"
        return replace(function, called=f" (calling {who})")

    def _fitted(self, cases: Sequence[Case]) -> Function:
        variant, callee = self._variant, self.callee
        if variant.signature:
            try:
                return fit(signatures.parse(variant.signature), cases)
            except ValueError as error:
                raise Misfit(f"@function: {error}") from None
        if callee.lambda_at is not None:
            return guessing.of_lambda(callee, cases)
        if not callee.name:
            text = f"{variant.code.decode(errors='replace')}\n{self._flags}"
            listed = re.findall(rf"(?:define\s+|-D\0?){self.name}\(([^()]*)", text)[-1]
            count = len(re.findall(r"\w+", listed))
            return guessing.of_macro(
                callee._replace(name=self.name), count, cases, variant.language.is_cpp
            )
        return guessing.of_definition(callee, cases, variant.language.is_cpp)

    def driver(self, function: Function, name: str) -> bytes:
        return driver.write(function, name, self.macros, self._variant.language)

    def advice(self, error: str) -> str:
        """The end of a failure's message, where the first error lies in the driver."""
        if re.search(r"error: (expected |.*(' expected|not allowed here))", error):
            return ": the error is in the driver after it, so a bracket or a ; may be missing"
        if _RETURNS_A_LAMBDA.search(self._variant.code):
            return f": it does not fit the driver: {_CURRIED}"
        who = "the lambda" if self.name == LAMBDA else self.name
        if signature := self._variant.signature:
            return f": the driver cannot call {who} as {signature}. Correct its @function line"
        return (
            f": the driver has guessed the types of {who} wrongly. Declare them, as in"
            " // @function int(char*,long)"
        )


def _name_in(signature: str) -> str:
    try:
        return signatures.parse(signature).name
    except ValueError:
        return ""
