"""Turns a link's page into a variant's file, and into the first cases of a new puzzle."""

import re
import shlex
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from ..compiler.toolchain import Toolchain, lenient_flags
from ..functions import footer
from ..judge.sources import without_lambda_name
from ..puzzle import Case
from ..system import files
from ..workspace import solutions
from . import links, marks
from .links import Page

_LEADING_COMMENTS = re.compile(rb"(?:\s*+//[^\n]*+\n?|[ \t\r]*+\n)*+")
_TAKES_INPUT = re.compile(
    rb"scanf|gets|get(w?char|c|line)|\bread\b|\bw?cin\b|argv|main\s*\(\s*[^)v\s]"
)
_CREDIT = b"Opened from a link. Credit its author if you post an answer that builds on it."


@dataclass(frozen=True)
class Opened:
    page: Page
    declarations: tuple[bytes, ...] = ()
    cases: tuple[Case, ...] = ()
    unused_footer: bytes = b""

    def for_cases(self) -> "Opened":
        """For a puzzle with inputs. Tests that read none give way to the harness's own driver."""
        tests = self.page.footer
        if re.search(rb"\bmain\s*\(", tests) and not _TAKES_INPUT.search(tests):
            return replace(self, page=replace(self.page, footer=b""), unused_footer=tests)
        return self

    def for_compiler(self, chain: Toolchain) -> "Opened":
        """With the flags for old-style C if, and only if, the compiler here needs them."""
        page, lenient = self.page, lenient_flags(self.page.project)
        own = page.flags[len(lenient) :] if page.flags[: len(lenient)] == lenient else page.flags
        if chain.language.is_cpp or chain.takes_old_c:
            return replace(self, page=replace(page, flags=own))
        needed = (
            flag
            for flag in lenient
            if not (links.names_a_standard(flag) and any(map(links.names_a_standard, own)))
        )
        return replace(self, page=replace(page, flags=(*needed, *own)))

    def as_reference(self) -> "Opened":
        """A reference with no flags would be optimised, which golfed code seldom bears."""
        flags = links.sorted_out(self.page.flags)[0] or ("-O0",)
        return replace(self, page=replace(self.page, flags=flags))

    @property
    def text(self) -> bytes:
        """A variant's file. Whatever the page holds, it declares nothing that could do harm."""
        page, code = self.page, files.unix(self.page.code)
        comments = len(code) - len(_LEADING_COMMENTS.sub(b"", code, count=1))
        harmless, others = links.sorted_out(page.flags)
        quotes = {
            "flags that were left out, since they could run a program or write a file": (
                shlex.join(others).encode()
            ),
            "first lines": code[:comments],
            "footer": self.unused_footer,
            "script to build and run it": page.runner,
        }
        lines = [_CREDIT]
        for title, text in quotes.items():
            if text.strip():
                lines += [b"", b"The link's %s:" % title.encode(), *map(_quoted, text.splitlines())]
        if page.project != page.language.compilers[0][0]:
            lines.append(b"@cxx " + dict(page.language.compilers)[page.project].encode())
        if harmless:
            lines.append(b"@flags " + shlex.join(harmless).encode())
        lines += self.declarations
        for name, text in (("header", page.header), ("footer", page.footer)):
            lines += solutions.free_part(name, files.unix(text))
        header = b"".join((b"// " + line).rstrip() + b"\n" for line in lines)
        return solutions.joined(header, code[comments:] + b"\n")


def opened(page: Page, has_driver: Callable[[str], bool]) -> Opened:
    """One of our own links loses what was added to make it run."""
    as_it_is = Opened(page, (), (Case("link", page.input, args=page.arguments),))
    found = marks.read(page.footer)
    declared = solutions.parse(Path(), b"".join(b"// %s\n" % line for line in found.declarations))
    if declared.invalid or (declared.driver and not has_driver(declared.driver)):
        return as_it_is
    cases = as_it_is.cases
    if declared.takes_args:
        cases = (Case("link", "".join(f"{word}\n" for word in page.arguments)),)
    if not found.is_function:
        return Opened(replace(page, footer=found.rest), (*found.declarations,), cases)
    if not declared.driver:
        inputs = page.input.splitlines() or footer.inputs_in(found.rest) or [b""]
        cases = tuple(Case(f"link-{n}", text + b"\n") for n, text in enumerate(inputs, 1))
    code = page.code.replace(found.inserted, b"", 1)
    lines = without_lambda_name(page.header).splitlines()
    header = b"\n".join(line for line in lines if line not in code.splitlines())
    return Opened(
        replace(page, code=code, header=header, footer=b""), (*found.declarations,), cases
    )


def _quoted(line: bytes) -> bytes:
    """The bar keeps an @ from declaring, and the one at the end keeps a backslash from joining."""
    text = line.decode(errors="replace").rstrip()
    return f"  | {text}{' |' if text.endswith(chr(92)) else ''}".encode()
