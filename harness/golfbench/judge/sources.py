"""What the compiler is given for a variant: its counted bytes, and the free parts around them."""

import re
from dataclasses import dataclass
from pathlib import Path

from ..compiler import messages, toolchain
from ..functions.answer import LAMBDA, Answer
from ..functions.fitting import Function, Misfit
from ..system import files
from ..system.cache import Cache
from ..system.errors import suggestion
from ..workspace.puzzles import Puzzle
from ..workspace.solutions import Variant

_BOUND_FOR_A_DRIVER = "f"
_NAMES_A_LAMBDA = re.compile(rb"\bauto[\s&]+\w+\s*=(\[\]\{return)?[\s\\]*\Z")


def without_lambda_name(prelude: bytes) -> bytes:
    """Its lines keep their numbers."""
    return _NAMES_A_LAMBDA.sub(lambda found: b"\n" * found[0].count(b"\n"), prelude)


@dataclass(frozen=True)
class Sources:
    cache: Cache
    puzzle: Puzzle

    def answer(self, variant: Variant) -> Answer:
        return Answer(self.cache, variant, toolchain.flags_for(variant, self.puzzle.settings))

    def is_function(self, variant: Variant) -> bool:
        return self.answer(variant).is_function

    def function(self, variant: Variant) -> Function | None:
        """How the harness calls a variant, if it writes the driver. Raises Misfit."""
        if variant.driver and not (path := self.puzzle.driver(variant)).is_file():
            known = [Path(name).stem for name in files.names_in(path.parent)]
            nearest = suggestion(variant.driver, set(known) - {variant.driver})
            raise Misfit(f"@driver: there is no {files.shown(path)}{nearest}")
        if variant.driver or not self.is_function(variant):
            return None
        if self.puzzle.hooks.interactive:
            raise Misfit("a function answer to an interactive puzzle needs a @driver")
        return self.answer(variant).function(self.puzzle.all_cases)

    def surroundings(self, variant: Variant) -> bytes:
        """The free code that the golfer has written. The names in it must keep their meaning."""
        if variant.driver:
            return variant.prelude + self.driver_text(variant)
        return variant.prelude + (b"" if variant.signature else variant.footer)

    def driver_text(self, variant: Variant) -> bytes:
        return files.read_text(self.puzzle.driver(variant))

    def prelude(self, variant: Variant) -> bytes:
        """What comes before a function answer. The harness names a bare lambda itself."""
        is_lambda = self.answer(variant).callee.lambda_at is not None
        return without_lambda_name(variant.prelude) if is_lambda else variant.prelude

    def lambda_name(self, variant: Variant) -> str:
        return _BOUND_FOR_A_DRIVER if variant.driver else LAMBDA

    def whole(self, variant: Variant, function: Function | None) -> bytes:
        """A driver takes the place of a footer."""
        if not (function or variant.driver):
            return variant.prelude + variant.code + (variant.footer and b"\n" + variant.footer)
        answer = self.answer(variant)
        code = answer.callee.bound(variant.code, self.lambda_name(variant))
        driver = answer.driver(function, answer.name) if function else self.driver_text(variant)
        start = b'\n\n#line 1 "driver%s"\n' % variant.language.suffix.encode()
        return self.prelude(variant) + code + start + driver

    def advice(self, message: bytes, variant: Variant) -> str:
        error = messages.first_error(message)
        in_driver = not variant.driver and error.startswith(f"driver{variant.language.suffix}:")
        return self.answer(variant).advice(error) if in_driver else ""

    def as_written(self, message: bytes, variant: Variant) -> bytes:
        """A compiler's message, in terms of the variant's own file."""
        if (
            self.is_function(variant)
            and (callee := self.answer(variant).callee).lambda_at is not None
        ):
            binding = callee.binding(self.lambda_name(variant))[0]
            message = messages.without_insertion(message, variant, callee.lambda_at, binding)
        return messages.relocated(message, variant)
