"""Tells trouble with the machine from a fault in a program."""

import os
import re
import resource
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from signal import SIGABRT, SIGBUS, SIGKILL, SIGSEGV, SIGXCPU, SIGXFSZ

from .errors import LowLimit
from .limits import Limits

_KIB = 1024


def temporary_folder() -> str:
    chosen = os.environ.get("TMPDIR", "")
    return os.path.abspath(chosen) if os.path.isdir(chosen) else "/tmp"


def memory_kills() -> int:
    """How many processes the kernel has killed for want of memory, where it says."""
    with suppress(OSError):
        if found := re.search(rb"\noom_kill (\d+)", Path("/proc/vmstat").read_bytes()):
            return int(found[1])
    return 0


def blame_low_limits(limits: Limits, signals: Collection[int]) -> None:
    """Raises LowLimit if a hard limit is under `limits`, and would kill by one of `signals`."""
    memory = (SIGSEGV, SIGABRT, SIGBUS)
    suspects = [
        (resource.RLIMIT_STACK, "s", "stack", limits.stack, _KIB, (SIGSEGV,)),
        (resource.RLIMIT_AS, "v", "memory", limits.memory, _KIB, memory),
        (resource.RLIMIT_DATA, "d", "data", limits.memory, _KIB, memory),
        (resource.RLIMIT_FSIZE, "f", "file size", limits.file_size, _KIB, (SIGXFSZ,)),
        (resource.RLIMIT_CPU, "t", "CPU time", limits.seconds + 1, 1, (SIGXCPU, SIGKILL)),
    ]
    for kind, flag, name, wanted, unit, causes in suspects:
        hard = resource.getrlimit(kind)[1]
        low = hard != resource.RLIM_INFINITY and (wanted is None or hard < wanted)
        if low and any(cause in signals for cause in causes):
            needed = f"{wanted / unit:.0f}" if wanted else "unlimited"
            raise LowLimit(
                f"a program died under this shell's low {name} limit (ulimit -H{flag} is"
                f" {hard // unit}); a verdict needs {needed}"
            )
