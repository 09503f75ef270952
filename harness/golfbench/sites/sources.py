"""Chooses the reader for the text that `--cases` names."""

import json

from ..system.errors import Problem
from . import companion, drafts, pastes
from .drafts import Draft
from .imported import Imported

_JSON_READERS = {"tests": companion.read}
"""Each kind of JSON, by the key that it has at the top."""


def read(data: bytes, name: str) -> Imported | Draft:
    if drafts.is_draft(data, name):
        return drafts.read(data, name)
    named_json = name.lower().endswith(".json")
    try:
        value = json.loads(data)
    except (ValueError, RecursionError) as error:
        if named_json:
            raise Problem(f"{name}: not JSON: {error}") from None
        value = None  # A paste too may start with a bracket.
    for key, reader in _JSON_READERS.items():
        if isinstance(value, dict) and key in value:
            return reader(value, name)
    if named_json:
        keys = " or ".join(f"'{key}'" for key in _JSON_READERS)
        raise Problem(f"{name}: not a JSON object with {keys}")
    return pastes.read(data, name)
