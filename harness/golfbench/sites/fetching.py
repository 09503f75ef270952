"""Asks code.golf for a hole's runs and records. This is the only use of the network."""

import http.client
import json
import urllib.error
import urllib.request
from typing import Any
from urllib.parse import quote

from .. import __version__
from ..system.errors import Problem
from . import holes
from .imported import Imported

_PROBE = "main(){}"
"""It fails every hole, and the reply to a failure holds the runs too."""
_SECONDS = 30
_LARGEST = 1 << 25
_KEYS = {"bytes": "records", "chars": "char_records"}


def hole(address: str, name: str) -> Imported:
    if not address.startswith(("https://", "http://")):
        raise Problem(f"--fetch {address}: not an address that starts with https:// or http://")
    address = address.rstrip("/")
    request = {"code": _PROBE, "hole": name, "lang": "c"}
    found = holes.read(_ask(f"{address}/solution", name, request), address, name)
    for scoring, key in _KEYS.items():
        counts = (
            f'"{language.name}" = {best}'
            for lang, language in holes.LANGUAGES.items()
            if (best := _record(address, name, lang, scoring))
        )
        if table := ", ".join(counts).replace('"c"', "c"):
            found.settings[key] = f"{{{table}}}"
    found.renewed = (*_KEYS.values(),)
    return found


def _record(address: str, name: str, lang: str, scoring: str) -> int | None:
    url = f"{address}/api/mini-rankings/{quote(name)}/{lang}/{scoring}/top"
    entries = _ask(url, name)
    if isinstance(entries, list) and all(isinstance(entry, dict) for entry in entries):
        counts = [entry.get(scoring) for entry in entries]
        if all(type(count) is int for count in counts):
            return min(counts, default=None)
    raise Problem(f"{url}: the reply is no list of rankings; the site may have changed")


def _ask(url: str, name: str, request: dict[str, str] | None = None) -> Any:
    headers = {"User-Agent": f"golfbench/{__version__}", "Content-Type": "application/json"}
    try:
        asked = urllib.request.Request(
            url, json.dumps(request).encode() if request else None, headers
        )
        with urllib.request.urlopen(asked, timeout=_SECONDS) as reply:
            return json.loads(reply.read(_LARGEST))
    except urllib.error.HTTPError as error:
        if error.code == http.client.NOT_FOUND and request:
            why = f"there is no hole '{name}'; its name is the last part of its page's address"
        else:
            why = f"the reply is {error.code} {error.reason}"
    except (OSError, http.client.HTTPException) as error:
        why = f"cannot be reached: {getattr(error, 'reason', error)}"
    except (ValueError, RecursionError) as error:
        why = f"the reply is not JSON ({error}); the site may have changed"
    raise Problem(f"{url}: {why}")
