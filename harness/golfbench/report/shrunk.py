"""The comment above a shrunk program, which says how it was made and what to look at twice."""

import re
import textwrap

from ..shrink.expand import Best
from ..workspace.solutions import Variant
from . import terminal

_RISKS = {"type: ": "Narrowed types", "constant: ": "Changed constants"}


def header(variant: Variant, toolchain: str, best: Best) -> bytes:
    origin = terminal.safe(variant.path.name).replace("@", "(at)").replace("\\", "/")
    rewrites = sorted(note for note in best.notes if ": " not in note)
    paragraphs = [f"Made from {origin} by golf shrink. Rewrites: {', '.join(rewrites)}."]
    for kind, title in _RISKS.items():
        if steps := [note.removeprefix(kind) for note in best.notes if note.startswith(kind)]:
            paragraphs.append(f"{title}: {'; '.join(steps)}.")
    lines = [
        f"// {line}" for text in paragraphs for line in textwrap.wrap(text, terminal.WIDTH - 3)
    ]
    lines += [
        line for line in variant.declarations if not re.match(r"//\s*@(toolchain|minify)", line)
    ]
    if not variant.portable:
        lines.append(f"// @toolchain {toolchain}")
    return "".join(f"{line}\n" for line in lines).encode()
