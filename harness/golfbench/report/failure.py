"""Shows one failure: the case, its input, the difference, and how to replay it."""

import os
import re
import shlex
import textwrap

from ..compiler.messages import first_error
from ..judge.verdict import Failure, Judgement, Place, Verdict
from ..score.results import Result
from ..system import files
from ..workspace import DEFAULT_SEED
from ..workspace.settings import Settings
from ..workspace.solutions import Solution, Variant
from .diff import cut, diff
from .terminal import WIDTH, clip, command, paint, plural, safe, visible, width, wrap

_INDENT = "    "
_ROOM = WIDTH - len(_INDENT) - 1
_AROUND = 32
_DIFF_LINES = 36
_INPUT_LINES = 12
_MESSAGE_LINES = 20
_FIRST_ERROR = re.compile(r" error: |\bld(\.\w+)?: |\(\.\w+\S*\+0x")
_CARET = re.compile(r"( +\| |)[ ~]*\^")


def explain(result: Result[Solution], rules: Settings, seed: int) -> list[str]:
    judgement, failure = result.judgement, result.judgement.failure
    if not failure:
        return [paint(line, "yellow") for line in wrap(fragility(judgement), "  ")]
    if failure.verdict is Verdict.SKIPPED:
        return wrap(reason(judgement), "  ")
    shown = wrap(_headline(judgement, failure), "  ")
    if failure.place:
        shown += _section(_where(result, failure.place), _pointed(failure.place))
    if failure.args:
        given = safe(shlex.join(failure.args))
        last = "…" + given[1 - _ROOM :] if rules.batch and len(given) > _ROOM else given
        shown += _section("arguments", [clip(last, _ROOM)])
    if failure.input and not (rules.batch and failure.args):
        shown += _section("input", _input(failure.input))
    if failure.expected is not None and failure.got is not None:
        if changes := diff(failure.expected, failure.got, rules, _ROOM, _DIFF_LINES):
            shown += _section("- expected, + got; · is a space", changes)
        elif failure.got:
            shown += _section("output so far, which is right", _excerpt(failure.got, _INPUT_LINES))
    if failure.stderr:
        title = "standard error" if failure.case else "the compiler says"
        shown += _section(title, _message(failure.stderr))
    words = ["check", str(result.solution)]
    if failure.case:
        dashed = failure.case.startswith("-")
        words += [f"--case={failure.case}"] if dashed else ["--case", failure.case]
    if seed != DEFAULT_SEED:
        words += ["--seed", str(seed)]
    return [*shown, "  replay: " + command(*words)]


def fitted(result: Result[Solution], rules: Settings, columns: int, lines: int) -> list[str]:
    """Like `explain`, for a pane of this size. A difference takes all the room that is left."""
    judgement, failure = result.judgement, result.judgement.failure
    whole, room = explain(result, rules, DEFAULT_SEED), columns - len(_INDENT) - 1
    if not failure or failure.verdict is Verdict.SKIPPED:
        return whole
    shown = wrap(_headline(judgement, failure), "  ")[: max(2, lines // 3)]
    if given := failure.input or os.fsencode(shlex.join(failure.args)):
        text = visible(given.removesuffix(b"\n")[: 4 * columns])
        shown.append(clip(f"  input: {text}", columns))
    rows = [_where(result, failure.place), *_pointed(failure.place)] if failure.place else []
    if failure.expected is not None and failure.got is not None:
        said = _message(failure.stderr)[: lines // 4] if failure.stderr else []
        height = max(3, lines - len(shown) - len(rows) - len(said))
        if changes := diff(failure.expected, failure.got, rules, room, height, numbered=True):
            return [*shown, *(_INDENT + row for row in (*rows, *changes, *said))][:lines]
    if len(whole) <= lines:
        return whole
    if failure.stderr and not rows:
        first, *rest = _message(failure.stderr)
        rows = [*textwrap.wrap(first, room, max_lines=3), *rest]
    return [*shown, *(_INDENT + row for row in rows)][:lines]


def _where(result: Result[Solution], place: Place) -> str:
    solution = result.solution
    path = files.shown(solution.path) if isinstance(solution, Variant) else solution.name
    return safe(f"at {path}:{place.line}:{place.column}")


def _pointed(place: Place) -> list[str]:
    """The text around a place, and a caret under it."""
    before, after = (
        safe(place.text[: place.column - 1]).lstrip(),
        safe(place.text[place.column - 1 :]),
    )
    if len(before) > _AROUND:
        before = "…" + before[-_AROUND:]
    return [before + clip(after, _AROUND), " " * width(before) + paint("^", "red")]


def reason(judgement: Judgement) -> str:
    """A failure in one line."""
    if not (failure := judgement.failure):
        return ""
    if failure.case or not failure.stderr:
        return _headline(judgement, failure)
    error = first_error(failure.stderr).partition(" error: ")
    return f"{failure.message}: {clip(safe(error[2] or error[0]), 2 * WIDTH)}"


def fragility(judgement: Judgement) -> str:
    return judgement.fragile and f"fragile: {judgement.fragile}"


def refusal(result: Result[Solution], what: str) -> str:
    why = f"{result.judgement.verdict}: {reason(result.judgement)}"
    return f"{result.solution} is not {what}, because it does not pass ({why})"


def _headline(judgement: Judgement, failure: Failure) -> str:
    if failure.verdict is Verdict.SKIPPED and failure.case:
        return f"{failure.message} (case {failure.case})"
    if not failure.case:
        return failure.message
    many = f" (the shortest of {judgement.failed:,} that fail)" if judgement.failed > 1 else ""
    return f"case {failure.case}{many}: {failure.message}"


def _input(data: bytes) -> list[str]:
    """Many short lines, such as keys or cards, are run together so that all of them show."""
    rows = data.removesuffix(b"\n").split(b"\n")
    if len(rows) <= _INPUT_LINES or len(data) > _ROOM * _INPUT_LINES:
        return _excerpt(data, _INPUT_LINES)
    text = visible(data)
    return [text[at : at + _ROOM] for at in range(0, len(text), _ROOM)]


def _excerpt(data: bytes, most: int) -> list[str]:
    rows = data.removesuffix(b"\n").split(b"\n")
    shown = [clip(visible(row[: 4 * WIDTH]), _ROOM) for row in rows[:most]]
    return [*shown, f"… {plural(len(rows) - most, 'more line')}"] if len(rows) > most else shown


def _message(text: bytes) -> list[str]:
    """A message from its first error on, since warnings about golfed code can fill a screen."""
    rows = safe(text, keep="\n").rstrip("\n").split("\n")
    first = next((at for at, row in enumerate(rows) if _FIRST_ERROR.search(row)), 0)
    rows = cut(rows[first:], _MESSAGE_LINES)
    for at, row in enumerate(rows):
        if at and (caret := _CARET.match(row)):
            # A golfed line is long, so the quoted line and its marks slide to bring ^ into view.
            gutter, skip = caret.end(1), max(0, caret.end() - _ROOM * 2 // 3)
            fix = [at + 1] if rows[at + 1 : at + 2] and rows[at + 1].startswith("  ") else []
            for near in (at - 1, at, *fix):
                rows[near] = clip(rows[near][:gutter] + rows[near][gutter + skip :], _ROOM)
    return [clip(row, 4 * WIDTH) for row in rows]


def _section(title: str, rows: list[str]) -> list[str]:
    return [paint(f"  {title}:", "dim"), *(_INDENT + row for row in rows)]
