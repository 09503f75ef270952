"""Cases on their way into a puzzle."""

from dataclasses import dataclass, field

from ..puzzle import Case


@dataclass
class Imported:
    cases: list[Case] = field(default_factory=list)
    settings: dict[str, str] = field(default_factory=dict)
    """What puzzle.toml should say, with each value in TOML."""
    reason: str = ""
    """Why it should."""
    renewed: tuple[str, ...] = ()
    """The settings that replace those of an earlier import."""
    left_out: list[tuple[int, str]] = field(default_factory=list)
    """The pasted lines and comments that are no part of any case, with their lines' numbers."""
    notes: list[str] = field(default_factory=list)
    name: str = ""
    """A name for the puzzle, if the source has one."""
