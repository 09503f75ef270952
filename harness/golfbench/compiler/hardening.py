"""The defaults that each distribution builds into its g++, as flags that any other g++ obeys.

They decide how a stack frame is laid out, and so whether a program that reads its own stack works.
"""

_PLAIN = (
    "-fno-stack-protector",
    "-fno-stack-clash-protection",
    "-fcf-protection=none",
    "-U_FORTIFY_SOURCE",
    "-Wl,-z,lazy",
)
_PIE = ("-fPIE", "-pie")
_NO_PIE = ("-fno-PIE", "-no-pie")
_PROTECTED = ("-fstack-protector-strong", "-fstack-clash-protection", "-fcf-protection=full")

_DEFAULTS = {
    "debian": (*_PLAIN, *_PIE),
    "ubuntu": (*_PROTECTED, *_PIE, "-Wl,-z,now"),
    "arch": (*_PLAIN, "-fstack-protector-strong", *_PIE),
    "fedora": (*_PLAIN, *_NO_PIE),
}


def flags_of(distribution: str, machine: str) -> tuple[str, ...]:
    """Nothing for a distribution whose defaults are not known."""
    flags = _DEFAULTS.get(distribution, ())
    return tuple(f for f in flags if machine == "x86_64" or not f.startswith("-fcf-protection"))
