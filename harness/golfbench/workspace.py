"""Finds the workspace, and the puzzles and variants that a target names."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from . import files
from .cache import Cache
from .errors import Problem, suggestion

REFERENCE = "reference"


@dataclass(frozen=True)
class Target:
    """One variant of a puzzle or, with no path, its reference."""

    puzzle: str
    path: Path | None

    @property
    def name(self) -> str:
        return self.path.stem if self.path else REFERENCE

    def __str__(self) -> str:
        return f"{self.puzzle}/{self.name}"


@dataclass(frozen=True)
class Workspace:
    root: Path

    @property
    def cache(self) -> Cache:
        return Cache(Path(os.environ.get("GOLF_CACHE") or self.root / "build/.cache").absolute())

    def golfed(self, puzzle: str) -> Path:
        return self.root / "golfed" / puzzle

    def expected(self, puzzle: str) -> Path:
        return self.root / "expected" / puzzle

    def reference(self, puzzle: str) -> Path:
        return self.root / REFERENCE / puzzle

    def binary(self, target: Target) -> Path:
        return self.root / "build" / target.puzzle / target.name

    def puzzles(self) -> list[str]:
        folders = (self.root / "golfed", self.root / "expected")
        names = {name for top in folders for name in files.names_in(top) if (top / name).is_dir()}
        return sorted(names)

    def reference_sources(self, puzzle: str) -> list[Path]:
        return _sources(self.reference(puzzle))

    def variants(self, puzzle: str) -> list[Target]:
        return [Target(puzzle, path) for path in _sources(self.golfed(puzzle))]

    def targets(self, words: Sequence[str]) -> list[Target]:
        """What the words name, each once and a puzzle at a time. No words name everything."""
        if not words and not self.puzzles():
            raise Problem(f"{files.shown(self.root / 'golfed')}: no puzzles; try 'golf new NAME'")
        named = [target for word in words or self.puzzles() for target in self._named(word)]
        for target in named:
            if target.path and target.name == REFERENCE:
                raise Problem(f"{files.shown(target.path)}: no variant may be named '{REFERENCE}'")
        order = list(dict.fromkeys(target.puzzle for target in named))
        return sorted(dict.fromkeys(named), key=lambda target: order.index(target.puzzle))

    def one_variant(self, word: str) -> Target:
        variants = [target for target in self.targets([word]) if target.path]
        if len(variants) != 1:
            example = f", such as {variants[0]}" if variants else ""
            raise Problem(f"{word}: name one variant{example}")
        return variants[0]

    def split(self, word: str) -> tuple[str, str]:
        """A target's puzzle, and its variant or nothing. The variant need not exist."""
        puzzle, _, variant = word.rstrip("/").partition("/")
        if puzzle not in self.puzzles() or "/" in variant:
            path = Path(word).absolute()
            for known in self.puzzles():
                homes = (self.golfed(known), self.expected(known), self.reference(known))
                if any(path.resolve() == home.resolve() for home in homes):
                    return known, ""
                if path.suffix == ".cpp" and path.parent.resolve() == homes[0].resolve():
                    return known, path.stem
        return puzzle, variant.removesuffix(".cpp")

    def _named(self, word: str) -> list[Target]:
        puzzle, name = self.split(word)
        if puzzle in self.puzzles():
            variants = self.variants(puzzle)
            reference = [Target(puzzle, None)] if self.reference_sources(puzzle) else []
            found = [target for target in variants + reference if name in ("", target.name)]
            if found:
                return found
            if not name:
                raise Problem(f"{files.shown(self.golfed(puzzle))}: no variants (NAME.cpp) here")
        elif os.path.isfile(word):
            raise Problem(f"{word}: a variant is a file golfed/PUZZLE/NAME.cpp in the workspace")
        known = [str(target) for other in self.puzzles() for target in self.variants(other)]
        exact = [other for other in known if other.endswith(f"/{word}")]
        typed = f"{puzzle}/{name}" if name else puzzle
        nearest = suggestion(typed, exact or (known if name else self.puzzles() + known))
        raise Problem(f"{word}: no such puzzle or variant{nearest}")


def _sources(folder: Path) -> list[Path]:
    return [folder / name for name in files.names_in(folder) if name.endswith(".cpp")]


def enclosing() -> Workspace | None:
    here = Path.cwd()
    for folder in (here, *here.parents):
        if (folder / "golfed").is_dir() and (folder / "expected").is_dir():
            return Workspace(folder)
    return None


def find() -> Workspace:
    if workspace := enclosing():
        return workspace
    raise Problem(
        f"{Path.cwd()}: not in a workspace (a folder with golfed/ and expected/);"
        " 'golf init DIR' makes one"
    )
