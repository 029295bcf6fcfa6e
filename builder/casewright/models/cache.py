"""Caches models' answers on disk, each under the hash of its whole request."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from weakref import WeakValueDictionary

from platformdirs import user_cache_path

from casewright.core.hashing import sha256
from casewright.io.files import write_atomic

_CHECKSUM = 64


class Cache:
    """The cache of answers.

    Each is one file, so processes can share the folder, and users can delete it at any time.
    """

    def __init__(self) -> None:
        self._folder = Path(os.environ.get("CASEWRIGHT_CACHE") or user_cache_path("casewright")).expanduser()
        self._claims: WeakValueDictionary[str, threading.Semaphore] = WeakValueDictionary()
        self._lock = threading.Lock()

    def get(self, key: str) -> bytes | None:
        """Return a cached answer, or None. A file that fails its checksum, as after a power cut, is a miss."""
        try:
            data = self._path(key).read_bytes()
        except FileNotFoundError:
            return None
        return data[_CHECKSUM:] if data[:_CHECKSUM] == sha256(data[_CHECKSUM:]).encode() else None

    def put(self, key: str, answer: bytes) -> None:
        write_atomic(self._path(key), sha256(answer).encode() + answer, sync=False)

    @contextmanager
    def claim(self, key: str) -> Iterator[None]:
        """Lock a key, so that only the first of several threads that want one answer pays for it."""
        with self._lock:
            turn = self._claims.setdefault(key, threading.Semaphore())
        with turn:
            yield

    def _path(self, key: str) -> Path:
        return self._folder / "answers" / key[:2] / key
