"""Chooses the reader for the text that `--cases` names."""

import json

from ..system.errors import Problem
from . import companion, drafts, holes, pastes
from .drafts import Draft
from .imported import Imported


def read(data: bytes, name: str, puzzle: str = "") -> Imported | Draft:
    if drafts.is_draft(data, name):
        return drafts.read(data, name)
    named_json = name.lower().endswith(".json")
    try:
        value = json.loads(data)
    except (ValueError, RecursionError) as error:
        if named_json:
            raise Problem(f"{name}: not JSON: {error}") from None
        value = None  # A paste too may start with a bracket.
    if isinstance(value, dict) and "tests" in value:
        return companion.read(value, name)
    if isinstance(value, dict) and "runs" in value:
        return holes.read(value, name, puzzle)
    if named_json:
        raise Problem(f"{name}: not a JSON object with 'tests' or 'runs'")
    return pastes.read(data, name)
