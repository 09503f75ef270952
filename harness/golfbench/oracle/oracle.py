"""Hunts for an input on which a program differs from the user's. Its work is counted, not timed."""

import itertools
import pickle
import random
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from ..compiler import engine
from ..judge import together
from ..judge.judge import Judge
from ..judge.launch import Launch
from ..puzzle import Case
from ..system import files
from ..system.cache import Cache, digest
from ..system.limits import Feed
from ..workspace.solutions import Variant
from .space import Space
from .teacher import Lesson, Teacher

ALL_UP_TO = 100_000
_MOST_DRAWN = 12_000
_MOST_FIELDS = 150_000
_MOST_WORK = 4_000_000_000
"""In blocks, for one hunt. A slow program gets fewer inputs."""
_ENOUGH = 500
_LEAST_RANGE = 5
"""Ranges that hold fewer inputs than this say too little about the challenge."""
_ROUNDS = 6
_EXPLORING_SHARE = 4
_CHUNK = 2500
_MOST_SHOWN = 300
_LONGEST_INPUT = 20_000
_MOST_FOR_THE_SEARCH = 200
_GROUPS = 100
_MOST_LEADS = 6


@dataclass(frozen=True)
class Hunt:
    leads: Sequence[Case] = ()
    """Cases that the program seems to fail. The judge has yet to confirm them."""
    agreed: int = 0
    """On how many inputs it agrees; 0 if the hunt was cut short."""


