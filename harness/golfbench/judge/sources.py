"""What the compiler is given for a variant: its counted bytes, and a driver if it is a function."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ..compiler import driver, engine, messages, toolchain
from ..puzzle import Case
from ..system import files
from ..system.cache import Cache
from ..system.errors import suggestion
from ..workspace.puzzles import Puzzle
from ..workspace.signatures import Kind
from ..workspace.solutions import Variant
from . import arguments
from .arguments import Function, Misfit

_BOUND_FOR_A_DRIVER = "f"
_RETURNS_A_LAMBDA = re.compile(rb"\breturn\s*\[[^][]*\]\s*\(")
_CURRIED = "it seems to return a lambda, and currying is not supported"


@dataclass(frozen=True)
class Sources:
    cache: Cache
    puzzle: Puzzle

    def is_function(self, variant: Variant) -> bool:
        return bool(variant.driver or variant.signature) or self._is_bare_lambda(variant)

    def function(self, variant: Variant, cases: Sequence[Case] = ()) -> Function | None:
        """How the harness calls a variant, if it writes the driver. Raises Misfit."""
        if variant.driver and not (path := self.puzzle.driver(variant)).is_file():
            known = [Path(name).stem for name in files.names_in(path.parent)]
            nearest = suggestion(variant.driver, set(known) - {variant.driver})
            raise Misfit(f"@driver: there is no {files.shown(path)}{nearest}")
        if variant.driver or not self.is_function(variant):
            return None
        if self.puzzle.hooks.interactive:
            raise Misfit("a function answer to an interactive puzzle needs a @driver")
        cases, callee = cases or self.puzzle.all_cases, engine.callee(self.cache, variant.code)
        if callee.lambda_at is None and not callee.name:
            macros = ", and a macro is not supported as the answer" * bool(callee.macros)
            raise Misfit(f"@function: no function was found{macros}")
        if callee.lambda_at is None and callee.name == "main":
            raise Misfit("@function: the last function must be the answer, and the driver has main")
        signature = variant.signature or arguments.of_lambda(callee.parameters, cases)
        try:
            function = arguments.fit(signature, cases)
        except Misfit as misfit:
            curried = f"; {_CURRIED}" * bool(_RETURNS_A_LAMBDA.search(variant.code))
            raise Misfit(f"{misfit}{curried}", misfit.case) from None
        if not variant.signature:
            advice = arguments.inout_advice(callee.parameters, function.signature)
            function = replace(function, if_silent=advice)
        for each in function.signature.types if not variant.language.is_cpp else ():
            if each.kind is Kind.AUTO or "std::" in each.spelling:
                raise Misfit(f"@function: {variant.language.title} has no {each.spelling}")
        return function

    def driver(self, variant: Variant, function: Function | None, judged: bool = True) -> bytes:
        if not function:
            return files.read_text(self.puzzle.driver(variant)) if variant.driver else b""
        flags = toolchain.flags_for(variant, self.puzzle.settings)
        callee = engine.callee(self.cache, variant.code)
        return driver.write(function.signature, callee, flags, judged, variant.language)

    def lambda_name(self, variant: Variant) -> str:
        return _BOUND_FOR_A_DRIVER if variant.driver else driver.LAMBDA

    def whole(self, variant: Variant, function: Function | None) -> bytes:
        if not (text := self.driver(variant, function)):
            return variant.code
        code = engine.callee(self.cache, variant.code).bound(
            variant.code, self.lambda_name(variant)
        )
        return code + b'\n\n#line 1 "driver%s"\n' % variant.language.suffix.encode() + text

    def advice(self, message: bytes, variant: Variant) -> str:
        """The end of a failure's message, where the first error lies in a generated driver."""
        error = messages.first_error(message)
        if variant.driver or not error.startswith(f"driver{variant.language.suffix}:"):
            return ""
        if re.search(r"error: (expected |.*(' expected|not allowed here))", error):
            return ": the error is in the driver after it, so a bracket or a ; may be missing"
        if _RETURNS_A_LAMBDA.search(variant.code):
            return f": it does not fit the driver: {_CURRIED}"
        if variant.signature:
            return f": the driver cannot call it as {variant.signature}. Correct its @function line"
        return (
            ": the driver has guessed its types wrongly. Declare them, as in"
            " // @function int(std::list<int>,long)"
        )

    def as_written(self, message: bytes, variant: Variant) -> bytes:
        """A compiler's message, in terms of the variant's own file."""
        if self.is_function(variant):
            callee = engine.callee(self.cache, variant.code)
            if callee.lambda_at is not None:
                binding = callee.binding(self.lambda_name(variant))[0]
                message = messages.without_insertion(message, variant, callee.lambda_at, binding)
        return messages.relocated(message, variant)

    def _is_bare_lambda(self, variant: Variant) -> bool:
        return not variant.invalid and engine.is_bare_lambda(self.cache, variant.code)
