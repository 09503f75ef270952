"""What golf shrink says: the gain, what it rests on, and how far the search got."""

from collections.abc import Sequence

from ..compiler import engine
from ..shrink.attempt import Standing
from ..shrink.setup import Footing
from ..system.cache import Cache
from . import changes
from .terminal import folded, joined, paint, plural, safe, table, wrap

_HARDLY = 300
"""Candidates. Fewer than this say nothing about whether a shorter program exists."""
_SURE_ONLY = "so the search used only edits that keep the meaning. --no-oracle allows guesses too"
_FOOTINGS = {
    Footing.TURNED_OFF: "The oracle is off, so a result is only as right as the puzzle's cases.",
    Footing.TOO_FEW_INPUTS: f"The oracle could make too few inputs from these cases, {_SURE_ONLY}.",
    Footing.INTERACTIVE: f"An interactive puzzle has no oracle, {_SURE_ONLY}.",
}


def gain(cache: Cache, standing: Standing) -> list[str]:
    """A token diff, and the tricks that made it."""
    old, new = standing.result.solution.code, standing.best.code
    before, after = (engine.tokens(cache, code, split_directives=True) for code in (old, new))
    diff = changes.token_diff(old, before, new, after) or safe(new, keep="\n")
    return [diff, *wrap(f"Tricks: {', '.join(standing.best.notes)}.")]


def offer(cache: Cache, standing: Standing) -> list[str]:
    """For the pane of golf watch, which does not wrap a line by itself."""
    heading = (
        f"Found {standing.best.score} {standing.result.rank.unit}, from {standing.result.score}:"
    )
    diff, *tricks = gain(cache, standing)
    return [
        paint(heading, "green"),
        *folded(diff),
        *tricks,
        *folded(safe(standing.best.code, keep="\n")),
    ]


def outcome(cache: Cache, standing: Standing) -> list[str]:
    result, best = standing.result, standing.best
    tried, unit = plural(standing.tried, "candidate"), result.rank.unit
    notes = [_FOOTINGS.get(standing.footing, ""), _shortfall(standing)]
    if not standing.has_gained:
        found = f"Found nothing shorter than {best.score} {unit} in {tried}."
        return wrap(" ".join(filter(None, [notes[1] or found, notes[0]])))
    if standing.footing is Footing.ORACLE:
        notes[0] = f"It agrees with your program on {standing.checked}."
    return [
        paint(f"{result.score} to {best.score} {unit}, after {tried}:", "bold"),
        safe(best.code, keep="\n"),
        paint("What changed:", "bold"),
        *gain(cache, standing),
        *wrap(" ".join(filter(None, notes))),
    ]


def _shortfall(standing: Standing) -> str:
    if standing.tried >= _HARDLY:
        return ""
    why = "the budget was too short; raise --budget"
    if not standing.footing.allows_guesses:
        why = "few edits are sure to keep the meaning"
    elif not standing.is_modelled:
        why = "the model cannot run this program, so each needs a compiler; raise --budget"
    tried = plural(standing.tried, "candidate")
    return f"The search hardly ran, so a shorter program may well exist. It tried {tried}: {why}."


def row(standing: Standing, path: str | None) -> dict[str, object]:
    result = standing.result
    return {
        "puzzle": result.solution.puzzle,
        "variant": result.solution.name,
        "before": result.score,
        "after": standing.best.score,
        "file": path,
        "tricks": standing.best.notes if path else (),
        "checked": standing.checked if path and standing.footing is Footing.ORACLE else None,
        "guesses": standing.footing.allows_guesses,
        "candidates": standing.tried,
        "seconds": round(standing.seconds, 2),
    }


def gains(rows: Sequence[dict[str, object]]) -> list[str]:
    """The table at the end of a run over many targets."""
    cells = [["variant", "before", "after", "gain", ""]]
    for each in rows:
        name, before, after = (
            f"{each['puzzle']}/{each['variant']}",
            each.get("before"),
            each.get("after"),
        )
        if isinstance(before, int) and isinstance(after, int):
            cells.append([name, str(before), str(after), str(before - after), ""])
        else:
            cells.append([name, "-", "-", "-", "refused"])
    header, *lines = map(joined, table(cells, "<>>><", elastic=0))
    return [paint(header, "dim"), *lines]
