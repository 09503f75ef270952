"""Whether an output is the expected one, under a puzzle's rules."""

import re

from .settings import Settings, Tolerance

_NUMBER = re.compile(rb"([-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)")
_FALSY = re.compile(rb"(?i)|false|[-+]?(0+\.?0*|\.0+)")
_DIGITS = 100
_WHITESPACE = b" \t\n\r\v\f"


def _numerically(line: bytes) -> list[bytes | float]:
    return [float(part) if at % 2 else part for at, part in enumerate(_NUMBER.split(line))]


def units(rules: Settings, output: bytes) -> list[bytes]:
    """The parts of an output that are compared, one by one."""
    output, unseen = output.lower() if rules.ignore_case else output, rules.trailing.encode()
    match rules.compare:
        case "tokens":
            return output.split()
        case "exact" | "quine":
            return [output]
        case "trimmed":
            return output.replace(b"\r\n", b"\n").rstrip(_WHITESPACE + unseen).split(b"\n")
        case "truthy":
            return [b"falsy" if _FALSY.fullmatch(output.strip()) else b"truthy"]
    lines = [line.rstrip(unseen) for line in output.rstrip(unseen + b"\n").split(b"\n")]
    return _in_one_order(rules, b"\n".join(lines)) if rules.compare == "any-order" else lines


def _in_one_order(rules: Settings, output: bytes) -> list[bytes]:
    """Its lines, with the items sorted. A batch's outputs keep their order if they are apart."""
    item, case = rules.item_separator.encode(), rules.case_separator.encode()
    parts = [output] if case in (b"\n", item) else output.split(case)
    ordered = (sorted(sorted(part.split(item)), key=_numerically) for part in parts)
    return case.join(map(item.join, ordered)).split(b"\n")


def difference(rules: Settings, expected: bytes, got: bytes) -> str:
    """Says how the output is wrong; nothing where it is right."""
    if not (rules.allow_blank or got.strip()):
        return "the output is only whitespace" if got else "no output"
    wanted, given = units(rules, expected), units(rules, got)
    if wanted == given:
        return ""
    if rules.compare == "truthy":
        return f"the output is {given[0].decode()}, but should be {wanted[0].decode()}"
    if rules.tolerance and _all_close(wanted, given, rules.tolerance, rules.compare == "tokens"):
        return ""
    if not got:
        return "no output"
    if expected.split() == got.split():
        return "the output differs only in whitespace"
    return "the output differs" + rounding_hint(rules, expected, got)


def rounding_hint(rules: Settings, expected: bytes, got: bytes) -> str:
    if rules.tolerance or b"." not in expected + got or len(got) > 4 * len(expected) + 64:
        return ""
    wanted, given = expected.split(), got.split()
    for digits in (12, 9, 6, 4, 3):
        within = Tolerance(10**-digits, 10**-digits)
        if _all_close(wanted, given, within, whole=False):
            return f", but `tolerance = 1e-{digits}` in puzzle.toml would accept it"
    return ""


def _all_close(wanted: list[bytes], given: list[bytes], within: Tolerance, whole: bool) -> bool:
    """With `whole`, a number must be a whole unit. Otherwise it may lie among other text."""

    def close(one: bytes, other: bytes) -> bool:
        a, b = _NUMBER.split(one), _NUMBER.split(other)
        if a[::2] != b[::2] or (whole and a[::2] != [b"", b""]):
            return False
        pairs = zip(a[1::2], b[1::2], strict=True)
        return all(x == y or is_close(x.decode(), y.decode(), within) for x, y in pairs)

    pairs = zip(wanted, given, strict=False)
    return len(wanted) == len(given) and all(a == b or close(a, b) for a, b in pairs)


def is_close(expected: str, got: str, within: Tolerance) -> bool:
    """In decimal, because in binary 0.4 is further from 0.3 than 0.2 is."""
    import decimal  # It is slow to load, and seldom needed.

    with decimal.localcontext(decimal.Context(prec=_DIGITS, traps=[])) as context:
        wanted, given, absolute, relative = map(
            context.create_decimal, (expected, got, *map(repr, within))
        )
        most = max(absolute, relative * abs(wanted))
        return wanted.is_finite() and given.is_finite() and abs(wanted - given) <= most
