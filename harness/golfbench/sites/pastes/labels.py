"""Reads cases that are labelled `Input:` and `Output:`, on one line or over several."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from .text import (
    Line,
    Refusal,
    Row,
    has_letters,
    is_blank,
    is_closing,
    is_prose,
    is_rule,
    is_sentence,
)

_LABEL = (
    r"(?i)[#*>\[\s]*(?:\d+[.)] *)?(?:(?:sample|example|expected|test) )?(?:%s)(?: ?#?\d+)?"
    r"(?:[*\]]* *[:=]\**(?: |\t|$|(?=\S))|[*\]]*\s*$)"
)
_INPUT = re.compile(_LABEL % "inputs?|in")
_OUTPUT = re.compile(_LABEL % "output|out|result")
_OUTPUT_IN_LINE = re.compile(
    r"(?i)(?:[,;]|\s+(?:-+>|=>|→|\|))?\s+(?:expected )?(?:output|out|result) *[:=] ?"
)
_CASE_TITLE = re.compile(r"(?i)[#*\s]*((test ?case|test|case|example) ?#?\d+\b.{,40}|\d+[.):]\s*)")
_REMARK = re.compile(r"(?i)\W*(explanations?|notes?|reason|because|why)\b")
_ALTERNATIVE = re.compile(
    r"(?i)\W*(or\b|alternat|(other |also )?(possible|valid|acceptable)|\w+ outputs?\b)"
)
_FENCE = "```"


@dataclass
class _Block:
    label: Line
    is_input: bool
    inline: str
    """What follows the label on its own line."""
    below: list[Line] = field(default_factory=list)


def read(lines: list[Line]) -> list[Row]:
    blocks = _blocks(lines)
    if {block.is_input for block in blocks} != {True, False}:
        return []
    if len(blocks) == 2 and any("->" in line.text or "=>" in line.text for line in blocks[1].below):
        return []  # The two labels only say what stands on each side of the arrows.
    for at, block in enumerate([*blocks, None]):
        if (block is None or block.is_input) == bool(at % 2):
            where = block.label if block and not block.is_input else blocks[at - 1].label
            raise Refusal(where, "each Input: needs exactly one Output: after it")
    pairs = list(zip(blocks[::2], blocks[1::2], strict=True))
    if re.search(r"(?i)\b(output|result)", blocks[1].inline) and has_letters(blocks[0].inline):
        pairs.pop(0)  # It describes the cases.
    rows = []
    for given, output in pairs:
        own = _input_lines(given)
        more = _fenced(output) or _output_lines(output, output is blocks[-1])
        rows.append(
            Row(_text(given, own), _text(output, more), (given.label, *own, output.label, *more))
        )
    return rows


def _blocks(lines: Sequence[Line]) -> list[_Block]:
    blocks: list[_Block] = []
    for line in lines:
        if label := _INPUT.match(line.text):
            given, *output = _OUTPUT_IN_LINE.split(line.text[label.end() :], maxsplit=1)
            blocks.append(_Block(line, True, given.rstrip()))
            blocks += [_Block(line, False, text.rstrip()) for text in output]
        elif label := _OUTPUT.match(line.text):
            blocks.append(_Block(line, False, line.text[label.end() :].rstrip()))
        elif blocks:
            blocks[-1].below.append(line)
    return blocks


def _trimmed(lines: Sequence[Line]) -> list[Line]:
    filled = [at for at, line in enumerate(lines) if not is_blank(line)]
    return list(lines[filled[0] : filled[-1] + 1]) if filled else []


def _fenced(block: _Block) -> list[Line]:
    """The lines of a code block that directly follows the label."""
    marked = [line for line in block.below if line.text.strip()]
    fences = [line.number for line in marked if line.text.startswith(_FENCE)]
    if block.inline or len(fences) < 2 or fences[0] != marked[0].number:
        return []
    return [line for line in block.below if fences[0] < line.number < fences[1]]


def _input_lines(block: _Block) -> list[Line]:
    if fenced := _fenced(block):
        return fenced
    lines, after_gap = _trimmed(block.below), False
    for line in lines:
        text = line.text
        prose = block.inline and re.match(r"(?!\s).*[A-Za-z]{2}|$", text)
        label = re.match(r"[A-Z][\w ]{,20}:(\s|$)", text) and (after_gap or block.inline)
        introduction = line is lines[0] and re.search(r"[a-z]{2} \S.*:$", text)
        if prose or label or introduction or text.startswith(_FENCE):
            raise Refusal(line, "this may not be part of the input; delete it, or fence the input")
        after_gap = is_blank(line)
    return lines


def _output_lines(block: _Block, last: bool) -> list[Line]:
    """The lines that continue an output. The rest must be prose, or the title of the next case."""
    lines = block.below if block.inline else _trimmed(block.below)
    own: list[Line] = []
    wordy = is_sentence(block.inline)
    for line in lines:
        text = line.text
        if is_blank(line) or _REMARK.match(text) or (last and is_closing(text)):
            break
        so_far = block.inline + "".join(each.text for each in own)
        title = is_prose(text) and (text.endswith(":") or not has_letters(so_far))
        aside = _CASE_TITLE.fullmatch(text) or _ALTERNATIVE.match(text) or title
        if so_far and (aside or (is_sentence(text) and not wordy)):
            break
        own.append(line)
        wordy |= is_sentence(text)
    if own and block.inline and not all(line.text.startswith((" ", "\t")) for line in own):
        raise Refusal(own[0], "this may continue the output; if so, start that below its label")
    widths = [len(line.text) for line in own]
    if own and is_rule(own[-1].text) and (block.inline or widths[-1] not in widths[:-1]):
        raise Refusal(own[-1], "this may end the output or divide the cases; fence the output")
    if rest := [line for line in lines[len(own) :] if not is_blank(line)]:
        text = rest[0].text
        touching = lines[len(own)] is rest[0] and any(has_letters(line.text) for line in own)
        may_go_on = own and (wordy or touching)
        ends = _CASE_TITLE.fullmatch(text) or _REMARK.match(text) or is_closing(text)
        apart = (is_rule(text) and len(rest) == 1) or (is_prose(text) and not may_go_on)
        if _ALTERNATIVE.match(text) or not (ends or apart):
            raise Refusal(rest[0], f"this may belong to the output above; fence that with {_FENCE}")
    return own


def _text(block: _Block, lines: list[Line]) -> str:
    """A value that starts beside its label continues below its first character."""
    texts = [line.text for line in lines]
    if not (block.inline or lines):
        raise Refusal(block.label, 'nothing follows this label; write "" for nothing')
    if not block.inline:
        return "\n".join(texts)
    column = block.label.text.rindex(block.inline)
    if not lines or any(text[:column].strip() for text in texts):
        return "\n".join(text.strip() for text in [block.inline, *texts])
    return "\n".join([block.inline, *(text[column:] for text in texts)])
