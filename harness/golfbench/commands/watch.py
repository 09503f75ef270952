"""golf watch: checks and counts on every save.

It polls, so that it sees an editor that saves by rename, and a file on a network share, alike.
"""

import os
import select
import time
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from .. import bench, count, files, history, results, workers, workspace
from ..bench import Bench
from ..errors import Problem
from ..report import failure, rows, terminal
from ..results import Result
from ..workspace import Target, Workspace

_POLL_SECONDS = 0.04
_IDLE_SHARE = 20
"""Between two looks at the files, wait at least this many times as long as a look takes."""

Stamps = dict[Path, tuple[int, ...]]


@dataclass(frozen=True)
class _Update:
    """What a run sends back: lines to keep, a passing status line, and a target it is done with."""

    lines: tuple[str, ...] = ()
    status: str = ""
    done: Target | None = None


def run(args: Namespace) -> int:
    home = workspace.find()
    puzzle, only = home.targets([args.target])[0].puzzle, home.split(args.target)[1]

    def variants() -> list[Target]:
        return [target for target in home.variants(puzzle) if only in ("", target.name)]

    def look() -> Stamps:
        shared = files.files_under(home.expected(puzzle)) + files.files_under(
            home.reference(puzzle)
        )
        return _stamps(shared + [target.path for target in variants() if target.path])

    if not variants():
        raise Problem(f"{args.target}: no variant to watch")
    terminal.say(*terminal.wrap(f"Watching {args.target}. Ctrl-C stops."))
    seen, due = look(), variants()
    while True:
        with closing(workers.Worker(lambda: _updates(home, due))) as worker:  # noqa: B023
            listening = [worker]
            while True:
                started = time.monotonic()
                if (now := look()) != seen:
                    break
                pause = max(_POLL_SECONDS, (time.monotonic() - started) * _IDLE_SHARE)
                while select.select(listening, [], [], pause)[0]:
                    listening = listening if _relay(worker, due) else []
        time.sleep(_POLL_SECONDS)  # A save can take several steps.
        now = look()
        changed = {path for path, _ in now.items() ^ seen.items()}
        everything = any(path.parent != home.golfed(puzzle) for path in changed)
        saved = [target for target in variants() if target.path in changed]
        rest = [t for t in variants() if t not in saved and (everything or t in due)]
        seen, due = now, saved + rest


def _stamps(paths: list[Path]) -> Stamps:
    stamps: Stamps = {}
    for path in paths:
        with suppress(OSError):
            status = os.stat(path)
            stamps[path] = status.st_ino, status.st_size, status.st_ctime_ns
    return stamps


def _relay(worker: workers.Worker[_Update], due: list[Target]) -> bool:
    """Shows the run's next update, and says whether more will follow."""
    try:
        update = worker.receive()
    except StopIteration:
        return False
    except (Problem, OSError) as problem:  # The next save may mend it.
        terminal.warn(str(problem))
        return False
    if update.lines:
        terminal.say(*update.lines)
    terminal.progress(update.status)
    if update.done:
        due.remove(update.done)
    return True


def _updates(home: Workspace, targets: list[Target]) -> Iterator[_Update]:
    if not targets:
        return
    loaded = replace(bench.load(home, targets[0].puzzle), jobs=workers.default_jobs())
    for target in targets:
        yield _Update(status=f"checking {target}")
        kept = history.versions(home, target.puzzle, target.name)[0]
        result = results.judged(loaded, target)
        line = rows.line(result, rows.name_width([target]), size=False)
        yield _Update(("", f"{line}  {terminal.paint(time.strftime('%H:%M:%S'), 'dim')}"))
        score = result.size
        if result.ranks_without_print and result.program and not result.program.invalid:
            score = count.unproven(loaded, result.program)
            yield _Update(status=f"  {score} without print if the proof holds; proving")
            result = results.counted(loaded, result)
            score = result.score or score
        details = failure.explain(result, loaded.puzzle.settings.compare, loaded.puzzle.seed)
        yield _Update((_count_line(loaded, result, score, kept), *details), done=target)


def _count_line(loaded: Bench, result: Result, score: int, kept: list[history.Version]) -> str:
    without_print = result.ranks_without_print
    text = terminal.plural(result.size, "byte")
    if without_print:
        text = f"{score} without print{'' if result.passed else ' (not proved)'}, {text}"
    best = history.best(kept, without_print)
    if not best:
        return f"  {text}"
    record = best.score(without_print) or 0
    older = " on older cases" * (best.puzzle_files != loaded.puzzle.fingerprint)
    change = f"{score - record:+}" if score != record else "level"
    text = f"  {text}: {change} against the best so far, {record}{older}"
    return terminal.paint(text, "green" if result.passed and score < record else "")
