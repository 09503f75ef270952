"""All that differs between C and C++."""

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class Language:
    name: str
    """As JSON gives it."""
    title: str
    suffix: str
    variable: str
    """The environment variable that names its compiler."""
    compilers: tuple[tuple[str, str], ...]
    """Each compiler, as its project's name and its command. The first is the default."""
    standard: str
    """The flag for the standard that @portable and the references follow."""
    is_cpp: bool
    """The dialect: templates, namespaces, lambdas and suffixes on literals, or implicit int."""

    @property
    def default_compiler(self) -> str:
        return self.compilers[0][1]

    @property
    def source_name(self) -> str:
        """Every variant is compiled under this name, so that nothing can hide in its own."""
        return f"a{self.suffix}"

    def is_compiler(self, command: str) -> bool:
        """Whether a program's name, such as g++-12, is that of one of its compilers."""
        return re.sub(r"-\d+(\.\d+)*$", "", command) in dict(self.compilers).values()

    def takes(self, flag: str) -> bool:
        """False for a flag that names a standard of the other language."""
        return not flag.startswith("-std=") or ("++" in flag) == ("++" in self.standard)


CPP = Language(
    "c++", "C++", ".cpp", "CXX", (("gcc", "g++"), ("clang", "clang++")), "-std=c++17", True
)
C = Language(
    "c", "C", ".c", "CC", (("gcc", "gcc"), ("clang", "clang"), ("tcc", "tcc")), "-std=c17", False
)

BY_SUFFIX = {language.suffix: language for language in (CPP, C)}
ALL_SUFFIXES = BY_SUFFIX | dict.fromkeys((".cc", ".cxx"), CPP)
"""For a file outside a workspace."""


def stem(name: str) -> str:
    """A variant's name, whether or not it was typed with its file's suffix."""
    return next((name.removesuffix(end) for end in BY_SUFFIX if name.endswith(end)), name)
