"""What a puzzle's `rules.py` may use. This is the package's only public module.

`rules.py` may define any of three hooks:

    cases(rng: random.Random) -> Iterable[Case]
    nearest(case: Case, output: bytes) -> bytes
    dialogue(launch: Launch, cases: Sequence[Case], rng: random.Random) -> Iterable[Exchange]

Input and output are bytes. A `str` is accepted in their place, and stored as UTF-8.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Protocol

__all__ = ["Case", "Exchange", "Launch", "Session", "as_bytes", "lines"]


def as_bytes(text: bytes | str) -> bytes:
    """Bytes as they are, and a string as UTF-8."""
    if isinstance(text, str):
        return text.encode(errors="surrogateescape")
    if not isinstance(text, bytes | bytearray):
        raise TypeError(f"expected bytes or str, not {type(text).__name__}")
    return bytes(text)


def lines(output: bytes) -> list[bytes]:
    """The lines that are judged: no spaces at the end of a line, no blank lines at the end."""
    return [line.rstrip(b" ") for line in output.rstrip(b" \n").split(b"\n")]


class _Unknown(bytes):
    """The output of a case that the reference has yet to answer."""


@dataclass(frozen=True, init=False, slots=True)
class Case:
    """One input with a right output. Without an output, it gets that of the puzzle's reference."""

    name: str
    input: bytes
    output: bytes
    args: tuple[str, ...]

    def __init__(
        self,
        name: str,
        input: bytes | str,
        output: bytes | str | None = None,
        args: Iterable[str] = (),
    ) -> None:
        object.__setattr__(self, "name", str(name))
        object.__setattr__(self, "input", as_bytes(input))
        object.__setattr__(self, "output", _Unknown() if output is None else as_bytes(output))
        object.__setattr__(self, "args", tuple(map(str, args)))

    @property
    def has_output(self) -> bool:
        return not isinstance(self.output, _Unknown)


class Session(Protocol):
    """One running launch of an interactive program."""

    keys: str
    """The variant's keys for up, left, down and right; empty where the puzzle has none."""

    def send(self, data: bytes | str) -> None:
        """Writes to the program's input, and moves its clock on."""

    def read(self) -> bytes:
        """Waits for more output. Returns nothing once the program has ended or passed a limit."""

    def close(self) -> None:
        """Stops the program if it still runs. Yielding an exchange does this too."""


Launch = Callable[[], Session]


@dataclass(frozen=True)
class Exchange:
    """What one session should have printed and what it did. It passes if the two compare equal.

    A session that crashed or passed a limit fails whatever it printed. `message` explains a
    failure. `session` is None for a finding about many launches.
    """

    name: str
    session: Session | None
    expected: bytes | str
    got: bytes | str
    message: str = ""
