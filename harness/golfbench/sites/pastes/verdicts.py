"""Lists of inputs under headings such as `Truthy` and `Falsy`, or `Square:` and `Not square:`."""

import re

from . import text
from .text import Line, Reading, Row, is_blank, is_literal, most

_VERDICT = re.compile(r"(?i)\b(?:(?P<no>false?y|false|invalid)|truthy|truey|true|valid)\b")
_PLAIN = re.compile(
    r"(?i)[#*\s]*+(truthy|false?y|true|false)( (test ?)?(cases|inputs|examples|instances))?[:*\s]*"
)
_DENIAL = re.compile(r"(?i)\W*+no[nt][- ](?:an? )?([a-z][a-z -]{,30}?)[:\s]*")
_LONGEST_HEADING = 5


def by_verdicts(lines: list[Line]) -> Reading:
    denied = {found[1].lower() for line in lines if (found := _DENIAL.fullmatch(line.text))}
    sections: list[tuple[str, list[Line]]] = []
    for line in lines:
        if verdict := _verdict(line.text, denied):
            sections.append((verdict, []))
        elif sections:
            sections[-1][1].append(line)
    wordy = most([n.text for _, own in sections for n in own if not is_blank(n.text)], _is_prose)

    def divides(line: str) -> bool:
        is_comment = bool(re.match(r"\s*+(#|//) ?[A-Za-z]{2}", line))
        return is_blank(line) or is_comment or (_is_prose(line) and not wordy)

    listed = [(v, group) for v, own in sections for group in text.groups(text.before(own), divides)]
    trailing = sections and not text.groups(text.before(sections[-1][1]), divides)
    if trailing or len({verdict for verdict, _ in listed}) < 2:
        return Reading()  # With nothing under the last verdict, each follows its input.
    tall = [group for _, group in listed if group[1:]]
    whole = most(
        [n.text.strip() for g in tall for n in g], lambda n: text.masked(n)[0] == text.HIDDEN
    )
    grids = most(tall, lambda group: len({len(line.text.rstrip()) for line in group}) == 1)
    if not whole and len(listed) > len(sections) * (1 if grids else 2):
        rows = [Row(text.joined(group), verdict, group) for verdict, group in listed]
        return Reading(rows, guess="each group of lines was read as one input")
    rows = [Row(line.text.strip(), verdict, [line]) for verdict, group in listed for line in group]
    counts = {len(text.fields(row.input)) for row in rows}
    alike = all(is_literal(row.input) for row in rows) and (
        counts == {1} or tall and len(counts) == 1
    )
    sure = alike and (whole or not (grids or len(listed) > len(sections)))
    titles = {line for line in lines if _PLAIN.fullmatch(line.text)}
    return Reading(rows, titles, "" if sure else "each line was read as one input")


def _verdict(line: str, denied: set[str]) -> str:
    """The output that this line announces, or nothing if it is no such heading."""
    plain = text.masked(line).strip("#/* \t")
    if _DENIAL.fullmatch(line) or plain.strip(":* ").lower() in denied:
        return "falsy" if _DENIAL.fullmatch(line) else "truthy"
    answers = {"falsy" if found["no"] else "truthy" for found in _VERDICT.finditer(plain)}
    short = plain[:1].isalpha() and len(plain.split()) <= _LONGEST_HEADING
    ends_a_case = len(plain.split()) == 2 and not _VERDICT.match(plain)
    titled = plain.endswith(":") or (short and not ends_a_case)
    announces = re.search(r"(?i)\b(following|these)\b.{,40}\b(should|must|are)\b", plain)
    is_heading = announces or (titled and not re.search(r"[\d>]", plain))
    return answers.pop() if len(answers) == 1 and is_heading else ""


def _is_prose(line: str) -> bool:
    """An input may have prose after it, as a comment."""
    return text.is_prose(re.split(r"\s[(#/]|  ", line.strip())[0])
