"""What judging yields, and how a run's end and output become a failure."""

import re
import signal
import struct
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from .process import MIB, Limits, Run
from .puzzle import lines

PASS = "pass"
SKIPPED = "skipped"
_SPARE_OUTPUT = 4096

COMPARISONS: dict[str, Callable[[bytes], object]] = {
    "lines": lines,
    "tokens": bytes.split,
    "exact": bytes,
}


@dataclass(frozen=True)
class Failure:
    verdict: str
    message: str
    case: str | None = None
    input: bytes | None = None
    args: tuple[str, ...] = ()
    expected: bytes | None = None
    got: bytes | None = None
    stderr: bytes = b""

    @property
    def size(self) -> tuple[int, int, str]:
        """Orders failures, so that the easiest to read is the one shown."""
        given = len(self.input or b"") + sum(map(len, self.args))
        return given, len(self.expected or b""), self.case or ""

    @property
    def stops(self) -> bool:
        """Whether more of the same would take too long."""
        return self.verdict in ("timeout", "output-limit")


@dataclass(frozen=True)
class Verdict:
    cases: int = 0
    failure: Failure | None = None
    failed: int = 0
    longest_output: int = 0
    complete: bool = True
    """False where judging stopped at a failure, so that more cases may fail than `failed`."""

    @property
    def name(self) -> str:
        return self.failure.verdict if self.failure else PASS

    @property
    def output_bound(self) -> int:
        """More output than a rewrite of the same program has any reason to print in one run."""
        return 2 * self.longest_output + _SPARE_OUTPUT


def shortest(*failures: Failure | None) -> Failure | None:
    found = [failure for failure in failures if failure]
    return min(found, key=lambda failure: failure.size) if found else None


def difference(compare: str, expected: bytes, got: bytes) -> str:
    """Says how the output is wrong; nothing where it is right."""
    if expected == got or COMPARISONS[compare](expected) == COMPARISONS[compare](got):
        return ""
    if not got:
        return "no output"
    if expected.split() == got.split():
        return "the output differs only in whitespace"
    return "the output differs"


def fate(run: Run, limits: Limits, binary: Path) -> tuple[str, str] | None:
    """The verdict and message for a run that passed a limit or died; None for any other."""
    if run.limit == "timeout":
        return run.limit, f"still running at the time limit of {limits.seconds:g} s"
    if run.limit:
        return run.limit, f"passed the output limit of {limits.output / MIB:.3g} MiB"
    if run.status is None or run.status >= 0:
        return None
    number = -run.status
    name = signal.Signals(number).name if number in set(signal.Signals) else f"signal {number}"
    hint = _hint(number, run, limits, binary)
    return "crash", f"killed by {name} ({signal.strsignal(number)})" + (hint and f": {hint}")


def _hint(number: int, run: Run, limits: Limits, binary: Path) -> str:
    if report := re.search(rb"(?:runtime error: |ERROR: (?=\w+Sanitizer))(.*)", run.stderr):
        finding = report[1].decode(errors="replace").split(" on address")[0]
        return re.sub(r" 0x[0-9a-f]+", "", finding)
    if number == signal.SIGXFSZ:
        return f"it wrote a file over the limit of {limits.file_size // MIB} MiB"
    if limits.memory is None or number not in (signal.SIGSEGV, signal.SIGABRT):
        return ""
    limit = f"the memory limit of {limits.memory >> 30} GiB"
    image = binary.read_bytes()
    if _static_size(image) > limits.memory - 16 * MIB:
        return f"its global data does not fit in {limit}"
    if b"bad_alloc" in run.stderr or run.peak_memory > limits.memory / 2:
        return f"it ran into {limit}"
    if number == signal.SIGSEGV and re.search(rb"\0(m|c|re)alloc\0", image):
        return f"note that an allocation fails past {limit}"
    return ""


def _static_size(image: bytes) -> int:
    """The memory that a 64-bit little-endian ELF file asks for before it starts."""
    if not image.startswith(b"\x7fELF\x02\x01"):
        return 0
    table, entry_size, count = struct.unpack_from("<32xQ14xHH", image)
    entries = (struct.unpack_from("<I36xQ", image, table + i * entry_size) for i in range(count))
    loadable = 1
    return sum(size for kind, size in entries if kind == loadable)
