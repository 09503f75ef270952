"""The way from a program to its verdict, for one puzzle under one toolchain."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from . import build, definition, engine, files, toolchain
from .build import CompileError
from .cache import Cache, digest, harness_digest
from .definition import DEFAULT_SEED, Puzzle
from .errors import Problem, suggestion
from .judge import judge
from .process import Limits
from .program import Program
from .subject import Subject
from .toolchain import Toolchain
from .verdict import SKIPPED, Failure, Verdict
from .workspace import Workspace


@dataclass(frozen=True)
class Bench:
    workspace: Workspace
    puzzle: Puzzle
    chain: Toolchain
    jobs: int = 1

    @property
    def cache(self) -> Cache:
        return self.workspace.cache

    def key(self, kind: str, program: Program) -> str:
        """Covers all that can change what is found about a program."""
        puzzle, chain = self.puzzle, self.chain
        setting = (chain.key, chain.name, puzzle.fingerprint, puzzle.generated, harness_digest())
        return digest(kind, program.code, program.declarations, setting)

    def driver(self, program: Program) -> bytes:
        return files.read_text(self.puzzle.driver(program.driver)) if program.driver else b""

    def source(self, program: Program) -> bytes:
        """What the compiler is given."""
        return engine.with_driver(self.cache, program.code, self.driver(program))

    def subject(self, binary: Path, program: Program | None) -> Subject:
        limits = Limits(seconds=self.puzzle.settings.time_limit)
        if self.chain.sanitized:  # The sanitizers reserve terabytes of address space.
            limits = replace(limits, memory=None)
        keys = program.keys if program and program.keys else self.puzzle.settings.keys
        return Subject(binary, limits, keys, bool(program and program.takes_args))

    def build(self, program: Program | None) -> Path | Failure:
        """Builds a variant or, given None, the reference."""
        if program and (why := program.invalid or self._missing_driver(program)):
            return Failure("invalid", why)
        try:
            if program:
                return build.variant(self.cache, self.chain, self.source(program))
            sources = self.workspace.reference_sources(self.puzzle.name)
            return build.reference(self.cache, self.chain, sources)
        except CompileError as error:
            if fault := build.fault(self.cache, self.chain):
                where = self.puzzle.folder / "puzzle.toml" if self.puzzle.settings.flags else None
                culprit = files.shown(where) if where else self.chain.path
                raise Problem(f"{culprit}: {self.chain.name} builds nothing: {fault}") from None
            why, message = error.args
            if program and files.is_utf16(program.code):
                why, message = "saved as UTF-16; save it as UTF-8", b""
            elif program and not program.code.strip():
                why, message = "there is no program after the header", b""
            return Failure("compile-error", why, stderr=_relocated(message, program))

    def judge(self, program: Program | None, built: Path | Failure, hasty: bool = False) -> Verdict:
        if isinstance(built, Failure):
            verdict = Verdict(failure=built)
        else:
            subject = self.subject(built, program)
            verdict = judge(self.cache, self.puzzle, subject, self.jobs, hasty=hasty)
        failure = verdict.failure
        leans_on = program.toolchain if program else ""
        if failure and failure.verdict != "invalid" and leans_on not in ("", self.chain.name):
            message = f"its @toolchain is {leans_on}; here: {failure.message}"
            return replace(verdict, failure=replace(failure, verdict=SKIPPED, message=message))
        return verdict

    def check(self, program: Program | None, hasty: bool = False) -> Verdict:
        return self.judge(program, self.build(program), hasty)

    def _missing_driver(self, program: Program) -> str:
        path = self.puzzle.driver(program.driver)
        if not program.driver or path.is_file():
            return ""
        known = [Path(name).stem for name in files.names_in(path.parent)]
        return f"@driver: there is no {files.shown(path)}{suggestion(program.driver, known)}"


def load(
    workspace: Workspace, name: str, seed: int = DEFAULT_SEED, chain: Toolchain | None = None
) -> Bench:
    puzzle = definition.load(workspace, name, seed)
    return Bench(workspace, puzzle, chain or toolchain.for_puzzle(puzzle.settings, puzzle.folder))


def _relocated(message: bytes, program: Program | None) -> bytes:
    """Points the compiler's message at the variant's own file, and its lines there."""
    if not program:
        return message
    path, shift = files.shown(program.path).encode(errors="replace"), program.header.count(b"\n")
    place = re.compile(
        rb"(?<![\w/])" + re.escape(build.SOURCE_NAME.encode()) + rb"(?::(\d+))?(?=:)"
    )
    return place.sub(lambda at: path + (b":%d" % (int(at[1]) + shift) if at[1] else b""), message)
