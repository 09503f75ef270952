"""Guesses what the rows of an uncertain paste mean. Each guess is noted for a person to check."""

import re
import textwrap
from collections.abc import Callable
from typing import NamedTuple

from . import text
from .text import ATOM, HIDDEN, NUMBER, Row, is_literal, kind, masked, most

_LABEL = r"(?i)^(?:(?:in|out)put ?\d?|result|ans) ?[:=] *|^>>+ ?\b|^> (?=\w+\()|^this returns "
_NOTHING = (
    r"(?i)^(?:(?:[(<\[*_]+|<- )(?:an? |the )?(?:empty|nothing|blank|no (?:out|in)put)"
    r"(?: (?:string|line|output|input|list|array))?[)>\]*_]*"
    r"|empty (?:string|list|array)|(?-i:nothing))$"
)
_COMMENT = re.compile(r"(?<=\S)(\s++)(#+|//|/\*|<-+|←|--\s|;\s|\(|\[(?=[A-Za-z]{3})|(?<=\s\s))")
_LITERALS = re.compile(rf"(?:(?:{ATOM.pattern})[,.]?\s++)+")
_CALL = r"^(\w+) ?\((.*)\);?$|^([fg]) ([\[\"\d].*)"
_NAME = r"(?:^|(?<=[\s,;(]))[A-Za-z_]\w*+ *+(?:=|: ) *+(?![=:])"
_NO_VALUE = re.compile(
    r"(?i)\b(err|errors?|undefined|unspecified|anything|any|invalid|n/a|whatever"
    r"|exception|crash\w*|fails?|none|null|nil|nothing|nan|infinit\w+|false?y|truthy|pastebin)\b"
    r"|irrelevant|illegal|^[\d.]*\?+$|^\(\w+( \w+){2,}\)$"
)
_ALTERNATIVE = re.compile(r"(?i)(^|[\s(,])or\s|\b(is|are) also\b|\balso (valid|ok|accept)")
_DOTS = re.compile(r"\.\.\.+|…")


class _Column(NamedTuple):
    """All the inputs or all the outputs. What is odd in one of them depends on the others."""

    rows: list[Row]
    side: str

    @property
    def values(self) -> list[str]:
        return [getattr(row, self.side) for row in self.rows]

    def change(self, why: str, new: Callable[[str], str]) -> None:
        for row, value in zip(self.rows, self.values, strict=True):
            self.put(row, new(value), why)

    def replace(self, why: str, pattern: str, new: str) -> None:
        self.change(why, lambda value: re.sub(pattern, new, value))

    def put(self, row: Row, value: str, why: str) -> None:
        if value != getattr(row, self.side):
            setattr(row, self.side, value)
            row.guesses.append(why)


def tidy(rows: list[Row]) -> None:
    """Changes the rows into cases, and marks those that no case can hold."""
    indented = all(row.input.startswith("  ") and row.output.startswith("  ") for row in rows)
    for column in (_Column(rows, "input"), _Column(rows, "output")):
        column.replace("the Markdown is left out", r"^(?:[-*•] )?`([^`]*)`$|^• ", r"\1")
        column.replace("the label is left out", _LABEL, "")
        column.change("curly quotes and minus signs are made plain", _with_plain_signs)
        column.replace("the arrow is left out", r" (?:-+>|=>|→)$", "")
        if indented:
            column.change("the indent is left out", textwrap.dedent)
        _without_ends(column)
        _without_comments(column)
        _without_ends(column)
        _without_names(column)
        lists = most(column.values, lambda value: value.startswith("["))
        column.replace(f"the {column.side} is read as empty", _NOTHING, "[]" if lists else '""')
        if all(re.fullmatch(r"-?\d{1,3}(,\d{3})*|\d+", value) for value in column.values):
            column.replace("the commas are read as part of one number", ",", "")
    _leave_out_the_vague(rows)
    _leave_out_clashes(rows)


def _with_plain_signs(value: str) -> str:
    plain = value.translate(str.maketrans("“”‘’−", "\"\"''-"))
    return plain if is_literal(plain) and not is_literal(value) else value


def _without_ends(column: _Column) -> None:
    """Takes off what a page puts around a value: `[1, 2],` and `~0.33` and `1/4 = 0.25`."""
    literals = most(column.values, lambda value: is_literal(value.rstrip(",;:. ")))
    ended = most(column.values, lambda value: value.endswith((",", ";", ":", ".")))
    if ended and (literals or all(value.endswith(":") for value in column.values)):
        column.replace(f"the sign after the {column.side} is left out", r"(?<![,;:.]) ?[,;:.]$", "")
    if column.side == "output":
        rounded = rf"^(?:[~≈] ?)?({NUMBER})(?:\.\.\.|…)?$"
        column.replace("the output is rounded, so puzzle.toml needs a tolerance", rounded, r"\1")
        column.replace(
            "only the last form is taken", rf"^(?!.*//)[^=≈\na-z#]*\s[=≈]\s+({NUMBER})$", r"\1"
        )


