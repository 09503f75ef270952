"""An answer in the Markdown of Code Golf Stack Exchange."""

import html
import re
import shlex
from collections.abc import Sequence

from ..compiler import flag_paths
from ..functions.signatures import Role
from ..score.results import Result
from ..sites import links
from ..sites.posting import Post
from ..workspace.settings import Rank
from ..workspace.solutions import Variant
from .terminal import safe

_HEX_ROW = 16
_ROLES = {
    Role.LEN: "`len` is the length of the list beside it.",
    Role.END: "`end` points just past the list before it.",
    Role.OUT: "`out` receives the result.",
    Role.ZEROED: "`zeroed` receives the result, and must start as zeros.",
    Role.INOUT: "`inout` is changed into the result.",
}
_FALSE_COMMA = "\N{SINGLE LOW-9 QUOTATION MARK}"


def markdown(result: Result[Variant], exported: Sequence[int], post: Post) -> str:
    variant, fragile = result.solution, result.judgement.fragile
    flags = shlex.join(flag_paths.public(result.chain.flags))
    parts = [
        _heading(result, flags, exported),
        *_code(variant.code, variant.language.suffix[1:]),
        f"[Attempt This Online!]({links.write(post.page)})" if post.page else "",
        _prose(variant.explanation),
        _usage(result, flags, post),
        fragile and f"**Fragile:** {_escaped(safe(fragile))}.",
    ]
    return "\n\n".join(filter(None, parts))


def _heading(result: Result[Variant], flags: str, exported: Sequence[int]) -> str:
    """The leaderboard ends the language at the first comma, and scores the last number."""
    language = f"{result.solution.language.title} ({result.chain.project})"
    if flags:
        language += " " + _span(flags.replace(",", _FALSE_COMMA))
    struck = "".join(f"<s>{count}</s> " for count in exported if count != result.score)
    in_all = {Rank.BYTES: "", Rank.WITHOUT_PRINT: "{} bytes in all, ", Rank.CHARS: "{} bytes, "}
    score = f"{struck}{result.score} {result.rank.unit}"
    return f"# {language}, {in_all[result.rank].format(result.size)}{score}"


def _code(code: bytes, language: str) -> list[str]:
    text = safe(code, keep="\n\t")
    shown = _block(text, language)
    if "\t" in text:  # In a Markdown block, the site shows it as spaces.
        shown = f"<pre><code>{html.escape(text, quote=False)}\n</code></pre>".replace("\t", "&#9;")
    if text.encode() == code:
        return [shown]
    rows = range(0, len(code), _HEX_ROW)
    dump = "\n".join(f"{at:08x}: {code[at : at + _HEX_ROW].hex(' ', -2)}" for at in rows)
    note = "Unprintable bytes are shown as escapes. `xxd -r` gives the exact file from this:"
    return [shown, note, _block(dump, "")]


def _fence(text: str, least: int) -> str:
    return "`" * max(least, 1 + max(map(len, re.findall("`+", text)), default=0))


def _block(text: str, language: str) -> str:
    return f"{_fence(text, 3)}{language}\n{text}\n{_fence(text, 3)}"


def _span(text: str) -> str:
    gap = " " if "`" in text else ""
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
    """A lone $ stays as it is. Both $$ and \\$ would start MathJax, except in a code span."""

    def escape(match: re.Match[str]) -> str:
        text = match[0]
        if text.endswith("$"):
            return f"<code>{text.replace(chr(92), '&#92;')}</code>"
        return text if len(text) > 1 else {"<": "&lt;", "&": "&amp;"}.get(text, f"\\{text}")

    return re.sub(r"`[^`]+`|[\\$]+\$|[<&\\`*_\[]|^[#>]", escape, line)


def _usage(result: Result[Variant], flags: str, post: Post) -> str:
    variant, signature = result.solution, post.function and post.function.signature
    toolchain = " ".join(flag_paths.public(variant.toolchain.split()))
    roles = {each.role for each in signature.parameters} if signature else set()
    notes = {
        f"The keys for up, left, down and right are {_span(variant.keys)}.": variant.keys,
        "Each line of input is one argument.": variant.takes_args,
        "The answer is a function.": result.is_function,
        f"It is called as {_span(str(signature))}.": variant.signature or roles - {Role.INPUT},
        **{note: role in roles for role, note in _ROLES.items()},
        "It gives falsy for true, and truthy for false.": variant.swapped,
        f"The link adds {_span(' '.join(post.added))} to undo the service's hardening.": post.added,
        f"The exact flags are {_span(flags)}.": "," in flags,
        f"It relies on this toolchain: {_span(toolchain)}.": toolchain,
    }
    return " ".join(note for note, applies in notes.items() if applies)
