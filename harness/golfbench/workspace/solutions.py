"""What is judged: a variant, split into its header and the counted program, or the reference."""

import re
import shlex
from dataclasses import dataclass, replace
from pathlib import Path

from ..puzzle import as_bytes
from ..system import files
from ..system.errors import suggestion
from . import languages
from .languages import Language

SOURCE_LIMIT = 1 << 20
REFERENCE = "reference"

# Each declaration's value, as a pattern and in words.
_DECLARATIONS = {
    "keys": (r"(?!.*(.).*\1)[!-~]{4}", "four different printable keys: up, left, down, right"),
    "input": (r"args", "the word 'args'"),
    "portable": (r"", "nothing after it"),
    "swapped": (r"", "nothing after it"),
    "minify": (r"", "nothing after it"),
    "toolchain": (r"\S+( \S+){2,}", "a name such as 'g++-12 x86_64 debian'"),
    "driver": (r"[^./\0][^/\0]*", "the name of a file in the puzzle's drivers folder"),
    "function": (r".+", "a signature, such as int(char*,int)"),
    "cxx": (r"[^\0]+", "a compiler's name or path"),
    "flags": (r"[^\0]+", "flags for the compiler"),
}
_FREE_PARTS = ("header", "footer")
"""Each has a line for each of its own, after a bar. A second bar may mark where that line ends."""
_HEADER = re.compile(rb"(?://[^\n]*(?:\n|\Z)|[ \t]*\n)*+")
_DECLARATION = re.compile(r"//\s*@([A-Za-z]\S*)\s*(.*)", re.DOTALL)


@dataclass(frozen=True)
class Variant:
    path: Path
    header: bytes
    code: bytes
    """Exactly the counted bytes."""
    keys: str = ""
    takes_args: bool = False
    portable: bool = False
    toolchain: str = ""
    driver: str = ""
    signature: str = ""
    swapped: bool = False
    prelude: bytes = b""
    footer: bytes = b""
    """These two are built before and after the code, and are free."""
    compiler: str = ""
    flags: tuple[str, ...] = ()
    minify: bool = False
    written: bytes | None = None
    """The body as it stands in the file, once `code` has been minified."""
    invalid: str = ""
    """Why the file is no variant; empty where it is one."""

    @property
    def puzzle(self) -> str:
        return self.path.parent.name

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def language(self) -> Language:
        return languages.ALL_SUFFIXES[self.path.suffix]

    def __str__(self) -> str:
        return f"{self.puzzle}/{self.name}"

    @property
    def text(self) -> bytes:
        """A file that reads back as this program."""
        return self.header + self.body + b"\n"

    @property
    def body(self) -> bytes:
        return self.code if self.written is None else self.written

    @property
    def chars(self) -> int:
        """Code points. A byte that is not UTF-8 counts as one."""
        return len(self.code.decode(errors="surrogateescape"))

    @property
    def is_utf8(self) -> bool:
        return self.code.decode(errors="ignore").encode() == self.code

    @property
    def setup(self) -> str:
        """Its own compiler and flags. Counts compare only where this is the same."""
        return shlex.join([*self.compiler.split(), *self.flags])

    @property
    def explanation(self) -> list[str]:
        """The header's prose, without its comment marks."""
        prose = (line for line in _lines(self.header) if not _DECLARATION.match(line))
        return [line[2:].removeprefix(" ").rstrip() for line in prose]

    @property
    def declarations(self) -> list[str]:
        return [line for line in _lines(self.header) if _DECLARATION.match(line)]

    def header_without(self, declaration: str) -> bytes:
        return re.sub(rb"(?m)^//\s*@%s\b.*\n" % declaration.encode(), b"", self.header)

    def with_code(self, code: bytes) -> "Variant":
        return replace(self, code=code, minify=False, written=None)

    def alone(self, code: bytes) -> "Variant":
        """A whole program with this one's compiler and flags, and nothing around it."""
        return replace(self.with_code(code), driver="", signature="", prelude=b"", footer=b"")


