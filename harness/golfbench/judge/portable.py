"""Holds a program to the meaning of `@portable`: standard C++17 with no undefined behaviour."""

from dataclasses import replace

from ..compiler import engine
from ..compiler.toolchain import Toolchain
from ..workspace.solutions import Variant
from .judge import Judge
from .plan import QUICK, Plan
from .verdict import Failure, Judgement, Verdict

STRICT = ("-std=c++17", "-pedantic-errors", "-Werror=sequence-point")

# Undefined behaviour that the sanitizers let through.
_CAUTIOUS = ("-Wformat", "-Werror=format", "-Werror=uninitialized", "-D_GLIBCXX_ASSERTIONS")
_HARMLESS = ("-Wno-format-extra-args", "-Wno-format-zero-length", "-Wno-format-security")


def strict(chain: Toolchain) -> Toolchain:
    return chain.with_flags(*STRICT, *_CAUTIOUS, *_HARMLESS)


def check(judge: Judge, variant: Variant, plan: Plan = QUICK) -> Judgement:
    if missing := engine.missing_headers(judge.cache, variant.code):
        return Judgement(failure=Failure(Verdict.INVALID, f"not portable: {', '.join(missing)}"))
    chain = strict(judge.chain).with_sanitizers()
    if chain.version >= (12 if chain.family == "g++" else 8):
        chain = chain.with_flags("-ftrivial-auto-var-init=pattern")
    return replace(judge, chain=chain).check(variant, plan=plan)
