"""Turns a variant into a page that runs it, and tries that page as the service would run it."""

import re
import shutil
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ..compiler import flag_paths, hardening, toolchain
from ..compiler.toolchain import Toolchain
from ..functions import footer, results
from ..functions.fitting import Function
from ..functions.footer import Footer, Frame
from ..functions.results import Answer
from ..judge import answers, together
from ..judge.judge import Judge
from ..judge.launch import Launch
from ..judge.plan import TRIAL
from ..judge.verdict import Failure, Judgement, Verdict
from ..puzzle import Case
from ..system.limits import Feed
from ..workspace import literals
from ..workspace.solutions import Variant
from . import links, marks
from .links import Page

_MOST_CASES = 20
_MOST_INPUT = 2000
_MOST_CALLS = 5
_SHORT_CALL = 200
_SERVICE = "arch"
_INCLUDE = re.compile(rb"(?m)^[ \t]*#[ \t]*(?:include|import)\b.*")


class Unfit(Exception):
    """The link would not work."""

    def __init__(self, judgement: Judgement) -> None:
        super().__init__()
        self.judgement = judgement


@dataclass(frozen=True)
class Post:
    page: Page | None
    added: tuple[str, ...]
    """The flags that undo the service's hardening."""
    function: Function | None


def post_of(judge: Judge, variant: Variant, jobs: int) -> Post:
    """For a variant that has passed. Raises Unfit."""
    own = judge.chain_for(variant)
    page = Page(variant.language, own.project, variant.code, flags=(*flag_paths.public(own.flags),))
    lenient = (
        ()
        if any(map(links.names_a_standard, own.flags)) or not own.takes_old_c
        else toolchain.lenient_flags(links.compiler_for(page))
    )
    variant = replace(variant, toolchain="")
    service, added = _service(judge, variant, own, links.compiler_for(page), jobs)
    launch = service.build(variant)
    assert isinstance(launch, Launch)
    page = _around(service, variant, replace(page, flags=(*lenient, *added, *page.flags)))
    if launch.function:
        return Post(_with_calls(service, variant, launch, page), added, launch.function)
    return Post(_with_a_case(judge, launch, page), added, None)


def _service(
    judge: Judge, variant: Variant, own: Toolchain, project: str, jobs: int
) -> tuple[Judge, tuple[str, ...]]:
    """A judge with the service's compiler and defaults, and the fewest flags that make it pass."""
    command = dict(variant.language.compilers)[project]
    chain = own
    if project != own.project and shutil.which(command):
        found = toolchain.find(command, language=variant.language)
        lenient = (
            () if found.takes_old_c or found.language.is_cpp else toolchain.lenient_flags(project)
        )
        chain = replace(found, flags=lenient + own.flags, root=own.root, sandbox=own.sandbox)
    homely = hardening.flags_of(own.borrowed or own.distribution, "x86_64")
    failures = []
    for added in dict.fromkeys([(), ("-fno-stack-protector",), homely]):
        service = replace(
            judge, chain=replace(chain, on_musl=False, borrowed=_SERVICE, flags=added + chain.flags)
        )
        failures.append(service.check(variant, jobs, TRIAL))
        if not failures[-1].failure:
            return service, added
    raise Unfit(failures[0])


def _around(judge: Judge, variant: Variant, page: Page) -> Page:
    """With the variant's own header and footer, and a name for a bare lambda."""
    sources, code = judge.sources, variant.code
    page = replace(page, header=variant.prelude.removesuffix(b"\n"))
    if not sources.is_function(variant):
        return replace(page, footer=_lines(marks.written(variant), variant.footer.rstrip(b"\n")))
    callee = sources.answer(variant).callee
    before, after = callee.binding(_name(judge, variant))
    prefix, header, inserted = (
        code[: callee.lambda_at or 0],
        [sources.prelude(variant).strip()],
        b"",
    )
    if before and callee.first and not re.search(rb"#\s*(define|if)[^\0]*#\s*i[nm]", prefix):
        # An #include does nothing the second time, so it can stand inside the declaration.
        header += [*_INCLUDE.findall(prefix), before]
    else:
        code, inserted = prefix + before + code[len(prefix) :], before
    driver = sources.driver_text(variant) if variant.driver else b""
    bottom = _lines(after, marks.written(variant, True, inserted), driver)
    return replace(page, header=_lines(*header), code=code, footer=bottom)


def _lines(*parts: bytes) -> bytes:
    return b"\n".join(filter(None, parts))


