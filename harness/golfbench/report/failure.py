"""Shows one failure: the case, its input, the difference, and how to replay it."""

import os
import re
import shlex
import textwrap
from dataclasses import replace

from ..compiler.messages import first_error
from ..judge.comparison import difference, units
from ..judge.verdict import Failure, Judgement, Place, Verdict
from ..score.results import Result
from ..system import files
from ..workspace import DEFAULT_SEED
from ..workspace.settings import Settings
from ..workspace.solutions import Solution, Variant
from .terminal import WIDTH, clip, command, paint, plural, safe, visible, width, wrap

_INDENT = "    "
_ROOM = WIDTH - len(_INDENT) - 1
_CONTEXT = 10
_AROUND = 32
_BRIEF_LINES = 8
_DIFF_LINES = 36
_DIFF_WINDOW = 200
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
        if changes := diff(failure.expected, failure.got, rules):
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
    return [*shown, "  replay: " + command(*words, *["--seed", str(seed)] * (seed != DEFAULT_SEED))]


def brief(result: Result[Solution], rules: Settings) -> list[str]:
    """Like `explain`, in at most eight lines: the cause, the input and the first difference."""
    judgement, failure = result.judgement, result.judgement.failure
    if not failure or failure.verdict is Verdict.SKIPPED:
        return explain(result, rules, DEFAULT_SEED)
    shown = wrap(_headline(judgement, failure), "  ")[:3]
    if given := failure.input or os.fsencode(shlex.join(failure.args)):
        shown.append(clip("  input: " + visible(given.removesuffix(b"\n")[: 4 * WIDTH]), WIDTH))
    if failure.place:
        rows = [_where(result, failure.place), *_pointed(failure.place)]
    elif failure.expected is not None and failure.got is not None:
        rows = diff(failure.expected, failure.got, rules, context=0, most=1)
    else:
        rows = _message(failure.stderr) if failure.stderr else []
        rows[:1] = [line for row in rows[:1] for line in textwrap.wrap(row, _ROOM, max_lines=3)]
    return [*shown, *(_INDENT + row for row in rows)][:_BRIEF_LINES]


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


def diff(
    expected: bytes, got: bytes, rules: Settings, context: int = _CONTEXT, most: int = _INPUT_LINES
) -> list[str]:
    """The lines around the first difference. Only what the puzzle judges counts as one."""
    wanted, given = _judged_lines(expected, rules), _judged_lines(got, rules)
    if rules.tolerance or rules.ignore_case:  # A line that matches is shown as the expected one.
        pairs = zip(wanted, given, strict=False)
        given[: len(wanted)] = [b if difference(rules, a, b) else a for a, b in pairs]
    if wanted == given:
        return []
    same = len(os.path.commonprefix([wanted, given]))
    pair = [b"".join(side[same : same + 1]) for side in (wanted, given)]
    column = len(os.path.commonprefix(pair))
    skip = column - _ROOM // 2 if len(visible(pair[0][:column])) > _ROOM - 10 else 0
    start = max(0, same - context)
    wanted, given = (side[start : start + _DIFF_WINDOW] for side in (wanted, given))

    def row(mark: str, line: bytes) -> str:
        text = "…" * (skip > 0) + visible(line[max(skip, 0) :][: 4 * WIDTH])
        return paint(clip(mark + text, _ROOM), {"-": "red", "+": "green", " ": ""}[mark])

    import difflib  # It is slow to load.

    rows = [f"(from line {start + 1:,})"] if start else []
    matcher = difflib.SequenceMatcher(None, wanted, given, autojunk=False)
    for tag, a, b, c, d in matcher.get_opcodes():
        if tag == "equal":
            rows += [row(" ", line) for line in wanted[a:b]]
        else:
            rows += _cut([row("-", line) for line in wanted[a:b]], most)
            rows += _cut([row("+", line) for line in given[c:d]], most)
    return _cut(rows, _DIFF_LINES)


def _judged_lines(output: bytes, rules: Settings) -> list[bytes]:
    if rules.compare == "exact":
        return output.splitlines(keepends=True)
    if rules.compare == "tokens":
        return [b" ".join(words) for line in output.split(b"\n") if (words := line.split())]
    rules = replace(rules, ignore_case=False, compare=rules.compare.replace("truthy", "lines"))
    return [] if (found := units(rules, output)) == [b""] else found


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
    return shown + [f"… {plural(len(rows) - most, 'more line')}"] * (len(rows) > most)


def _message(text: bytes) -> list[str]:
    """A message from its first error on, since warnings about golfed code can fill a screen."""
    rows = safe(text, keep="\n").rstrip("\n").split("\n")
    first = next((at for at, row in enumerate(rows) if _FIRST_ERROR.search(row)), 0)
    rows = _cut(rows[first:], _MESSAGE_LINES)
    for at, row in enumerate(rows):
        if at and (caret := _CARET.match(row)):
            # A golfed line is long, so the quoted line and its marks slide to bring ^ into view.
            gutter, skip = caret.end(1), max(0, caret.end() - _ROOM * 2 // 3)
            fix = [at + 1] if rows[at + 1 : at + 2] and rows[at + 1].startswith("  ") else []
            for near in (at - 1, at, *fix):
                rows[near] = clip(rows[near][:gutter] + rows[near][gutter + skip :], _ROOM)
    return [clip(row, 4 * WIDTH) for row in rows]


def _cut(rows: list[str], most: int) -> list[str]:
    return rows if len(rows) <= most else [*rows[:most], "…"]


def _section(title: str, rows: list[str]) -> list[str]:
    return [paint(f"  {title}:", "dim"), *(_INDENT + row for row in rows)]
