"""Finds a side that describes its value, or has more in it than its value."""

import re
from collections.abc import Sequence

from .text import QUOTED, are_literals, has_letters, is_literal, is_sentence, masked, most

VAGUE = re.compile(
    r"(?i)\b(err(ors?)?|undefined|none|null|nil|nothing|empty|any(thing)?|invalid|n/a|impossible"
    r"|whatever|false?y|truthy|nan|inf(inity|inite)?|exception|unspecified|etc|crash\w*|fail\w*)\b"
    r"|^\?+$|∞"
)
_PLACEHOLDER = re.compile(
    r"(?i)[(<\[][^()<>\[\]]*\b(empty|spaces?|newlines?|nothing|blank|tab)\b[^()<>\[\]]*[)>\]]"
    r"|^empty( list| array)?$"
)
_ALTERNATIVE = re.compile(r"(?i)(^|[\s(,])or\s|\bis also\b|\balso (valid|ok|acceptable)")
_SHORTENED = re.compile(r"[\d,\]]\s?(\.\.\.|…)|(\.\.\.|…)\s?[\d,]|^[~≈] ?[-\d]|\.\d*\?\?|\d\*+$")
_NOTE_IN_A_BLOCK = re.compile(r"\s(<-+|←|//|#)\s*[A-Za-z]+ [A-Za-z]|  \([A-Za-z]+ ")
_NUMBERS_THEN_BRACKETS = re.compile(r"(?i)([-\d.,\s]*\d|true|false)\s+[(\[].*[)\]]")
_NAMED = re.compile(r"[A-Za-z]\w*(\(.*\))?( ?= ?|: )")
_ANY_QUOTE = "[\"'`“”„‘’«»]"
_ODDLY_QUOTED = re.compile(
    rf"(^|[\[({{=,]\s*|\d\s+)(?=.*[`“”„‘’«»]){_ANY_QUOTE}.*{_ANY_QUOTE}($|[\])}},]|\s+\d)"
)

_THOUSANDS = re.compile(r"-?[1-9]\d{,2}(,\d{3})+(\.\d+)?")

_GROUPED = "may be a list, or one number with its digits in groups"
_QUOTES = "has curly quotes or backticks, which may be data or stand for straight quotes"
_DESCRIBES, _COMMENTED = "seems to describe its value", "seems to hold a comment"


class Column:
    """All the inputs or all the outputs. What is odd in one side depends on the others."""

    def __init__(self, sides: Sequence[str]) -> None:
        self._literals = most(sides, are_literals)
        self._single = 8 * sum(map(is_literal, sides)) >= 7 * len(sides)
        units = {re.sub(r"^-?[\d.]+ ?(?=[a-z°]{2,}$)", "#", side.lower()) for side in sides}
        self._has_unit = (
            len(sides) > 2 and len(units) == 1 and len(set(sides)) > 1 and min(units)[:1] == "#"
        )
        self._some_quoted = any(re.fullmatch(QUOTED, side) for side in sides)
        with_commas = [side for side in sides if "," in masked(side)]
        self._thousands = bool(with_commas) and all(map(_THOUSANDS.fullmatch, with_commas))
        self._few_commas = 4 * len(with_commas) <= len(sides)
        self._booleans = most(sides, lambda side: side.lower() in ("true", "false"))

    def about_input(self, side: str) -> str:
        """Why this input may not be the value itself; nothing where it is."""
        plain = masked(side, brackets=False)
        if _ODDLY_QUOTED.search(plain):
            return _QUOTES
        if _PLACEHOLDER.search(plain):
            return _DESCRIBES
        if self._thousands and "," in side:
            return _GROUPED
        if re.match(r"\./\w|\$ \w|\w+\(.*\);$", side):
            return "seems to be a command or a call"
        if "\n" in side:
            return _COMMENTED * bool(_NOTE_IN_A_BLOCK.search(plain))
        if self._literals and _SHORTENED.search(plain):
            return "is shortened"
        if _NUMBERS_THEN_BRACKETS.fullmatch(side) and not are_literals(side) and side.endswith(")"):
            return _COMMENTED
        aside = is_sentence(side) or (has_letters(side) and re.search(r"\s(\(|#|//)|[=:]", plain))
        return f"{_COMMENTED} or a name" * bool(self._literals and aside)

    def about_output(self, side: str, given: str) -> str:
        """Likewise. Words and signs that the input, `given`, has too are taken as data."""
        plain = masked(side, brackets=False)
        if _ODDLY_QUOTED.search(plain):
            return _QUOTES
        if self._thousands and "," in side:
            return _GROUPED
        if self._has_unit:
            return "seems to end in a unit"
        if _NAMED.match(side) and not re.search("[=:]", given):
            return "seems to name its value"
        if _PLACEHOLDER.search(plain):
            return _DESCRIBES
        if "\n" in side:
            return _COMMENTED * bool(_NOTE_IN_A_BLOCK.search(plain))
        if re.search(r"\s[=≈]\s", plain) and "=" not in given:
            return "seems to give its value in two forms"
        if _SHORTENED.search(plain) and not _SHORTENED.search(given):
            return "is shortened or approximate"
        if _ALTERNATIVE.search(plain) and not _ALTERNATIVE.search(given):
            return "seems to give more than one value"
        vague = VAGUE.search(plain) and (self._literals or VAGUE.fullmatch(side.strip("()<>[]")))
        if (vague and not VAGUE.search(given)) or (side.lower() == "false" and not self._booleans):
            return _DESCRIBES
        return self._about_extras(side, given)

    def _about_extras(self, side: str, given: str) -> str:
        outer, drawn = masked(side), not re.search(r"[^\W_]", side)
        if re.search(r"\S(\s{2,}|\t)\S", outer) and not drawn and "  " not in given:
            return "seems to have a second column"
        if _NUMBERS_THEN_BRACKETS.fullmatch(side):
            return _COMMENTED
        fields = re.split(r"[\s,]+", outer)
        if are_literals(side):
            odd_one = self._single or (self._some_quoted and side[0] in "\"'")
            return "has several values, unlike the others" * (odd_one and len(fields) > 1)
        if self._few_commas and ", " in outer and "," not in given and not is_sentence(side):
            return "seems to give more than one value"
        after_a_value = len(fields) > 1 and is_literal(side[: len(fields[0])])
        working = re.search(r"\s[~/|]\s|\s\(", outer) or (
            is_sentence(side) and not is_sentence(given)
        )
        phrase = is_sentence(side) or (re.search(r"\s|^[(<]", side) and not side.istitle())
        odd = (after_a_value and (self._literals or working)) or (
            self._literals and phrase and not drawn
        )
        return _COMMENTED * bool(odd)
