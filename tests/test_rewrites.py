"""Every pair in docs/rewrites.md is something that the engine offers, under that name."""

import re
from dataclasses import replace

import pytest

from golfbench.shrink import rewriter
from golfbench.system.cache import Cache
from support import CACHE, ROOT

SECTIONS = (ROOT / "docs/rewrites.md").read_text().split("\n### ")[1:]
PAIRS = [
    (section.partition("\n")[0], *pair)
    for section in SECTIONS
    for pair in re.findall(r"^    (.*)\n    (.*)$", section, re.MULTILINE)
]


@pytest.fixture(scope="module")
def engine():
    return rewriter.Rewriter(Cache(CACHE))


def whole(snippet):
    return (snippet if "main(" in snippet else f"main(){{{snippet}}}").replace("⏎", "\n").encode()


@pytest.mark.parametrize(("name", "before", "after"), PAIRS)
def test_a_documented_pair(engine, name, before, after):
    offered = engine.ask("headers" if name == "headers" else "neighbours", whole(before))
    assert whole(after) in [one.code for one in offered if name in one.rewrites]


def test_a_portable_program_keeps_the_header_that_declares_its_names(engine):
    source = b'#include<stdio.h>\n#include<string>\nint main(){puts("");}'
    offered = replace(engine, portable=True).ask("headers", source)
    assert offered[0].code == b'#include<stdio.h>\nint main(){puts("");}'


def test_every_rewrite_is_documented(engine):
    names = {name for one in engine.ask("rewrites", b"") for name in one.rewrites}
    assert names == {name for name, _, _ in PAIRS}
