"""Holds a program to the meaning of `@portable`: standard C++17 with no undefined behaviour."""

from dataclasses import replace

from ..compiler import engine
from ..compiler.toolchain import Toolchain
from ..workspace.solutions import Variant
from .judge import Judge
from .plan import QUICK, Plan
from .verdict import Failure, Judgement, Verdict

STRICT = ("-pedantic-errors", "-Werror=sequence-point")

# Undefined behaviour that the sanitizers let through.
_CAUTIOUS = ("-Wformat", "-Werror=format", "-Werror=uninitialized", "-D_GLIBCXX_ASSERTIONS")
_HARMLESS = ("-Wno-format-extra-args", "-Wno-format-zero-length", "-Wno-format-security")


def strict(chain: Toolchain) -> Toolchain:
    return chain.with_flags(chain.language.standard, *STRICT, *_CAUTIOUS, *_HARMLESS)


def check(judge: Judge, variant: Variant, plan: Plan = QUICK) -> Judgement:
    if missing := engine.missing_headers(judge.cache, variant.code):
        return Judgement(failure=Failure(Verdict.INVALID, f"not portable: {', '.join(missing)}"))
    chain = strict(judge.chain_for(variant)).with_sanitizers()
    if chain.version >= (12 if chain.project == "gcc" else 8):
        chain = chain.with_flags("-ftrivial-auto-var-init=pattern")
    puzzle = replace(judge.puzzle, settings=replace(judge.puzzle.settings, allow_crash=False))
    return replace(judge, puzzle=puzzle, chain=chain).check(variant, plan=plan)
