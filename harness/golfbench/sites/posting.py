"""Turns a variant into a page that runs it, and a page into a variant's file."""

import re
import shlex
from collections.abc import Iterator
from dataclasses import replace

from ..compiler import engine, flag_paths
from ..compiler.toolchain import Toolchain
from ..judge import together
from ..judge.judge import Judge
from ..judge.launch import Launch
from ..system import files
from ..workspace import solutions
from ..workspace.solutions import Variant
from . import links
from .links import Page

_MOST_CASES = 20
_MOST_INPUT = 2000
_LEADING_COMMENTS = re.compile(rb"(?:\s*+//[^\n]*+\n?|[ \t\r]*+\n)*+")
_INCLUDE = re.compile(rb"(?m)^[ \t]*#[ \t]*(?:include|import)\b.*")
_CLANG_REJECTS = (
    "implicit-int implicit-function-declaration int-conversion incompatible-pointer-types"
    " return-type"
)
# With these, the service's newer compilers accept old-style C.
_LENIENT = {
    "gcc": ("-std=gnu17", "-fpermissive"),
    "clang": ("-std=gnu17", *(f"-Wno-{name}" for name in _CLANG_REJECTS.split())),
}


def page_of(judge: Judge, variant: Variant) -> Page:
    """A function gets several cases as its input. A whole program can take only one."""
    launch = judge.build(variant)
    assert isinstance(launch, Launch), "only a variant that has passed is posted"
    chain, code, header = judge.chain_for(variant), variant.code, b""
    if footer := judge.sources.driver(variant, launch.function, judged=False):
        callee = engine.callee(judge.cache, code)
        before, after = callee.binding(judge.sources.lambda_name(variant))
        footer = after + b"\n" * bool(after) + footer
        prefix = code[: callee.lambda_at or 0]
        if before and callee.first and not re.search(rb"#\s*(define|if)[^\0]*#\s*i[nm]", prefix):
            # An #include does nothing the second time, so it can stand inside the declaration.
            header = b"\n".join([*_INCLUDE.findall(prefix), before])
        else:
            code = prefix + before + code[len(prefix) :]
    cases = () if judge.puzzle.hooks.interactive else judge.puzzle.cases
    short = [case for case in cases if len(case.input) + len("".join(case.args)) <= _MOST_INPUT]
    given, arguments = launch.feed((short or cases)[0]) if cases else (b"", ())
    if launch.rules.batch and (many := [c for c in short if together.shares_a_run(c)]):
        count = len(list(_as_many_as_fit([case.input for case in many])))
        arguments = tuple(word for case in many[:count] for word in launch.feed(case).args)
    if launch.function:
        given = b"".join(_as_many_as_fit([launch.function.lines[c.name] for c in short or cases]))
    flags = tuple(flag_paths.public(chain.flags))
    page = Page(variant.language, chain.project, code, header, footer, flags, arguments, given)
    if chain.takes_old_c and not any(re.match("--?(std|ansi)", flag) for flag in flags):
        return replace(page, flags=_LENIENT[links.compiler_for(page)] + flags)
    return page


def without_needless_flags(page: Page, chain: Toolchain) -> Page:
    """Takes out what `page_of` adds for old-style C, if the compiler here does without it."""
    added = _LENIENT[links.compiler_for(page)]
    if chain.takes_old_c and page.flags[: len(added)] == added:
        return replace(page, flags=page.flags[len(added) :])
    return page


def differences(page: Page, chain: Toolchain) -> Iterator[str]:
    """Why the link may not run as the variant does here."""
    if chain.project != links.compiler_for(page):
        yield f"Attempt This Online lacks {chain.family}, so the link uses gcc"
    if flag_paths.anchored(chain.flags, chain.root) != flag_paths.public(chain.flags):
        yield "a flag names a file or folder of this machine, which the link does not have"


def _as_many_as_fit(lines: list[bytes]) -> Iterator[bytes]:
    size = 0
    for line in lines[:_MOST_CASES]:
        if size and size + len(line) > _MOST_INPUT:
            break
        size += len(line)
        yield line


def variant_text(page: Page) -> bytes:
    """A variant's file, in which only the page's compiler and harmless flags declare anything."""
    code = files.unix(page.code)
    comments = len(code) - len(_LEADING_COMMENTS.sub(b"", code, count=1))
    harmless, others = links.sorted_out(page.flags)
    quotes = {
        "flags that were left out, since they could run a program or write a file": (
            shlex.join(others).encode()
        ),
        "header": page.header,
        "first lines": code[:comments],
        "footer": page.footer,
        "script to build and run it": page.runner,
    }
    lines = [b"Opened from a link. Credit its author if you post an answer that builds on it."]
    for title, text in quotes.items():
        if text.strip():
            lines += [b"", b"The link's %s:" % title.encode(), *map(_quoted, text.splitlines())]
    if page.project != page.language.compilers[0][0]:
        lines.append(b"@cxx " + dict(page.language.compilers)[page.project].encode())
    if harmless:
        lines.append(b"@flags " + shlex.join(harmless).encode())
    header = b"".join((b"// " + line).rstrip() + b"\n" for line in lines)
    return solutions.joined(header, code[comments:] + b"\n")


def _quoted(line: bytes) -> bytes:
    """The bar keeps an @ from declaring, and the one at the end keeps a backslash from joining."""
    text = line.decode(errors="replace").rstrip()
    return f"  | {text}{' |' * text.endswith(chr(92))}".encode()
