"""The solutions that a command's words name, with the counted text of each variant settled."""

from collections.abc import Sequence

from ..compiler import engine
from ..workspace.layout import Workspace
from ..workspace.solutions import Solution, Variant


def solutions(home: Workspace, words: Sequence[str]) -> list[Solution]:
    named = home.solutions(words)
    return [engine.minified(home.cache, s) if isinstance(s, Variant) else s for s in named]


def variants(home: Workspace, words: Sequence[str]) -> list[Variant]:
    return [engine.minified(home.cache, variant) for variant in home.variants(words)]


def one_variant(home: Workspace, word: str) -> Variant:
    return engine.minified(home.cache, home.one_variant(word))
