"""Turns cases into runs for the engine's model of C, with the input program's output for each."""

import random
from collections.abc import Sequence
from contextlib import closing

from ..judge import answers, calls, together
from ..judge.arguments import Function
from ..judge.judge import Judge
from ..judge.launch import Launch
from ..puzzle import Case
from ..system.limits import Feed
from ..workspace import literals
from ..workspace.signatures import Kind, Type
from ..workspace.solutions import Variant
from .oracle import JOINED, sample
from .rewriter import Trial


def trials(
    judge: Judge, variant: Variant, varied: Sequence[Case], rng: random.Random, jobs: int
) -> list[Trial]:
    """`judge` has the `varied` cases after the puzzle's own."""
    built, own = judge.build(variant), judge.puzzle.cases[: len(judge.puzzle.cases) - len(varied)]
    if judge.puzzle.hooks.interactive or variant.driver or not isinstance(built, Launch):
        return []
    cases = [*sample(own, rng), *varied]
    if built.function:
        return _of_function(built, built.function, cases, jobs)
    feeds = [built.feed(case) for case in cases]
    shared = [built.feed(case) for case in own if together.shares_a_run(case)][:JOINED]
    if judge.puzzle.settings.batch and shared:
        feeds.append(Feed(b"", tuple(arg for feed in shared for arg in feed.args)))
    with closing(built.run(feeds, lambda feed: feed, jobs)) as runs:
        return [
            Trial(feed.stdin, run.stdout, [a.encode(errors="surrogateescape") for a in feed.args])
            for feed, run in zip(feeds, runs, strict=True)
        ]


def signature(function: Function) -> str:
    """The types as the engine takes them, the result first. Empty if the model lacks one."""
    parameters = function.signature.parameters
    words = [_word(each) for each in (function.signature.result, *(p.type for p in parameters))]
    known = parameters and all(words) and not any(each.holds_result for each in parameters)
    return ",".join(words) if known else ""


def _word(type_: Type) -> str:
    if not type_.element:
        return "" if type_.kind is Kind.REAL else type_.spelling.removeprefix("std::")
    if type_.element.kind is not Kind.INTEGER:
        return ""
    if type_.kind is Kind.POINTER:
        return type_.spelling
    return f"vector {type_.element.spelling}" if type_.spelling.startswith("std::vector") else ""


def _of_function(
    launch: Launch, function: Function, cases: Sequence[Case], jobs: int
) -> list[Trial]:
    """Each trial is two calls, so that a function cannot count on fresh globals."""
    if not signature(function):
        return []
    with closing(answers.runs(launch, cases, jobs)) as runs:
        single = [
            (_arguments(function, case), _result(answer))
            for case, run in zip(cases, runs, strict=True)
            for answer in calls.answers(run.stdout)
        ]
    return [
        Trial(b"", first[1] + second[1], first[0] + second[0])
        for first, second in zip(single, single[1:] + single[:1], strict=True)
        if b"\0" not in b"".join(first[0] + second[0])
    ]


def _arguments(function: Function, case: Case) -> list[bytes]:
    given = iter(literals.split(function.lines[case.name].strip(), literals.COMMA))
    texts, length = [], 0
    for parameter in function.signature.parameters:
        value = literals.parse(next(given)) if parameter.is_given else length
        length = len(value) if isinstance(value, bytes | list) else 0
        if isinstance(value, bytes):
            is_code = parameter.type.kind is Kind.CHAR
            texts.append(b"%d" % int.from_bytes(value, signed=True) if is_code else value)
        else:
            texts.append(
                " ".join(map(str, value)).encode()
                if isinstance(value, list)
                else str(value).encode()
            )
    return texts


def _result(answer: calls.Answer) -> bytes:
    """As engine/model/compile_answer.cpp writes it."""
    text = answer.text.removesuffix(b"\n")
    if answer.form == b"<":
        return text + b"\n"
    truths = {b"true": b"1", b"false": b"0"} if answer.form == b"=" else {}
    return truths.get(text, text) + b";\n"
