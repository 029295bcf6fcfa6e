"""Reading and writing whole files."""

import math
import os
import secrets
from pathlib import Path

from charset_normalizer import from_bytes

from casewright.core.errors import InputError

MEGABYTE = 2**20
ENCODINGS = ["utf_8", "utf_16", "cp1252", "gb18030"]


def require_file(path: Path, limit_mb: int) -> None:
    if not path.is_file():
        raise InputError(f"{path}: {'not a file' if path.exists() else 'no such file'}. Check the path.")
    if path.stat().st_size > limit_mb * MEGABYTE:
        raise InputError(f"{path}: larger than the limit of {limit_mb} MB for this kind of file. Split or shrink it.")


def beside(listing: Path, written: str) -> Path:
    """A file that a table or a manifest names. It cannot name one outside its own folder."""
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


def read_text(path: Path, limit_mb: int) -> str:
    require_file(path, limit_mb)
    readings = from_bytes(path.read_bytes(), cp_isolation=ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    # They come best first, but by that ranking a few accents in UTF-8 can look more like Chinese.
    text = min(readings, key=lambda reading: reading.encoding != "utf_8", default=None)
    if text is None:
        raise InputError(f"{path}: not readable as text. Save it as UTF-8.")
    return str(text)


def write_atomic(path: Path, data: bytes, sync: bool = True) -> None:
    """Whatever interrupts this, `path` holds its old content or all of the new. Without `sync`, but for a power cut."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{secrets.token_hex(4)}.partial")
    try:
        with partial.open("wb") as file:
            file.write(data)
            if sync:
                file.flush()
                os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
