"""golf history: lists the passing versions kept of a variant, prints one, or compares with one."""

from argparse import Namespace
from collections.abc import Sequence
from datetime import datetime

from ..compiler import engine
from ..report import changes, terminal
from ..score import history, targets
from ..score.history import Version
from ..system import files
from ..system.errors import Problem
from ..workspace import layout, puzzles, solutions
from ..workspace.layout import Workspace
from ..workspace.settings import Rank
from ..workspace.solutions import Variant


def run(args: Namespace) -> int:
    home = layout.find()
    puzzle, name = home.split(args.target)
    has_file = any(path.stem == name for path in home.variant_files(puzzle))
    variant = None
    if has_file or not (
        name and history.folder(home, puzzle, name).is_dir()
    ):  # It outlives the file.
        variant = targets.one_variant(home, args.target)
        puzzle, name = variant.puzzle, variant.name
    versions, unread = history.versions(home, puzzle, name, variant)
    for path in unread:
        terminal.warn(f"{files.shown(path)}: damaged, or from a later release; left as it is")
    try:
        current = puzzles.load(home, puzzle)
        outdated = {old for old in versions if old.puzzle_files != current.fingerprint}
        rank = current.settings.rank
    except Problem:  # A broken puzzle must not hide its history.
        outdated, rank = set(versions), Rank.BYTES
    best = history.best(versions, rank, _setup(variant, versions))
    if args.show:
        terminal.write_bytes(
            _chosen(f"--show {args.show}", versions, best, f"{puzzle}/{name}").text
        )
    elif args.diff:
        old = _chosen(f"--diff {args.diff}", versions, best, f"{puzzle}/{name}")
        _compare(home, old, versions.index(old) + 1, variant or _as_variant(home, versions[-1]))
    elif versions:
        terminal.say(*_table(versions, best, outdated))
    else:
        terminal.say(*terminal.wrap(f"No passing version of {puzzle}/{name} has been seen yet."))
    return 0


def _setup(variant: Variant | None, versions: list[Version]) -> str:
    """The file's compiler and flags or, where it cannot say, the last version's."""
    if variant and not variant.invalid:
        return variant.setup
    return versions[-1].program.setup if versions else ""


def _chosen(request: str, versions: list[Version], best: Version | None, name: str) -> Version:
    which = request.split()[1]
    if not versions or (which != "best" and int(which) > len(versions)):
        raise Problem(f"{request}: {name} has {terminal.plural(len(versions), 'version')}")
    if which != "best":
        return versions[int(which) - 1]
    if not best:
        why = "no version with the present @cxx and @flags has the count that the puzzle ranks by"
        raise Problem(f"{request}: {why}; 'golf score' records one")
    return best


def _as_variant(home: Workspace, version: Version) -> Variant:
    return engine.minified(home.cache, solutions.parse(history.ANY_FILE, version.text))


def _compare(home: Workspace, old: Version, number: int, new: Variant) -> None:
    codes = _as_variant(home, old).code, new.code
    before, after = (engine.tokens(home.cache, code, split_directives=True) for code in codes)
    size = len(new.code)
    sizes = f"{old.bytes} to {terminal.plural(size, 'byte')} ({size - old.bytes:+})"
    terminal.say(
        f"Since version {number}: {sizes}",
        changes.token_diff(codes[0], before, codes[1], after) or "No token has changed.",
    )


def _table(versions: Sequence[Version], best: Version | None, outdated: set[Version]) -> list[str]:
    columns = {
        "#": [str(number) for number in range(1, len(versions) + 1)],
        "date": [f"{datetime.fromisoformat(v.date).astimezone():%Y-%m-%d %H:%M}" for v in versions],
        "bytes": [str(version.bytes) for version in versions],
        "chars": [str(version.score(Rank.CHARS)) for version in versions],
        "without print": [
            "-" if v.without_print is None else str(v.without_print) for v in versions
        ],
        "toolchain": [version.toolchain for version in versions],
        "": [("best" if v is best else "") + ("*" if v in outdated else "") for v in versions],
    }
    if columns["chars"] == columns["bytes"]:
        del columns["chars"]
    cells = [list(columns), *(list(row) for row in zip(*columns.values(), strict=True))]
    rows = terminal.table(cells, "><" + ">" * (len(columns) - 4) + "<<", elastic=len(columns) - 2)
    note = "* It passed before the puzzle's cases or rules last changed."
    return [*map(terminal.joined, rows), *([note] if outdated else [])]
