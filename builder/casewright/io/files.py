"""Reads and writes whole files, with size limits and clear errors."""

import json
import os
import secrets
import tempfile
from collections.abc import Iterable
from pathlib import Path

from casewright.core.errors import InputError

MEGABYTE = 2**20


class NotText(InputError):
    """A file's bytes are not text in the encoding that it was read with."""


def require_file(path: Path, limit_mb: int) -> None:
    """Check that `path` is a file within the size limit."""
    if not path.is_file():
        raise InputError(f"{path}: {'not a file' if path.exists() else 'no such file'}. Check the path.")
    if path.stat().st_size > limit_mb * MEGABYTE:
        raise InputError(f"{path}: larger than the limit of {limit_mb} MB for this kind of file. Split or shrink it.")


def resolve_listed_file(listing: Path, written: str) -> Path:
    """Return the path of a file that a table or a manifest names. It must be inside that listing's folder."""
    path = listing.parent / written.replace("\\", "/")
    if not path.resolve().is_relative_to(listing.parent.resolve()):
        if path.is_symlink():
            raise InputError(
                f"'{written}' is a link to a file outside the folder, as in the Hub's cache. Download the folder with "
                "--local-dir, or copy it with `cp -rL`."
            )
        kind = "manifest" if listing.suffix.lower() == ".json" else "table"
        raise InputError(f"the path '{written}' leaves the {kind}'s folder. Copy the file inside, and name it there.")
    return path


def text_encoding(data: bytes, named: str | None) -> str:
    """Return the encoding that the first bytes of a file state, or else the one that the user named, or UTF-8."""
    unicode = json.detect_encoding(data)
    return named if named and unicode == "utf-8" else unicode


def read_text(path: Path, limit_mb: int, encoding: str | None = None) -> str:
    """Read Unicode text, or text in `encoding` if the file has no byte order mark. No other encoding is guessed."""
    require_file(path, limit_mb)
    data = path.read_bytes()
    name = text_encoding(data, encoding)
    try:
        return data.decode(name)
    except UnicodeDecodeError as error:
        line = len(f"{error.object[: error.start].decode(name, 'replace')}.".splitlines())
        raise NotText(
            f"{path}, line {line}: the byte 0x{error.object[error.start]:02X} is not valid "
            f"{name.upper().removesuffix('-SIG')}, so the file has another encoding. Save it as UTF-8."
        ) from None
    except (LookupError, UnicodeError):
        raise InputError(f"--encoding: '{name}' is not a text encoding. Name one such as cp1252 or gb18030.") from None


def read_data(path: Path, limit_mb: int, encoding: str | None) -> str:
    """Read the text of a table or a manifest, whose encoding the user can name."""
    try:
        return read_text(path, limit_mb, encoding)
    except NotText as error:
        raise NotText(
            f"{error.message} Or name its encoding with --encoding, such as cp1252 (Western European Windows), "
            "gb18030 (Chinese) or cp1251 (Cyrillic)."
        ) from None


def require_writable(path: Path) -> None:
    """Refuse a file that could not be written, before the work that would fill it."""
    if path.is_dir():
        raise InputError(f"{path} is a folder. Name a file.")
    try:
        tempfile.TemporaryFile(dir=next(each for each in path.absolute().parents if each.exists())).close()
    except OSError as error:
        raise InputError(f"{path} cannot be written ({error.strerror}). Check the path and its permissions.") from None


def write_atomic(path: Path, data: bytes | Iterable[bytes], sync: bool = True) -> None:
    """Write a file so that, after any interruption, it holds its old content or all of the new.

    Without `sync`, that does not hold after a power cut.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{secrets.token_hex(4)}.partial")
    try:
        with partial.open("wb") as file:
            file.writelines([data] if isinstance(data, bytes) else data)
            if sync:
                file.flush()
                os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
