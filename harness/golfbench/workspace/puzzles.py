"""A puzzle as the judge sees it: its settings, its cases for one seed, and its hooks."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ..puzzle import Case
from ..system import files
from ..system.cache import digest, digest_all, digest_files
from ..system.errors import Problem, suggestion
from . import DEFAULT_SEED, comparison, fixtures, settings
from .hooks import Hooks
from .layout import Workspace
from .settings import Rank, Settings
from .solutions import Variant


@dataclass(frozen=True)
class Puzzle:
    name: str
    folder: Path
    settings: Settings
    hooks: Hooks
    seed: int
    cases: tuple[Case, ...]
    all_cases: tuple[Case, ...]
    """The same, even where only one case is to be judged."""
    aliases: Mapping[str, list[str]]
    """For a name that `rules.py` gave, the other names under which those cases are kept."""
    fingerprint: str
    """Changes with any file that decides a verdict; the seed is not among them."""
    generated: str
    """Changes with the seed, and with the cases made from it."""
    only: str = ""
    """The one case to judge, where one was asked for."""
    is_swapped: bool = False

    @property
    def ranks_without_print(self) -> bool:
        return self.settings.rank is Rank.WITHOUT_PRINT

    @property
    def is_empty(self) -> bool:
        return not (self.all_cases or self.hooks.interactive)

    def driver(self, variant: Variant) -> Path:
        return self.folder / "drivers" / f"{variant.driver}{variant.language.suffix}"

    def swapped(self) -> "Puzzle":
        """With the opposite truth as the output of each case."""

        def opposite(case: Case) -> Case:
            is_true = comparison.units(self.settings, case.output) == [b"truthy"]
            return Case(case.name, case.input, b"false\n" if is_true else b"true\n", case.args)

        cases, everyone = (tuple(map(opposite, own)) for own in (self.cases, self.all_cases))
        return replace(self, cases=cases, all_cases=everyone, is_swapped=not self.is_swapped)

    def expecting(self, output: bytes) -> "Puzzle":
        """With this as the exact output of each case."""
        cases, everyone = (
            tuple(Case(case.name, case.input, output, case.args) for case in own)
            for own in (self.cases, self.all_cases)
        )
        exact = replace(self.settings, compare="exact")
        return replace(self, cases=cases, all_cases=everyone, settings=exact)

    def cases_named(self, name: str) -> tuple[Case, ...]:
        names = {name, *self.aliases.get(name, ())}
        return tuple(case for case in self.cases if case.name in names)

    def narrowed(self, name: str) -> "Puzzle | None":
        """This puzzle with only the cases of that name, or None where it has none."""
        if self.hooks.interactive:  # A dialogue names its cases as it goes.
            return replace(self, only=name)
        cases = self.cases_named(name)
        return replace(self, cases=cases, only=name) if cases else None


def no_such_case(name: str, known: list[str]) -> Problem:
    return Problem(f"--case {name}: no such case{suggestion(name, known)}")


def load(
    workspace: Workspace,
    name: str,
    seed: int = DEFAULT_SEED,
    answer: Callable[[list[Case]], list[Case]] = list,
) -> Puzzle:
    """`answer` gives outputs to the cases that have none."""
    folder = workspace.reference_folder(name)
    of_files = digest_files(_deciding_files(folder), folder)
    chosen = settings.load(folder / "puzzle.toml")
    hooks = Hooks(folder / "rules.py")
    stored = fixtures.load(workspace.expected(name), exact_input=chosen.exact_input)
    if chosen.compare == "quine":  # Each program is its own expected output.
        stored = [Case(c.name, c.input, b"", c.args) for c in stored] or [Case("quine", b"", b"")]
    made = hooks.cases(seed)
    if unanswered := [case for case in stored + made if not case.has_output]:
        answered = iter(answer(unanswered))
        stored, made = (
            [case if case.has_output else next(answered) for case in cases]
            for cases in (stored, made)
        )
    added, aliases = _new_cases(stored, made)
    fingerprint = digest(chosen.deciding, of_files, _digest(stored))
    if chosen.share_time_limit:
        chosen = replace(chosen, time_limit=chosen.time_limit / max(1, len(stored)))
    cases, generated = (*stored, *added), digest(seed, _digest(added))
    return Puzzle(name, folder, chosen, hooks, seed, cases, cases, aliases, fingerprint, generated)


def of_cases(workspace: Workspace, name: str, cases: Sequence[Case]) -> Puzzle:
    """The puzzle's settings with these cases alone, and without its hooks."""
    folder = workspace.reference_folder(name)
    chosen, own = settings.load(folder / "puzzle.toml"), tuple(cases)
    return Puzzle(name, folder, chosen, Hooks(None), DEFAULT_SEED, own, own, {}, "", "")


def _deciding_files(folder: Path) -> list[Path]:
    """The hooks may read any file here but the prose, the reference and the settings."""
    spare = {
        "puzzle.toml",
        "README.md",
        *(path.name for path in folder.glob("*") if _is_source(path)),
    }
    found = files.files_under(folder)
    return [p for p in found if (p.parent != folder or p.name not in spare) and p.is_file()]


def _is_source(path: Path) -> bool:
    return path.suffix in (".cpp", ".hpp", ".c", ".h")


def _digest(cases: Sequence[Case]) -> str:
    return digest_all(part for c in cases for part in (c.name, c.input, c.output, c.args))


def _new_cases(
    stored: list[Case], generated: list[Case]
) -> tuple[list[Case], dict[str, list[str]]]:
    """The generated cases that repeat no other, each under a name of its own, and the aliases."""
    if not generated:
        return [], {}
    taken = {case.name for case in stored}
    kept_as = {(case.input, case.args, case.output): case.name for case in stored}
    added, aliases = [], dict[str, list[str]]()
    for number, case in enumerate(generated, 1):
        if (content := (case.input, case.args, case.output)) not in kept_as:
            name = case.name
            while name in taken:
                name += f"-{number}"
            taken.add(name)
            kept_as[content] = name
            added.append(Case(name, case.input, case.output, case.args))
        if kept_as[content] != case.name:
            aliases.setdefault(case.name, []).append(kept_as[content])
    return added, aliases
