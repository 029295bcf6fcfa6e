"""The base executor and the registry of executors. They know nothing of steps, and workers never see the store."""

import os
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Protocol, Self, TypeVar

from casewright.core.errors import InputError, Refused, ServiceError
from casewright.core.registry import Registry
from casewright.executors.threads import Job, Result, run_in_threads

T = TypeVar("T")
MAX_WORKERS = 1024
_MAX_THREADS = 8
_check: ContextVar[Callable[[], None]] = ContextVar("check", default=lambda: None)


class Restrictable(Protocol):
    """Anything that can be marked `local_only`, such as a case or a credit."""

    @property
    def local_only(self) -> bool: ...


class Executor:
    """An executor that runs everything in the main (driver) process. Use any executor as a context manager."""

    def __init__(self, workers: int | None = None, address: str | None = None) -> None:
        self.workers, self.address, self._closed = workers, address, False
        self._busy, self._changed = 0, threading.Condition()

    @property
    def slots(self) -> int:
        """The number of calls that are worth running at once."""
        return self.workers or min(os.cpu_count() or 1, _MAX_THREADS)

    def require_shareable(self, material: Iterable[Restrictable]) -> None:
        """Raise `InputError` if `local_only` material would go to a cluster."""
        if self.address and any(each.local_only for each in material):
            raise InputError(f"Some material is marked local_only, and cannot go to {self.address}. Run it locally.")

    def run(
        self, step: Callable[[Job], Result], queue: deque[Job], crashed: Callable[[Job], Result] | None = None
    ) -> Iterator[tuple[Job, Result]]:
        """Run a long step on each job, and yield results as they finish, until `queue` is empty.

        The caller may add to the queue meanwhile. `crashed` gives the result of a job that keeps killing its worker.
        """
        while queue:
            yield (job := queue.popleft()), step(job)

    def call(self, step: Callable[[Job], Result], job: Job) -> Result:
        """Run a step that is short, or that releases the interpreter's lock, and wait for it. Any thread may call."""
        with self._changed:
            self._changed.wait_for(lambda: self._closed or self._busy < self.slots)
            self._require_open()
            self._busy += 1
        try:
            with stopped_by(self._require_open):
                return step(job)
        finally:
            with self._changed:
                self._busy -= 1
                self._changed.notify_all()

    def calls(self, step: Callable[[Job], Result], jobs: Iterable[Job]) -> Iterator[tuple[Job, Result]]:
        """Run `call` on many jobs at once, and yield results as they finish."""
        return run_in_threads(lambda job: self.call(step, job), deque(jobs), self.slots)

    def start_actors(self, make: Callable[[], T]) -> Sequence[T]:
        """Create objects that keep a model loaded until the end: one on each GPU that it can reserve, or else one."""
        return [make()]

    def _require_open(self) -> None:
        if self._closed:
            raise Refused("The run is over.")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        """Wait for calls to stop, since a thread that is in native code when Python exits aborts the process."""
        with self._changed:
            self._closed = True
            self._changed.notify_all()
            self._changed.wait_for(lambda: not self._busy)


EXECUTORS: Registry[type[Executor]] = Registry("executor", "casewright.executors.local", "casewright.executors.ray")


def create_executor(name: str, workers: int | None, address: str | None = None) -> Executor:
    """Create the executor that `--executor` names."""
    kind = EXECUTORS.get(name)
    if workers is not None and not 1 <= workers <= MAX_WORKERS:
        raise InputError(f"--workers must be 1 or more, and at most {MAX_WORKERS}.")
    return kind(workers, address or None)


def raise_if_cancelled() -> None:
    """Raise if the run that this thread works for is over. Long work should call this now and then."""
    _check.get()()


@contextmanager
def stopped_by(check: Callable[[], None]) -> Iterator[None]:
    """Make `raise_if_cancelled` call `check` in this thread, inside the block."""
    token = _check.set(check)
    try:
        yield
    finally:
        _check.reset(token)


def worker_died() -> ServiceError:
    """Return the error for a worker process that dies at every try."""
    return ServiceError(
        "A worker process keeps dying, perhaps for lack of memory. Finished work is kept: check the installation with "
        "`casewright doctor`, and run the command again, with fewer --workers."
    )