class Oracle:
    def __init__(
        self, judge: Judge, variant: Variant, teacher: Teacher, folder: Path, rng: random.Random
    ) -> None:
        self._teacher, self._folder, self._cache = teacher, folder, judge.cache
        self._seed, self._constants = rng.random(), _constants(judge.cache, variant.code)
        cases = _shown(judge.puzzle.cases, rng)
        own = [Feed(case.input, case.args) for case in cases]
        self._space = Space(own, teacher.loop.launch.function is not None)
        affordable = _MOST_WORK // (1 + teacher.work)
        self._is_whole = self._space.size <= min(ALL_UP_TO, affordable)
        drawn = min(_MOST_DRAWN, max(2 * _ENOUGH, _MOST_FIELDS // self._space.weight), affordable)
        self._drawn = drawn - drawn // _EXPLORING_SHARE
        self._parents = list(self._space.known)
        explored = self._explored(own, drawn // _EXPLORING_SHARE, rng)
        groups = self._groups(explored, rng) if judge.puzzle.settings.batch else []
        self._first = [*groups, *explored]
        novel = [lesson for lesson in explored if lesson.is_new]
        chosen = [
            *groups[:2],
            *novel,
            *explored[:: 1 + len(explored) // (_MOST_FOR_THE_SEARCH // 2)],
        ]
        fresh = {lesson.given: lesson for lesson in chosen if lesson.given not in own}
        self.cases = [*map(self._case, fresh.values())][:_MOST_FOR_THE_SEARCH]
        """For the search to try its candidates on. Between them, they take every branch it saw."""
        self.has_enough = len(explored) * _EXPLORING_SHARE >= _ENOUGH or (
            self._is_whole and len(explored) >= _LEAST_RANGE
        )

    def checked(self, agreed: int) -> str:
        """As in "agrees with your program on ..."."""
        space, inputs = self._space, f"{agreed:,} inputs"
        if not self._is_whole:
            return f"{inputs} {space.description}"
        if agreed >= space.size:
            return f"all {space.size:,} inputs {space.description}"
        return f"all {inputs} {space.description} on which yours runs cleanly"

    def hunt(self, launch: Launch, code: bytes, rng: random.Random) -> Hunt:
        """The inputs that reach the most code go first, so that a wrong program costs little."""
        examiner = self._teacher.examiner
        loop = examiner.fitted(replace(self._teacher.loop, launch=launch))
        if not loop:
            return Hunt()
        loop = replace(loop, seconds=min(4 * loop.seconds, launch.limits.seconds))
        agreed: set[Feed] = set()
        for lessons in self._lessons(code, rng):
            while lessons:
                laps = loop.laps([lesson.feed for lesson in lessons], most_deaths=_ENOUGH // 10)
                doubts = []
                for lesson, (run, _, _) in zip(lessons, laps, strict=False):
                    same = run[:2] == lesson.run[:2] and run.stdout == lesson.run.stdout
                    if same or examiner.is_right(self._case(lesson), run):
                        agreed.add(lesson.given)
                    else:
                        doubts.append(lesson.given)
                if (leads := self._leads(doubts)) or not laps:
                    return Hunt(leads)
                lessons = lessons[len(laps) :]
        return Hunt((), len(agreed.intersection(self._space.every()) if self._is_whole else agreed))

    def _explored(self, own: list[Feed], count: int, rng: random.Random) -> list[Lesson]:
        """Each round changes the inputs that have found something new."""
        lessons: dict[Feed, Lesson] = {}
        novel = list(own)
        for _ in range(_ROUNDS):
            drawn = self._space.drawn(count // _ROUNDS, self._parents, self._constants, rng)
            fresh = [given for given in drawn if given not in lessons]
            for lesson in self._teacher.carefully([*novel, *fresh]):
                if lessons.setdefault(lesson.given, lesson) is lesson and lesson.is_new:
                    novel.append(lesson.given)
                    self._parents += [drawn[lesson.given]] if lesson.given in drawn else []
        return list(lessons.values())

    def _groups(self, lessons: Sequence[Lesson], rng: random.Random) -> list[Lesson]:
        """Runs of several arguments, in which one may spoil the next."""
        singles = [
            lesson.feed.args for lesson in lessons if together.shares_a_run(self._case(lesson))
        ]
        groups = (
            rng.choices(singles, k=rng.randint(2, 12)) for _ in range(_GROUPS if singles else 0)
        )
        return self._teacher.carefully(Feed(b"", sum(group, ())) for group in groups)

    def _lessons(self, code: bytes, rng: random.Random) -> Iterator[list[Lesson]]:
        yield self._first
        if self._is_whole:
            every = self._space.every()
            chunks = iter(lambda: [*itertools.islice(every, _CHUNK)], [])
            yield from (self._remembered(number, chunk) for number, chunk in enumerate(chunks))
            return
        constants = [*_constants(self._cache, code), *self._constants]
        yield self._teacher.quickly(
            self._space.drawn(self._drawn // 8, self._parents, constants, rng)
        )
        for number, start in enumerate(range(0, self._drawn, _CHUNK)):
            yield self._remembered(number, min(_CHUNK, self._drawn - start))

    def _remembered(self, number: int, inputs: Sequence[Feed] | int) -> list[Lesson]:
        """Each hunt runs in a worker of its own, so the answers are kept in a file."""
        path = self._folder / f"lessons-{number}"
        if not path.exists():
            if isinstance(inputs, int):
                rng = random.Random(self._seed + number)
                inputs = [*self._space.drawn(inputs, self._parents, self._constants, rng)]
            files.replace(path, pickle.dumps(self._teacher.quickly(inputs)))
        return list(pickle.loads(files.read(path)))

    def _leads(self, doubts: Sequence[Feed]) -> list[Case]:
        """A few of the shortest, and a few from all over, on which the user's program is clean."""
        lessons = self._teacher.carefully(doubts) if doubts else []
        lessons.sort(key=lambda lesson: len(lesson.given.stdin) + len("".join(lesson.given.args)))
        return [*map(self._case, lessons[:: 1 + len(lessons) // _MOST_LEADS])]

    def _case(self, lesson: Lesson) -> Case:
        return self._teacher.case(f"varied {digest(lesson.given)[:12]}", lesson)


def _shown(cases: Sequence[Case], rng: random.Random) -> Sequence[Case]:
    """Reading thousands of long cases would take long, so those are sampled."""
    fit = [case for case in cases if len(case.input) <= _LONGEST_INPUT] or cases[:1]
    if len(fit) <= _MOST_SHOWN or sum(len(case.input) for case in fit) <= _MOST_FIELDS:
        return fit
    ordered = sorted(fit, key=lambda case: (len(case.input), case.input))
    return [*ordered[:10], *rng.sample(ordered[10:-10], _MOST_SHOWN - 20), *ordered[-10:]]


def _constants(cache: Cache, code: bytes) -> list[float]:
    found = set()
    for begin, end in engine.tokens(cache, code, split_directives=True):
        with suppress(ValueError):
            word = code[begin:end].lower().rstrip(b"ul")
            number = int(word, 16) if word.startswith(b"0x") else float(word.rstrip(b"f"))
            if word[:1] in b".0123456789" and number < 1e19:
                found.add(number)
    return sorted(found)
