"""Loads a puzzle's `rules.py`, and turns whatever goes wrong in it into one line."""

import random
import sys
import types
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from pathlib import Path

from ..puzzle import Case, Exchange, Launch, as_bytes
from ..system import files
from ..system.errors import HookProblem, Problem


class Hooks:
    def __init__(self, path: Path | None) -> None:
        self.path = path or Path()
        self.module = types.ModuleType(f"rules of {self.path.parent.name}")
        if path and path.exists():
            # Run from source: Python's own cache misses an edit within the same second.
            source = files.read_text(path)
            self.module.__file__ = str(path)
            sys.modules[self.module.__name__] = self.module
            with self._guarded():
                exec(compile(source, str(path), "exec"), vars(self.module))

    @property
    def interactive(self) -> bool:
        return hasattr(self.module, "dialogue")

    @property
    def is_seeded(self) -> bool:
        return self.interactive or hasattr(self.module, "cases")

    @property
    def has_nearest(self) -> bool:
        return hasattr(self.module, "nearest")

    def cases(self, seed: int) -> list[Case]:
        if not hasattr(self.module, "cases"):
            return []
        with self._guarded():
            cases = list(self.module.cases(random.Random(seed)))
            if not all(isinstance(case, Case) for case in cases):
                raise TypeError("cases() must yield golfbench.puzzle.Case values")
        return cases

    def nearest(self, case: Case, output: bytes) -> bytes:
        if not self.has_nearest:
            return case.output
        with self._guarded():
            return as_bytes(self.module.nearest(case, output))

    def dialogue(
        self, launch: Launch, cases: Sequence[Case], seed: int
    ) -> Generator[tuple[Exchange, bytes, bytes], None, None]:
        """Each exchange, with what it expected and got as bytes."""
        with self._guarded():
            for exchange in self.module.dialogue(launch, cases, random.Random(seed)):
                if not isinstance(exchange, Exchange):
                    raise TypeError("dialogue() must yield golfbench.puzzle.Exchange values")
                yield exchange, as_bytes(exchange.expected), as_bytes(exchange.got)

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            with redirect_stdout(sys.stderr):  # A stray print must not spoil --json.
                yield
        except Problem:
            raise
        except (Exception, SystemExit) as error:
            import traceback

            frames = traceback.extract_tb(error.__traceback__)
            places = [f":{frame.lineno}" for frame in frames if frame.filename == str(self.path)]
            where = files.shown(self.path) + "".join(places[-1:])
            raise HookProblem(f"{where}: {type(error).__name__}: {error}") from None
