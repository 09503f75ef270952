"""Reads files as people save them, and writes files so that none is ever seen half-written."""

import codecs
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from .errors import Problem

PACKAGE = Path(__file__).resolve().parents[1]
_INSTALLED = PACKAGE / "shipped"
SHIPPED = _INSTALLED if _INSTALLED.is_dir() else PACKAGE.parents[1]
ENGINE = (_INSTALLED if _INSTALLED.is_dir() else PACKAGE.parent) / "engine"
RUNNER = ENGINE.with_name("runner")
_CHUNK = 1 << 16
_CARRIAGE_RETURN = ord("\r")


def shown(path: Path | str) -> str:
    """A path as the user would type it from the current folder."""
    relative = os.path.relpath(path)
    return str(path) if relative.startswith("../../../") else relative


def read(path: Path | str) -> bytes:
    """A file's bytes. With thousands of small fixtures, `open` would take twice as long."""
    try:
        file = os.open(path, os.O_RDONLY)
        try:
            chunks = []
            while chunk := os.read(file, _CHUNK):
                chunks.append(chunk)
            return b"".join(chunks)
        finally:
            os.close(file)
    except OSError as error:
        raise Problem(f"{shown(path)}: {error.strerror}") from None


def unix(data: bytes) -> bytes:
    """Less a byte-order mark, with CRLF read as LF."""
    return data.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")


def is_utf16(data: bytes) -> bool:
    return data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE))


def clean_text(data: bytes, name: Path | str) -> bytes:
    if data.isascii() and _CARRIAGE_RETURN not in data:
        return data  # As nearly every fixture is.
    if is_utf16(data):
        raise Problem(f"{shown(name)}: saved as UTF-16; save it as UTF-8")
    return unix(data)


def read_text(path: Path | str) -> bytes:
    return clean_text(read(path), path)


def names_in(folder: Path) -> list[str]:
    """A folder's entries, sorted, less the hidden ones that editors and systems leave."""
    try:
        return sorted(name for name in os.listdir(folder) if not name.startswith("."))
    except (FileNotFoundError, NotADirectoryError):
        return []


def files_under(folder: Path) -> list[Path]:
    """Every visible file in a folder and the folders below it."""
    found: list[Path] = []
    for name in names_in(folder):
        path = folder / name
        if name != "__pycache__":
            found += files_under(path) if path.is_dir() else [path]
    return found


@contextmanager
def _draft(path: Path, data: bytes, mode: int, durable: bool) -> Iterator[Path]:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".golf-draft-{os.urandom(8).hex()}")
    try:
        with open(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode), "wb") as file:
            file.write(data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        yield draft
    except OSError as error:  # A failed write names no file, and a failed open names the draft.
        raise OSError(error.errno, error.strerror, path.parent) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def replace(path: Path, data: bytes, *, executable: bool = False, durable: bool = False) -> None:
    with _draft(path, data, 0o777 if executable else 0o666, durable) as draft:
        draft.replace(path)


def rewrite(path: Path, old: bytes, new: bytes) -> None:
    """Changes a file of the user's that holds `old`, and keeps its mode, owner and links."""
    real = path.resolve()
    status = real.stat()
    with _draft(real, new, 0o600, durable=True) as draft:
        with suppress(PermissionError):
            os.chown(draft, status.st_uid, status.st_gid)
        draft.chmod(status.st_mode & 0o7777)
        if read(real) != old:
            raise Problem(f"{shown(path)}: was saved again just now, and is left as it was saved")
        if status.st_nlink > 1:
            real.write_bytes(new)
        else:
            draft.replace(real)


def create(path: Path, data: bytes, *, durable: bool = False) -> bool:
    """Writes a file unless the name is taken, and says whether it did."""
    if os.path.lexists(path):
        return False
    with _draft(path, data, 0o666, durable) as draft:
        try:
            os.link(draft, path)
        except FileExistsError:
            return False
        except OSError:  # The file system has no hard links.
            draft.replace(path)
    return True
