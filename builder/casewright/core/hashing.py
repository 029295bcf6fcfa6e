"""Hashes and derived seeds. Stored hashes depend on every detail here, so none of it may change."""

import hashlib
import json
from pathlib import Path


def canonical(value: object) -> str:
    """Return a value as canonical JSON: sorted keys, and no spaces."""
    return json.dumps(value, sort_keys=True, separators=(",", ":"), allow_nan=False)


def sha256(data: bytes) -> str:
    """Return the SHA-256 of some bytes, in hexadecimal."""
    return hashlib.sha256(data).hexdigest()


def file_hash(path: Path) -> str:
    """Return the SHA-256 of a file, without reading it all into memory."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def digest(*parts: object) -> str:
    """Return the SHA-256 of the parts, written as a canonical JSON list."""
    return sha256(canonical(parts).encode())


def derive_seed(*parts: object) -> int:
    """Return a 128-bit seed that depends on the parts alone, and from which they cannot be recovered."""
    return int(digest("seed", *parts)[:32], 16)
