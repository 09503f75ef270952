"""A link of Try It Online is packed fields, with bytes between them that UTF-8 never uses."""

from ...workspace.languages import CPP, C
from .page import Page, foreign, from_base64, unpack

_LANGUAGES = {
    "cpp-gcc": (CPP, "gcc"),
    "cpp-clang": (CPP, "clang"),
    "c-gcc": (C, "gcc"),
    "c-clang": (C, "clang"),
    "c-tcc": (C, "tcc"),
}
_FIELD, _GROUP, _SETTINGS = b"\xff", b"\xfe", b"\xf5"


def read(path: str) -> Page:
    """Takes ##DATA, and the older #LANGUAGE#DATA and nexus/LANGUAGE#DATA. Raises ValueError."""
    start, _, data = path.replace("%23", "#").rpartition("#")
    if not data or "#" not in path.replace("%23", "#"):
        raise ValueError("it holds no program")
    name = start.removeprefix("nexus/").strip("#")
    state = _from_query(data) if "=" in data.rstrip("=") else unpack(data)
    state = name.encode() + _FIELD + state if name else state
    groups = state.partition(_SETTINGS)[0].split(_GROUP)
    fields, *extras = (group.split(_FIELD) for group in groups)
    if len(fields) < 5:
        raise ValueError("it has too few fields")
    if (name := fields[0].decode(errors="replace").lower()) not in _LANGUAGES:
        raise foreign(name)
    flags = [flag.decode() for group in extras if group[0] == b"cflags" for flag in group[1:]]
    header, code, footer, given = fields[1:5]
    arguments = tuple(word.decode() for word in fields[5:])
    return Page(*_LANGUAGES[name], code, header, footer, (*filter(None, flags),), arguments, given)


def _from_query(query: str) -> bytes:
    """The oldest links have each field under its name, unpacked."""
    named = {name: value for name, _, value in (pair.partition("=") for pair in query.split("&"))}
    return _FIELD.join(
        from_base64(named.get(key, "")) for key in ("header", "code", "footer", "input")
    )