def _without_comments(column: _Column) -> None:
    is_output = column.side == "output"
    heads = [_before_comment(row, is_output) for row in column.rows]
    verdicts = most(heads, lambda head: kind(head.partition(" ")[0]) == "truth")
    literals = most(heads, is_literal)
    for row, value, head in zip(column.rows, column.values, heads, strict=True):
        # Among literals, `4 since 2+2` is a literal with a comment too.
        odd = is_output and not (is_literal(head) or _DOTS.search(head) or "\n" in head)
        if odd and verdicts and kind(head.partition(" ")[0]) == "truth":
            head = head.partition(" ")[0]
        elif odd and literals and text.words(head) and (first := _LITERALS.match(masked(head))):
            head = head[: first.end()].rstrip(",. \t")
        if is_output and re.match(r"(?i)\W*(or|also)\b", value[len(head) :]):
            row.left_out = "it has several right outputs"
        column.put(row, head, f"what follows the {column.side} is left out as a comment")


def _before_comment(row: Row, is_output: bool) -> str:
    value = row.output if is_output else row.input
    if "\n" in value or (is_literal(value) and not is_output):
        return value
    outer = masked(value)
    for sign in _COMMENT.finditer(masked(value, brackets=False)):
        at, mark, apart = sign.start(), sign[2], len(sign[1]) > 1
        goes_on = value[at - 1] in ",+-*/^" or (mark == "(" and value[at - 1] == ")")
        if outer[at] == HIDDEN or (goes_on and mark in "(") or (is_literal(value) and mark != "("):
            continue
        head, rest = value[:at], value[sign.start(2) :]
        in_words = bool(text.words(rest))
        aside = mark == "(" and not masked(rest).strip(HIDDEN + ".!")
        signed = mark in ("#", "//", "<-") and (in_words or apart or is_literal(head))
        if not is_output:
            comment = signed or (aside and (apart or is_literal(head)))
        elif is_literal(head):
            comment = mark == "(" or bool(re.search(r"\w", rest))
        elif mark:
            remark = signed or aside or (in_words and (apart or mark != "["))
            comment = remark and mark not in row.input + head
        else:
            comment = text.is_sentence(rest) and "  " not in row.input + rest
        return head if comment else value
    return value


def _without_names(column: _Column) -> None:
    """Turns `f(1, 2)` and `a=1, b=2` into `1, 2`."""
    calls = [found for value in column.values if (found := re.match(_CALL, value))]
    names = {call[1] or call[3] for call in calls}
    plain = most(calls, lambda call: call[3] or is_literal(_unnamed(call[2])))
    if column.side == "input" and len(calls) == len(column.rows) and len(names) == 1 and plain:
        column.replace("the function's name is left out", _CALL, r"\2\4")
    if most(column.values, lambda value: _unnamed(value) != value):
        column.change("the names are left out", _unnamed)


def _unnamed(value: str) -> str:
    names = text.spans(_NAME, masked(value))
    bare = ", ".join(filter(None, (part.strip(",; ") for part in text.cut(value, names))))
    return bare if names and is_literal(bare) else value


def _leave_out_the_vague(rows: list[Row]) -> None:
    truths = most(rows, lambda row: kind(row.output) == "truth")
    literals = most(rows, lambda row: is_literal(row.output))
    strings = any(kind(row.output) == "string" for row in rows)
    for row in rows:
        given, output = masked(row.input, brackets=False), masked(row.output, brackets=False)
        if is_literal(row.output) and (truths or kind(row.output) != "truth"):
            described = False
        elif literals and "\n" not in output:
            described = bool(_NO_VALUE.search(output) or text.words(output)[1:])
        else:
            described = bool(_NO_VALUE.fullmatch(output) or _NO_VALUE.fullmatch(output[1:-1]))
        echoed = _ALTERNATIVE.search(given) or _NO_VALUE.search(given) or text.is_sentence(given)
        listed = strings and kind(row.output) == "several literals"
        if listed or (_ALTERNATIVE.search(output) and not echoed):
            row.left_out = "it has several right outputs"
        elif described and not echoed:
            row.left_out = "the output seems to be described, and not given"
        elif any(_DOTS.search(s) and is_literal(_DOTS.sub(" ", s)) for s in (given, output)):
            row.left_out = "it is shortened"


def _leave_out_clashes(rows: list[Row]) -> None:
    """A later list that contradicts an earlier one is in another form, such as counted from 1."""
    runs: list[list[Row]] = []
    for row in rows:
        if not runs or row.lines[0].number > runs[-1][-1].lines[-1].number + 1:
            runs.append([])
        runs[-1].append(row)
    outputs: dict[str, str] = {}
    for run in runs:
        kept = [row for row in run if not row.left_out]
        clashes = any(outputs.get(row.input, row.output) != row.output for row in kept)
        for row in kept:
            if clashes or outputs.setdefault(row.input, row.output) != row.output:
                row.left_out = "it or its list gives an earlier input another output"
