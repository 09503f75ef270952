"""The one error that is never a variant's fault."""

from collections.abc import Iterable


class Problem(Exception):
    """The request, the workspace or the harness is at fault: one line, and exit status 2."""


class HookProblem(Problem):
    """A puzzle's `rules.py` raised."""


class LowLimit(Problem):
    """A program died in a way that one of the user's own `ulimit` settings may have caused."""


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The known name that a mistyped one was probably meant as."""
    import difflib

    folded = {other.casefold(): other for other in known}
    close = difflib.get_close_matches(name.casefold(), folded, n=1)
    return folded[close[0]] if close else None


def offer(name: str | None) -> str:
    return f"; the nearest is '{name}'" if name else ""


def suggestion(name: str, known: Iterable[str]) -> str:
    """The end of a message about a mistyped name, or nothing where no known name is close."""
    return offer(nearest(name, known))
