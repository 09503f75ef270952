"""Holds a program to the meaning of `@portable`: standard C++17 with no undefined behaviour."""

from dataclasses import replace

from . import engine
from .bench import Bench
from .program import Program
from .toolchain import Toolchain
from .verdict import Failure, Verdict

STRICT = ("-std=c++17", "-pedantic-errors", "-Werror=sequence-point")

# Undefined behaviour that the sanitizers let through.
_CAUTIOUS = ("-Wformat", "-Werror=format", "-Werror=uninitialized", "-D_GLIBCXX_ASSERTIONS")
_HARMLESS = ("-Wno-format-extra-args", "-Wno-format-zero-length", "-Wno-format-security")


def strict(chain: Toolchain) -> Toolchain:
    return chain.with_flags(*STRICT, *_CAUTIOUS, *_HARMLESS)


def check(bench: Bench, program: Program) -> Verdict:
    if missing := engine.missing_headers(bench.cache, program.code):
        return Verdict(failure=Failure("invalid", f"not portable: {', '.join(missing)}"))
    chain = strict(bench.chain).with_sanitizers()
    if chain.version >= (12 if chain.family == "g++" else 8):
        chain = chain.with_flags("-ftrivial-auto-var-init=pattern")
    return replace(bench, chain=chain).check(program, hasty=True)
