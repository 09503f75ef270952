"""Cases on their way into a puzzle."""

from dataclasses import dataclass, field

from ..puzzle import Case


@dataclass
class Imported:
    cases: list[Case] = field(default_factory=list)
    by_tokens: bool = False
    notes: list[str] = field(default_factory=list)
