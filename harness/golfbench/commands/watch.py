"""golf watch: checks and counts on every save.

Three processes share the work. This one looks at the puzzle's own files, a few at a time. A
follower holds the loaded puzzle, so that a save costs the same however many fixtures there are. It
forks a checker for each save ahead of time, and cancels that checker if another save comes.
"""

import select
import time
from argparse import Namespace
from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..compiler import bootstrap, tools
from ..judge import answers
from ..judge.endings import bad_ending
from ..judge.judge import Judge
from ..judge.plan import FULL, QUICK
from ..judge.verdict import Failure, Judgement
from ..puzzle import Case
from ..report import failure, pane, rows, terminal
from ..report.pane import Card, Pane
from ..score import history, proof, results, targets
from ..score.results import Result
from ..system import changes, files, workers
from ..system.cache import harness_digest
from ..system.errors import Problem
from ..system.limits import Guard
from ..system.workers import Worker
from ..workspace import layout
from ..workspace.layout import Workspace
from ..workspace.settings import Rank
from ..workspace.solutions import Variant
from .idle_search import IdleSearch

_POLL_SECONDS = 0.004
_SWEEP_SECONDS = 0.02
_GONE_SECONDS = 0.5
"""An editor that saves by rename leaves no file for a moment."""
_SPARE_LANES = 2
"""Besides one for each job, for the launches of a dialogue."""
_FIRST_EXCHANGES = 12
_MOST_SHOWN = 1 << 14


@dataclass(frozen=True)
class _Update:
    """News of a variant, a status line that passes, or a problem."""

    card: Card | None = None
    status: str = ""
    problem: str = ""
    passed: Result[Variant] | None = None
    is_last: bool = False
    """Nothing more is due, so the cores are idle."""


@dataclass(frozen=True)
class _Agenda:
    """The variants that are watched, and those that are still to be checked."""

    home: Workspace
    puzzle: str
    only: str
    seen: changes.Stamps = field(default_factory=dict)
    due: tuple[Path, ...] = ()
    failed_cases: dict[Path, str | None] = field(default_factory=dict)

    def after_saves(self) -> "_Agenda":
        paths = [p for p in self.home.variant_files(self.puzzle) if self.only in ("", p.stem)]
        if (now := changes.stamps(paths)) == self.seen:
            return self
        saved = [path for path in paths if now.get(str(path)) != self.seen.get(str(path))]
        gone = [Path(path) for path in self.seen if path not in now]
        return replace(self, seen=now, due=tuple(dict.fromkeys([*gone, *saved, *self.due])))

    def after_next_save(self) -> "_Agenda":
        while (agenda := self.after_saves()) is self:
            time.sleep(_POLL_SECONDS)
        return agenda

    def after_check(self, failed_case: str | None) -> "_Agenda":
        failed_cases = {**self.failed_cases, self.due[0]: failed_case}
        return replace(self, due=self.due[1:], failed_cases=failed_cases)


def run(args: Namespace) -> int:
    home = layout.find()
    puzzle, only = home.solutions([args.target])[0].puzzle, home.split(args.target)[1]
    folders = [home.expected(puzzle), home.reference_folder(puzzle)]
    agenda = _Agenda(home, puzzle, only)
    if not (present := agenda.after_saves().seen):
        raise Problem(f"{args.target}: no variant to watch")
    if only:  # So that each new follower misses the file, if it has gone.
        agenda = replace(agenda, seen=dict.fromkeys(present))
    screen = Pane(f"Watching {args.target}. Ctrl-C stops.")
    search = IdleSearch(home) if args.shrink else None
    harness_digest()
    while True:
        seen = changes.stamps(changes.walk(folders))
        with closing(Worker(lambda: _follow(agenda.after_saves()))) as follower:
            for _ in changes.sweep(folders, seen):
                if not _relay(follower, screen, agenda, search):
                    break
        time.sleep(_SWEEP_SECONDS)  # A save can take several steps.


def _relay(
    follower: Worker[_Update], screen: Pane, agenda: _Agenda, search: IdleSearch | None
) -> bool:
    """Shows the updates that come before the next step is due, and says whether more may follow."""
    while True:
        searching = [search.worker] if search and search.worker else []
        if not (ready := select.select([follower, *searching], [], [], _SWEEP_SECONDS)[0]):
            return True
        if search and follower not in ready:
            if found := search.receive():
                screen.add(found)
            continue
        try:
            update = follower.receive()
        except StopIteration:
            return False
        if search:
            search.hear(update.passed, update.is_last)
        if update.card:
            screen.keep_only({path.stem for path in agenda.home.variant_files(agenda.puzzle)})
            screen.show(update.card)
        if update.problem:
            screen.complain(update.problem)
        terminal.progress(update.status)


def _follow(agenda: _Agenda) -> Iterator[_Update]:
    try:
        judge = Judge.load(agenda.home, agenda.puzzle, needs_cases=False)
        while True:
            with closing(Worker(lambda: _check_due(judge, agenda))) as checker:  # noqa: B023
                agenda = yield from _oversee(checker, agenda)
    except (Problem, OSError) as problem:
        yield _Update(problem=str(problem))
        agenda.after_saves().after_next_save()  # It may mend it. The puzzle is then loaded again.


def _oversee(
    checker: Worker[_Update | _Agenda], agenda: _Agenda
) -> Generator[_Update, None, _Agenda]:
    """Passes a checker's updates on, until it is done or a save has overtaken it."""
    while not agenda.due or (latest := agenda.after_saves()) is agenda:
        if select.select([checker], [], [], _POLL_SECONDS if agenda.due else None)[0]:
            try:
                news = checker.receive()
            except StopIteration:
                return agenda
            if isinstance(news, _Agenda):
                agenda = news
            else:
                yield news
    return latest