@dataclass(frozen=True)
class Reference:
    """A puzzle's readable solution. It is judged like a variant, but never counted."""

    puzzle: str
    sources: tuple[Path, ...]
    name = REFERENCE

    @property
    def language(self) -> Language:
        return languages.BY_SUFFIX[self.sources[0].suffix]

    def __str__(self) -> str:
        return f"{self.puzzle}/{self.name}"


Solution = Variant | Reference


def is_keys(value: str) -> bool:
    return bool(re.fullmatch(_DECLARATIONS["keys"][0], value))


def load(path: Path) -> Variant:
    return parse(path, files.read(path))


def split(text: bytes) -> tuple[bytes, bytes]:
    """The header, and the rest."""
    end = header.end() if (header := _HEADER.match(text)) else 0
    return text[:end], text[end:]


def joined(header: bytes, body: bytes) -> bytes:
    """A file with exactly this header. A space keeps a comment at the body's top out of it."""
    blank = len(body) - len(body.lstrip())
    if body[blank:].startswith(b"//"):
        return header + b" " + body[blank:]
    return header + body


def free_part(name: str, text: bytes) -> list[bytes]:
    """The declarations that hold a link's header or footer, without their comment marks."""
    lines = text.split(b"\n") if text.strip() else []
    closed = (line + b"|" if re.search(rb"[^!-[\]-{}~]\Z", line) else line for line in lines)
    return [b"@%s |%s" % (name.encode(), line) for line in closed]


def parse(path: Path, data: bytes) -> Variant:
    header, code = split(files.unix(data))
    variant = Variant(path, header, code.removesuffix(b"\n"))
    if len(variant.code) > SOURCE_LIMIT:
        return replace(variant, invalid="the source is over the limit of 1 MiB")
    try:
        declared = _declared(variant.header)
        flags = _flags(declared.get("flags", ""))
    except ValueError as error:
        return replace(variant, invalid=str(error))
    return replace(
        variant,
        keys=declared.get("keys", ""),
        takes_args="input" in declared,
        portable="portable" in declared,
        toolchain=declared.get("toolchain", ""),
        driver=declared.get("driver", ""),
        signature=declared.get("function", ""),
        swapped="swapped" in declared,
        prelude=as_bytes(declared.get("header", "")),
        footer=as_bytes(declared.get("footer", "")),
        minify="minify" in declared,
        compiler=declared.get("cxx", ""),
        flags=flags,
    )


def _flags(text: str) -> tuple[str, ...]:
    try:
        return tuple(shlex.split(text))
    except ValueError as error:
        raise ValueError(f"@flags: {error}") from None


def _lines(header: bytes) -> list[str]:
    return header.decode(errors="surrogateescape").split("\n")[:-1] if header else []


def _declared(header: bytes) -> dict[str, str]:
    declared: dict[str, str] = {}
    for number, line in enumerate(_lines(header + b"\n"), 1):
        if line.rstrip().endswith("\\"):
            raise ValueError(
                f"header line {number} ends in a backslash, which joins the next to it"
            )
        if not (match := _DECLARATION.match(line)):
            continue
        name, value = match[1], match[2].strip()
        if name in _FREE_PARTS:
            text = value.removeprefix("|")
            declared[name] = declared.get(name, "") + text.removesuffix("|") + "\n"
            continue
        if name not in ("cxx", "flags"):  # There, spaces may be quoted.
            value = " ".join(value.split())
        if name not in _DECLARATIONS:
            nearest = suggestion(name, [*_DECLARATIONS, *_FREE_PARTS])
            raise ValueError(f"header line {number}: unknown declaration @{name}{nearest}")
        pattern, wanted = _DECLARATIONS[name]
        if not re.fullmatch(pattern, value):
            raise ValueError(f"header line {number}: @{name} takes {wanted}")
        if name in declared:
            raise ValueError(f"header line {number}: @{name} is declared twice")
        declared[name] = value
    if "portable" in declared and "toolchain" in declared:
        raise ValueError("a variant cannot be both @portable and tied to a @toolchain")
    if "function" in declared and declared.keys() & {"driver", "input"}:
        raise ValueError("with @function the harness writes the driver, so drop @driver or @input")
    return declared
