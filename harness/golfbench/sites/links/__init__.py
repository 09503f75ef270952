"""Links that run an answer: ATO's are written and read, and TIO's are read."""

import re

from ...system.errors import Problem
from . import ato, tio
from .ato import compiler_for, write
from .flags import names_a_standard, sorted_out
from .page import Page

__all__ = [
    "Page",
    "compiler_for",
    "lenient_flags",
    "names_a_standard",
    "read",
    "sorted_out",
    "write",
]


def read(text: str) -> Page:
    """Takes the link alone, or as a post's Markdown holds it. A terminal may have wrapped it."""
    text = re.sub(r'\s+"[^"]*"\s*\)?\s*$', "", text)
    link = re.search(r"(ato\.pxeger\.com|tio\.run)/([^)>\]\"]*)", "".join(text.split()))
    if not link:
        raise Problem("that is no link of Attempt This Online (ato.pxeger.com) or of tio.run")
    try:
        page = (tio.read if link[1] == "tio.run" else ato.read)(link[2])
        if not "".join(page.flags).isprintable():
            raise ValueError("one of its flags holds a control code")
    except ValueError as error:
        raise Problem(f"the link is damaged: {error}") from None
    return page
