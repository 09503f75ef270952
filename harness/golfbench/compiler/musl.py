"""Builds against musl in place of the machine's own C library."""

import os
import shutil
from pathlib import Path

from ..system import files
from ..system.errors import Problem

_MACHINE = os.uname().machine
LOADER = Path(f"/lib/ld-musl-{_MACHINE}.so.1")
_HOMES = (
    (f"/usr/include/{_MACHINE}-linux-musl", f"/usr/lib/{_MACHINE}-linux-musl"),
    (f"/usr/{_MACHINE}-linux-musl/include", f"/usr/{_MACHINE}-linux-musl/lib64"),
    ("/usr/lib/musl/include", "/usr/lib/musl/lib"),
)
"""Where Debian, Fedora and Arch keep its headers and its libraries."""
TCC_LAYOUT = files.RUNNER / "helpers/as_tcc_run.ld"


def folders() -> tuple[str, str]:
    """Those of its headers and its libraries. Raises Problem."""
    for headers, libraries in _HOMES:
        if LOADER.exists() and os.path.exists(f"{libraries}/Scrt1.o"):
            return headers, libraries
    raise Problem(
        "this puzzle's C library, musl, is not installed; install it, as with"
        " 'sudo apt install musl-dev'"
    )


def flags(is_cpp: bool) -> list[str]:
    """For gcc and clang. C++ keeps the machine's headers, which its libstdc++ needs."""
    headers, libraries = folders()
    own = ["-static-libstdc++"] if is_cpp else ["-isystem", headers]
    linking = [
        f"-B{libraries}",
        f"-L{libraries}",
        f"-Wl,-dynamic-linker,{LOADER}",
        "-static-libgcc",
    ]
    return [*own, "-U_FORTIFY_SOURCE", "-fPIE", "-pie", *linking]


def tcc_flags(home: str) -> list[str]:
    """`home` is tcc's own folder. It makes an object, since it cannot link a PIE."""
    return ["-nostdinc", f"-I{folders()[0]}", f"-I{home}/include", "-r"]


def tcc_link(home: str) -> list[str]:
    """The command that makes a.out of that a.o."""
    lib = folders()[1]
    inputs = [f"{lib}/Scrt1.o", f"{lib}/crti.o", "a.o", f"{home}/libtcc1.a", f"{lib}/libc.so"]
    layout = ["-pie", "-z", "norelro", "-z", "noexecstack", "-T", str(TCC_LAYOUT)]
    return [
        shutil.which("ld") or "ld",
        *layout,
        "-dynamic-linker",
        str(LOADER),
        *inputs,
        f"{lib}/crtn.o",
    ]
