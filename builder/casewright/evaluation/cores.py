"""Lets only as many threads work on pictures as there are cores, however many wait for a judge."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from casewright.core.errors import Refused

COUNT = min(os.cpu_count() or 1, 8)


class Cores:
    def __init__(self) -> None:
        self._free, self._closed = threading.Semaphore(COUNT), False

    @contextmanager
    def one(self) -> Iterator[None]:
        with self._free:
            self.go_on()
            yield

    def go_on(self) -> None:
        if self._closed:
            raise Refused("The run is over.")

    def close(self) -> None:
        """Waits for them to stop, since a thread that is in OpenCV when Python exits aborts the process."""
        self._closed = True
        for _ in range(COUNT):
            self._free.acquire()
        self._free.release(COUNT)
