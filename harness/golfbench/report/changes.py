"""Shows what has changed between two programs, token by token."""

import difflib
from collections.abc import Sequence

from .terminal import coloured, paint, safe

Spans = Sequence[tuple[int, int]]


def token_diff(old: bytes, old_spans: Spans, new: bytes, new_spans: Spans) -> str:
    """The new program, with each change marked in it. Nothing if the tokens are the same."""

    def text(code: bytes, spans: Spans) -> str:
        return safe(code[spans[0][0] : spans[-1][1]], keep="\n") if spans else ""

    def marked(words: str, frame: str, style: str) -> str:
        return words and paint(frame % words, style if coloured() else "")

    before, after = [old[a:b] for a, b in old_spans], [new[a:b] for a, b in new_spans]
    if before == after:
        return ""
    shown, at = "", 0
    for tag, a, b, c, d in difflib.SequenceMatcher(None, before, after, False).get_opcodes():
        if c < d:
            shown, at = shown + safe(new[at : new_spans[c][0]], keep="\n"), new_spans[d - 1][1]
        if tag == "equal":
            shown += text(new, new_spans[c:d])
        else:
            shown += marked(text(old, old_spans[a:b]), "[-%s-]", "red")
            shown += marked(text(new, new_spans[c:d]), "{+%s+}", "green")
    return shown
