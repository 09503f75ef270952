"""The verdict for a run that exceeded a limit or died, and the likely cause."""

import re
import signal
import struct

from ..system import trouble
from ..system.limits import MIB, Ending, Run
from .launch import Launch
from .verdict import Verdict

_LOADABLE_SEGMENT = 1
_STOPS_OF_THE_PROOF = (signal.SIGSYS, *range(40, 45))
"""See runner/helpers/confine.hpp."""


def bad_ending(run: Run, launch: Launch) -> tuple[Verdict, str] | None:
    limits = launch.limits
    if run.ending in (Ending.OUT_OF_TIME, Ending.SILENT):
        seconds = limits.seconds if run.ending is Ending.OUT_OF_TIME else limits.silence
        return Verdict.TIMEOUT, f"still running at the time limit of {seconds:g} s"
    if run.ending is Ending.TOO_MUCH_OUTPUT:
        return Verdict.OUTPUT_LIMIT, f"exceeded the output limit of {_amount(limits.output)}"
    if run.ending is Ending.EXITED and run.code and launch.rules.require_success:
        return Verdict.CRASH, f"it ended with exit status {run.code}, and this puzzle requires 0"
    if not (number := run.signal):
        return None
    trouble.blame_low_limits(limits, [number])
    name = signal.Signals(number).name if number in set(signal.Signals) else f"signal {number}"
    hint = _hint(run, launch)
    return Verdict.CRASH, f"killed by {name} ({signal.strsignal(number)})" + (hint and f": {hint}")


def _amount(size: int) -> str:
    power = min(3, max(0, size.bit_length() - 1) // 10)
    return f"{size / 1024**power:.4g} {('bytes', 'KiB', 'MiB', 'GiB')[power]}"


def is_judged_by_output(run: Run, launch: Launch) -> bool:
    """Whether the way in which a run ended leaves the verdict to its output."""
    if run.ending is Ending.EXITED:
        return not (run.code and launch.rules.require_success)
    return launch.rules.allow_crash and bool(run.signal) and run.signal not in _STOPS_OF_THE_PROOF


def _hint(run: Run, launch: Launch) -> str:
    limits = launch.limits
    if report := re.search(rb"(?:runtime error: |ERROR: (?=\w+Sanitizer))(.*)", run.stderr):
        finding = report[1].decode(errors="replace").split(" on address")[0]
        return re.sub(r" 0x[0-9a-f]+", "", finding)
    if run.signal == signal.SIGXFSZ:
        return f"it wrote a file over the limit of {limits.file_size // MIB} MiB"
    if limits.memory is None or run.signal not in (signal.SIGSEGV, signal.SIGABRT):
        return ""
    limit = f"the memory limit of {_amount(limits.memory)}"
    image = launch.binary.read_bytes()
    if _static_size(image) > limits.memory - 16 * MIB:
        return f"its global data does not fit in {limit}"
    if b"bad_alloc" in run.stderr or run.peak_memory > limits.memory / 2:
        return f"it ran into {limit}"
    if run.peak_memory > limits.stack:
        return ""  # The stack is the likelier cause: see stack.py.
    if run.signal == signal.SIGSEGV and re.search(rb"\0(m|c|re)alloc\0", image):
        return f"note that an allocation fails past {limit}"
    return ""


def _static_size(image: bytes) -> int:
    """The memory that a 64-bit little-endian ELF file asks for before it starts."""
    if not image.startswith(b"\x7fELF\x02\x01"):
        return 0
    table, entry_size, count = struct.unpack_from("<32xQ14xHH", image)
    entries = (struct.unpack_from("<I36xQ", image, table + i * entry_size) for i in range(count))
    return sum(size for kind, size in entries if kind == _LOADABLE_SEGMENT)
