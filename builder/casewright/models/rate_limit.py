"""Slows or stops a run: cancellation, a throttle for each service, and a limit on failures in a row."""

import logging
import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from casewright.core.errors import CasewrightError, Rejection, ServiceError

logger = logging.getLogger(__name__)
_POLL = 0.2  # seconds between checks for cancellation, while waiting for a service


class Cancellation:
    """The signal that a run is over, with the first error that ended it. No thread starts a request after it."""

    def __init__(self) -> None:
        self._cause: CasewrightError | None = None
        self._stopped = threading.Event()

    def cancel(self, error: CasewrightError) -> CasewrightError:
        """End the run, and return the first error that ended it, which may be an earlier one."""
        self._cause = self._cause or error
        self._stopped.set()
        return self._cause

    def check(self, after: float = 0) -> None:
        """Wait for `after` seconds, and raise the cause as soon as there is one."""
        if after:
            self._stopped.wait(after)
        if self._cause:
            raise self._cause


class Throttle:
    """A limit on the requests in flight to one service. Overload halves it, and each round of successes adds one."""

    def __init__(self, model: str, ceiling: int, cancellation: Cancellation) -> None:
        self._model, self._ceiling, self._cancellation = model, ceiling, cancellation
        self._limit = float(ceiling)
        self._in_flight = self._cuts = 0
        self._not_before = 0.0
        self._changed = threading.Condition()

    @contextmanager
    def admit(self) -> Iterator[int]:
        """Wait for room for one request. Yield the number of times that the limit has been cut, for `overloaded`."""
        with self._changed:
            while (wait := self._not_before - time.monotonic()) > 0 or self._in_flight >= int(self._limit):
                self._cancellation.check()
                self._changed.wait(min(wait, _POLL) if wait > 0 else _POLL)
            self._in_flight += 1
            cuts = self._cuts
        try:
            yield cuts
        finally:
            with self._changed:
                self._in_flight -= 1
                self._changed.notify(2)

    def succeeded(self) -> None:
        """Raise the limit a little, up to the ceiling."""
        with self._changed:
            self._limit = min(self._ceiling, self._limit + 1 / self._limit)

    def overloaded(self, cuts: int, pause: float) -> None:
        """Halve the limit, and hold every thread for `pause` seconds. Requests sent together halve it only once."""
        with self._changed:
            self._not_before = max(self._not_before, time.monotonic() + pause)
            if cuts == self._cuts:
                self._cuts, self._limit = cuts + 1, max(1, self._limit / 2)
                logger.info(
                    "Throttling %s to %d requests at once, after a pause of %g s", self._model, self._limit, pause
                )


class CircuitBreaker:
    """A guard that cancels the run when one stage rejects too many candidates in a row."""

    def __init__(self, max_failures: int, cancellation: Cancellation) -> None:
        self._max_failures, self._cancellation = max_failures, cancellation
        self._streaks: Counter[str] = Counter()
        self._lock = threading.Lock()

    @contextmanager
    def stage(self, name: str) -> Iterator[None]:
        """Count a `Rejection` inside the block as a failure of this stage. A success resets the count."""
        self._cancellation.check()
        try:
            yield
        except Rejection as why:
            with self._lock:
                self._streaks[name] += 1
                if self._streaks[name] >= self._max_failures:
                    self._cancellation.cancel(
                        ServiceError(
                            f"The build stopped instead of spending more: {self._max_failures} candidates in a row "
                            f"failed at the {name}, the last by `{why.check}` ({why.reason}). Finished work is kept. "
                            "See `casewright cases --rejected`, then change the model or its template in "
                            "prompts/models/, or raise run.max_failures."
                        )
                    )
            raise
        with self._lock:
            self._streaks[name] = 0
