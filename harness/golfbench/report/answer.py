"""An answer in the Markdown of Code Golf Stack Exchange."""

import re
import shlex
from collections.abc import Sequence

from ..score.results import Result
from ..workspace.solutions import Variant
from .terminal import safe

_HEX_ROW = 16


def markdown(result: Result[Variant], exported: Sequence[int]) -> str:
    variant, chain = result.solution, result.chain
    language = f"C++ ({'gcc' if chain.family == 'g++' else 'clang'})"
    flags = f" {_span(shlex.join(chain.flags))}" if chain.flags else ""
    struck = "".join(f"<s>{count}</s> " for count in exported if count != result.score)
    heading = f"# {language}{flags}, {struck}{result.score} bytes"
    if result.ranks_without_print:
        heading += f" without print ({result.size} bytes in all)"
    parts = [heading, *_code(variant.code), _prose(variant.explanation), _usage(variant)]
    parts.append(
        result.judgement.fragile and f"**Fragile:** {_escaped(safe(result.judgement.fragile))}."
    )
    return "\n\n".join(filter(None, parts))


def _code(code: bytes) -> list[str]:
    text = safe(code, keep="\n\t")
    if text.encode() == code:
        return [_block(text, "cpp")]
    rows = range(0, len(code), _HEX_ROW)
    dump = "\n".join(f"{at:08x}: {code[at : at + _HEX_ROW].hex(' ', -2)}" for at in rows)
    note = "Unprintable bytes are shown as escapes. `xxd -r` gives the exact file from this:"
    return [_block(text, "cpp"), note, _block(dump, "")]


def _fence(text: str, least: int) -> str:
    return "`" * max(least, 1 + max(map(len, re.findall("`+", text)), default=0))


def _block(text: str, language: str) -> str:
    return f"{_fence(text, 3)}{language}\n{text}\n{_fence(text, 3)}"


def _span(text: str) -> str:
    gap = " " * ("`" in text)
    return f"{_fence(text, 1)}{gap}{text}{gap}{_fence(text, 1)}"


def _prose(lines: list[str]) -> str:
    """Indented lines become code. In the rest, only code spans keep a meaning in Markdown."""
    shown, indented = [], False
    for line in map(safe, lines):
        if line and line.startswith("  ") != indented:
            shown.append("")
            indented = not indented
        shown.append(f"    {line}" if indented and line else _escaped(line))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(shown)).strip("\n")


def _escaped(line: str) -> str:
    def escape(match: re.Match[str]) -> str:
        text = match[0]
        return text if len(text) > 1 else {"<": "&lt;", "&": "&amp;"}.get(text, f"\\{text}")

    return re.sub(r"`[^`]+`|[<&\\`*_\[$]|^[#>]", escape, line)


def _usage(variant: Variant) -> str:
    notes = {
        f"The keys for up, left, down and right are {_span(variant.keys)}.": variant.keys,
        "Each line of input is one argument.": variant.takes_args,
        "The answer is a function.": variant.driver,
        f"It relies on this toolchain: {_span(variant.toolchain)}.": variant.toolchain,
    }
    return " ".join(note for note, applies in notes.items() if applies)
