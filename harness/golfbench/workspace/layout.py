"""Finds the workspace, and the puzzles and solutions that the command line names."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from ..system import files
from ..system.cache import Cache
from ..system.errors import Problem, nearest, offer, suggestion
from . import languages, solutions
from .solutions import REFERENCE, Reference, Solution, Variant

_MARK = ".built-"


@dataclass(frozen=True)
class Workspace:
    root: Path

    @property
    def cache(self) -> Cache:
        return _cache(self.root / "build/.cache")

    def golfed(self, puzzle: str) -> Path:
        return self.root / "golfed" / puzzle

    def expected(self, puzzle: str) -> Path:
        return self.root / "expected" / puzzle

    def reference_folder(self, puzzle: str) -> Path:
        return self.root / REFERENCE / puzzle

    def puzzles(self) -> list[str]:
        folders = (self.root / "golfed", self.root / "expected")
        names = {name for top in folders for name in files.names_in(top) if (top / name).is_dir()}
        return sorted(names)

    def variant_files(self, puzzle: str) -> list[Path]:
        return _sources(self.golfed(puzzle), *languages.BY_SUFFIX)

    def reference(self, puzzle: str) -> Reference | None:
        """C files count only where there is no C++."""
        found = (_sources(self.reference_folder(puzzle), suffix) for suffix in languages.BY_SUFFIX)
        return next((Reference(puzzle, tuple(sources)) for sources in found if sources), None)

    def new_variant(self, puzzle: str, name: str, suffix: str) -> Path:
        """The path for a variant whose name comes from --as. Raises Problem if it is not free."""
        name = languages.stem(name)
        if name in ("", REFERENCE) or "/" in name or name.startswith("."):
            raise Problem(f"--as '{name}': not a name that a variant can have")
        for path in (self.golfed(puzzle) / f"{name}{end}" for end in languages.BY_SUFFIX):
            if os.path.lexists(path):
                raise Problem(f"{files.shown(path)}: exists already; choose another name with --as")
        return self.golfed(puzzle) / f"{name}{suffix}"

    def solutions(self, words: Sequence[str]) -> list[Solution]:
        """What the words name, each once and a puzzle at a time. No words name everything."""
        if not words and not self.puzzles():
            raise Problem(f"{files.shown(self.root / 'golfed')}: no puzzles; try 'golf new NAME'")
        named = [solution for word in words or self.puzzles() for solution in self._named(word)]
        for solution in named:
            if isinstance(solution, Variant) and solution.name == REFERENCE:
                where = files.shown(solution.path)
                raise Problem(f"{where}: no variant may be named '{REFERENCE}'")
        order = {puzzle: at for at, puzzle in enumerate(dict.fromkeys(s.puzzle for s in named))}
        return sorted(dict.fromkeys(named), key=lambda solution: order[solution.puzzle])

    def variants(self, words: Sequence[str]) -> list[Variant]:
        return [solution for solution in self.solutions(words) if isinstance(solution, Variant)]

    def one_variant(self, word: str) -> Variant:
        variants = self.variants([word])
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
                homes = (self.golfed(known), self.expected(known), self.reference_folder(known))
                if any(path.resolve() == home.resolve() for home in homes):
                    return known, ""
                if (
                    path.suffix in languages.BY_SUFFIX
                    and path.parent.resolve() == homes[0].resolve()
                ):
                    return known, path.stem
        return puzzle, languages.stem(variant)

    def publish(self, solution: Solution, binary: Path | None) -> None:
        """Leaves a copy as build/PUZZLE/NAME, or removes the old one. A dot file marks it ours."""
        path = self.root / "build" / solution.puzzle / solution.name
        if binary:
            files.create(path.with_name(_MARK + path.name), b"")
            files.replace(path, files.read(binary), executable=True)
        else:
            path.unlink(missing_ok=True)

    def tidy(self) -> None:
        """Bounds build/: trims the cache, and removes the binaries of deleted variants."""
        total = 0
        for puzzle in files.names_in(self.root / "build"):
            names = {REFERENCE, *(path.stem for path in self.variant_files(puzzle))}
            total += len(names) - 1
            for mark in (self.root / "build" / puzzle).glob(f"{_MARK}*"):
                if (name := mark.name.removeprefix(_MARK)) not in names:
                    with suppress(OSError):
                        mark.with_name(name).unlink(missing_ok=True)
                        mark.unlink()
        self.cache.trim(total)

    def _named(self, word: str) -> list[Solution]:
        puzzle, name = self.split(word)
        if puzzle in self.puzzles():
            paths = [path for path in self.variant_files(puzzle) if name in ("", path.stem)]
            by_name: dict[str, Path] = {}
            for path in paths:
                if (twin := by_name.setdefault(path.stem, path)) != path:
                    raise Problem(
                        f"{files.shown(path)}: has the same name as {twin.name}; rename one"
                    )
            found: list[Solution] = [*map(solutions.load, paths)]
            if name in ("", REFERENCE) and (reference := self.reference(puzzle)):
                found.append(reference)
            if found:
                return found
            if not name:
                raise Problem(
                    f"{files.shown(self.golfed(puzzle))}: no variants (NAME.cpp or NAME.c) here"
                )
        elif os.path.isfile(word):
            raise Problem(
                f"{word}: a variant is a file golfed/PUZZLE/NAME.cpp or NAME.c in the workspace"
            )
        raise Problem(f"{word}: no such puzzle or variant{self._suggestion(puzzle, name)}")

    def _suggestion(self, puzzle: str, name: str) -> str:
        """Puzzles and variants are matched apart, or a shared puzzle would make any name close."""
        known = [(each, path.stem) for each in self.puzzles() for path in self.variant_files(each)]
        if name:
            meant = nearest(puzzle, self.puzzles())
            known = [(each, stem) for each, stem in known if each == meant]
        elif puzzle not in (stem for _, stem in known) and nearest(puzzle, self.puzzles()):
            return suggestion(puzzle, self.puzzles())
        variant = nearest(name or puzzle, (stem for _, stem in known))
        return next((offer(f"{each}/{stem}") for each, stem in known if stem == variant), "")


def _sources(folder: Path, *suffixes: str) -> list[Path]:
    paths = [folder / name for name in files.names_in(folder) if name.endswith(suffixes)]
    return sorted(paths, key=lambda path: path.stem)


def enclosing() -> Workspace | None:
    here = Path.cwd()
    for folder in (here, *here.parents):
        if (folder / "golfed").is_dir() and (folder / "expected").is_dir():
            return Workspace(folder)
    return None


def nearest_cache() -> Cache:
    """The cache for a command that needs no workspace: the user's own, unless it is in one."""
    if workspace := enclosing():
        return workspace.cache
    home = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    if home.startswith("~") and not os.environ.get("GOLF_CACHE"):
        raise Problem("there is no home folder for the cache; set HOME or GOLF_CACHE")
    return _cache(Path(home, "golfbench"))


def _cache(usual: Path) -> Cache:
    return Cache(Path(os.environ.get("GOLF_CACHE") or usual).absolute())


def find() -> Workspace:
    if workspace := enclosing():
        return workspace
    raise Problem(
        f"{Path.cwd()}: not in a workspace (a folder with golfed/ and expected/);"
        " 'golf init DIR' makes one"
    )
