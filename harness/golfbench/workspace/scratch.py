"""A C or C++ file that lies anywhere, seen as the only variant of a puzzle with no cases."""

from dataclasses import dataclass
from pathlib import Path

from ..system.cache import Cache
from . import layout
from .layout import Workspace
from .solutions import Solution


@dataclass(frozen=True)
class Scratch(Workspace):
    """Its root is the file's folder, in which nothing is written."""

    @property
    def cache(self) -> Cache:
        return layout.nearest_cache()

    def publish(self, solution: Solution, binary: Path | None) -> None:
        pass