def _check_due(judge: Judge, agenda: _Agenda) -> Iterator[_Update | _Agenda]:
    """Checks the variants that are due. With none, it gets ready and waits for a save."""
    jobs = workers.default_jobs()
    if not agenda.due:
        tools.library(judge.cache, "junk_stack")
        runner = bootstrap.runner(judge.cache)
        runner.warm_up(Guard.NONE, 2)  # For the scratch folder and the engine.
        runner.warm_up(Guard.COMPILERS, 1)
        runner.warm_up(Guard.PROGRAMS, jobs + _SPARE_LANES)
        yield (agenda := agenda.after_next_save())
    for path in agenda.due:
        failed_case = None
        try:
            if not path.exists():
                time.sleep(_GONE_SECONDS)
            if path.exists():
                variant = targets.one_variant(judge.workspace, str(path))
                failed_case = yield from _check(judge, variant, jobs, agenda.failed_cases.get(path))
            else:
                news = terminal.safe(f"{files.shown(path)} is gone")
                yield _Update(Card(path.stem, terminal.paint(news, "yellow")))
        except (Problem, OSError) as problem:  # The next save may mend it.
            yield _Update(problem=str(problem))
        yield (agenda := agenda.after_check(failed_case))
    yield _Update(is_last=True)
    judge.workspace.tidy()


def _check(
    judge: Judge, variant: Variant, jobs: int, failed_case: str | None
) -> Generator[_Update, None, str | None]:
    """Shows the verdict as soon as it is known, and then the rest. Returns the case that fails."""
    yield _Update(status=f"checking {variant}")
    if judge.puzzle.is_empty:
        yield _Update(_tried(judge, variant))
        return None
    result = None
    if failed_case:  # It goes first, and while it still fails, no other case is run.
        most = _FIRST_EXCHANGES if judge.puzzle.hooks.interactive else 1
        result = results.judged(
            judge, variant, jobs, replace(QUICK, first=(failed_case,), most=most)
        )
    if not result or result.passed:
        result = results.judged(judge, variant, jobs, replace(FULL, hints=False))
    line = rows.line(result, rows.name_width([variant]), size=False)
    card = Card(variant.name, f"{line}  {terminal.paint(time.strftime('%H:%M:%S'), 'dim')}")
    yield _Update(card)
    earlier = history.versions(judge.workspace, variant.puzzle, variant.name, variant)[0]
    result = results.kept(judge, result)
    score = variant.chars if result.rank is Rank.CHARS else result.size
    result = replace(result, judgement=judge.with_hint(variant, result.judgement, jobs))
    if result.ranks_without_print and not variant.invalid:
        score = proof.unproven(judge, variant)
        yield _Update(status=f"  {score} without print if the proof holds; proving")
        result = results.kept(judge, results.counted(judge, result, jobs))
        score = result.score or score
    records = rows.against_records(result, judge.puzzle.settings.records)
    details = _explained(judge, result) + [f"  {text}" for text in records]
    details += rows.caveats([result]) + terminal.wrap(result.warning)
    count = _count_line(judge, result, score, earlier)
    yield _Update(
        replace(card, count=count, details=tuple(details)), passed=result if result.passed else None
    )
    return result.judgement.failure.case if result.judgement.failure else None


def _tried(judge: Judge, variant: Variant) -> Card:
    """With no case to judge by, it shows what the program prints for no input."""
    built, count = results.built(judge, variant), f"  {rows.size_of(variant)}"
    if isinstance(built, Failure):
        result = Result(variant, judge.chain_for(variant), Judgement(failure=built))
        line = rows.line(result, rows.name_width([variant]), size=False)
        return Card(variant.name, line, count, tuple(_explained(judge, result)))
    line = f"{terminal.paint('no cases yet', 'yellow')}   {terminal.safe(str(variant))}"
    if built.function and built.function.signature.given:
        advice = f"It builds. To call it: {terminal.command('play', str(variant))}"
        return Card(variant.name, line, count, tuple(terminal.wrap(advice, "  ")))
    (run,) = answers.runs(built, [Case("", b"")], 1)
    output = (answers.output_of(built, run) + run.stderr)[:_MOST_SHOWN]
    ending = terminal.wrap(": ".join(bad_ending(run, built) or ()), "  ")
    shown = terminal.safe(output, keep="\n").splitlines() or ["  (no output)"]
    return Card(variant.name, line, count, (*ending, *shown))


def _explained(judge: Judge, result: Result[Variant]) -> list[str]:
    if terminal.is_screen():
        return failure.fitted(result, judge.puzzle.settings, *pane.room())
    return failure.explain(result, judge.puzzle.settings, judge.puzzle.seed)


def _count_line(
    judge: Judge, result: Result[Variant], score: int, earlier: list[history.Version]
) -> str:
    text = rows.size_of(result.solution)
    if result.ranks_without_print:
        text = f"{score} without print{'' if result.passed else ' (not proved)'}, {text}"
    best = history.best(earlier, result.rank, result.solution.setup)
    if not best:
        return f"  {text}"
    record = best.score(result.rank) or 0
    older = "" if best.puzzle_files == judge.puzzle.fingerprint else " on older cases"
    change = f"{score - record:+}" if score != record else "level"
    text = f"  {text}: {change} against the best so far, {record}{older}"
    return terminal.paint(text, "green" if result.passed and score < record else "")