def _name(judge: Judge, variant: Variant) -> str:
    """What the footer calls."""
    answer = judge.sources.answer(variant)
    if answer.callee.lambda_at is None:
        return answer.name
    text = (variant.prelude + variant.code).decode(errors="replace")
    taken = set() if variant.driver else {*re.findall(r"\w+", text), *answer.macros}
    return next(name for name in ("f", "g", "answer", answer.name) if name not in taken)


def _with_a_case(judge: Judge, launch: Launch, page: Page) -> Page:
    """A whole program can take only one, unless they are arguments."""
    cases = () if judge.puzzle.hooks.interactive else judge.puzzle.cases
    short = [case for case in cases if len(case.input) + len("".join(case.args)) <= _MOST_INPUT]
    given, arguments = launch.feed((short or cases)[0]) if cases else (b"", ())
    if launch.rules.batch and (many := [c for c in short if together.shares_a_run(c)]):
        fitting = _as_many_as_fit(many, _MOST_CASES, _MOST_INPUT)
        arguments = tuple(word for case in fitting for word in launch.feed(case).args)
    return replace(page, input=given, arguments=arguments)


def _with_calls(judge: Judge, variant: Variant, launch: Launch, page: Page) -> Page:
    """With the plainest footer that shows the right results. The judge's driver is the last."""
    function, name, puzzle = launch.function, _name(judge, variant), judge.puzzle
    assert function
    cases = (puzzle.swapped() if variant.swapped else puzzle).cases
    short = [case for case in cases if _size(case) <= _SHORT_CALL] or [min(cases, key=_size)]
    cases = (*_as_many_as_fit(short, _MOST_CALLS, _MOST_INPUT),)
    outputs = b"".join(run.stdout for run in answers.runs(launch, cases, 1))
    calls = list(zip(cases, results.answers(outputs), strict=False))
    frames = [footer.frame(function, case) for case in cases]
    for careful in (False, True):
        text = Footer(function, name, variant.language.is_cpp, careful).write(calls)
        if _shows(
            judge, variant, plain := replace(page, footer=_lines(page.footer, text)), frames, calls
        ):
            return plain
    lines = [function.line(case) for case in cases]
    driver = judge.sources.answer(variant).driver(function, name)
    page = replace(page, footer=_lines(page.footer, driver), input=b"".join(lines))
    if _shows(judge, variant, page, [Frame(line[:-1] + b" -> ", b"\n") for line in lines], calls):
        return page
    raise Unfit(Judgement(failure=Failure(Verdict.WRONG, "no footer shows its results rightly")))


def _shows(
    judge: Judge,
    variant: Variant,
    page: Page,
    frames: Sequence[Frame],
    calls: Sequence[tuple[Case, Answer]],
) -> bool:
    """Whether the page's own text builds, and prints what the judge has seen or expects."""
    text = _lines(page.header, page.code, page.footer)
    built = judge.build(replace(variant.alone(text), footer=b"\n", swapped=False))
    if isinstance(built, Failure):
        return False
    (run,) = built.run([page], lambda _: Feed(page.input, ()))
    pattern = b"".join(re.escape(each.before) + b"(.*?)" + re.escape(each.after) for each in frames)
    if not (run.succeeded and (shown := re.fullmatch(pattern, run.stdout, re.DOTALL))):
        return False
    rules = judge.puzzle.settings
    for got, (case, answer) in zip(shown.groups(), calls, strict=True):
        judged = literals.quoted(answer.text) if answer.form == results.STRING else answer.text
        if got != answer.text and all(
            results.printed_difference(rules, right, got) for right in (judged, case.output)
        ):
            return False
    return True


def has_compiler(chain: Toolchain) -> bool:
    return chain.project == links.compiler_for(Page(chain.language, chain.project, b""))


def differences(chain: Toolchain) -> Iterator[str]:
    """Why the link may not run as the variant does here."""
    if not has_compiler(chain):
        yield f"Attempt This Online lacks {chain.family}, so the link uses gcc"
    if flag_paths.anchored(chain.flags, chain.root) != flag_paths.public(chain.flags):
        yield "a flag names a file or folder of this machine, which the link does not have"


def _size(case: Case) -> int:
    return len(case.input) + len(case.output)


def _as_many_as_fit(cases: Sequence[Case], most: int, room: int) -> Iterator[Case]:
    for number, case in enumerate(cases[:most]):
        room -= len(case.input)
        if number and room < 0:
            break
        yield case
