"""The one error that is never a variant's fault."""

from collections.abc import Iterable


class Problem(Exception):
    """The request, the workspace or the harness is at fault: one line, and exit status 2."""


class HookProblem(Problem):
    """A puzzle's `rules.py` raised."""


def suggestion(name: str, known: Iterable[str]) -> str:
    """The end of a message about a mistyped name, or nothing where there is no name to offer."""
    import difflib

    folded = {other.casefold(): other for other in known}
    nearest = difflib.get_close_matches(name.casefold(), folded, n=1, cutoff=0)
    return f"; the nearest is '{folded[nearest[0]]}'" if nearest else ""
