"""Whether an output is the expected one."""

from collections.abc import Callable

from ..puzzle import lines

_COMPARISONS: dict[str, Callable[[bytes], object]] = {
    "lines": lines,
    "tokens": bytes.split,
    "exact": bytes,
}


def difference(compare: str, expected: bytes, got: bytes) -> str:
    """Says how the output is wrong; nothing where it is right."""
    if expected == got or _COMPARISONS[compare](expected) == _COMPARISONS[compare](got):
        return ""
    if not got:
        return "no output"
    if expected.split() == got.split():
        return "the output differs only in whitespace"
    return "the output differs"
