"""Turns cases into runs for the engine's model of C, with the input program's output for each."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass

from ..functions import results
from ..functions.fitting import Function
from ..functions.signatures import Role
from ..functions.types import Kind, Type
from ..judge import answers, together
from ..judge.launch import Launch
from ..puzzle import Case, as_bytes
from ..system.limits import Feed
from ..workspace.literals import Value
from ..workspace.puzzles import Puzzle
from ..workspace.solutions import Variant
from .rewriter import Trial

_IN_ONE_BATCH = 12


@dataclass(frozen=True)
class TrialMaker:
    puzzle: Puzzle
    variant: Variant
    launch: Launch

    @property
    def signature(self) -> list[str]:
        """A function's types for the engine, the result first; none if the model lacks one."""
        if not (function := self.launch.function):
            return []
        parameters = function.signature.parameters
        words = [_word(each) for each in (function.signature.result, *(p.type for p in parameters))]
        known = (
            parameters
            and all(words)
            and all(each.role in (Role.INPUT, Role.LEN) for each in parameters)
        )
        return words if known else []

    def trials(self, cases: Sequence[Case]) -> list[Trial]:
        launch = self.launch
        if self.puzzle.hooks.interactive or self.variant.driver or self.variant.footer or not cases:
            return []
        if launch.function:
            return _of_function(launch, launch.function, cases) if self.signature else []
        feeds = [launch.feed(case) for case in cases]
        shared = [launch.feed(case) for case in cases if together.shares_a_run(case)]
        if self.puzzle.settings.batch and shared:
            feeds.append(
                Feed(b"", tuple(arg for feed in shared[:_IN_ONE_BATCH] for arg in feed.args))
            )
        with closing(launch.run(feeds, lambda feed: feed)) as runs:
            return [
                Trial(feed.stdin, run.stdout, [*map(as_bytes, feed.args)])
                for feed, run in zip(feeds, runs, strict=True)
            ]


def _word(type_: Type) -> str:
    if not type_.element:
        return "" if type_.kind is Kind.REAL else type_.spelling.removeprefix("std::")
    if type_.element.kind is not Kind.INTEGER:
        return ""
    if type_.kind is Kind.POINTER:
        return type_.spelling
    return f"vector {type_.element.spelling}" if type_.spelling.startswith("std::vector") else ""


def _of_function(launch: Launch, function: Function, cases: Sequence[Case]) -> list[Trial]:
    """Each trial is two calls, so that a function cannot count on fresh globals."""
    with closing(answers.runs(launch, cases, 1)) as runs:
        single = [
            (_arguments(function, case), _result(answer))
            for case, run in zip(cases, runs, strict=True)
            for answer in results.answers(run.stdout)
        ]
    return [
        Trial(b"", first[1] + second[1], first[0] + second[0])
        for first, second in zip(single, single[1:] + single[:1], strict=True)
        if b"\0" not in b"".join(first[0] + second[0])
    ]


def _arguments(function: Function, case: Case) -> list[bytes]:
    signature = function.signature
    values = dict(zip(signature.given, function.values(case), strict=True))
    return [
        _text(values[at], each.type) if each.is_given else _length(values[each.of or 0])
        for at, each in enumerate(signature.parameters)
    ]


def _length(value: Value) -> bytes:
    return b"%d" % len(value) if isinstance(value, bytes | list) else b"0"


def _text(value: Value, type_: Type) -> bytes:
    if isinstance(value, bytes):
        return b"%d" % int.from_bytes(value, signed=True) if type_.kind is Kind.CHAR else value
    return " ".join(map(str, value if isinstance(value, list) else [value])).encode()


def _result(answer: results.Answer) -> bytes:
    """As engine/model/compile_answer.cpp writes it."""
    text = answer.text.removesuffix(b"\n")
    if answer.form == b"<":
        return text + b"\n"
    truths = {b"true": b"1", b"false": b"0"} if answer.form == b"=" else {}
    return truths.get(text, text) + b";\n"
