"""A link's flags: which are harmless, and which name a standard."""

import re
from collections.abc import Sequence

_F_SWITCHES = """
    asm builtin(-\\w+)? char8_t common concepts(-ts)? constexpr-(depth|loop-limit|ops-limit|steps)
    coroutines cf-protection dollars-in-identifiers elide-constructors exceptions fast-math
    ext-numeric-literals extended-identifiers for-scope gnu-keywords gnu89-inline access-control
    (exec|input|wide-exec)-charset inline max-errors ms-extensions omit-frame-pointer openmp
    operator-names permissive pic PIC pie PIE plan9-extensions rtti sanitize short-enums short-wchar
    (un)?signed-char stack-clash-protection stack-protector(-all|-strong)? strict-aliasing
    template-depth toplevel-reorder trapv unroll-loops wrapv blocks freestanding
"""
_HARMLESS = re.compile(
    "|".join(
        [
            r"-[DU][^-@\s].*",
            r"--?std=[\w+:]+",
            r"-O(\d|[sgz]|fast)?|-g\d?|-w|-W[\w+-]*(=[\w+-]+)?",
            r"-l\w[\w+.-]*",
            r"-include\w[\w+/-]*(\.h|\.hpp)?",
            r"-x(c|c\+\+)",
            r"-z(execstack|noexecstack|lazy|now|norelro|relro)",
            r"-m(32|64|(no-)?(avx|sse|bmi|popcnt)[\w.]*|(arch|tune|fpmath|asm)=[\w-]+)",
            rf"-f(no-)?({'|'.join(_F_SWITCHES.split())})(=[\w,-]+)?",
            r"-(ansi|pedantic(-errors)?|trigraphs|traditional(-cpp)?|pthread|pipe|s|static)",
            r"-((no-)?pie|nostartfiles|nostdlib)",
        ]
    )
)
_VALUE_MAY_FOLLOW = ("-D", "-U", "-l", "-include", "-x", "-z")


def sorted_out(flags: Sequence[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The harmless flags, and those that could run a program or write a file.

    A flag and the value after it go together.
    """
    harmless: list[str] = []
    others: list[str] = []
    words = iter(flags)
    for flag in words:
        whole = [flag, next(words, "")] if flag in _VALUE_MAY_FOLLOW else [flag]
        (harmless if _HARMLESS.fullmatch("".join(whole)) else others).extend(whole)
    return tuple(harmless), tuple(filter(None, others))


def names_a_standard(flag: str) -> bool:
    return bool(re.match("--?(std|ansi)", flag))
