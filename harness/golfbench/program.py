"""A variant's file, split into its header and the counted program."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from . import files
from .errors import suggestion

SOURCE_LIMIT = 1 << 20

# Each declaration's value, as a pattern and in words.
_DECLARATIONS = {
    "keys": (r"(?!.*(.).*\1)[!-~]{4}", "four different printable keys: up, left, down, right"),
    "input": (r"args", "the word 'args'"),
    "portable": (r"", "nothing after it"),
    "toolchain": (r"\S+( \S+){2,}", "a name such as 'g++-12 x86_64 debian'"),
    "driver": (r"[^./\0][^/\0]*", "the name of a file in the puzzle's drivers folder"),
}
_HEADER = re.compile(rb"(?://[^\n]*(?:\n|\Z)|\n)*")
_DECLARATION = re.compile(r"//\s*@([A-Za-z]\S*)\s*(.*)", re.DOTALL)


@dataclass(frozen=True)
class Program:
    path: Path
    header: bytes
    code: bytes
    """Exactly the counted bytes."""
    keys: str = ""
    takes_args: bool = False
    portable: bool = False
    toolchain: str = ""
    driver: str = ""
    invalid: str = ""
    """Why the file is no variant; empty where it is one."""

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def text(self) -> bytes:
        """A file that reads back as this program."""
        return self.header + self.code + b"\n"

    @property
    def explanation(self) -> list[str]:
        """The header's prose, without its comment marks."""
        prose = (line for line in _lines(self.header) if not _DECLARATION.match(line))
        return [line[2:].removeprefix(" ").rstrip() for line in prose]

    @property
    def declarations(self) -> list[str]:
        return [line for line in _lines(self.header) if _DECLARATION.match(line)]

    def with_code(self, code: bytes) -> "Program":
        return replace(self, code=code)


def is_keys(value: str) -> bool:
    return bool(re.fullmatch(_DECLARATIONS["keys"][0], value))


def load(path: Path) -> Program:
    return parse(path, files.read(path))


def parse(path: Path, data: bytes) -> Program:
    text = files.unix(data)
    code = _HEADER.sub(b"", text, count=1)
    program = Program(path, text[: len(text) - len(code)], code.removesuffix(b"\n"))
    if len(program.code) > SOURCE_LIMIT:
        return replace(program, invalid="the source is over the limit of 1 MiB")
    try:
        declared = _declared(program.header)
    except ValueError as error:
        return replace(program, invalid=str(error))
    return replace(
        program,
        keys=declared.get("keys", ""),
        takes_args="input" in declared,
        portable="portable" in declared,
        toolchain=declared.get("toolchain", ""),
        driver=declared.get("driver", ""),
    )


def _lines(header: bytes) -> list[str]:
    return header.decode(errors="replace").split("\n")[:-1] if header else []


def _declared(header: bytes) -> dict[str, str]:
    declared: dict[str, str] = {}
    for number, line in enumerate(_lines(header + b"\n"), 1):
        if line.rstrip().endswith("\\"):
            raise ValueError(
                f"header line {number} ends in a backslash, which joins the next to it"
            )
        if not (match := _DECLARATION.match(line)):
            continue
        name, value = match[1], " ".join(match[2].split())
        if name not in _DECLARATIONS:
            nearest = suggestion(name, _DECLARATIONS)
            raise ValueError(f"header line {number}: unknown declaration @{name}{nearest}")
        pattern, wanted = _DECLARATIONS[name]
        if not re.fullmatch(pattern, value):
            raise ValueError(f"header line {number}: @{name} takes {wanted}")
        if name in declared:
            raise ValueError(f"header line {number}: @{name} is declared twice")
        declared[name] = value
    if "portable" in declared and "toolchain" in declared:
        raise ValueError("a variant cannot be both @portable and tied to a @toolchain")
    return declared
