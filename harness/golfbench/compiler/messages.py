"""Reads what a compiler says when it fails, and tells a bad program from a troubled machine."""

import re
from signal import SIGABRT, SIGSEGV, SIGXCPU, SIGXFSZ

from ..system import files, trouble
from ..system.errors import Problem
from ..system.limits import Ending, Limits, Run
from ..workspace.solutions import Variant
from .toolchain import lenient_flags

_FULL = rb"No space left on device|Dis[kc] quota exceeded"
_HINDERED = (
    rb"(Killed|Terminated|Interrupt|Hangup)( signal terminated program|\n)|signal 9 \[Killed\]"
    rb"|Resource temporarily unavailable|Too many open files|Input/output error"
)
_OUT_OF_MEMORY = rb"out of memory|memory exhausted|annot allocate memory|bad_alloc|failed to map"
_OLD_C = (
    rb"error: .*(-W(implicit-int|implicit-function-declaration|int-conversion|return-mismatch"
    rb"|incompatible-pointer-types|declaration-missing-parameter-type)\]|; expected 0, have \d)"
)
_EXCERPT = re.compile(rb"(?=[ \d]{5}) *\d+(?= \|)")


class CompileError(Exception):
    def __init__(self, why: str, message: bytes) -> None:
        super().__init__(why, message)
        self.why = why
        """What went wrong, in a few words."""
        self.message = message
        """The compiler's own."""


def failure_of(run: Run, limits: Limits, source: bytes) -> CompileError:
    """Why a compile failed. Raises Problem where the machine is the cause."""

    def said(pattern: bytes) -> bytes:
        found = re.search(pattern, run.stderr)
        return found[0] if found and found[0].strip() not in source else b""  # Not its own echo.

    if full := said(_FULL):
        raise Problem(f"{trouble.temporary_folder()}: {full.decode()}")
    if run.ending is Ending.OUT_OF_TIME:
        why = f"the compiler exceeded its limit of {limits.seconds:g} s"
    elif said(_OUT_OF_MEMORY):
        trouble.blame_low_limits(limits, [SIGABRT])
        why = "the compiler exceeded its limit of 2 GiB of memory"
    elif said(rb"File size limit exceeded"):
        trouble.blame_low_limits(limits, [SIGXFSZ])
        why = "the binary exceeded the limit of 1 GiB"
    elif run.signal or said(_HINDERED):
        cause = f"signal {run.signal}" if run.signal else first_error(run.stderr)
        raise Problem(f"the compiler was stopped by the machine, not by the program: {cause}")
    else:
        if said(rb"Segmentation fault|CPU time limit exceeded"):
            trouble.blame_low_limits(limits, [SIGSEGV, SIGXCPU])
        why = "does not compile"
    return CompileError(why + run.denial, run.stderr)


def first_error(message: bytes) -> str:
    """The line of a compiler's message that says most."""
    lines = message.decode(errors="replace").splitlines()
    telling = [line for line in lines if re.search("error:|cannot |undefined ref", line)]
    return (telling or lines or ["no message"])[0]


def advice(message: bytes, project: str) -> str:
    """The end of a failure's message, where the compiler's own does not say what to do."""
    if re.search(rb"undefined (reference to|symbol:?) .?main\b", message):
        return ": it has no main. If it is a function, declare that, as in // @function int(int)"
    if re.search(_OLD_C, message):
        flags = " ".join(lenient_flags(project))
        return f": this compiler rejects old-style C by default. Add the line // @flags {flags}"
    return ""


def without_insertion(message: bytes, variant: Variant, at: int, text: bytes) -> bytes:
    """Takes text that the harness put into the code out of the message's quotes and columns."""
    line = (variant.prelude + variant.code[:at]).count(b"\n") + 1
    column = at - variant.code.rfind(b"\n", 0, at)
    name = re.escape(variant.language.source_name.encode())

    def moved(place: re.Match[bytes]) -> bytes:
        own = int(place[2])
        return b"%s%d" % (place[1], own if own < column else max(column, own - len(text)))

    return re.sub(rb"(%s:%d:)(\d+)" % (name, line), moved, message).replace(text, b" " * len(text))


def relocated(message: bytes, variant: Variant) -> bytes:
    """Points the compiler's message at the variant's own file, and its lines there."""
    path = files.shown(variant.path).encode(errors="replace")
    shift = variant.header.count(b"\n") - variant.prelude.count(b"\n")
    place = re.compile(
        rb"(?<![\w/])" + re.escape(variant.language.source_name.encode()) + rb"(?::(\d+))?(?=:)"
    )
    lines, is_own = [], False
    for line in message.splitlines(keepends=True):
        if excerpt := _EXCERPT.match(line):
            number = b"%*d" % (excerpt.end(), int(excerpt[0]) + (shift if is_own else 0))
            lines.append(number + line[excerpt.end() :])
            continue
        if re.match(rb"\S.*?:\d+:", line):  # An excerpt may also be of a header or the driver.
            is_own = bool(place.match(line))
        lines.append(
            place.sub(lambda at: path + (b":%d" % (int(at[1]) + shift) if at[1] else b""), line)
        )
    return b"".join(lines)
