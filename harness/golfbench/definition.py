"""A puzzle as the judge sees it: its settings, its cases for one seed, and its hooks."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from . import files, fixtures, settings
from .cache import digest, digest_files
from .errors import Problem, suggestion
from .hooks import Hooks
from .puzzle import Case
from .settings import Settings
from .workspace import Workspace

DEFAULT_SEED = 1


@dataclass(frozen=True)
class Puzzle:
    name: str
    folder: Path
    settings: Settings
    hooks: Hooks
    seed: int
    cases: tuple[Case, ...]
    fingerprint: str
    """Changes with any file that decides a verdict; the seed is not among them."""
    generated: str
    """Changes with the seed, and with the cases made from it."""
    only: str = ""
    """The one case to judge, where one was asked for."""

    @property
    def ranks_without_print(self) -> bool:
        return self.settings.rank == "without-print"

    def driver(self, name: str) -> Path:
        return self.folder / "drivers" / f"{name}.cpp"

    def narrowed(self, name: str) -> "Puzzle | None":
        """This puzzle with one case, or None where it has no such case."""
        if self.hooks.interactive:  # A dialogue names its cases as it goes.
            return replace(self, only=name)
        cases = tuple(case for case in self.cases if case.name == name)
        return replace(self, cases=cases, only=name) if cases else None


def no_such_case(name: str, known: list[str]) -> Problem:
    return Problem(f"--case {name}: no such case{suggestion(name, known)}")


def load(workspace: Workspace, name: str, seed: int = DEFAULT_SEED) -> Puzzle:
    folder = workspace.reference(name)
    # The hooks may read any file here. Only the prose, the reference and the settings are known.
    spare = {"puzzle.toml", "README.md", *(p.name for p in folder.glob("*.[ch]pp"))}
    deciding = [p for p in files.files_under(folder) if p.parent != folder or p.name not in spare]
    rules = digest_files([path for path in deciding if path.is_file()])
    chosen = settings.load(folder / "puzzle.toml")
    hooks = Hooks(folder / "rules.py")
    stored = fixtures.load(workspace.expected(name))
    cases = _distinct(stored, hooks.cases(seed))
    if not cases and not hooks.interactive:
        where = files.shown(workspace.expected(name))
        raise Problem(f"{where}: the puzzle has no cases; add NAME.in and NAME.out")
    fingerprint = digest(chosen.compare, chosen.time_limit, chosen.keys, rules, _digest(stored))
    generated = digest(seed, _digest(cases[len(stored) :]))
    return Puzzle(name, folder, chosen, hooks, seed, cases, fingerprint, generated)


def _digest(cases: Sequence[Case]) -> str:
    return digest(*(part for c in cases for part in (c.name, c.input, c.output, c.args)))


def _distinct(stored: list[Case], generated: list[Case]) -> tuple[Case, ...]:
    """Every fixture, then each generated case that is new, under a name that replays it alone."""
    named = {case.name: case for case in stored}
    seen = {(case.input, case.args, case.output) for case in stored}
    for number, case in enumerate(generated, 1):
        if (content := (case.input, case.args, case.output)) not in seen:
            seen.add(content)
            name = case.name
            while name in named:
                name += f"-{number}"
            named[name] = Case(name, case.input, case.output, case.args)
    return tuple(named.values())
