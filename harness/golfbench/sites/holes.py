"""Reads code.golf's own data: the runs in a reply to POST /solution, and a golfer's export."""

import json
from typing import Any, NamedTuple

from ..puzzle import Case
from ..system.errors import Problem
from ..workspace.languages import CPP, C, Language
from .imported import Imported

SITE = "code.golf"
LANGUAGES = {"c": C, "cpp": CPP}
"""By the site's names for them."""

# A reply does not say these things. They are from the site's source.
_ANY_LETTER_CASE = ("css-colors", "css-colors-inverse", "rijndael-s-box")
_SEVERAL_ANSWERS = ("crossword", "css-colors-inverse")
_QUINE = "quine"


class Saved(NamedTuple):
    """One solution in an export."""

    hole: str
    name: str
    language: Language
    code: bytes


def read(reply: Any, source: str, hole: str = "") -> Imported:
    runs = reply.get("runs") if isinstance(reply, dict) else None
    if not (isinstance(runs, list) and runs and all(map(_is_run, runs))):
        raise Problem(f"{source}: not a reply with runs that each have args and an answer")
    settings, notes = {"site": f'"{SITE}"'}, []
    if hole == _QUINE:
        settings["compare"] = '"quine"'
    elif not all(run["answer"].strip() for run in runs):
        raise Problem(f"{source}: a run has no answer, so no program could pass it")
    if separator := runs[0].get("multiset_item_delimiter"):
        settings |= {"compare": '"any-order"', "item_separator": json.dumps(separator)}
    if separator := runs[0].get("output_delimiter"):
        settings["case_separator"] = json.dumps(separator)
    if hole in _ANY_LETTER_CASE:
        settings["ignore_case"] = "true"
    if hole in _SEVERAL_ANSWERS:
        notes.append(
            "This hole has several right answers, but only the one that the site has sent will pass"
            " here. A nearest hook in rules.py can allow the others."
        )
    cases = [
        Case("run", b"", b"" if hole == _QUINE else run["answer"] + "\n", run["args"] or ())
        for run in runs
    ]
    return Imported(cases, settings, "as the site judges this hole", notes=notes)


def _is_run(run: Any) -> bool:
    if not (isinstance(run, dict) and isinstance(run.get("args", 0), list | None)):
        return False
    separators = (run.get(key) or "" for key in ("multiset_item_delimiter", "output_delimiter"))
    return all(map(_is_text, [run.get("answer"), *separators, *(run["args"] or ())]))


def _is_text(value: Any) -> bool:
    """Half of a surrogate pair is none, and an argument cannot hold a NUL."""
    return isinstance(value, str) and not any(c == "\0" or "\ud800" <= c <= "\udfff" for c in value)


def solutions(data: bytes, source: str) -> list[Saved]:
    """Those in C and C++. One that is best in both counts is listed once."""
    try:
        listed = [each for each in json.loads(data)["solutions"] if each["lang"] in LANGUAGES]
        found: dict[tuple[str, str, str], Saved] = {}
        for each in listed:
            hole, name = each["hole"], f"{each['lang']}-{each['scoring']}"
            if not all(
                word.replace("-", "a").isalnum() and word[0] != "-" for word in (hole, name)
            ):
                raise ValueError(f"{hole!r} and {name!r} cannot name a puzzle and a variant")
            saved = Saved(hole, name, LANGUAGES[each["lang"]], each["code"].encode())
            found.setdefault((hole, each["lang"], each["code"]), saved)
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        why = f"it lacks {error}" if isinstance(error, KeyError) else error
        raise Problem(f"{source}: not an export of {SITE}: {why}") from None
    return list(found.values())
